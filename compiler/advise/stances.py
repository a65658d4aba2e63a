"""Rules that take opposite sides in a familiar dispute, in words that the catalogue does not know."""

from collections.abc import Iterator, Sequence
from itertools import groupby, product
from typing import NamedTuple

import numpy as np

from compiler.advise.gate import witness_of
from compiler.advise.sketch import Sketch
from compiler.advise.stance_reader import read_stances
from compiler.embedding import Vectors
from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction
from compiler.pool import Pool
from solver.reasoner import Reasoner

SURE = 0.7
LIKELY = 0.5
# The least cosine of two descriptions for which one task might load both skills.
ONE_SUBJECT = 0.25
# Rules of one source on one side. It bounds the pairs, and a reader needs no more to see the point.
MOST_RULES = 6


class Axis(NamedTuple):
    title: str
    first: str
    second: str


AXES = (
    Axis("terse or thorough replies", "terse", "thorough"),
    Axis("working silently or reporting", "silent", "narrate"),
    Axis("asking or assuming", "ask", "assume"),
    Axis("waiting for approval or carrying on", "wait", "continue"),
    Axis("minimal changes or cleaning up", "minimal", "refactor"),
    Axis("many or few comments", "comment", "uncomment"),
    Axis("docstrings everywhere or where needed", "docstring", "undocstring"),
    Axis("mocks or real dependencies", "mock", "real"),
    Axis("classes or functions", "classes", "functions"),
    Axis("abstracting early or tolerating duplication", "dry", "duplicate"),
    Axis("defensive or trusting code", "defensive", "trusting"),
    Axis("plans with or without code", "plancode", "plannocode"),
    Axis("a harsh or a kind tone", "harsh", "kind"),
    Axis("every nit or defects only", "nits", "defects"),
    Axis("committing unasked or not", "commit", "nocommit"),
    Axis("compact or explicit code", "golf", "explicit"),
)


class _Voice(NamedTuple):
    directive: Directive
    subject: Vectors
    chance: float


def opposed(sketches: Sequence[Sketch], pool: Pool) -> Iterator[Interaction]:
    chances = read_stances(sketches)
    for axis in AXES:
        sides = (_voices(sketches, chances[stance]) for stance in (axis.first, axis.second))
        for ours, theirs in product(*sides):
            if _meet(ours[0], theirs[0], pool):
                yield from _dispute(axis, ours, theirs, pool.reasoner)


def _meet(a: _Voice, b: _Voice, pool: Pool) -> bool:
    """Skills for unrelated tasks may each have their own manner."""
    first, second = (pool.by_name[voice.directive.source] for voice in (a, b))
    on_demand = {first.activation.mode, second.activation.mode} <= {"description", "manual"}
    return first.name != second.name and (not on_demand or float(a.subject @ b.subject) >= ONE_SUBJECT)


def _voices(sketches: Sequence[Sketch], chances: Vectors) -> list[list[_Voice]]:
    """For each source that takes the stance, its clearest rules."""
    rows = np.flatnonzero(chances >= LIKELY).tolist()
    voices = [_Voice(sketches[i].directive, sketches[i].subject, float(chances[i])) for i in rows]
    voices.sort(key=lambda voice: (voice.directive.source, -voice.chance))
    return [list(group)[:MOST_RULES] for _, group in groupby(voices, lambda voice: voice.directive.source)]


def _dispute(
    axis: Axis, ours: list[_Voice], theirs: list[_Voice], reasoner: Reasoner
) -> Iterator[Interaction]:
    """Two sure rules open a dispute. Each other rule then joins it once, against its clearest opponent."""
    listed: set[str] = set()
    for a, b in sorted(product(ours, theirs), key=lambda pair: -pair[0].chance * pair[1].chance):
        ids = a.directive.id, b.directive.id
        deciding = (max if listed else min)(a.chance, b.chance)
        if deciding < SURE or listed.issuperset(ids):
            continue
        if (witness := witness_of(a.directive, b.directive, reasoner)) is not None:
            listed.update(ids)
            yield Interaction(
                kind="soft",
                basis="heuristic",
                decision=f"stance:{axis.title}",
                directives=ids,
                witness=witness,
                confidence=min(round(a.chance * b.chance, 2), 0.99),
                reason="they seem to take opposite sides",
            )
