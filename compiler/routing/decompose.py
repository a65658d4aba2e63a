"""Skill-aware decomposition: the grammar proposes spans, and the skills that exist decide which are steps.

Each round takes the span and skill with the best evidence, given all that were taken before. A clause is
split when its parts take different skills, and joined to its neighbour when one skill serves both.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from compiler.routing.drafts import Draft, fits, options
from compiler.routing.evidence import Evidence, Pick
from compiler.routing.index import Index
from compiler.routing.lexical import Floats
from compiler.routing.spans import passages, spans_of
from compiler.routing.weights import Models, weigh
from grammar.tasks.clauses import read_task
from grammar.tasks.lexicon import EFFECT_OF, POINTERS, PRONOUNS, TELLING

MAX_STEPS = 20
STOP = -0.7
"""The log odds under which one more skill is more likely to be noise than help."""

_LAST_RESORT = -3.0
_SURE = 0.5
_SERVED = 0.33


@dataclass(frozen=True, slots=True)
class Decomposition:
    drafts: list[Draft]
    context: tuple[str, ...]


def gather(index: Index, task: str, without: Sequence[int] = ()) -> Evidence | None:
    clauses = read_task(task, index.verbs)
    spans = spans_of(clauses)
    return Evidence(index, clauses, spans, without) if spans else None


def odds(evidence: Evidence, models: Models, picks: Sequence[Pick]) -> Floats:
    """Spans by candidates. Pairs that cannot be picked are at minus infinity."""
    model = models["brief" if evidence.is_brief else "step"]
    scores = weigh({**evidence.fixed, **evidence.given(picks)}, model)
    return np.where(evidence.open(picks), scores, -np.inf)


def pick_skills(evidence: Evidence, models: Models) -> dict[Pick, float]:
    """Each pick with its log odds. Twins share their evidence, so a span's odds are those of them all."""
    picks: dict[Pick, float] = {}
    fitting = fits(evidence.matches, evidence.fixed)
    while len(picks) < MAX_STEPS and fitting.size:
        scores = np.where(fitting, odds(evidence, models, list(picks)), -np.inf)
        best = scores.max(axis=1)
        pooled = evidence.is_free(list(picks)) & (not evidence.is_brief)
        worth = np.where(pooled, np.logaddexp.reduce(scores, axis=1), best)
        worthy = np.flatnonzero(worth >= STOP if picks else np.isfinite(worth))
        if not len(worthy):
            break
        span = int(worthy[best[worthy].argmax()])
        picks[span, int(scores[span].argmax())] = float(best[span])
    return picks


def decompose(index: Index, models: Models, task: str, without: Sequence[int] = ()) -> Decomposition:
    evidence = gather(index, task, without)
    if evidence is None:
        return Decomposition([Draft(task.strip(), ())], ())
    clauses, picks = evidence.clauses, pick_skills(evidence, models)
    relevance = weigh(evidence.fixed, models["search"])
    drafts: dict[int, list[Draft]] = {}
    taken = {evidence.matches.skills[candidate] for _, candidate in picks}

    def add(span: int, candidate: int, sure: bool) -> None:
        best, *rivals = options(evidence.matches, evidence.fixed, relevance, span, candidate)
        found = (best, *(rival for rival in rivals if rival.skill not in taken))
        where = evidence.spans[span]
        drafts.setdefault(where.clause, []).append(Draft(where.text, found, sure=sure))

    fitting = fits(evidence.matches, evidence.fixed)
    placed = {(_own_span(evidence, *pick, list(picks)), pick[1]): score for pick, score in picks.items()}
    for (span, candidate), score in sorted(placed.items(), key=lambda item: item[0][0]):
        add(span, candidate, score >= _SURE)
    for span, where in enumerate(evidence.spans):
        if where.shape != "clause" or where.clause in drafts or evidence.is_brief:
            continue
        if (again := _repeated(evidence, span, list(placed), relevance)) is not None:
            add(span, again, sure=False)
        elif _is_unserved(evidence, span, list(placed)):
            scores = np.where(fitting[span], odds(evidence, models, list(placed))[span], -np.inf)
            if scores.max(initial=-np.inf) >= _LAST_RESORT:
                add(span, int(scores.argmax()), sure=False)
            else:
                drafts[where.clause] = [Draft(where.text, (), sure=False)]
    if not drafts:
        return Decomposition([Draft(" ".join(task.split()), (), sure=False)], ())

    owners, ordered = passages(clauses), []
    rest = [n for n, clause in enumerate(clauses) if n not in drafts and clause.kind != "courtesy"]
    previous = -1
    for number in sorted(drafts):
        # A request that took no skill of its own adds to the step before it.
        following = min((n for n in drafts if n > number), default=len(clauses))
        near = [n for n in rest if owners[n] == owners[number] or number < owners[n] < following]
        links = [clause.link for clause in clauses[previous + 1 : number + 1]]
        for position, draft in enumerate(drafts[number]):
            link = "also" if position else "then" if "then" in links else links[-1]
            ordered.append(replace(draft, link=link, details=" ".join(clauses[n].text for n in near)))
        previous = number
    return Decomposition(ordered, tuple(clauses[n].text for n in rest))


def _own_span(evidence: Evidence, span: int, candidate: int, picks: Sequence[Pick]) -> int:
    """Where a pick belongs: with a whole request if it can, and not with a detail or the task at large."""
    spans, clauses = evidence.spans, evidence.clauses
    if spans[span].shape == "task":
        asks = np.array([clauses[each.clause].asks for each in spans[:-1]])
        span = int((evidence.fit[:-1, candidate] + asks / 10).argmax())
    clause = spans[span].clause
    owner = clause if clauses[clause].asks else passages(clauses)[clause]
    if any(spans[s].clause == owner and spans[s].shape != "task" and c != candidate for s, c in picks):
        return span
    return next((n for n, each in enumerate(spans) if each.clause == owner), span)


def _repeated(evidence: Evidence, span: int, picks: Sequence[Pick], relevance: Floats) -> int | None:
    """ "Get the weather in Oslo, then get the weather in Rome" calls one skill twice."""
    where = evidence.spans[span]
    if not picks or not where.verb or not evidence.fixed["has_values"][span, 0]:
        return None
    best = int(relevance[span].argmax())
    twins = [s for s, c in picks if c == best and evidence.spans[s].verb == where.verb]
    own = set(evidence.matches.terms[span])
    differs = (
        set(evidence.matches.terms[s]) - own or evidence.clauses[where.clause].link != "none"
        for s in twins
        if evidence.fixed["has_values"][s, 0]
    )
    return best if evidence.clauses[where.clause].link != "none" and any(differs) else None


def _is_unserved(evidence: Evidence, span: int, picks: Sequence[Pick]) -> bool:
    """A request that none of the picked skills has anything to do with."""
    clause = evidence.clauses[evidence.spans[span].clause]
    if clause.kind not in ("request", "question") or len(clause.text.split()) < 2:
        return False
    if picks and evidence.fixed["is_preamble"][span, 0] and not evidence.fixed["has_values"][span, 0]:
        return False
    spoken = clause.text.lower().split()
    if (
        picks
        and (clause.verb in TELLING or EFFECT_OF.get(clause.verb) == "read")
        and not (PRONOUNS | POINTERS | {"this", "that"}).isdisjoint(spoken)
    ):
        return False
    if picks and evidence.fixed["is_telling"][span, 0]:
        return False
    taken = [candidate for _, candidate in picks]
    closeness = evidence.matches.cosine[span, taken] + 0.5 * evidence.fixed["text_covered"][span, taken]
    return bool(closeness.max(initial=0) < _SERVED)
