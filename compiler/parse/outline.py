"""A Markdown document as a flat list of passages, each with the headings and lead-ins above it."""

import re
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from compiler.ir.directives import Block, Place

_BLOCK_KINDS: dict[str, Literal["heading", "paragraph", "list", "table", "quote", "code"]] = {
    "heading_open": "heading",
    "paragraph_open": "paragraph",
    "bullet_list_open": "list",
    "ordered_list_open": "list",
    "table_open": "table",
    "blockquote_open": "quote",
    "fence": "code",
}
_MARKER = re.compile(r"[ \t>]*(?:(?:[-*+•]|\d{1,3}[.)]|\*\*\d{1,3}\.?\*\*)[ \t]+){0,3}(\[[ xX]\][ \t]+)?")
# Some rule files list their rules as an array of strings, or as comments.
_STRING_ITEM = re.compile(r'"([A-Z][^"]{10,300})",|// ([A-Z][a-z]+(?: [^ ]+){4,40})')
_TAG_LINE = re.compile(r"</?[A-Za-z][\w-]*(?:\s[^<>]*)?/?>|<!--.*|.*-->")
_PSEUDO_HEADING = re.compile(r"[^\w*]{0,3}(\*\*|__)[^*\n]{1,80}\1:?")
_OPEN_ENDED = re.compile(
    r"(?:[,(/]|\b(?:the|an?|of|to|in|on|for|with|and|or|not|by|from|use|is|are|as|never|don['’]t))[*_]*$",
    re.I,
)
_WRAP_WIDTH = 68


@dataclass(slots=True, eq=False)
class Node:
    kind: Literal["text", "heading", "row", "fence"]
    start: int
    end: int
    text: str
    place: Place
    headings: tuple[str, ...]
    parent: "Node | None" = None
    """Its lead-in, or the list item above it."""
    introduces: list["Node"] = field(default_factory=list)
    listed: bool = False
    quoted: bool = False
    detail: str = ""
    """A fence's language, or a row's header line."""

    def lineage(self) -> list["Node"]:
        return [self.parent, *self.parent.lineage()] if self.parent else []


class _Run(NamedTuple):
    """Lines of a paragraph that belong together."""

    start: int
    end: int
    line: int
    marked: bool
    boxed: bool


@cache
def _markdown() -> MarkdownIt:
    # Rules hide in XML blocks and in indented text, so neither is taken for code.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    return parser.disable(["code", "lheading", "reference", "inline", "text_join"])


def plain_title(text: str) -> str:
    return re.sub(r"\*+|__", "", text).lstrip("#").strip(" :\t")


class Outline:
    def __init__(self, text: str, body_start: int) -> None:
        self.text = text
        self.nodes: list[Node] = []
        body = text[body_start:].replace("\r", " ")
        self._lines = body.split("\n")
        self._offsets = list(accumulate((len(line) + 1 for line in self._lines), initial=body_start))
        self._titles: list[tuple[int, str]] = []
        self._lists: list[tuple[bool, Node | None]] = []
        self._items: list[Node | None] = []
        self._lead: Node | None = None
        self._quotes = 0
        self._header = ""
        tokens = _markdown().parse(body)
        for position, token in enumerate(tokens):
            self._visit(token, tokens, position)
        self.blocks = self._cover(tokens, body_start)

    def _cover(self, tokens: list[Token], body_start: int) -> tuple[Block, ...]:
        tops = [
            (self._offsets[t.map[0]], _BLOCK_KINDS.get(t.type, "other"))
            for t in tokens
            if t.map and not t.level
        ]
        tops = [(body_start, tops[0][1] if tops else "other"), *tops[1:]]
        ends = [start for start, _ in tops[1:]] + [len(self.text)]
        blocks = [Block(kind="frontmatter", start=0, end=body_start)]
        blocks += [
            Block(kind=kind, start=start, end=end) for (start, kind), end in zip(tops, ends, strict=True)
        ]
        return tuple(block for block in blocks if block.end > block.start)

    def _visit(self, token: Token, tokens: list[Token], position: int) -> None:
        kind = token.type
        first, last = token.map or (0, 0)
        if kind == "paragraph_open":
            self._paragraph(first, last)
        elif kind == "heading_open":
            title = tokens[position + 1].content
            self._open_heading(
                int(token.tag[1]), title, self._offsets[first] + max(self._lines[first].find(title), 0)
            )
        elif kind in ("bullet_list_open", "ordered_list_open"):
            self._lists.append((kind == "ordered_list_open", self._parent()))
            self._items.append(None)
        elif kind in ("bullet_list_close", "ordered_list_close"):
            self._lists.pop()
            self._items.pop()
            self._lead = None
        elif kind == "list_item_open":
            self._items[-1] = None
        elif kind in ("blockquote_open", "blockquote_close"):
            self._quotes += token.nesting
        elif kind == "tr_open" and tokens[position - 1].type == "thead_open":
            self._header = self._lines[first].strip()
        elif kind == "tr_open":
            start = self._offsets[first] + len(self._lines[first]) - len(self._lines[first].lstrip(" \t>"))
            self._add("row", start, self._end_of(first), "table", self._parent()).detail = self._header
        elif kind == "fence":
            node = self._add("fence", self._offsets[first], self._end_of(last - 1), "code", self._parent())
            node.detail = token.info.strip().lower()
        if kind in ("hr", "table_close", "fence"):
            self._lead = None

    def _end_of(self, line: int) -> int:
        return self._offsets[line] + len(self._lines[line].rstrip())

    def _parent(self) -> Node | None:
        return self._items[-1] if self._items else self._lead

    def _add(self, kind: str, start: int, end: int, place: Place, parent: Node | None) -> Node:
        headings = tuple(title for _, title in self._titles)
        node = Node(kind, start, end, self.text[start:end], place, headings, parent)  # type: ignore[arg-type]
        node.quoted = self._quotes > 0
        if parent:
            parent.introduces.append(node)
        self.nodes.append(node)
        return node

    def _open_heading(self, level: int, title: str, start: int) -> None:
        self._titles = [entry for entry in self._titles if entry[0] < level]
        self._add("heading", start, start + len(title), "heading", None)
        self._titles.append((level, plain_title(title)))
        self._lead = None

    def _paragraph(self, first: int, last: int) -> None:
        runs: list[_Run] = []
        for line in range(first, last):
            marker = _MARKER.match(self._lines[line])
            assert marker is not None
            start, end = self._offsets[line] + marker.end(), self._end_of(line)
            if start >= end or _TAG_LINE.fullmatch(self.text, start, end):
                continue
            marked = bool(marker.group().strip(" \t>"))
            if not marked and (string := _STRING_ITEM.fullmatch(self.text, start, end)):
                (start, end), marked = string.span(string.lastindex or 0), True
            if (
                runs
                and not marked
                and runs[-1].line == line - 1
                and self.text[runs[-1].end] != '"'
                and self._wraps(line - 1, self.text[start])
            ):
                runs[-1] = runs[-1]._replace(end=end, line=line)
            else:
                runs.append(_Run(start, end, line, marked, bool(marker.group(1))))
        lead = None
        for start, end, _, marked, boxed in runs:
            text = self.text[start:end]
            if not self._lists and _PSEUDO_HEADING.fullmatch(text) and _is_title(text):
                self._open_heading(7, text, start)
                lead = None
                continue
            ordered = any(numbered for numbered, _ in self._lists)
            place: Place = "bullet" if self._lists or marked or lead else "paragraph"
            opens_item = bool(self._lists) and self._items[-1] is None
            parent = self._lists[-1][1] if opens_item else lead or (self._items[-1] if self._lists else None)
            node = self._add(
                "text", start, end, "checklist" if boxed else "step" if ordered else place, parent
            )
            node.listed = opens_item or bool(marked) or lead is not None
            introduces = text.rstrip("*_").endswith(":")
            if opens_item:
                self._items[-1] = node
            elif not self._lists:
                lead = node if introduces else lead
                self._lead = node if introduces or (len(text) < 60 and text[-1].isalpha()) else None

    def _wraps(self, previous: int, opening: str) -> bool:
        """Whether a line goes on in the next. Many files put one rule on each line, with no marker."""
        above = self._lines[previous].rstrip()
        if opening.islower() or _OPEN_ENDED.search(above[-12:]):
            return not above.endswith(":") or opening.islower()
        return (
            len(above) >= _WRAP_WIDTH
            and len(above) <= 100
            and not above.endswith(":")
            and (opening in '`("' or (self._lines[previous + 1].rstrip().endswith(".") and opening != "*"))
        )


def _is_title(text: str) -> bool:
    title = plain_title(text)
    return text.rstrip("*_").endswith(":") or (len(title.split()) <= 5 and not title.endswith((".", "!")))
