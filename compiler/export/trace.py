"""Where each stretch of the merged text came from, and where each stretch of a source went."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from compiler.export.audit import Index
from compiler.ir.directives import Directive
from compiler.ir.lock import Output, Piece
from compiler.ir.outcomes import Edit
from compiler.replay import edits_by_path


class Stretch(NamedTuple):
    """Merged text with one origin: a source's own words, an edit's, or (with no path) skillc's."""

    text: str
    path: str = ""
    start: int = 0
    """Its offset in the source."""
    edit: Edit | None = None
    rules: tuple[str, ...] = ()
    """The directives that it is, quotes or remarks on."""


Lines = list[list[Stretch]]


class Place(NamedTuple):
    file: str
    line: int


class Trace:
    def __init__(self, index: Index) -> None:
        self.index = index
        self._edits = edits_by_path(index.audit.edits)
        self.rules_in: dict[str, list[Directive]] = {path: [] for path in index.documents}
        for rule in sorted(index.audit.directives, key=lambda rule: rule.start):
            self.rules_in[rule.path].append(rule)
        self._line_starts = {
            path: list(accumulate((len(line) + 1 for line in document.text.split("\n")), initial=0))
            for path, document in index.documents.items()
        }
        self.merged = {x.name: lines for x in index.audit.outputs if (lines := _by_line(self._of_output(x)))}
        """The lines of each output that has text."""

    def source(self, path: str) -> Lines:
        return _by_line(self._split(path, 0, len(self.index.documents[path].text)))

    def origin(self, stretch: Stretch) -> Place:
        return Place(stretch.path, bisect_right(self._line_starts[stretch.path], stretch.start))

    @cached_property
    def destinations(self) -> dict[Place, Place]:
        """The merged line to which each source line's own words went."""
        found: dict[Place, Place] = {}
        for place, stretch in self._worded():
            if stretch.path and not stretch.edit:
                found.setdefault(self.origin(stretch), place)
        return found

    @cached_property
    def places(self) -> dict[str, list[Place]]:
        """Where the merged text holds or quotes each rule. Its own words come first."""
        places: dict[str, list[Place]] = {each: [] for each in self.index.rules}
        last: dict[str, Place] = {}
        for place, stretch in sorted(self._worded(), key=lambda x: not x[1].path):
            for each in () if stretch.edit and stretch.edit.reason in ("cut", "moved") else stretch.rules:
                if last.get(each) not in (place, (place.file, place.line - 1)):
                    places[each].append(place)
                last[each] = place
        return places

    def _worded(self) -> Iterator[tuple[Place, Stretch]]:
        for name, lines in self.merged.items():
            for number, line in enumerate(lines, 1):
                yield from ((Place(name, number), stretch) for stretch in line if stretch.text.strip())

    def _split(self, path: str, start: int, end: int) -> Iterator[Stretch]:
        """A source's own words, cut at the ends of its directives."""
        text, rules = self.index.documents[path].text, self.rules_in[path]
        for rule in rules[bisect_right(rules, start, key=lambda rule: rule.end) :]:
            first, last = max(start, rule.start), min(end, rule.end)
            if first >= end:
                break
            if first < last:
                yield from [Stretch(text[start:first], path, start)] * (start < first)
                yield Stretch(text[first:last], path, first, rules=(rule.id,))
                start = last
        yield from [Stretch(text[start:end], path, start)] * (start < end)

    def _of_output(self, output: Output) -> Iterator[Stretch]:
        copied: Sequence[Piece] = [Piece(document=output.copy_of)] * (output.copy_of in self.index.documents)
        for piece in output.pieces or copied:
            if not piece.document:
                yield Stretch(piece.text, rules=piece.directives)
                continue
            path, position = piece.document, 0
            for edit in self._edits.get(path, ()):
                yield from self._split(path, position, edit.start)
                around = (x.id for x in self.rules_in[path] if x.start <= edit.start and edit.end <= x.end)
                rules = tuple(around) if edit.reason == "path" else edit.directives
                yield Stretch(edit.replacement, path, edit.start, edit, rules)
                position = edit.end
            yield from self._split(path, position, len(self.index.documents[path].text))


def _by_line(stretches: Iterable[Stretch]) -> Lines:
    lines: Lines = [[]]
    for stretch in stretches:
        start = stretch.start
        for number, text in enumerate(stretch.text.split("\n")):
            if number:
                lines.append([])
            if text:
                lines[-1].append(stretch._replace(text=text, start=start))
            start += 0 if stretch.edit else len(text) + 1
    return lines if lines[-1] else lines[:-1]
