"""A passage to the spans of its sentences and `;` clauses, each with balanced Markdown."""

import re
from collections.abc import Iterator

from grammar.words import CODE_SPAN, QUOTATION

_MARKS = re.compile(
    rf"{CODE_SPAN}|(?P<quote>{QUOTATION})|(?P<bold>\*\*)|(?P<open>[(\[])|(?P<shut>[)\]])"
    r"|\b(?:e\.g|i\.e|vs|cf|approx|incl|etc(?=\.,|\. [a-z]))\.|&\w+;|(?P<stop>[.!?;])"
)
_GAP = re.compile(r"[*_]{0,3}(\s+(?:>\s*)*)(?=\S)")


def split_sentences(text: str) -> Iterator[tuple[int, int]]:
    start = depth = 0
    bold = False
    paired = text.count("**") % 2 == 0
    nested = text.count("(") == text.count(")") and text.count("[") == text.count("]")
    for mark in _MARKS.finditer(text):
        kind = mark.lastgroup
        if kind == "bold":
            bold = paired and not bold
        elif kind in ("open", "shut"):
            depth = max(depth + (1 if kind == "open" else -1), 0) * nested
        elif kind == "stop" or (kind == "quote" and mark.group()[-2] in ".!?"):
            gap = _GAP.match(text, mark.end())
            if not gap or depth or bold != text.startswith("**", mark.end()):
                continue
            semicolon = mark.group() == ";"
            if kind == "quote" and not text[gap.end()].isupper():
                continue
            if mark.start() - start > 2:
                yield start, gap.start(1) - (semicolon and gap.start(1) == mark.end())
                start = gap.end()
    if start < len(text):
        yield start, len(text)
