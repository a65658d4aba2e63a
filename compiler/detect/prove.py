"""Ask the solver which directives on one decision conflict, and which repeat each other."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations_with_replacement, islice, product

from compiler.detect.index import Holder, Stance, index_by_decision
from compiler.detect.joint import joint_cores
from compiler.detect.judge import judge_conflict, judge_repeat
from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction
from solver.engine import UndecidedError
from solver.reasoner import Reasoner

MAX_JOINT_COMBINATIONS = 200
# In a library, how many holders of another stance each directive is compared with.
_RIVALS_TRIED = 50
_STANCES_TRIED = 30
_REPEATS_TRIED = 3


@dataclass
class Proofs:
    interactions: list[Interaction] = field(default_factory=list)
    apart: list[tuple[str, str, str]] = field(default_factory=list)
    """(decision, id, id) of rivals whose scopes never meet."""
    undecided: dict[str, str] = field(default_factory=dict)
    """Why the solver gave up on a directive, by id."""
    admitted: int = 0
    """Pairs of directives that share a decision."""


def prove(directives: Iterable[Directive], reasoner: Reasoner, partners: int | None = None) -> Proofs:
    """`partners` caps the pairs listed for each directive and rival stance. Without it, all are listed."""
    prover = _Prover(reasoner, partners)
    index = index_by_decision(directives, reasoner.facts)
    for decision, stances in index.items():
        count = sum(map(len, stances.values()))
        prover.proofs.admitted += count * (count - 1) // 2
        if count > 1:
            # A sample compares the stances that most rules take.
            commonest = (
                sorted(stances, key=lambda x: -len(stances[x]))[:_STANCES_TRIED] if partners else stances
            )
            for first, second in combinations_with_replacement(commonest, 2):
                prover.compare(decision, first, second, stances[first], stances[second])
    for decision, groups, cause in joint_cores(index, reasoner):
        if cause:
            prover.give_up([holder for group in groups for holder in group], cause)
        else:
            for holders in islice(product(*groups), MAX_JOINT_COMBINATIONS):
                prover.conflict(decision, holders)
    return prover.proofs


class _Prover:
    def __init__(self, reasoner: Reasoner, partners: int | None) -> None:
        self.reasoner = reasoner
        self.partners = partners
        self.proofs = Proofs()
        self._seen: set[tuple[str, frozenset[str]]] = set()

    def compare(
        self, decision: str, first: Stance, second: Stance, ours: list[Holder], theirs: list[Holder]
    ) -> None:
        reasoner = self.reasoner
        try:
            if first == second:
                clash, forward, backward = False, True, True
            elif not reasoner.consistent(first) or not reasoner.consistent(second):
                # A line that contradicts itself was misread, and would clash with everything.
                return
            else:
                clash = not reasoner.consistent((*first, *second))
                forward, backward = reasoner.entails(first, second), reasoner.entails(second, first)
        except UndecidedError as error:
            self.give_up([*ours, *theirs], str(error))
            return
        if not (clash or forward or backward):
            return
        for holders, rivals, says_all, says_less in (
            (ours, theirs, forward, backward),
            (theirs, ours, backward, forward),
        )[: 1 if self.partners is None or first == second else 2]:
            for place, holder in enumerate(holders):
                met = (
                    self.conflict(decision, (holder, rival))
                    if clash
                    else self.repeat(decision, holder, rival, says_all, says_less)
                    for rival in self._candidates(rivals, place, _RIVALS_TRIED if clash else _REPEATS_TRIED)
                )
                for _ in islice(filter(None, met), self.partners):
                    pass

    def conflict(self, decision: str, holders: Sequence[Holder]) -> bool:
        ids = [holder.directive.id for holder in holders]
        if not self._is_new(decision, ids):
            return True
        try:
            witness = self.reasoner.witness(holder.scope for holder in holders)
            found = witness and judge_conflict(decision, holders, witness, self.reasoner)
        except UndecidedError as error:
            self.give_up(holders, str(error))
            return False
        if found:
            self.proofs.interactions.append(found)
        elif (
            not witness
            and len(ids) == 2
            and self.partners is None
            and all(x.sure and x.stated for x in holders)
        ):
            self.proofs.apart.append((decision, ids[0], ids[1]))
        return bool(found)

    def repeat(self, decision: str, first: Holder, second: Holder, forward: bool, backward: bool) -> bool:
        if first.directive.source == second.directive.source or not (first.stated and second.stated):
            return False
        if not self._is_new("", [first.directive.id, second.directive.id]):
            return True
        directions = [(first, second)] * forward + [(second, first)] * backward
        try:
            found = judge_repeat(decision, directions, self.reasoner)
        except UndecidedError as error:
            self.give_up([first, second], str(error))
            return False
        if found:
            self.proofs.interactions.append(found)
        return bool(found)

    def give_up(self, holders: Iterable[Holder], cause: str) -> None:
        self.proofs.undecided.update((holder.directive.id, cause) for holder in holders)

    def _candidates(self, rivals: list[Holder], place: int, tries: int) -> Iterator[Holder]:
        """When pairs are capped, each directive starts at another rival, so that no source stands for all."""
        if self.partners is None:
            return iter(rivals)
        stride = max(1, len(rivals) // tries)
        return (rivals[(place + 1 + step * stride) % len(rivals)] for step in range(min(tries, len(rivals))))

    def _is_new(self, decision: str, ids: Sequence[str]) -> bool:
        key = (decision, frozenset(ids))
        is_new = key not in self._seen and len(key[1]) > 1
        self._seen.add(key)
        return is_new
