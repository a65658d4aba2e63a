"""The Markdown structure that matters when text is moved: headings, code, links, and what is left open."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_CODE_SPAN = re.compile(r"(?<!`)(`+)(?!`)[^\n]+?(?<!`)\1(?!`)")
_LINK = re.compile(
    r"\]\(\s*(?:<(?P<a>[^<>\n]+)>|(?P<b>(?:[^\s()<>]|\([^\s()]*\))+))(?=\s*(?:[\"'][^\n]*[\"']\s*)?\))"
    r"|^ {0,3}\[[^\]^\n]+\]:[ \t]*(?P<c>[^\s<>]+)[ \t]*$|\b(?:src|href)=\"(?P<d>[^\"\n]+)\"",
    re.MULTILINE,
)
_DEFINITION = re.compile(r"^ {0,3}\[([^\]\n]+)\]:(.*)", re.MULTILINE)
_NOT_A_FILE = re.compile(r"[A-Za-z][\w+.-]*:|[#/~$]|.*[{}<>*]")
_RAW_HTML = re.compile(r"\s*<(pre|script|style|textarea)", re.IGNORECASE)


class Heading(NamedTuple):
    start: int
    end: int
    level: int
    words: str
    underlined: bool


class Code(NamedTuple):
    start: int
    end: int
    language: str


class Link(NamedTuple):
    """A relative link. The span is its target, without any #fragment."""

    start: int
    end: int
    target: str


class Outline(NamedTuple):
    headings: tuple[Heading, ...]
    code: tuple[Code, ...]
    links: tuple[Link, ...]
    definitions: dict[str, str]
    """Link labels and footnotes, which are shared by a whole file."""
    closer: str
    """What closes a fence or comment that is still open at the end."""

    def code_at(self, offset: int) -> Code | None:
        return _code_at(self.code, offset)


def line_at(text: str, offset: int) -> int:
    return bisect(_line_starts(text), offset)


@lru_cache(maxsize=8)
def _line_starts(text: str) -> list[int]:
    return list(accumulate((len(line) + 1 for line in text.split("\n")), initial=0))


def _code_at(code: Sequence[Code], offset: int) -> Code | None:
    place = bisect(code, offset, key=lambda block: block.start)
    return code[place - 1] if place and offset < code[place - 1].end else None


@lru_cache(maxsize=256)
def outline(text: str, body_start: int = 0) -> Outline:
    body = text[body_start:]
    lines = body.split("\n")
    starts = [min(at, len(text)) for at in accumulate((len(x) + 1 for x in lines), initial=body_start)]
    # A heading after the text is swallowed by whatever was left open.
    tokens = _markdown().parse(f"{body}\n\n# end")
    headings, code = [], []
    for token, following in zip(tokens, [*tokens[1:], tokens[-1]], strict=True):
        if not token.map or token.map[0] >= len(lines):
            continue
        start, end = starts[token.map[0]], starts[min(token.map[1], len(lines))]
        if token.type == "heading_open" and token.level == 0:
            headings.append(
                Heading(start, end, int(token.tag[1]), following.content, "#" not in token.markup)
            )
        elif token.type in ("fence", "code_block"):
            code.append(Code(start, end, token.info.strip().partition(" ")[0].lower()))
    last, closer = tokens[-1], ""
    if last.type == "fence":
        closer = last.markup
    elif last.type == "html_block":
        raw = _RAW_HTML.match(last.content)
        closer = f"</{raw[1]}>" if raw else {"<?": "?>"}.get(last.content.lstrip()[:2], "-->")
    definitions = {label.lower(): target.strip() for label, target in _DEFINITION.findall(body)}
    return Outline(tuple(headings), tuple(code), tuple(_links(text, body_start, code)), definitions, closer)


def _links(text: str, body_start: int, code: list[Code]) -> Iterator[Link]:
    spans = [Code(*found.span(), "") for found in _CODE_SPAN.finditer(text, body_start)]
    for found in _LINK.finditer(text, body_start):
        group = found.lastgroup or 0
        start, target = found.start(group), re.split("[#?]", found[group])[0]
        if target and not _NOT_A_FILE.match(target) and not (_code_at(code, start) or _code_at(spans, start)):
            yield Link(start, start + len(target), target)


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("table").disable("inline")
