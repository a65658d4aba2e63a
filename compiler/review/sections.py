"""Sources cut at their headings. A section is what gets reviewed, and its key comes from its own text.

Nothing here depends on paths, on the order of sources or on how the parser read a line, so recorded
verdicts outlive a move and an upgrade.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from markdown_it import MarkdownIt

from compiler.ir.sources import Document, Source
from compiler.outline import line_at
from compiler.review.records import Anchor
from llm_bridge.requests import content_key, estimate_tokens

_MAX_SECTION_CHARACTERS = 6_000
_MAX_CODE_LINES = 30
_TEMPLATE_LANGUAGES = {"", "markdown", "md", "text", "txt", "plaintext"}
_WRAPPED_QUOTE_CHARACTERS = 400
_MARKDOWN = MarkdownIt("commonmark").disable("inline")


@dataclass(frozen=True)
class Line:
    number: int
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def shown(self) -> str:
        indent = len(self.text) - len(self.text.lstrip())
        return " " * indent + flat(self.text)


@dataclass(frozen=True, eq=False)
class Section:
    key: str
    source: str
    about: str
    """When its source applies."""
    document: Document
    headings: tuple[str, ...]
    lines: tuple[Line, ...]
    """The lines that are not blank, from its heading on."""

    @cached_property
    def tokens(self) -> int:
        return sum(estimate_tokens(line.shown) + 2 for line in self.lines)

    def find(self, index: int, quote: str) -> tuple[int, int] | None:
        """The span of a quote that starts on the given line. Markup, case and spacing may differ."""
        if not (0 <= index < len(self.lines) and quote.strip()):
            return None
        line = self.lines[index]
        text = self.document.text[line.start : min(line.end + _WRAPPED_QUOTE_CHARACTERS, self.lines[-1].end)]
        words = re.findall(r"[^\W_]+", quote) or [quote.strip()]
        found = re.search(r"[\W_]*".join(map(re.escape, words)), text, re.IGNORECASE)
        if not found or found.start() >= len(line.text):
            return None
        return line.start + found.start(), line.start + found.end()

    def anchor(self, index: int, start: int, end: int) -> Anchor:
        """The quote is the source's own text, with the markup that clings to its ends."""
        text = self.document.text
        while start > self.lines[index].start and not (
            text[start - 1].isspace() or text[start - 1].isalnum()
        ):
            start -= 1
        while end < len(text) and not (text[end].isspace() or text[end].isalnum()):
            end += 1
        return Anchor(section=self.key, line=index, quote=flat(text[start:end]))


def flat(text: str) -> str:
    return " ".join(text.split())


def about(source: Source) -> str:
    description = flat(source.description) or "none"
    globs = flat(", ".join(sorted(source.activation.globs)))
    return f"Description: {description}" + (f"\nOnly for files: {globs}" if globs else "")


def cut_sources(sources: Sequence[Source]) -> list[Section]:
    """Every section of the pool, in an order that only content decides. Scripts are left to the rules."""
    groups = [
        [
            section
            for document in source.documents
            if document.role != "script"
            for section in cut(source.name, about(source), document)
        ]
        for source in sorted(sources, key=lambda source: source.name)
    ]
    groups.sort(key=lambda group: [(section.about, section.key) for section in group])
    seen: Counter[str] = Counter()
    sections = []
    for section in (section for group in groups for section in group):
        seen[section.key] += 1
        repeat = seen[section.key]
        sections.append(section if repeat == 1 else replace(section, key=f"{section.key}-{repeat}"))
    return sections


def cut(source: str, applies: str, document: Document) -> Iterator[Section]:
    place = "" if document.role == "main" else document.name
    for headings, lines in _stretches(document):
        key = content_key(applies, place, headings, [line.shown for line in lines])
        yield Section(key, source, applies, document, headings, tuple(lines))


def _stretches(document: Document) -> Iterator[tuple[tuple[str, ...], list[Line]]]:
    body = document.text[document.body_start :]
    titles, skipped = _outline(body)
    rows = body.split("\n")
    starts = accumulate((len(row) + 1 for row in rows), initial=document.body_start)
    first_number = line_at(document.text, document.body_start)
    path: dict[int, str] = {}
    lines: list[Line] = []
    for row, (text, start) in enumerate(zip(rows, starts, strict=False)):
        if not text.strip() or row in skipped:
            continue
        if lines and (row in titles or start - lines[0].start > _MAX_SECTION_CHARACTERS):
            yield tuple(path.values()), lines
            lines = []
        if row in titles:
            level, title = titles[row]
            path = {outer: name for outer, name in path.items() if outer < level} | {level: title}
        lines.append(Line(first_number + row, start, text))
    if lines:
        yield tuple(path.values()), lines


def _outline(body: str) -> tuple[dict[int, tuple[int, str]], set[int]]:
    """The level and title of each heading by its row, and the rows deep inside long code samples."""
    titles = {}
    skipped: set[int] = set()
    tokens = _MARKDOWN.parse(body)
    for position, token in enumerate(tokens):
        if not token.map:
            continue
        if token.type == "heading_open" and token.level == 0:
            titles[token.map[0]] = (int(token.tag[1]), flat(tokens[position + 1].content))
        elif token.type == "fence" and token.info.strip().lower() not in _TEMPLATE_LANGUAGES:
            skipped.update(range(token.map[0] + 1 + _MAX_CODE_LINES, token.map[1] - 1))
    return titles, skipped
