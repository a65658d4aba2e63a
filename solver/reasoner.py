"""The questions that the compiler asks about scopes and claims."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import TypeVar, cast

from pydantic_core import to_json

from solver import engine
from solver.evaluate import globs_of
from solver.formulas import Question
from solver.globs import end_differently, plainly_within
from solver.terms import LANGUAGE, PATH, Claim, Facts, Limit, Scope, Situation

Answers = dict[str, Situation | bool | None]
_Answer = TypeVar("_Answer", Situation | None, bool)
_Variable = tuple[str, ...]


class Reasoner:
    """Any method may raise `engine.UndecidedError`.

    Limits that share no variable are solved apart and remembered, so that thousands of scopes
    come down to a few hundred calls to Z3."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.answers: Answers = {}
        """What Z3 said, by question. It can be stored, and given to a reasoner with the same languages."""
        self._witness = cache(self._find_witness)
        self._solve = cache(self._find_situation)
        self._possible = cache(self._find_behaviour)

    def witness(self, inside: Iterable[Scope], outside: Iterable[Scope] = ()) -> Situation | None:
        """A situation in all of `inside` and none of `outside`, or None if there is none."""
        return self._witness(tuple(limit for scope in inside for limit in scope.limits), tuple(outside))

    def covers(self, outer: Scope, inner: Scope) -> bool:
        """Whether `outer` applies wherever `inner` does."""
        return not any(self.beyond(outer, inner))

    def beyond(self, outer: Scope, inner: Scope) -> Iterator[Limit]:
        """The limits of `outer` that do not already hold throughout `inner`."""
        extra = (limit for limit in outer.limits if limit not in inner.limits)
        return (x for x in extra if self._witness((*inner.limits, x.opposite()), ()) is not None)

    def consistent(self, claims: Iterable[Claim]) -> bool:
        """Whether all of the claims can be obeyed at once."""
        return self._possible(tuple(claims), ())

    def entails(self, premises: Iterable[Claim], conclusions: Sequence[Claim]) -> bool:
        """Whether obeying the premises is enough to obey the conclusions."""
        return not conclusions or not self._possible(tuple(premises), tuple(conclusions))

    def _find_behaviour(self, assumed: tuple[Claim, ...], denied: tuple[Claim, ...]) -> bool:
        assumed, denied = _anonymous(assumed, denied)
        return self._ask(engine.satisfiable, Question(assumed=assumed, denied=denied))

    def _ask(self, solve: Callable[[Question, Facts], _Answer], question: Question) -> _Answer:
        key = to_json(question).decode()
        if key not in self.answers:
            self.answers[key] = solve(question, self.facts)
        return cast(_Answer, self.answers[key])

    def _find_witness(self, limits: tuple[Limit, ...], outside: tuple[Scope, ...]) -> Situation | None:
        values: dict[str, str] = {}
        atoms: dict[str, tuple[str, ...]] = {}
        for group in [limits] if outside else _independent(limits):
            part = self._solve(group, outside)
            if part is None:
                return None
            values |= part.values
            for facet, true in part.atoms.items():
                atoms[facet] = (*atoms.get(facet, ()), *true)
        return Situation(values=values, atoms=atoms)

    def _find_situation(self, limits: tuple[Limit, ...], outside: tuple[Scope, ...]) -> Situation | None:
        """The obvious cases are spared Z3, whose regular expressions take milliseconds."""
        question = Question(inside=[Scope(limits=limits)], outside=outside)
        guesses: Iterator[Situation]
        if outside:
            if (plain := self._witness(limits, ())) is None:
                return None
            paths = engine.natural_paths(question, self.facts)
            guesses = (Situation(values={**plain.values, PATH: path}, atoms=plain.atoms) for path in paths)
        elif limits[0].facet in (PATH, LANGUAGE):
            wanted = [globs_of(limit, self.facts) or () for limit in limits if not limit.negated]
            banned = [glob for x in limits if x.negated for glob in globs_of(x, self.facts) or ()]
            apart = any(end_differently(first, second) for first, second in combinations(wanted, 2))
            if apart or any(plainly_within(globs, banned) for globs in wanted):
                return None
            guesses = (Situation(values={PATH: path}) for path in engine.natural_paths(question, self.facts))
        else:
            guesses = (
                _holding(limit, value) for limit in limits for value in limit.values if not limit.negated
            )
        replaying = (guess for guess in guesses if engine.replays(question, guess, self.facts))
        return next(replaying, None) or self._ask(engine.find_situation, question)


def _holding(limit: Limit, value: str) -> Situation:
    return (
        Situation(values={limit.facet: value})
        if limit.exclusive
        else Situation(atoms={limit.facet: (value,)})
    )


def _anonymous(*groups: Iterable[Claim]) -> Iterator[tuple[Claim, ...]]:
    """With numbers for names, since thousands of decisions ask Z3 the same few questions."""
    numbers: dict[str, str] = {}

    def renamed(value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(renamed, value))
        return numbers.setdefault(value, str(len(numbers))) if isinstance(value, str) else value

    for claims in groups:
        yield tuple(
            claim.model_copy(
                update={key: renamed(value) for key, value in vars(claim).items() if key != "kind"}
            )
            for claim in claims
        )


def _independent(limits: tuple[Limit, ...]) -> Iterator[tuple[Limit, ...]]:
    groups: list[tuple[set[_Variable], tuple[Limit, ...]]] = []
    for limit in dict.fromkeys(limits):
        variables = _variables(limit)
        linked = [group for group in groups if group[0] & variables]
        groups = [group for group in groups if not group[0] & variables]
        members = (*(member for _, members in linked for member in members), limit)
        groups.append((variables.union(*(shared for shared, _ in linked)), members))
    return (members for _, members in groups)


def _variables(limit: Limit) -> set[_Variable]:
    if limit.facet in (PATH, LANGUAGE):
        return {(PATH,)}
    return {(limit.facet,)} if limit.exclusive else {(limit.facet, value) for value in limit.values}
