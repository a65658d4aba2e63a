"""Which pairs are worth scoring: near neighbours from different sources, let through by type and scope."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from compiler.advise.sketch import Sketch
from compiler.ir.directives import Directive
from compiler.ir.findings import Gate
from solver.engine import UndecidedError
from solver.reasoner import Reasoner
from solver.terms import Situation

NEIGHBOURS = 12
RELATED = 0.35
HIGHLY_SIMILAR = 0.5


class Nearness(NamedTuple):
    """How a pair's cosine compares with those around it."""

    lead: tuple[float, float]
    """For each side, how much nearer it is to some other rule of the other's source."""
    crowd: float
    """The mean cosine of both sides' nearest neighbours. A vague rule is near to everything."""


class Candidate(NamedTuple):
    first: Sketch
    second: Sketch
    nearness: Nearness
    witness: Situation | None
    reopened: bool
    """The strict gate would have left it out."""

    @property
    def ids(self) -> tuple[str, str]:
        return self.first.directive.id, self.second.directive.id

    @property
    def cosine(self) -> float:
        return float(self.first.vector @ self.second.vector)


def candidates(sketches: Sequence[Sketch], reasoner: Reasoner, gate: Gate) -> Iterator[Candidate]:
    for first, second, nearness in _neighbours(sketches):
        a, b = first.directive, second.directive
        witness = witness_of(a, b, reasoner)
        one_decision = any(ours.decision == theirs.decision for ours in a.claims for theirs in b.claims)
        strict = witness is not None and (a.type == b.type or one_decision)
        open_ended = any(x.scope.uncertain or not x.scope.limits for x in (a, b))
        pair = Candidate(first, second, nearness, witness, reopened=not strict)
        # Scopes that are proved never to meet stay apart, however alike the words are.
        fallback = witness is not None and (open_ended or pair.cosine >= HIGHLY_SIMILAR)
        if strict or gate == "none" or (gate == "fallback" and fallback):
            yield pair


def witness_of(first: Directive, second: Directive, reasoner: Reasoner) -> Situation | None:
    try:
        return reasoner.witness((first.scope, second.scope))
    except UndecidedError:
        return None


def _neighbours(sketches: Sequence[Sketch]) -> Iterator[tuple[Sketch, Sketch, Nearness]]:
    vectors = np.array([sketch.vector for sketch in sketches])
    names, sources = np.unique([sketch.directive.source for sketch in sketches], return_inverse=True)
    cosines = vectors @ vectors.T
    cosines[sources[:, None] == sources] = 0
    best = np.array([cosines[sources == source].max(axis=0) for source in range(len(names))])
    pairs: set[tuple[int, int]] = set()
    crowds = []
    for row, line in enumerate(cosines):
        related = np.flatnonzero(line >= RELATED)
        nearest = related[np.argsort(-line[related], kind="stable")[:NEIGHBOURS]]
        crowds.append(float((line[nearest] - RELATED).sum()) / NEIGHBOURS + RELATED)
        pairs.update((min(row, other), max(row, other)) for other in nearest.tolist())
    for a, b in sorted(pairs):
        lead = float(best[sources[b], a] - cosines[a, b]), float(best[sources[a], b] - cosines[a, b])
        yield sketches[a], sketches[b], Nearness(lead, (crowds[a] + crowds[b]) / 2)
