"""Rival rules whose scopes never meet: each is emitted under its own condition."""

from collections.abc import Iterable

from compiler.ir.outcomes import Resolution
from compiler.pool import Pool
from compiler.resolve.settle import Settlement


def route_disjoint(pool: Pool, settlement: Settlement, apart: Iterable[tuple[str, str, str]]) -> None:
    """Rules for different files are kept apart by their sources' conditions. The others need saying."""
    for decision, *ids in apart:
        first, second = (pool.directives[each] for each in ids)
        if first.source == second.source or any(each in settlement.changed for each in ids):
            continue
        if any(pool.is_project_rule(x) or pool.documents[x.path].role != "main" for x in (first, second)):
            continue
        if pool.reasoner.witness(x.scope.without("artifact") for x in (first, second)) is None:
            routed = Resolution(decision=decision, how="disjoint", basis="solver", winners=tuple(ids))
            settlement.resolutions.append(routed)
