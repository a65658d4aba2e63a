"""Skill-aware decomposition: the grammar proposes spans, and the skills that exist decide which are steps.

A clause is split when its parts take different skills, and joined to its neighbour when one serves both.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from compiler.routing.drafts import Draft, fits, options
from compiler.routing.evidence import Evidence, Pick
from compiler.routing.index import Index
from compiler.routing.picking import gather, odds, pick_skills
from compiler.routing.relevance import behind
from compiler.routing.spans import MAX_SPANS, passages
from compiler.routing.weights import Models, weigh
from compiler.routing.words import terms
from grammar.tasks.clauses import Clause, read_task
from grammar.tasks.lexicon import EFFECT_OF, EFFECTS, TELLING
from grammar.tasks.literals import values_in
from grammar.tasks.references import references_in

# Log odds.
_SURE = 0.5
_LAST_RESORT = -3.0
_LAST_RESORT_IN_CHAIN = -5.0

_RARE_VERB = 0.5
_ABOUT_BEST = 0.25
_SERVED = 0.33


@dataclass(frozen=True, slots=True)
class Decomposition:
    drafts: list[Draft]
    context: tuple[str, ...]
    """The clauses that are in no step."""
    unread: int = 0
    """The requests past the limit."""


def decompose(index: Index, models: Models, task: str, without: Sequence[int] = ()) -> Decomposition:
    evidence = gather(index, task, without)
    if evidence and (drafts := _Drafter(evidence, models).by_clause()):
        unread = 0 if evidence.is_brief else sum(clause.asks for clause in evidence.clauses) - MAX_SPANS
        return replace(_in_order(evidence.clauses, drafts), unread=max(0, unread))
    forbidden = tuple(clause.text for clause in read_task(task) if clause.kind == "prohibition")
    return Decomposition([Draft(" ".join(task.split()), ())], forbidden)


class _Drafter:
    def __init__(self, evidence: Evidence, models: Models) -> None:
        self._evidence, self._models = evidence, models
        found = pick_skills(evidence, models)
        self._picks: dict[Pick, float] = {}
        by_wording: dict[tuple[str, ...], Pick] = {}
        for (span, candidate), score in found.items():
            home = self._home(span, candidate, list(found))
            # Requests that differ only in their values take one skill, not one twin each.
            first, same = by_wording.setdefault(_without_values(evidence.spans[home].text), (home, candidate))
            self._picks[home, candidate if first == home or evidence.is_brief else same] = score
        self._joined: dict[int, list[str]] = defaultdict(list)
        self._relevance = weigh(evidence.fixed, models["search"])

    def by_clause(self) -> dict[int, list[Draft]]:
        evidence = self._evidence
        drafts = defaultdict(list)
        for (span, candidate), score in sorted(self._picks.items(), key=lambda item: item[0][0]):
            drafts[evidence.spans[span].clause].append(self._draft(span, candidate, score >= _SURE))
        for span, where in enumerate(evidence.spans if not evidence.is_brief else ()):
            if where.shape == "clause" and where.clause not in drafts and (draft := self._left_over(span)):
                drafts[where.clause].append(draft)
        for candidate, texts in self._joined.items():
            skill = evidence.matches.skills[candidate]
            group, n = next(
                (g, n)
                for g in drafts.values()
                for n, d in enumerate(g)
                if d.options[:1] and d.options[0].skill is skill
            )
            group[n] = replace(group[n], joined=tuple(texts))
        return drafts

    def _draft(self, span: int, candidate: int, sure: bool = False) -> Draft:
        evidence = self._evidence
        best, *rivals = options(evidence.matches, evidence.fixed, self._relevance, span, candidate)
        taken = {evidence.matches.skills[other] for _, other in self._picks}
        return Draft(
            evidence.spans[span].text, (best, *(x for x in rivals if x.skill not in taken)), sure=sure
        )

    def _home(self, span: int, candidate: int, picks: Sequence[Pick]) -> int:
        """A pick belongs with a whole request if it can, not with a detail or the task at large."""
        spans, clauses = self._evidence.spans, self._evidence.clauses
        if spans[span].shape == "task":
            asks = np.array([clauses[each.clause].asks for each in spans[:-1]])
            span = int((self._evidence.fit[:-1, candidate] + asks / 10).argmax())
        clause = spans[span].clause
        owner = clause if clauses[clause].asks else passages(clauses)[clause]
        if any(spans[s].clause == owner and spans[s].shape != "task" and c != candidate for s, c in picks):
            return span
        return next((n for n, each in enumerate(spans) if each.clause == owner), span)

    def _left_over(self, span: int) -> Draft | None:
        """A request that took no skill repeats a step, is served by one, or is a step that little fits."""
        evidence = self._evidence
        clause = evidence.clauses[evidence.spans[span].clause]
        if clause.kind not in ("request", "question"):
            return None
        if (again := self._repeated(span)) is not None:
            return self._draft(span, again)
        fitting, taken = fits(evidence.matches, evidence.fixed)[span], [c for _, c in self._picks]
        scores = np.where(fitting, odds(evidence, self._models, list(self._picks))[span], -np.inf)
        says_verb = evidence.fixed["verb_said"][span] >= _RARE_VERB
        if clause.link != "none" and not says_verb[taken].any() and (scores[says_verb] >= _LAST_RESORT).any():
            scores[~says_verb] = -np.inf
        elif servers := self._serving(span, taken):
            if clause.link != "none":
                self._joined[max(servers, key=lambda n: evidence.fit[span, n])].append(clause.text)
            return None
        if scores.max(initial=-np.inf) < (_LAST_RESORT if clause.link == "none" else _LAST_RESORT_IN_CHAIN):
            return None if taken and self._is_aside(span) else Draft(evidence.spans[span].text, ())
        if taken and self._is_aside(span) and not evidence.fixed["refers_back"][span, 0]:
            return None
        self._picks[span, int(scores.argmax())] = float(scores.max())
        return self._draft(span, int(scores.argmax()))

    def _repeated(self, span: int) -> int | None:
        """One skill can be called twice: "get the weather in Oslo, then get the weather in Rome"."""
        spans = self._evidence.spans
        if not self._picks or not spans[span].verb:
            return None
        best, values = int(self._relevance[span].argmax()), values_in(spans[span].text)
        others = [
            values_in(spans[s].text)
            for s, c in self._picks
            if c == best and spans[s].verb == spans[span].verb
        ]
        return best if others and all(values - other and other - values for other in others) else None

    def _serving(self, span: int, taken: list[int]) -> list[int]:
        """The picked skills that speak of the same things. In a chain they must also be about the best."""
        evidence, features = self._evidence, self._evidence.fixed
        served = evidence.matches.cosine[span] + 0.5 * features["text_covered"][span] >= _SERVED
        number = evidence.spans[span].clause
        clause, *following = evidence.clauses[number : number + 2]
        chained = clause.link != "none" or any(x.sentence == clause.sentence for x in following)
        if chained and clause.verb and clause.verb not in TELLING:
            served &= features["other_effect"][span] <= features["verb_said"][span]
            # A guide's long text touches on most things near its subject, so it is held closer.
            margin = np.where(
                evidence.matches.index.guides[evidence.matches.rows], _ABOUT_BEST / 3, _ABOUT_BEST
            )
            served &= behind(evidence.fit)[span] <= margin
        return [candidate for candidate in taken if served[candidate]]

    def _is_aside(self, span: int) -> bool:
        """An opening summary, or a wish to be told the result."""
        evidence = self._evidence
        number = evidence.spans[span].clause
        clause = evidence.clauses[number]
        reads = EFFECT_OF.get(clause.verb, "read") == "read"
        if evidence.fixed["is_preamble"][span, 0]:
            return reads and not values_in(clause.text)
        tells = clause.verb in TELLING and number > 0 and clause.link in ("none", "and")
        return tells or (clause.verb in TELLING | EFFECTS["read"] and references_in(clause.text).to_last)


def _without_values(text: str) -> tuple[str, ...]:
    return tuple(term for term in terms(text) if term not in terms(" ".join(values_in(text))))


def _in_order(clauses: Sequence[Clause], drafts: Mapping[int, list[Draft]]) -> Decomposition:
    """Each draft gets its link to the one before it, and the details that the task gives for it."""
    owners, ordered = passages(clauses), []
    rest = [n for n, clause in enumerate(clauses) if n not in drafts and clause.kind != "courtesy"]
    numbers = sorted(drafts)
    for previous, number, following in zip(
        [-1, *numbers], numbers, [*numbers[1:], len(clauses)], strict=False
    ):
        near = [n for n in rest if owners[n] == owners[number] or number < owners[n] < following]
        links = [clause.link for clause in clauses[previous + 1 : number + 1]]
        for position, draft in enumerate(drafts[number]):
            link = "also" if position else "then" if "then" in links else links[-1]
            ordered.append(replace(draft, link=link, details=" ".join(clauses[n].text for n in near)))
    joined = {text for draft in ordered for text in draft.joined}
    return Decomposition(ordered, tuple(clauses[n].text for n in rest if clauses[n].text not in joined))
