"""Prove that the final rules agree, and that every source rule is covered or gave way for a reason."""

from collections import Counter
from collections.abc import Iterator

from compiler.detect.index import scope_on
from compiler.detect.prove import prove
from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction, Notice
from compiler.ir.outcomes import Disposition
from compiler.validate.merge import Merge
from solver.reasoner import Reasoner
from solver.terms import Scope


def check_rules(merge: Merge) -> Iterator[Notice]:
    lock, reasoner = merge.lock, Reasoner(merge.lock.facts)
    counts = Counter(disposition.directive for disposition in lock.dispositions)
    if wrong := [directive for directive in lock.directives if counts[directive.id] != 1]:
        for directive in wrong:
            yield merge.about(
                directive, "disposition", f"this rule has {counts[directive.id]} dispositions, not one"
            )
        return
    for directive in lock.directives:
        if fault := _fault(merge, directive, merge.dispositions[directive.id], reasoner):
            yield merge.about(directive, "uncovered", fault)
    judged = [x.model_copy(update={"settled": ""}) for x in lock.interactions if x.basis != "solver"]
    for conflict in (*prove(lock.directives, reasoner).interactions, *judged):
        if conflict.blocks and _still_stands(merge, conflict, reasoner):
            first, *others = (merge.directives[each] for each in conflict.directives)
            places = ", ".join(f"{merge.shown(other.path)}:{other.line}" for other in others)
            yield merge.about(first, "conflict", f"this rule still conflicts with {places}")


def _still_stands(merge: Merge, conflict: Interaction, reasoner: Reasoner) -> bool:
    lock, ids = merge.lock, set(conflict.directives)
    own_rules = {source.name for source in lock.sources if source.against}
    directives = [merge.directives[each] for each in conflict.directives]
    if all(directive.source in own_rules for directive in directives):
        return False
    if any(x.how == "dismiss" and ids <= set(x.winners) for x in lock.resolutions):
        return False
    return _has_ground(merge, directives, conflict.decision, reasoner)


def _has_ground(merge: Merge, directives: list[Directive], decision: str, reasoner: Reasoner) -> bool:
    ceded = [
        x.scope
        for one in directives
        for x in merge.dispositions[one.id].carveouts
        if x.touches(one, decision)
    ]
    inside = (scope_on(directive, decision, merge.lock.facts) for directive in directives)
    return reasoner.witness(inside, dict.fromkeys(ceded)) is not None


def _fault(merge: Merge, directive: Directive, disposition: Disposition, reasoner: Reasoner) -> str:
    if disposition.fate == "kept":
        return "it is marked as kept, but has given way somewhere" if disposition.carveouts else ""
    causes = [
        x for x in merge.lock.resolutions if directive.id in (*x.losers, *x.winners * (x.how == "route"))
    ]
    if not causes or disposition.basis is None:
        return f"it is {disposition.fate}, but no verdict says so"
    if directive.protected and any(x.basis != "user" or x.how in ("priority", "project") for x in causes):
        return "it is protected, and gave way without a decision that names it"
    if disposition.fate == "subsumed":
        return _unsubsumed(merge, directive, disposition, reasoner)
    for carveout in disposition.carveouts:
        winners = (
            scope_on(merge.directives[each], carveout.decision, merge.lock.facts) for each in carveout.by
        )
        if not all(reasoner.covers(scope, carveout.scope) for scope in winners):
            return "it gives way where its winner does not apply"
    stated = {claim.decision for claim in directive.claims if not claim.implied} or {
        claim.decision for claim in directive.claims
    }
    if disposition.fate != "narrowed" and any(
        _has_ground(merge, [directive], x, reasoner) for x in stated or {""}
    ):
        return f"it is {disposition.fate}, but still applies somewhere"
    return ""


def _unsubsumed(merge: Merge, repeat: Directive, disposition: Disposition, reasoner: Reasoner) -> str:
    if len(disposition.by) != 1 or merge.dispositions[disposition.by[0]].fate != "kept":
        return "it was removed as a repeat of a rule that is not kept"
    survivor = merge.directives[disposition.by[0]]
    if not reasoner.covers(survivor.scope, Scope(limits=repeat.scope.limits)):
        return "it was removed as a repeat of a rule with a narrower scope"
    stated = [claim for claim in repeat.claims if not claim.implied]
    if disposition.basis == "solver" and not (stated and reasoner.entails(survivor.claims, stated)):
        return "it was removed as a repeat of a rule that says less"
    return ""
