"""Which sources cannot stay in the body, and in what order the others leave it."""

import re
from collections.abc import Iterator, Sequence

from compiler.emit.framing import LOAD_TIME_COMMAND
from compiler.ir.findings import Notice
from compiler.ir.policy import Target
from compiler.ir.sources import Source
from compiler.load.names import slug
from compiler.outline import outline
from compiler.report.wording import listed
from compiler.tokens import count_tokens

MAX_LINES = 500
MAX_TOKENS = 5_000
_ROOM_FOR_SOURCES = 4_000


def is_too_long(text: str) -> bool:
    return text.count("\n") > MAX_LINES or count_tokens(text) > MAX_TOKENS


def order_of_leaving(sources: Sequence[Source]) -> list[Source]:
    """The largest first, but the always-on sources that fit in the body together go last."""
    staying: list[Source] = []
    for source in sorted((x for x in sources if x.activation.mode == "always"), key=size):
        if sum(map(size, (*staying, source))) < _ROOM_FOR_SOURCES:
            staying.append(source)
    return sorted(sources, key=lambda source: (source in staying, -size(source)))


def size(source: Source) -> int:
    return sum(count_tokens(x.text[x.body_start :]) for x in source.documents if x.role in ("main", "import"))


def cannot_share_the_body(sources: Sequence[Source], target: Target) -> Iterator[tuple[str, Notice]]:
    labels: dict[str, str] = {}
    headings: set[str] = set()
    alone = len(sources) == 1 and sources[0].format == "skill"
    for source in sources:
        documents = [document for document in source.documents if document.role in ("main", "import")]
        own = {k: v for x in documents for k, v in outline(x.text, x.body_start).definitions.items()}
        structures = [outline(x.text, x.body_start) for x in documents]
        anchors = {slug(found) for x in documents for found in re.findall(r"\]\(#([^)\s]+)\)", x.text)}
        commands = [
            found[0].strip() for x in documents for found in LOAD_TIME_COMMAND.finditer(x.text, x.body_start)
        ]
        if commands and target != "agents" and not alone:
            cause = (
                "in the body its load-time commands would run for every task; "
                f"they no longer run: {listed(commands)}"
            )
        elif anchors & headings:
            cause = "its links to its own headings would lead to another source's"
        elif any(labels.get(label, link) != link for label, link in own.items()):
            cause = "another source uses the same link labels"
        else:
            labels |= own
            headings |= {slug(heading.words) for x in structures for heading in x.headings}
            continue
        yield (
            source.name,
            Notice(code="moved", path=source.path, message=f"moved to a file of its own, since {cause}"),
        )
