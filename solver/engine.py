"""Runs Z3 under a work budget, which unlike a time-out ends at the same point on every machine."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

import z3

from solver.evaluate import applies, globs_of
from solver.formulas import Encoder, Formula, Question
from solver.globs import sample_paths
from solver.terms import PATH, Claim, Facts, Situation

WORK_LIMIT = 2_000_000
MAX_CORE_SEARCHES = 200

# Python's collector may free Z3's objects on one thread while a check runs on another.
z3.Z3_enable_concurrent_dec_ref(z3.main_ctx().ref())


class UndecidedError(Exception):
    """The solver ran out of its budget. This is never read as yes or as no."""


def satisfiable(question: Question, facts: Facts) -> bool:
    return _check(_solver(Encoder(facts).question(question)))


def find_situation(question: Question, facts: Facts) -> Situation | None:
    """The plainest witness, chosen by us so that it does not depend on the version of Z3."""
    encoder = Encoder(facts)
    solver = _solver(encoder.question(question))
    if not _check(solver):
        return None
    model = solver.model()
    values: dict[str, str] = {}
    atoms: dict[str, tuple[str, ...]] = {}
    for table in (encoder.values, encoder.atoms):
        for facet, options in table.items():
            for value, variable in reversed(options.items()):
                if _check(solver, z3.Not(variable)):
                    model = solver.model()
                    solver.add(z3.Not(variable))
                    continue
                solver.add(variable)
                if table is encoder.values:
                    values[facet] = value
                else:
                    atoms[facet] = (value, *atoms.get(facet, ()))
    if encoder.path is None:
        return Situation(values=values, atoms=atoms)
    found = model.eval(encoder.path, model_completion=True)
    candidates = chain(natural_paths(question, facts), _spelled(found))
    situations = (Situation(values={**values, PATH: path}, atoms=atoms) for path in candidates)
    witness = next((situation for situation in situations if replays(question, situation, facts)), None)
    if witness is None:
        raise UndecidedError("the solver's witness did not replay")
    return witness


def replays(question: Question, situation: Situation, facts: Facts) -> bool:
    return all(applies(scope, situation, facts) for scope in question.inside) and not any(
        applies(scope, situation, facts) for scope in question.outside
    )


def natural_paths(question: Question, facts: Facts) -> Iterator[str]:
    limits = [limit for scope in question.inside for limit in scope.limits if not limit.negated]
    samples = [path for x in limits for glob in globs_of(x, facts) or () for path in sample_paths(glob)]
    folders = dict.fromkeys(["", *(path[: path.rfind("/") + 1] for path in samples)])
    names = dict.fromkeys([*(path[path.rfind("/") + 1 :] for path in samples), "example"])
    paths = (folder + name for folder in list(folders)[:8] for name in list(names)[:32])
    return (path for path in paths if "" not in path.split("/"))


def minimal_cores(
    groups: Sequence[Sequence[Claim]], known: Iterable[Sequence[int]]
) -> Iterator[tuple[int, ...]]:
    """Each minimal set of groups that cannot all be obeyed, other than the `known` ones.

    A second solver maps the subsets that are still unexplored (the MARCO algorithm)."""
    encoder = Encoder(Facts())
    used = [z3.Bool(f"use/{n}") for n in range(len(groups))]
    guarded = [z3.Implies(flag, encoder.claims(group)) for flag, group in zip(used, groups, strict=True)]
    claims = _solver([*guarded, *encoder.axioms()])
    unexplored = _solver(z3.Or([z3.Not(used[n]) for n in core]) for core in known)

    def obeyable(subset: Iterable[int]) -> bool:
        return _check(claims, *(used[n] for n in subset))

    for _ in range(MAX_CORE_SEARCHES):
        if not _check(unexplored):
            return
        model = unexplored.model()
        subset = {n for n, flag in enumerate(used) if not z3.is_false(model[flag])}
        if obeyable(subset):
            for n in range(len(groups)):
                subset |= {n} if n not in subset and obeyable(subset | {n}) else set()
            unexplored.add(z3.Or([flag for n, flag in enumerate(used) if n not in subset]))
            continue
        for n in sorted(subset):
            subset -= set() if obeyable(subset - {n}) else {n}
        unexplored.add(z3.Or([z3.Not(used[n]) for n in subset]))
        yield tuple(sorted(subset))
    raise UndecidedError("there are too many ways to combine these rules")


def _solver(formulas: Iterable[Formula]) -> Formula:
    solver = z3.SimpleSolver()
    solver.set(rlimit=WORK_LIMIT)
    solver.add(list(formulas))
    return solver


def _check(solver: Formula, *assumptions: Formula) -> bool:
    answer = solver.check(*assumptions)
    if answer == z3.unknown:
        raise UndecidedError("the solver reached its work limit")
    return bool(answer == z3.sat)


def _spelled(string: Formula) -> Iterator[str]:
    """The model's path without Z3's escapes. A generator, so it is only worked out when needed."""
    length = z3.simplify(z3.Length(string)).as_long()
    yield "".join(chr(z3.simplify(z3.StrToCode(string.at(n))).as_long()) for n in range(length))
