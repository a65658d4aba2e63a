"""Directives indexed by decision, stance and scope, so that nothing loops over all pairs."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from compiler.ir.directives import Directive
from solver.terms import Claim, Facts, Scope

Stance = tuple[Claim, ...]
"""All that a directive claims on one decision, without the marks of how surely it was read."""


class Holder(NamedTuple):
    """A directive as it bears on one decision."""

    directive: Directive
    scope: Scope
    sure: bool
    stated: bool
    """False when the stance is only implied by its words."""


Index = dict[str, dict[Stance, list[Holder]]]


def index_by_decision(directives: Iterable[Directive], facts: Facts) -> Index:
    index: Index = defaultdict(lambda: defaultdict(list))
    for directive in directives:
        by_decision = defaultdict(list)
        for claim in directive.claims:
            by_decision[claim.decision].append(claim)
        for decision, claims in by_decision.items():
            sure = all(claim.sure for claim in claims) and not directive.scope.uncertain
            stated = not all(claim.implied for claim in claims)
            holder = Holder(directive, scope_on(directive, decision, facts), sure, stated)
            index[decision][tuple(dict.fromkeys(map(_plain, claims)))].append(holder)
    return index


def scope_on(directive: Directive, decision: str, facts: Facts) -> Scope:
    """A choice made for the whole repository ignores which files its rule was written for."""
    fact = facts.decisions.get(decision)
    return directive.scope.without("artifact") if fact and fact.repository_wide else directive.scope


def _plain(claim: Claim) -> Claim:
    return (
        claim
        if claim.sure and not claim.implied
        else claim.model_copy(update={"sure": True, "implied": False})
    )
