"""One description that triggers wherever any source's did, within the format's limit."""

import re
from collections.abc import Sequence

from compiler.emit.framing import title_of
from compiler.emit.shorten import shorten
from compiler.ir.sources import Activation, Source

MAX_DESCRIPTION = 1024


def clean(description: str) -> str:
    """The reference validator ends the frontmatter at any `---`, and uploads refuse angle brackets."""
    return re.sub(r"-{3,}", "—", " ".join(description.split())).replace("<", "‹").replace(">", "›")


def describe(sources: Sequence[Source]) -> tuple[str, list[str]]:
    """The description, and the names of the sources whose own had to be shortened."""
    texts = {source.name: clean(own_description(source)) for source in sources}
    written = " ".join(shorten(list(dict.fromkeys(texts.values())), MAX_DESCRIPTION))
    return written, [name for name, text in texts.items() if text not in written]


def own_description(source: Source) -> str:
    title = title_of(source.main)
    text = source.description
    if not text:
        text = f"{title.words if title else source.name}: project rules"
        text += ". Use for any work in this project" * (source.activation == Activation(mode="always"))
    text = text if text.rstrip("\"”’')").endswith((".", "!", "?", "。")) else f"{text}."
    globs = ", ".join(source.activation.globs)
    return f"{text} Use for files matching {globs}." if globs and source.format != "skill" else text
