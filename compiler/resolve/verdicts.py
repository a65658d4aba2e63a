"""Who wins one conflict, and on whose word."""

from collections.abc import Iterator, Sequence
from itertools import product

from compiler.detect.index import scope_on
from compiler.errors import SkillcError
from compiler.ir.findings import Interaction
from compiler.ir.outcomes import Resolution
from compiler.pool import Pool
from compiler.resolve.priority import Priorities
from compiler.resolve.quotes import Ruling

PROTECTED = "a protected rule would lose, so it needs a decision that names it; a priority is not enough"


def by_ruling(conflict: Interaction, rulings: Sequence[Ruling]) -> Resolution | None:
    """The first decision that names every directive of the conflict and tells them apart."""
    ids = conflict.directives
    for ruling in rulings:
        if not set(ids) <= {directive.id for directive in ruling.named}:
            continue
        decision = ruling.decision
        winners = tuple(each for each in ids if each in ruling.winners)
        if decision.action == "dismiss" or (decision.action != "replace" and 0 < len(winners) < len(ids)):
            return Resolution(
                decision=conflict.decision,
                how=decision.action,
                basis=ruling.basis,
                winners=winners or ids,
                losers=tuple(each for each in ids if winners and each not in winners),
                text=decision.reason if decision.action == "dismiss" else decision.when,
            )
    return None


def by_priority(conflict: Interaction, pool: Pool, priorities: Priorities) -> Resolution | None:
    """The project's own rules win, and among the rest the weakest source gives way."""
    directives = [pool.directives[each] for each in conflict.directives]
    merged = dict.fromkeys(x.source for x in directives if not pool.is_project_rule(x))
    has_project_rule = any(map(pool.is_project_rule, directives))
    by_project = has_project_rule and len(merged) == 1
    weakest = next(iter(merged)) if by_project else priorities.weakest(merged, conflict.decision)
    if weakest is None:
        return None
    return Resolution(
        decision=conflict.decision,
        how="project" if by_project else "priority",
        basis="user",
        winners=tuple(x.id for x in directives if x.source != weakest),
        losers=tuple(x.id for x in directives if x.source == weakest),
    )


def declared_conflicts(ruling: Ruling, known: Sequence[Interaction], pool: Pool) -> Iterator[Interaction]:
    """A user may rule on a conflict that skillc did not find, or found only with a model's help."""
    losers = [directive for directive in ruling.named if directive.id not in ruling.winners]
    # A route limits its winners as well as its losers.
    limited = {"dismiss": (), "route": ruling.named}.get(ruling.decision.action, losers)
    if own := next(filter(pool.is_project_rule, limited), None):
        message = f"{own.location}: a decision goes against this rule, but the project's own rules always win"
        raise SkillcError(message, "edit the rule itself, or change the decision")
    covered = {each for conflict in known if by_ruling(conflict, [ruling]) for each in conflict.directives}
    about = ruling.decision.about or "user:a recorded decision"
    for winner, loser in product((x for x in ruling.named if x.id in ruling.winners), losers):
        if loser.id in covered:
            continue
        if witness := pool.reasoner.witness(scope_on(x, about, pool.facts) for x in (winner, loser)):
            ids = (winner.id, loser.id)
            yield Interaction(
                kind="hard", basis=ruling.basis, decision=about, directives=ids, witness=witness
            )
