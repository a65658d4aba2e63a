"""The rules that a merge must keep apart, found by logic alone."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, islice, product

from compiler.detect.index import Holder, Index, index_by_decision
from compiler.detect.joint import joint_cores
from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction
from solver.engine import UndecidedError
from solver.reasoner import Reasoner
from solver.terms import Facts, Lean

_MAX_JOINT_COMBINATIONS = 200

Rivals = tuple[str, frozenset[str]]
"""A decision, and the ids of rules that cannot all be obeyed on it."""


def firm_stances(directives: Sequence[Directive], facts: Facts) -> Index:
    """Those that were surely read, are stated as a must, and may have a rival."""
    counts = Counter(claim.decision for directive in directives for claim in directive.claims)
    shared = (x for x in directives if any(counts[y.decision] > 1 or y.kind == "order" for y in x.claims))
    firm = (x for x in shared if x.strength == "must" and not x.scope.uncertain)
    return {
        decision: {
            stance: sure
            for stance, holders in stances.items()
            if (sure := [x for x in holders if x.sure]) and not any(isinstance(x, Lean) for x in stance)
        }
        for decision, stances in index_by_decision(firm, facts).items()
        if not facts.about(decision).soft
    }


def firm_rivals(firm: Index, reasoner: Reasoner) -> Iterator[Rivals]:
    for decision, holders in _clashing(firm, reasoner):
        # Within one source, a rival may be its author's own exception.
        if len({holder.directive.source for holder in holders}) > 1:
            yield decision, frozenset(holder.directive.id for holder in holders)


def recorded_rivals(interactions: Iterable[Interaction]) -> Iterator[Rivals]:
    for found in interactions:
        if found.is_conflict and found.basis != "heuristic" and (found.kind == "hard" or found.settled):
            yield found.decision, frozenset(found.directives)


def _clashing(firm: Index, reasoner: Reasoner) -> Iterator[tuple[str, tuple[Holder, ...]]]:
    agree = reasoner.consistent
    for decision, stances in firm.items():
        for first, second in combinations(stances, 2):
            with suppress(UndecidedError):
                if not agree((*first, *second)) and agree(first) and agree(second):
                    yield from ((decision, pair) for pair in product(stances[first], stances[second]))
    for decision, groups, given_up in joint_cores(firm, reasoner):
        if not given_up:
            yield from ((decision, x) for x in islice(product(*groups), _MAX_JOINT_COMBINATIONS))
