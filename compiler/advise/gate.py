"""Which pairs are worth scoring: near neighbours from different sources, let through by type and scope."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from compiler.advise.sketch import Sketch
from compiler.ir.findings import Gate
from solver.engine import UndecidedError
from solver.reasoner import Reasoner
from solver.terms import Situation

NEIGHBOURS = 12
RELATED = 0.35
HIGHLY_SIMILAR = 0.5
_ROWS_AT_ONCE = 512


class Candidate(NamedTuple):
    first: Sketch
    second: Sketch
    witness: Situation | None
    reopened: bool
    """The strict gate would have left it out."""


def candidates(sketches: Sequence[Sketch], reasoner: Reasoner, gate: Gate) -> Iterator[Candidate]:
    for first, second in _neighbours(sketches):
        a, b = first.directive, second.directive
        try:
            witness = reasoner.witness((a.scope, b.scope))
        except UndecidedError:
            witness = None
        strict = witness is not None and a.type == b.type
        open_ended = any(x.scope.uncertain or not x.scope.limits for x in (a, b))
        # Scopes that are proved never to meet stay apart, however alike the words are.
        fallback = witness is not None and (open_ended or first.vector @ second.vector >= HIGHLY_SIMILAR)
        if strict or gate == "none" or (gate == "fallback" and fallback):
            yield Candidate(first, second, witness, reopened=not strict)


def _neighbours(sketches: Sequence[Sketch]) -> list[tuple[Sketch, Sketch]]:
    vectors = np.array([sketch.vector for sketch in sketches])
    sources = np.unique([sketch.directive.source for sketch in sketches], return_inverse=True)[1]
    pairs = set()
    for start in range(0, len(sketches), _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        cosines = np.where(sources[rows, None] == sources, 0, vectors[rows] @ vectors.T)
        for row, line in enumerate(cosines, start):
            related = np.flatnonzero(line >= RELATED)
            nearest = related[np.argsort(-line[related], kind="stable")[:NEIGHBOURS]]
            pairs.update((min(row, other), max(row, other)) for other in nearest.tolist())
    return [(sketches[first], sketches[second]) for first, second in sorted(pairs)]
