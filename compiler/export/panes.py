"""The sources and the merged text as numbered lines that link to each other."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from compiler.export.trace import Place, Stretch, Trace
from compiler.ir.directives import Directive
from compiler.report.findings import LEVELS, Finding, level_of


class Span(NamedTuple):
    text: str
    classes: str = ""
    rules: str = ""
    """The numbers of its rules."""
    target: str = ""


class Line(NamedTuple):
    anchor: str
    number: int
    target: str
    spans: list[Span]
    is_heading: bool


class Panes:
    """Anchors are made of numbers, so no name from a source ever becomes an id."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.index = trace.index
        self.numbers = {each: number for number, each in enumerate(self.index.rules)}
        self.source_numbers = {source.name: n for n, source in enumerate(self.index.audit.sources)}
        self._sources = {path: f"s{number}" for number, path in enumerate(self.index.documents)}
        self._outputs = {name: f"m{number}" for number, name in enumerate(trace.merged)}

    def in_source(self, rule: Directive) -> str:
        return f"{self._sources[rule.path]}-{rule.line}"

    def in_merge(self, rule: Directive) -> str:
        """Where the rule is or, if it is gone, where the rule that took its place is."""
        ids = (rule.id, *self.index.fates[rule.id].by)
        return self._merged(next((place for each in ids for place in self.trace.places[each]), None))

    def source_lines(self, path: str) -> Iterator[Line]:
        for number, line in enumerate(self.trace.source(path), 1):
            target = self._merged(self.trace.destinations.get(Place(path, number)))
            spans = [self._span(stretch, from_source=True) for stretch in line]
            yield Line(f"{self._sources[path]}-{number}", number, target, spans, _is_heading(line))

    def merged_lines(self, name: str) -> Iterator[Line]:
        for number, line in enumerate(self.trace.merged[name], 1):
            origins = (self.trace.origin(stretch) for stretch in line if stretch.path and not stretch.edit)
            target = next((f"{self._sources[x.file]}-{x.line}" for x in origins), "")
            spans = [self._span(stretch, from_source=False) for stretch in line]
            yield Line(f"{self._outputs[name]}-{number}", number, target, spans, _is_heading(line))

    def pairs(self, finding: Finding) -> str:
        met = {pair for found in finding.interactions for pair in self.index.rival_sources(found)}
        return " ".join(f"{self.source_numbers[a]}-{self.source_numbers[b]}" for a, b in sorted(met))

    def legend(self) -> list[tuple[str, str]]:
        names = {"error": "hard conflict", "warning": "soft conflict", "advice": "possible conflict"}
        return [
            (tone, names.get(tone, tone)) for tone in sorted(set(map(self.tone, self.index.rules.values())))
        ]

    def tone(self, rule: Directive) -> str:
        levels = {level_of(found) for found in self.index.findings[rule.id]}
        level = min(
            levels, key=LEVELS.index, default="undecided" if rule.id in self.index.undecided else "decided"
        )
        fate = self.index.fates[rule.id].fate
        return level if fate == "kept" or level == "error" else fate

    def _span(self, stretch: Stretch, *, from_source: bool) -> Span:
        added = "added" * (not stretch.path or bool(stretch.edit and stretch.edit.reason != "heading"))
        if not (stretch.rules and stretch.text.strip()):
            return Span(stretch.text, added)
        rule = self.index.rules[stretch.rules[0]]
        target = self.in_merge(rule) * from_source or self.in_source(rule)
        numbers = " ".join(str(self.numbers[each]) for each in stretch.rules)
        return Span(stretch.text, f"rule {added or self.tone(rule)}", numbers, target)

    def _merged(self, place: Place | None) -> str:
        return f"{self._outputs[place.file]}-{place.line}" if place else ""


def _is_heading(line: list[Stretch]) -> bool:
    return bool(re.match("#{1,6} ", "".join(stretch.text for stretch in line)))
