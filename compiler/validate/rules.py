"""Prove that the final rules agree, and that every source rule is covered or gave way for a reason."""

from collections import Counter
from collections.abc import Iterator

from compiler.detect.index import scope_on
from compiler.ir.findings import Notice
from compiler.validate.merge import Merge
from compiler.validate.obligations import Obligations
from compiler.validate.warrants import check_warrants
from solver.engine import UndecidedError
from solver.evaluate import applies


def check_rules(merge: Merge) -> Iterator[Notice]:
    counts = Counter(disposition.directive for disposition in merge.lock.dispositions)
    if wrong := [directive for directive in merge.lock.directives if counts[directive.id] != 1]:
        for directive in wrong:
            yield merge.about(
                directive, "disposition", f"it has {counts[directive.id]} dispositions, not one"
            )
        return
    yield from check_warrants(merge)
    yield from _false_witnesses(merge)
    obligations = Obligations(merge.lock)
    for obligation in obligations.every(merge.lock.advisory):
        try:
            verdict = "" if obligations.holds(obligation) else "Z3 refutes"
        except UndecidedError:
            verdict = "Z3 cannot prove"
        if verdict:
            first, *others = obligation.rules
            places = ", ".join(f"{merge.shown(other.path)}:{other.line}" for other in others[:5])
            message = f"{verdict} that {obligation.statement}" + f" (with {places})" * bool(others)
            yield merge.about(first, obligation.code, message)


def _false_witnesses(merge: Merge) -> Iterator[Notice]:
    facts = merge.lock.facts
    for found in (x for x in merge.lock.interactions if x.basis == "solver" and x.is_conflict):
        for rule in (merge.directives[each] for each in found.directives):
            if not (found.witness and applies(scope_on(rule, found.decision, facts), found.witness, facts)):
                yield merge.about(rule, "witness", "it does not apply in the witness of its conflict")
