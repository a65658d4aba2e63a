"""Conflicts that no two rules have alone: "Jest or Vitest", "never Jest", "never Vitest"."""

from collections.abc import Iterator
from itertools import combinations

from compiler.detect.index import Holder, Index, Stance
from solver.engine import UndecidedError, minimal_cores
from solver.reasoner import Reasoner
from solver.terms import Choice, Order

ORDER_OF_STEPS = "order:order of steps"

Core = tuple[str, list[list[Holder]], str]
"""The decision, the holders of each stance in the core, and the cause if the search was given up."""


def joint_cores(index: Index, reasoner: Reasoner) -> Iterator[Core]:
    """Intervals and acts that agree in pairs agree altogether, so only choices and orders are searched."""
    for decision, stances in index.items():
        if any(isinstance(x, Choice) and len(x.allowed) > 1 for stance in stances for x in stance):
            yield from _cores(decision, stances, reasoner)
    yield from _cores(ORDER_OF_STEPS, _orders_on_cycles(index), reasoner)


def _cores(decision: str, stances: dict[Stance, list[Holder]], reasoner: Reasoner) -> Iterator[Core]:
    if len(stances) < 3:
        return
    groups = list(stances)
    try:
        pairs = combinations(range(len(groups)), 2)
        known = [(a, b) for a, b in pairs if not reasoner.consistent((*groups[a], *groups[b]))]
        for core in sorted(minimal_cores(groups, known)):
            if len(core) > 2:
                yield decision, [stances[groups[member]] for member in core], ""
    except UndecidedError as error:
        yield decision, list(stances.values()), str(error)


def _orders_on_cycles(index: Index) -> dict[Stance, list[Holder]]:
    edges: dict[tuple[str, str], list[Holder]] = {}
    for stances in index.values():
        for stance, holders in stances.items():
            for claim in stance:
                if isinstance(claim, Order):
                    edges.setdefault((claim.before, claim.after), []).extend(holders)
    while True:
        starts, ends = {before for before, _ in edges}, {after for _, after in edges}
        linked = {edge: holders for edge, holders in edges.items() if edge[0] in ends and edge[1] in starts}
        if len(linked) == len(edges):
            return {
                (Order(decision=ORDER_OF_STEPS, before=a, after=b),): held for (a, b), held in edges.items()
            }
        edges = linked
