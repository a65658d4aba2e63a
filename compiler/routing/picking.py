"""Picks skills for a task's spans, one a round, each given those before it, until no pick is worth it."""

from collections.abc import Sequence

import numpy as np

from compiler.routing.drafts import fits
from compiler.routing.evidence import Evidence, Pick
from compiler.routing.index import Index
from compiler.routing.lexical import Floats
from compiler.routing.spans import spans_of
from compiler.routing.weights import Models, weigh
from grammar.tasks.clauses import read_task

MAX_PICKS = 30
STOP = {"step": -0.8, "brief": -1.4}
"""The log odds under which one more skill is more likely to be noise than help."""


def gather(index: Index, task: str, without: Sequence[int] = ()) -> Evidence | None:
    clauses = read_task(task, index.verbs)
    spans = spans_of(clauses)
    return Evidence(index, clauses, spans, without) if spans else None


def _model(evidence: Evidence) -> str:
    return "brief" if evidence.is_brief else "step"


def odds(evidence: Evidence, models: Models, picks: Sequence[Pick]) -> Floats:
    """Spans by candidates. Pairs that cannot be picked are at minus infinity."""
    scores = weigh({**evidence.fixed, **evidence.given(picks)}, models[_model(evidence)])
    return np.where(evidence.open(picks), scores, -np.inf)


def pick_skills(evidence: Evidence, models: Models) -> dict[Pick, float]:
    """Each pick with its log odds. Twins share their evidence, so a free span has the odds of them all."""
    picks: dict[Pick, float] = {}
    fitting = fits(evidence.matches, evidence.fixed)
    while len(picks) < MAX_PICKS and fitting.size:
        scores = np.where(fitting, odds(evidence, models, list(picks)), -np.inf)
        best = scores.max(axis=1)
        pooled = evidence.is_free(list(picks)) & (not evidence.is_brief)
        worth = np.where(pooled, np.logaddexp.reduce(scores, axis=1), best)
        worthy = np.flatnonzero(worth >= STOP[_model(evidence)] if picks else np.isfinite(worth))
        if not len(worthy):
            break
        span = int(worthy[best[worthy].argmax()])
        picks[span, int(scores[span].argmax())] = float(best[span])
    return picks
