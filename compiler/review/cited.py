"""The recorded verdicts that bear on a pool, each with the directives that it is about."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction
from compiler.review.literals import novelty
from compiler.review.places import Places
from compiler.review.records import Verdict
from compiler.terminal import one_line

_TITLE = re.compile(r"[^\s:;!?*]+(?:(?<!\.) [^\s:;!?*]+){0,9}")


class Cited(NamedTuple):
    verdict: Verdict
    first: Directive
    second: Directive
    decision: str
    in_full: dict[str, Directive]
    """Those of "first" and "second" whose quote is the whole directive."""

    @property
    def whole(self) -> bool:
        """The judges were shown all that could be cut on their word."""
        if self.verdict.kind == "redundant":
            return "second" in self.in_full
        return all(rule in self.in_full.values() or not rule.complete for rule in (self.first, self.second))

    @property
    def pair(self) -> tuple[frozenset[str], bool]:
        return frozenset((self.first.id, self.second.id)), self.verdict.kind != "redundant"


def pair_of(interaction: Interaction) -> tuple[frozenset[str], bool]:
    return frozenset(interaction.directives), interaction.is_conflict


def cite(verdicts: Iterable[Verdict], places: Places, found: Sequence[Interaction]) -> list[Cited]:
    """The strongest come first. Verdicts that extend a proof are filed under its decision."""
    own = [verdict for verdict in verdicts if _applies(verdict, places)]
    own.sort(key=lambda verdict: (verdict.kind == "redundant", -verdict.confidence))
    cited = [_cite(verdict, places) for verdict in own]
    proved = {pair_of(x): x.decision for x in found if x.basis == "solver"}
    known = {x.decision: proved[x.pair] for x in reversed(cited) if x.pair in proved}
    return [x._replace(decision=known.get(x.decision, x.decision)) for x in cited]


def _applies(verdict: Verdict, places: Places) -> bool:
    if not (places.span(verdict.first) and places.span(verdict.second)):
        return False
    return places.sections[verdict.first.section].source != places.sections[verdict.second.section].source


def _cite(verdict: Verdict, places: Places) -> Cited:
    first, second = places.directive_at(verdict.first), places.directive_at(verdict.second)
    ends = (("first", verdict.first, first), ("second", verdict.second, second))
    in_full = {side: rule for side, anchor, rule in ends if places.quotes_all_of(anchor, rule)}
    return Cited(verdict, first, second, f"llm:{_title(verdict, first, places)}", in_full)


def _title(verdict: Verdict, first: Directive, places: Places) -> str:
    """The title reaches the merged skill, so it must be a short name that brings in nothing."""
    texts = (places.sections[anchor.section].document.text for anchor in (verdict.first, verdict.second))
    if _TITLE.fullmatch(verdict.decision) and not novelty(verdict.decision, texts):
        return verdict.decision
    return one_line(first.headings[-1], 60) if first.headings else "a disputed point"
