"""Where a clause can be cut out of its line so that what is left still reads as its author meant."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from compiler.ir.directives import Directive

_MARKER = re.compile(r"\s*(?:[-*+•]\s+)?")
_NEW_BLOCK = re.compile(r"\s*(?:[-*+•]\s|\d+[.)]\s|#|$)")
_LABEL = re.compile(r"(?:\*\*[^*\n]+?(?::\*\*|\*\*:)|[A-Z][\w /-]{0,40}:)\s+")
_SENTENCE_BREAK = re.compile(r"[.!?]\s+$")
_REFERS_BACK = re.compile(
    r"\W*(?:this|that|these|those|it|its|they|otherwise|instead|also|so|then|because|but|however|except"
    r"|exceptions?|for example|for instance|e\.g|i\.e|doing so|likewise|the same|if not|if so)\b",
    re.IGNORECASE,
)


class Cut(NamedTuple):
    start: int
    end: int
    replacement: str = ""


def line_span(text: str, start: int, end: int) -> tuple[int, int]:
    """The whole lines around a span, without the last line end."""
    stop = text.find("\n", max(start, end - 1))
    return text.rfind("\n", 0, start) + 1, len(text) if stop < 0 else stop


def indent_of(line: str) -> int:
    return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())


def cut_for(text: str, run: Sequence[Directive]) -> Cut | None:
    """The cut that removes these neighbouring directives, or None if there is no clean one."""
    if any(x.origin != "prose" or x.place not in ("bullet", "paragraph") for x in run):
        return None
    start, end = run[0].start, run[-1].end
    end += text[end : end + 1] in (".", "!")
    line_start, line_end = line_span(text, start, end)
    before, words, after = text[line_start:start], text[start:end], text[end:line_end]
    opens_line, closes_line = bool(_MARKER.fullmatch(before)), not after.strip()
    if words.endswith(":") or any(
        part.count(mark) % 2 for part in (before, words) for mark in ("`", "**", '"')
    ):
        return None
    if closes_line and _is_continued(text, line_start, line_end, is_item=run[0].place == "bullet"):
        return None
    if opens_line and not before.strip() and not _starts_block(text, line_start, run[0]):
        return None
    if opens_line and closes_line:
        return Cut(line_start, min(line_end + 1, len(text)))
    if _REFERS_BACK.match(after):
        return None
    if opens_line and (label := _LABEL.match(words)):
        start += label.end()
    opens_sentence = opens_line or bool(_SENTENCE_BREAK.search(before))
    closes_sentence = closes_line or words.endswith((".", "!"))
    if opens_sentence and closes_sentence:
        if closes_line:
            return Cut(line_start + len(before.rstrip()), end)
        return Cut(start, line_end - len(after.lstrip()))
    if closes_sentence and before.rstrip().endswith(";"):
        return Cut(line_start + len(before.rstrip()) - 1, end - words.endswith((".", "!")))
    if opens_sentence and (rest := re.match(r";?\s+(\S)", after)) and ";" in words[-1] + after[0]:
        return Cut(start, end + rest.end(), rest[1].upper())
    return None


def _is_continued(text: str, line_start: int, line_end: int, *, is_item: bool) -> bool:
    """Whether child bullets or a next sentence hang on this line."""
    following = text[line_end + 1 : line_end + 400].split("\n")
    next_line = next((line for line in following if line.strip()), "")
    if indent_of(next_line) > indent_of(text[line_start:line_end]) or next_line.lstrip().startswith(
        ("```", "~~~")
    ):
        return True
    wraps = not _NEW_BLOCK.match(following[0])
    return wraps and (
        is_item or not following[0].lstrip()[:1].isupper() or bool(_REFERS_BACK.match(following[0]))
    )


def _starts_block(text: str, line_start: int, directive: Directive) -> bool:
    """Whether a line with no list marker begins a sentence, rather than going on with a wrapped one."""
    previous = text[text.rfind("\n", 0, max(0, line_start - 1)) + 1 : line_start].strip()
    return not previous or previous.endswith((".", "!", ":")) or directive.text[:1].isupper()
