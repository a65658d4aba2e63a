"""Keep a shared rule once. Repeats come last, so that only rules which still stand are compared."""

from collections import Counter

from compiler.ir.directives import Directive
from compiler.ir.outcomes import Disposition, Resolution
from compiler.pool import Pool
from compiler.resolve.clauses import cut_for
from compiler.resolve.settle import Settlement


def factor_repeats(pool: Pool, settlement: Settlement) -> None:
    disputed = {
        each
        for found in settlement.interactions
        if found.is_conflict and found.basis != "heuristic" and not found.settled
        for each in found.directives
    }
    repeats = [
        x for x in settlement.interactions if not x.is_conflict and not x.settled and len(x.directives) == 2
    ]
    reach = Counter(repeat.directives[0] for repeat in repeats if repeat.basis != "heuristic")
    survivors = {each for resolution in settlement.resolutions for each in resolution.winners}
    for repeat in sorted(repeats, key=lambda found: -reach[found.directives[0]]):
        survivor, copy = (pool.directives[each] for each in repeat.directives)
        if (
            repeat.basis == "heuristic"
            or not repeat.confirmed
            or copy.id in survivors
            or not survivor.standalone
        ):
            continue
        if any(
            x.id in settlement.changed or x.id in disputed or not _can_move(x, pool) for x in (survivor, copy)
        ):
            continue
        if survivor.scope.uncertain or not pool.reasoner.covers(survivor.scope, copy.scope):
            continue
        if repeat.basis == "solver" and _would_spread(survivor, copy, pool):
            continue
        survivors.add(survivor.id)
        by = (survivor.id,)
        settlement.changed[copy.id] = Disposition(
            directive=copy.id, fate="subsumed", basis=repeat.basis, by=by
        )
        settlement.resolutions.append(
            Resolution(
                decision=repeat.decision, how="repeat", basis=repeat.basis, winners=by, losers=(copy.id,)
            )
        )


def _would_spread(survivor: Directive, copy: Directive, pool: Pool) -> bool:
    """A shared rule holds wherever either source applies, so one that says more must already hold there."""
    if pool.by_name[survivor.source].activation.mode in ("always", "paths"):
        return False
    stated = [claim for claim in survivor.claims if not claim.implied]
    alike = survivor.complete and survivor.strength == copy.strength
    reasoner = pool.reasoner
    return not (
        alike and reasoner.covers(copy.scope, survivor.scope) and reasoner.entails(copy.claims, stated)
    )


def _can_move(directive: Directive, pool: Pool) -> bool:
    """A reference is read only on demand, so its rules neither stand in for the body's nor join them."""
    document = pool.documents[directive.path]
    return (
        not directive.protected
        and not pool.is_project_rule(directive)
        and document.role != "reference"
        and cut_for(document.text, [directive]) is not None
    )
