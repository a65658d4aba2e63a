"""Examples that show what a winning rule forbids. Agents copy examples as readily as they obey rules."""

from collections import defaultdict
from collections.abc import Iterator

from compiler.detect.index import scope_on
from compiler.ir.directives import Directive
from compiler.ir.findings import Notice
from compiler.pool import Pool
from compiler.resolve.settle import Settlement
from compiler.terminal import one_line
from solver.engine import UndecidedError


def broken_examples(pool: Pool, settlement: Settlement) -> Iterator[Notice]:
    """One warning for each file and decision, at its first example."""
    winners = _winners(pool, settlement)
    for reading in pool.readings if winners else ():
        broken: dict[str, list[tuple[Directive, Directive]]] = defaultdict(list)
        for example in reading.examples:
            for decision in dict.fromkeys(claim.decision for claim in example.claims):
                rules = (
                    x for x in winners.get(decision, ()) if _breaks(example, x, decision, pool, settlement)
                )
                if rule := next(rules, None):
                    broken[decision].append((example, rule))
        for decision, ((example, rule), *more) in broken.items():
            subject = f"this example and {len(more):,} more break" if more else "this example breaks"
            title, words = pool.facts.about(decision).title, one_line(rule.text, 80)
            yield Notice(
                code="example",
                path=example.path,
                line=example.line,
                message=f"{subject} the rule that wins on {title}: “{words}” ({rule.location})",
                hint="a merge keeps examples as they are, so edit the source",
            )


def _winners(pool: Pool, settlement: Settlement) -> dict[str, list[Directive]]:
    """By decision. The project's own rules win even where nothing else opposes them."""
    won = [
        (resolution.decision, pool.directives[each])
        for resolution in settlement.resolutions
        if resolution.how in ("priority", "project", "pick")
        for each in resolution.winners
    ]
    if len(pool.merged) < len(pool.sources):
        own = filter(pool.is_project_rule, pool.directives.values())
        won += [(claim.decision, rule) for rule in own for claim in rule.claims]
    winners = defaultdict(list)
    for decision, rule in won:
        winners[decision].append(rule)
    return winners


def _breaks(example: Directive, rule: Directive, decision: str, pool: Pool, settlement: Settlement) -> bool:
    claims = [x for one in (example, rule) for x in one.claims if x.decision == decision]
    if example.source == rule.source or not all(claim.sure for claim in claims):
        return False
    inside = [scope_on(one, decision, pool.facts) for one in (example, rule)]
    outside = [x.scope for x in settlement.of(rule.id).carveouts if x.touches(rule, decision)]
    try:
        return not pool.reasoner.consistent(claims) and pool.reasoner.witness(inside, outside) is not None
    except UndecidedError:
        return False
