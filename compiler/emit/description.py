"""One description that triggers wherever any source's did, within the format's limit."""

import re
from collections.abc import Sequence

from compiler.emit.framing import title_of
from compiler.ir.sources import Source

MAX_DESCRIPTION = 1024

_SENTENCES = re.compile(r"(?<!\be\.g\.)(?<!\bi\.e\.)(?<=[.!?])\s+(?=[A-Z])")
_TRIGGER = re.compile(
    r"\b(?:use|invoke|load|apply|applied)\b.{0,25}\b(?:when|whenever|for|if)\b|\btriggers?\b", re.I
)
_REFUSAL = re.compile(r"\b(?:not|never|don't|skip)\b", re.IGNORECASE)
_TERM = re.compile(r"\"[^\"]{2,40}\"|[./]?\w[\w+#./-]*\w[+#]*")
_FILLER_WORDS = (
    "a about after all also an and any are as ask asks at based be "
    "before best by can do does e.g etc for from "
    "guidelines has have how if in including into is it its like mentions need needs new not of on or other "
    "practices provides rules should skill skills such than that the their them these they this to trigger "
    "triggers use used user users uses using via want wants when whenever where which will with you your"
)
_FILLER = frozenset(_FILLER_WORDS.split())


def clean(description: str) -> str:
    """The reference validator ends the frontmatter at any `---`, and uploads refuse angle brackets."""
    return re.sub(r"-{3,}", "—", " ".join(description.split())).replace("<", "‹").replace(">", "›")


def describe(sources: Sequence[Source]) -> tuple[str, list[str]]:
    """The description, and the names of the sources whose own had to be shortened."""
    texts = {source.name: clean(own_description(source)) for source in sources}
    room = MAX_DESCRIPTION + 1
    parts: dict[str, str] = {}
    # Short ones go first, and what they do not use is shared among the long ones.
    for name in sorted(texts, key=lambda name: len(texts[name])):
        share = room // (len(texts) - len(parts)) - 1
        text = "" if texts[name] in parts.values() else texts[name]
        parts[name] = text if len(text) <= share else _shortened(text, share, " ".join(parts.values()))
        room -= len(parts[name]) + 1
    shortened = [name for name, text in texts.items() if text not in parts.values()]
    return " ".join(parts[name] for name in texts if parts[name]) or "Project rules.", shortened


def own_description(source: Source) -> str:
    title = title_of(source.main)
    text = source.description
    if not text:
        text = f"{title.words if title else source.name}: project rules"
        text += "" if source.activation.globs else ". Use for any work in this project"
    text = text if text.endswith((".", "!", "?", "。")) else f"{text}."
    globs = ", ".join(source.activation.globs)
    return f"{text} Use for files matching {globs}." if globs and source.format != "skill" else text


def _shortened(text: str, limit: int, said: str) -> str:
    """As many whole sentences as leave room for the terms of the others, triggers first."""
    sentences = _SENTENCES.split(text)
    ranked = sorted(sentences, key=lambda sentence: not _TRIGGER.search(sentence))

    def written(kept: Sequence[str]) -> tuple[str, list[str]]:
        prose = " ".join(sentence for sentence in sentences if sentence in kept)
        seen = {term.lower() for term in _TERM.findall(f"{said} {prose}")} | _FILLER
        terms: dict[str, str] = {}
        for sentence in ranked:
            # As bare terms, "Do not use for PDFs" would trigger on PDFs.
            if sentence not in kept and not _REFUSAL.search(sentence[:30]):
                terms |= {
                    x.lower(): x for x in _TERM.findall(sentence) if x.lower() not in seen and not x.isdigit()
                }
        return prose, list(terms.values())

    def joined(prose: str, terms: Sequence[str]) -> str:
        return f"{prose} {'Also' if prose else 'Use'} for: {', '.join(terms)}.".strip() if terms else prose

    kept: list[str] = []
    for sentence in ranked:
        if len(joined(*written([*kept, sentence]))) <= limit:
            kept.append(sentence)
    prose, terms = written(kept)
    while len(joined(prose, terms)) > limit:
        terms.pop()
    return joined(prose, terms) or text[: max(limit, 0)].strip()
