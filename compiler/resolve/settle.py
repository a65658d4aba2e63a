"""Settle conflicts: each loser is narrowed to where its winner does not apply."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter

from compiler.detect.index import scope_on
from compiler.errors import SkillcError
from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction
from compiler.ir.outcomes import Carveout, Disposition, Resolution
from compiler.pool import Pool
from compiler.resolve.priority import Priorities
from compiler.resolve.quotes import Ruling
from compiler.resolve.verdicts import PROTECTED, by_priority, by_ruling, declared_conflicts
from solver.engine import UndecidedError
from solver.terms import Limit, Scope


@dataclass
class Settlement:
    interactions: list[Interaction]
    resolutions: list[Resolution] = field(default_factory=list)
    changed: dict[str, Disposition] = field(default_factory=dict)
    """The disposition of each directive that is not simply kept."""

    def of(self, directive: str) -> Disposition:
        return self.changed.get(directive) or Disposition(directive=directive)


def settle(pool: Pool, interactions: Sequence[Interaction], rulings: Sequence[Ruling]) -> Settlement:
    priorities = Priorities(pool.policy)
    if not (rulings or pool.policy.prefer or pool.policy.prefer_for or len(pool.merged) < len(pool.sources)):
        return Settlement(list(interactions))
    declared = [x for ruling in rulings for x in declared_conflicts(ruling, interactions, pool)]
    settler = _Settler(pool, Settlement([*interactions, *declared]))
    for ruling in rulings:
        if ruling.decision.action == "replace":
            settler.replace(ruling)
    verdicts = {}
    for place, interaction in enumerate(settler.result.interactions):
        verdict = by_ruling(interaction, rulings)
        if not verdict and interaction.is_conflict and interaction.basis != "heuristic":
            verdict = by_priority(interaction, pool, priorities)
            if verdict and any(pool.directives[loser].protected for loser in verdict.losers):
                settler.mark(place, reason=PROTECTED)
                continue
        if verdict and (interaction.is_conflict or verdict.how == "dismiss"):
            verdicts[place] = verdict
    for place in _winners_first(verdicts, pool):
        settler.apply(place, verdicts[place])
    settler.finish()
    return settler.result


class _Settler:
    def __init__(self, pool: Pool, result: Settlement) -> None:
        self.pool = pool
        self.result = result
        self.carveouts: dict[str, list[Carveout]] = defaultdict(list)
        self.replaced: set[str] = set()

    def replace(self, ruling: Ruling) -> None:
        about = ruling.decision.about or "user:a recorded decision"
        ids = tuple(directive.id for directive in ruling.named)
        if twice := self.replaced.intersection(ids):
            raise SkillcError(f"{self.pool.directives[min(twice)].location}: two decisions replace this rule")
        self.replaced.update(ids)
        for each in ids:
            self.carveouts[each].append(Carveout(decision="", scope=Scope(), basis=ruling.basis))
        text = " ".join(ruling.decision.text.split())
        self.result.resolutions.append(
            Resolution(decision=about, how="replace", basis=ruling.basis, losers=ids, text=text)
        )

    def apply(self, place: int, verdict: Resolution) -> None:
        conflict = self.result.interactions[place]
        if verdict.how != "dismiss":
            if not self.is_live(conflict):
                return
            self._carve(verdict)
        winners = ", ".join(dict.fromkeys(self.pool.directives[each].source for each in verdict.winners))
        settled = {
            "dismiss": f"dismissed: {verdict.text}",
            "route": f"{winners} applies when {verdict.text}",
            "project": f"the project's own rule in {winners} wins",
        }.get(verdict.how, f"{winners} wins by {'priority' if verdict.how == 'priority' else 'a decision'}")
        confirmed = conflict.basis == "heuristic" and verdict.how != "dismiss"
        self.mark(place, settled=settled, basis=verdict.basis if confirmed else conflict.basis)
        self.result.resolutions.append(verdict)
        for decision in self._other_clashes(conflict) if verdict.how != "dismiss" else ():
            self.result.resolutions.append(echo := verdict.model_copy(update={"decision": decision}))
            self._carve(echo)

    def finish(self) -> None:
        for place, conflict in enumerate(self.result.interactions):
            if conflict.is_conflict and not conflict.settled and not self.is_live(conflict):
                replaced = self.replaced.intersection(conflict.directives)
                self.mark(
                    place, settled="replaced by new text" if replaced else "one side is already overridden"
                )
        for each, carveouts in self.carveouts.items():
            gone = self._is_gone(self.pool.directives[each])
            self.result.changed[each] = Disposition(
                directive=each,
                fate="abstracted" if each in self.replaced else "overridden" if gone else "narrowed",
                basis=carveouts[0].basis,
                by=tuple(dict.fromkeys(winner for carveout in carveouts for winner in carveout.by)),
                carveouts=tuple(dict.fromkeys(carveouts)),
            )

    def mark(self, place: int, **changes: str) -> None:
        self.result.interactions[place] = self.result.interactions[place].model_copy(update=changes)

    def is_live(self, conflict: Interaction) -> bool:
        """Whether there is still a situation in which all of its directives apply."""
        return self._apply_somewhere(
            [self.pool.directives[each] for each in conflict.directives], conflict.decision
        )

    def _other_clashes(self, conflict: Interaction) -> Iterator[str]:
        """A rule that loses to another does so on all that they disagree about, such as what they imply."""
        rules = [self.pool.directives[each] for each in conflict.directives]
        claims = [claim for rule in rules for claim in rule.claims]
        for decision in dict.fromkeys(x.decision for x in claims if x.decision != conflict.decision):
            with suppress(UndecidedError):
                clash = not self.pool.reasoner.consistent(x for x in claims if x.decision == decision)
                if clash and self._apply_somewhere(rules, decision):
                    yield decision

    def _carve(self, verdict: Resolution) -> None:
        decision, facts = verdict.decision, self.pool.facts
        scopes = [scope_on(self.pool.directives[each], decision, facts) for each in verdict.winners]
        limits = [limit for scope in scopes for limit in scope.limits]
        if verdict.how == "route":
            condition = Limit(dimension="condition", facet="when", values=(verdict.text,))
            limits.append(condition)
            otherwise = Scope(limits=(condition.opposite(),))
            for winner in verdict.winners:
                self.carveouts[winner].append(
                    Carveout(decision=decision, scope=otherwise, basis=verdict.basis)
                )
        won = Scope(limits=tuple(dict.fromkeys(limits)), uncertain=any(scope.uncertain for scope in scopes))
        for loser in verdict.losers:
            carveout = Carveout(decision=decision, scope=won, basis=verdict.basis, by=verdict.winners)
            self.carveouts[loser].append(carveout)

    def _is_gone(self, directive: Directive) -> bool:
        stated = [claim for claim in directive.claims if not claim.implied] or directive.claims
        decisions = {claim.decision for claim in stated} or {""}
        return not any(self._apply_somewhere([directive], decision) for decision in decisions)

    def _apply_somewhere(self, directives: Sequence[Directive], decision: str) -> bool:
        outside = [
            x.scope for one in directives for x in self.carveouts.get(one.id, ()) if x.touches(one, decision)
        ]
        inside = (scope_on(directive, decision, self.pool.facts) for directive in directives)
        try:
            return not outside or self.pool.reasoner.witness(inside, dict.fromkeys(outside)) is not None
        except UndecidedError:
            return True


def _winners_first(verdicts: dict[int, Resolution], pool: Pool) -> list[int]:
    """A rule that has itself lost overrides nothing, so its own defeat must be applied first."""
    order: TopologicalSorter[tuple[str, str]] = TopologicalSorter()
    for verdict in verdicts.values():
        for loser in verdict.losers:
            order.add((loser, verdict.decision), *((winner, verdict.decision) for winner in verdict.winners))
    try:
        rank = {node: position for position, node in enumerate(order.static_order())}
    except CycleError as error:
        cycle = " > ".join(pool.directives[each].location for each, _ in error.args[1])
        raise SkillcError(f"the decisions and priorities form a cycle: {cycle}") from None
    return sorted(
        verdicts,
        key=lambda place: min((rank[x, verdicts[place].decision] for x in verdicts[place].losers), default=0),
    )
