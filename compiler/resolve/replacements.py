"""New text is read like any source's, and must not bring a conflict of its own."""

from compiler.detect.prove import prove
from compiler.errors import SkillcError
from compiler.ir.directives import Directive
from compiler.ir.outcomes import Resolution
from compiler.pool import Pool
from compiler.reading import read_rule
from compiler.resolve.settle import Settlement
from solver.terms import Scope


def check_replacements(pool: Pool, settlement: Settlement) -> None:
    for resolution in settlement.resolutions:
        if resolution.how == "replace" and (rule := clashing_rule(resolution, pool, settlement)):
            message = f"{rule.location}: this rule conflicts with the replacement text “{resolution.text}”"
            raise SkillcError(message, "change the text, or add this rule to the ones that it replaces")


def clashing_rule(replacement: Resolution, pool: Pool, settlement: Settlement) -> Directive | None:
    """A rule that still stands and cannot be obeyed together with the replacement text."""
    own = [x for x in read_rule(replacement.text, pool.policy) if x.claims]
    scopes = dict.fromkeys(pool.directives[each].scope for each in replacement.losers)
    placed = [
        rule.model_copy(
            update={"id": f"{rule.id}/{place}", "scope": Scope(limits=(*scope.limits, *rule.scope.limits))}
        )
        for rule in own
        for place, scope in enumerate(scopes)
    ]
    decisions = {claim.decision for rule in own for claim in rule.claims}
    standing = {
        directive.id: directive
        for directive in pool.directives.values()
        if directive.id not in replacement.losers
        and settlement.of(directive.id).fate in ("kept", "narrowed")
        and any(claim.decision in decisions for claim in directive.claims)
    }
    for found in prove([*placed, *standing.values()], pool.reasoner).interactions:
        rivals = [standing[each] for each in found.directives if each in standing]
        if found.blocks and 0 < len(rivals) < len(found.directives):
            return rivals[0]
    return None
