"""Scopes and claims as Z3 formulas. Nothing here runs the solver."""

import math
import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

import z3

from solver.evaluate import globs_of
from solver.globs import Part, parse_glob
from solver.terms import Act, Bound, Choice, Claim, Facts, Lean, Limit, Order, Scope

Formula = Any  # z3 ships no type information


class Question(NamedTuple):
    """Is there a situation in every `inside` scope and in no `outside` scope, and a way to act that
    obeys every `assumed` claim but not all of the `denied` ones? Each proof is a "no" to one of these."""

    inside: Sequence[Scope] = ()
    outside: Sequence[Scope] = ()
    assumed: Sequence[Claim] = ()
    denied: Sequence[Claim] = ()


class Encoder:
    """Builds the formulas of one question, and remembers the variables that they use."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.path: Formula | None = None
        self.values: dict[str, dict[str, Formula]] = {}
        self.atoms: dict[str, dict[str, Formula]] = {}
        self._choices: dict[str, dict[str, Formula]] = {}

    def question(self, question: Question) -> list[Formula]:
        formulas = [
            *(self.scope(scope) for scope in question.inside),
            *(z3.Not(self.scope(scope)) for scope in question.outside),
            *(self.claim(claim) for claim in question.assumed),
        ]
        if question.denied:
            formulas.append(z3.Not(self.claims(question.denied)))
        return [*formulas, *self.axioms()]

    def axioms(self) -> list[Formula]:
        """True of every situation. Call it last, when all of the variables are known."""
        exclusions = [
            z3.Not(z3.And(first, second))
            for options in (*self.values.values(), *self._choices.values())
            for first, second in combinations(options.values(), 2)
        ]
        return exclusions if self.path is None else [*exclusions, z3.InRe(self.path, _any_path())]

    def scope(self, scope: Scope) -> Formula:
        return _every([z3.Not(self._named(x)) if x.negated else self._named(x) for x in scope.limits])

    def claims(self, claims: Iterable[Claim]) -> Formula:
        return _every([self.claim(claim) for claim in claims])

    def claim(self, claim: Claim) -> Formula:
        match claim:
            case Choice(decision=decision, allowed=allowed, banned=banned):
                options = [self._chosen(decision, value) for value in allowed]
                bans = [z3.Not(self._chosen(decision, value)) for value in banned]
                return _every([_some(options), *bans] if options else bans)
            case Lean():
                return self._chosen(claim.decision, claim.toward)
            case Act():
                done = z3.Bool(_symbol("do", claim.decision))
                return done if claim.required else z3.Not(done)
            case Order():
                return z3.Real(_symbol("time", claim.before)) < z3.Real(_symbol("time", claim.after))
            case Bound():
                amount = z3.Real(_symbol("amount", claim.decision, claim.unit))
                ends = []
                if (low := _exact(claim.low)) is not None:
                    ends.append(amount > low if claim.low_open else amount >= low)
                if (high := _exact(claim.high)) is not None:
                    ends.append(amount < high if claim.high_open else amount <= high)
                return _every(ends)

    def _named(self, limit: Limit) -> Formula:
        if (globs := globs_of(limit, self.facts)) is not None:
            self.path = z3.String("path")
            return z3.InRe(self.path, _files(globs)) if globs else z3.BoolVal(False)
        role, table = ("is", self.values) if limit.exclusive else ("has", self.atoms)
        return _some([_variable(table, role, limit.facet, value) for value in limit.values])

    def _chosen(self, decision: str, value: str) -> Formula:
        return _variable(self._choices, "choose", decision, value)


def to_smt2(question: Question, facts: Facts) -> str:
    """The question's declarations and assertions in SMT-LIB, without `check-sat`."""
    solver = z3.Solver()
    solver.add(Encoder(facts).question(question))
    return str(solver.sexpr())


def _variable(table: dict[str, dict[str, Formula]], role: str, name: str, value: str) -> Formula:
    options = table.setdefault(name, {})
    if value not in options:
        options[value] = z3.Bool(_symbol(role, name, value))
    return options[value]


def _symbol(*words: str) -> str:
    """Distinct for distinct words, and safe to print in SMT-LIB whatever the author wrote."""
    return "/".join(re.sub(r"[^A-Za-z0-9 .:_-]", lambda x: f"%{ord(x[0]):x}%", word) for word in words)


# SMT-LIB's `and` and `or` take at least two arguments.
def _every(formulas: list[Formula]) -> Formula:
    return z3.And(formulas) if len(formulas) > 1 else formulas[0] if formulas else z3.BoolVal(True)


def _some(formulas: list[Formula]) -> Formula:
    return z3.Or(formulas) if len(formulas) > 1 else formulas[0] if formulas else z3.BoolVal(False)


def _exact(number: float | None) -> Formula | None:
    return None if number is None or not math.isfinite(number) else z3.RealVal(str(Fraction(repr(number))))


def _string(text: str) -> Formula:
    return z3.StringVal(text.replace("\\", "\\u{5c}"))


@cache
def _in_name() -> Formula:
    return z3.Diff(z3.AllChar(z3.ReSort(z3.StringSort())), z3.Re("/"))


@cache
def _any_path() -> Formula:
    name = z3.Plus(_in_name())
    return z3.Concat(z3.Star(z3.Concat(name, z3.Re("/"))), name)


@cache
def _files(globs: tuple[str, ...]) -> Formula:
    patterns = [
        [_regex(part) for part in parts] or [z3.Re("")] for glob in globs for parts in parse_glob(glob)
    ]
    return z3.Union([z3.Concat(parts) if len(parts) > 1 else parts[0] for parts in patterns])


def _regex(part: Part) -> Formula:
    anything = z3.Full(z3.ReSort(z3.StringSort()))
    match part.kind:
        case "text":
            return z3.Re(_string(part.text))
        case "anything":
            return anything
        case "folders":
            return z3.Option(z3.Concat(anything, z3.Re("/")))
        case "name":
            return z3.Star(_in_name())
        case "character":
            return _in_name()
    members = z3.Union([z3.Range(_string(low), _string(high)) for low, high in part.ranges])
    return z3.Intersect(_in_name(), members) if part.kind == "set" else z3.Diff(_in_name(), members)
