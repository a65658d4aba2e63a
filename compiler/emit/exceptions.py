"""Where a rule has given way, in words, and whether anything of it would be lost with its text."""

from collections.abc import Iterator

from compiler.detect.echoes import without_echoes
from compiler.detect.index import scope_on
from compiler.emit.quoting import Quoter
from compiler.ir.directives import Directive
from compiler.ir.outcomes import Carveout
from compiler.report.wording import describe_limits
from compiler.resolve.settle import Settlement
from solver.terms import Bound, Choice, Claim


class Exceptions:
    def __init__(self, quoter: Quoter, settlement: Settlement) -> None:
        self.quoter = quoter
        self.pool = quoter.pool
        self.settlement = settlement

    def of(self, directive: Directive) -> list[Carveout]:
        carveouts = self.settlement.of(directive.id).carveouts
        return without_echoes(carveouts, lambda x: (directive.id, *x.by), self.pool.directives)

    def where(self, directive: Directive, carveout: Carveout) -> str:
        """Empty when it has given way in all of its scope."""
        scope = scope_on(directive, carveout.decision, self.pool.facts)
        return describe_limits(self.quoter.needed(list(self.pool.reasoner.beyond(carveout.scope, scope))))

    def phrase(self, directive: Directive, carveout: Carveout) -> str:
        if carveout.by:
            return f"except {self.where(directive, carveout)}"
        return f"only {describe_limits(limit.opposite() for limit in carveout.scope.limits)}"

    def says_more(self, directive: Directive) -> bool:
        """Whether it also takes a known stance that has not lost, as "Use Flask and pytest" may."""
        carveouts = self.settlement.of(directive.id).carveouts
        stated = {x.decision for x in directive.claims if not x.implied} & self.pool.facts.decisions.keys()
        untouched = any(not any(x.touches(directive, decision) for x in carveouts) for decision in stated)
        return untouched or self.has_uncontested_part(directive)

    def has_uncontested_part(self, directive: Directive) -> bool:
        """ "Use npm, never yarn" loses to "never npm", but its ban on yarn does not."""
        reasoner = self.pool.reasoner
        for carveout in (x for x in self.settlement.of(directive.id).carveouts if len(x.by) == 1):
            won = [x for x in self.pool.directives[carveout.by[0]].claims if x.decision == carveout.decision]
            lost = (x for x in directive.claims if x.decision == carveout.decision and not x.implied)
            for part in (part for claim in lost for part in _parts(claim)):
                if won and reasoner.consistent([*won, part]) and not reasoner.entails(won, [part]):
                    return True
        return False


def _parts(claim: Claim) -> Iterator[Claim]:
    if isinstance(claim, Choice):
        yield from (Choice(decision=claim.decision, banned=(value,)) for value in claim.banned)
    elif isinstance(claim, Bound) and claim.low != claim.high:
        yield from (claim.model_copy(update={end: None}) for end in ("low", "high"))
