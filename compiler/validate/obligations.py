"""What must be proved about a merge. `verify` asks Z3 these questions, and `export` writes the same ones out.

They rest on the IR and on logic alone, so a later parser or policy cannot change their answers.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import combinations
from typing import NamedTuple, Protocol

from compiler.detect.index import scope_on
from compiler.detect.joint import ORDER_OF_STEPS
from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction
from compiler.ir.lock import Clash
from compiler.ir.outcomes import Disposition, Resolution
from compiler.ir.report import SourceSummary
from compiler.ir.sources import Source
from compiler.validate.rivals import firm_rivals, firm_stances, recorded_rivals
from solver.engine import UndecidedError
from solver.formulas import Question
from solver.reasoner import Reasoner
from solver.terms import LANGUAGE, PATH, Claim, Facts, Limit, Order, Scope

Rules = tuple[Directive, ...]


class Outcome(Protocol):
    """A lock, or an exported audit."""

    @property
    def facts(self) -> Facts: ...
    @property
    def sources(self) -> Sequence[SourceSummary | Source]: ...
    @property
    def directives(self) -> Sequence[Directive]: ...
    @property
    def interactions(self) -> Sequence[Interaction]: ...
    @property
    def resolutions(self) -> Sequence[Resolution]: ...
    @property
    def dispositions(self) -> Sequence[Disposition]: ...


class Obligation(NamedTuple):
    code: str
    statement: str
    """What the expected answer proves about the rules."""
    rules: Rules
    question: Question
    satisfiable: bool = False


class Obligations:
    def __init__(self, outcome: Outcome, reasoner: Reasoner | None = None) -> None:
        self.outcome = outcome
        self.facts = outcome.facts
        self.reasoner = reasoner or Reasoner(outcome.facts)
        self._rules = {directive.id: directive for directive in outcome.directives}
        self._firm = firm_stances(outcome.directives, outcome.facts)
        self._fates = {disposition.directive: disposition for disposition in outcome.dispositions}

    def holds(self, obligation: Obligation) -> bool:
        return self._is_satisfiable(obligation.question) == obligation.satisfiable

    def of_findings(self) -> Iterator[Obligation]:
        """What the solver is said to have found."""
        for found in (x for x in self.outcome.interactions if x.basis == "solver"):
            rules, decision = self._named(found.directives), found.decision
            if found.is_conflict:
                meet = Question(inside=[scope_on(rule, decision, self.facts) for rule in rules])
                yield Obligation("overlap", "these rules apply in a common situation", rules, meet, True)
                clash = Question(assumed=[claim for rule in rules for claim in _claims_on(rule, decision)])
                yield Obligation("clash", "these rules cannot all be obeyed", rules, clash)
            else:
                yield from _repeats(rules[0], rules[-1], by_solver=True)
        for routed in (x for x in self.outcome.resolutions if x.how == "disjoint"):
            rules = self._named(routed.winners)
            meet = Question(inside=[scope_on(rule, routed.decision, self.facts) for rule in rules])
            yield Obligation("disjoint", "these rivals never apply together", rules, meet)

    def of_dispositions(self) -> Iterator[Obligation]:
        """Each source rule is covered, or gave way only where its winner applies."""
        for disposition in self.outcome.dispositions:
            rule = self._rules[disposition.directive]
            if disposition.fate == "subsumed":
                for survivor in self._named(disposition.by):
                    yield from _repeats(survivor, rule, by_solver=disposition.basis == "solver")
            for ceded in disposition.carveouts:
                for winner in self._named(ceded.by):
                    beyond = Question([ceded.scope], [scope_on(winner, ceded.decision, self.facts)])
                    statement = "the first rule gives way only where the second applies"
                    yield Obligation("uncovered", statement, (rule, winner), beyond)
            if disposition.fate not in ("kept", "subsumed"):
                yield from self._remainder(rule, disposition.fate)

    def of_sources(self) -> Iterator[Obligation]:
        """No rule reaches past the files to which its source is limited."""
        limited = {source.name: source.activation.globs for source in self.outcome.sources}
        alike: dict[tuple[str, Scope], list[Directive]] = {}
        for rule in (x for x in self.outcome.directives if limited[x.source] and not x.scope.uncertain):
            files = Scope(limits=tuple(x for x in rule.scope.limits if x.facet in (PATH, LANGUAGE)))
            alike.setdefault((rule.source, files), []).append(rule)
        for (source, files), rules in alike.items():
            own = Scope(limits=(Limit(dimension="artifact", facet=PATH, values=limited[source]),))
            statement = "these rules apply only in the files that their source is for"
            yield Obligation("widened", statement, tuple(rules), Question([files], [own]))

    def of_final_rules(self, left_open: Collection[Clash]) -> Iterator[Obligation]:
        """Any firm rules on one decision can be obeyed together, or are never in force together."""
        for stances in self._firm.values():
            for first, second in combinations(stances, 2):
                with suppress(UndecidedError):
                    if self.reasoner.consistent((*first, *second)):
                        rules = tuple(holder.directive for holder in (*stances[first], *stances[second]))
                        together = Question(assumed=(*first, *second))
                        yield Obligation("agree", "these rules can be obeyed together", rules, together, True)
        for clash in (clash for clash in self._clashes if clash not in left_open):
            yield self._never_together(clash)

    def unsettled(self) -> Iterator[Clash]:
        for clash in self._clashes:
            with suppress(UndecidedError):
                if self.holds(self._never_together(clash)):
                    continue
            yield clash

    def every(self, left_open: Collection[Clash]) -> Iterator[Obligation]:
        yield from self.of_sources()
        yield from self.of_findings()
        yield from self.of_dispositions()
        yield from self.of_final_rules(left_open)

    def _is_satisfiable(self, question: Question) -> bool:
        inside, outside, assumed, denied = question
        if assumed or denied:
            return not self.reasoner.entails(assumed, denied) if denied else self.reasoner.consistent(assumed)
        # A scope that repeats the limits it is asked about needs no search among paths, which is slow.
        limits = {limit for scope in inside for limit in scope.limits}
        if any(limits.issuperset(scope.limits) for scope in outside):
            return False
        return self.reasoner.witness(inside, outside) is not None

    def _remainder(self, rule: Directive, fate: str) -> Iterator[Obligation]:
        decisions = dict.fromkeys(claim.decision for claim in _stated(rule) or rule.claims) or [""]
        questions = [self._left((rule,), decision) for decision in decisions]
        if fate != "narrowed":
            statement = f"nothing is left of this rule, which is {fate}"
            yield from (Obligation("uncovered", statement, (rule,), question) for question in questions)
            return
        # A rule is also only narrowed when the solver cannot tell whether anything is left of it.
        with suppress(UndecidedError):
            left = next(filter(self._is_satisfiable, questions), questions[0])
            yield Obligation("uncovered", "something is left of this narrowed rule", (rule,), left, True)

    def _never_together(self, clash: Clash) -> Obligation:
        rules = self._named(clash.directives)
        statement = "these conflicting rules are never in force together after the merge"
        return Obligation("conflict", statement, rules, self._left(rules, clash.decision))

    @cached_property
    def _clashes(self) -> list[Clash]:
        dismissed = [set(x.winners) for x in self.outcome.resolutions if x.how == "dismiss"]
        own_rules = {source.name for source in self.outcome.sources if source.against}
        return [
            Clash(decision=decision, directives=tuple(sorted(ids)))
            for decision, ids in dict.fromkeys(
                [*firm_rivals(self._firm, self.reasoner), *recorded_rivals(self.outcome.interactions)]
            )
            if not any(ids <= x for x in dismissed)
            and any(self._rules[x].source not in own_rules for x in ids)
        ]

    def _left(self, rules: Rules, decision: str) -> Question:
        """Is there a situation in which all of the rules still apply?"""
        ceded = (x.scope for one in rules for x in self._fates[one.id].carveouts if x.touches(one, decision))
        return Question([scope_on(rule, decision, self.facts) for rule in rules], list(dict.fromkeys(ceded)))

    def _named(self, ids: Sequence[str]) -> Rules:
        return tuple(self._rules[each] for each in ids)


def _repeats(survivor: Directive, repeat: Directive, *, by_solver: bool) -> Iterator[Obligation]:
    rules = (survivor, repeat)
    beyond = Question([repeat.scope], [survivor.scope])
    yield Obligation("uncovered", "the first rule applies wherever the second does", rules, beyond)
    if by_solver:
        more = Question(assumed=survivor.claims, denied=_stated(repeat))
        yield Obligation("uncovered", "the first rule says all that the second says", rules, more)


def _stated(rule: Directive) -> list[Claim]:
    return [claim for claim in rule.claims if not claim.implied]


def _claims_on(rule: Directive, decision: str) -> list[Claim]:
    orders = decision == ORDER_OF_STEPS
    return [x for x in rule.claims if x.decision == decision or (orders and isinstance(x, Order))]
