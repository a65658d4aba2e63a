"""The features that say whether a skill should take a span of the task, given those already taken."""

import re
from collections.abc import Sequence

import numpy as np

from compiler.routing.index import Index
from compiler.routing.lexical import Field, Floats
from compiler.routing.needs import maker
from compiler.routing.relevance import Features, Matches, behind, of_best
from compiler.routing.spans import Span, passages, refers_back
from compiler.routing.words import words
from grammar.tasks.clauses import Clause
from grammar.tasks.lexicon import EFFECT_OF, TELLING
from grammar.tasks.literals import gist, values_in

Pick = tuple[int, int]
"""A span and a candidate."""

_DEPTH = 10
_SHORTLIST = 12
_BRIEF_WORDS = 50


class Evidence:
    def __init__(
        self, index: Index, clauses: Sequence[Clause], spans: Sequence[Span], without: Sequence[int] = ()
    ) -> None:
        texts = [gist(span.text, quotes=False) or gist(span.text) for span in spans]
        vectors = index.encode(texts)
        whole = [n for n, span in enumerate(spans) if span.shape == "clause"]
        task = " ".join(gist(clause.text) for clause in clauses)
        overall = _unit(index.encode([task])[0] + _unit(vectors[whole].sum(axis=0)))
        self.clauses = clauses
        self.spans = [*spans, Span(task, spans[0].clause, "task")]
        self.matches = Matches(index, [*texts, task], np.vstack([vectors, overall]), _DEPTH, without)
        self.is_brief = len(task.split()) >= _BRIEF_WORDS and 2 * index.guides[self.matches.rows].sum() > len(
            self.matches.rows
        )

        owners = passages(clauses)
        self._clause = np.array([span.clause for span in self.spans])
        self._passage = np.array([owners[span.clause] for span in self.spans])
        self._sentence = np.array([clauses[span.clause].sentence for span in self.spans])
        self._family = np.array(
            [skill.family if "." in skill.name else skill.name for skill in self.matches.skills]
        )
        self._prefix = np.array([maker(skill) for skill in self.matches.skills])
        self._headline = self.matches.holds(Field.NAME, Field.DESCRIPTION, Field.SERVER)
        self._anywhere = self.matches.holds(*Field)
        self.fixed = {
            **self.matches.features([span.verb for span in self.spans]),
            **self._context(whole),
            **self._wording(),
        }
        self.fit = self.matches.cosine + 0.3 * self.fixed["bm25_of_best"]
        self._shortlisted = (-self.fit).argsort(axis=1, kind="stable").argsort(axis=1) < _SHORTLIST

    def _context(self, whole: list[int]) -> Features:
        """The match with the span's request and its details, and with the whole task."""
        matches = self.matches
        near = (self._passage[:, None] == self._passage[whole]).astype(np.float32)
        said = np.minimum(1, near @ matches.said[whole])
        cosine = _unit(near @ matches.text_vectors[whole]) @ matches.vectors.T
        everything = matches.said[-1:]
        text = " ".join(clause.text for clause in self.clauses)
        tokens = set(re.findall(r"[\w.-]*\w", text))
        named = [len(words(s.short_name)) > 1 and s.short_name in tokens for s in matches.skills]
        # "Book it" is reworded with the request before it.
        before = np.array(
            [
                max((m for m in whole if self._passage[m] < own), default=n)
                for n, own in enumerate(self._passage)
            ]
        )
        leans = np.array(
            [[refers_back(span.text) and span.shape != "task"] for span in self.spans], np.float32
        )
        reworded = (
            _unit(matches.text_vectors + 0.6 * leans * matches.text_vectors[before]) @ matches.vectors.T
        )
        earlier = matches.said[before] * (1 - matches.said)
        return {
            "reworded_cosine_behind": behind(reworded),
            "name_said_earlier": leans
            * matches.share_of(Field.NAME, earlier)
            * (matches.share_of(Field.NAME, matches.said) > 0),
            "passage_cosine_behind": behind(cosine),
            "passage_bm25_of_best": of_best(said @ matches.weights),
            "passage_inputs_said": matches.share_of(Field.INPUTS, said),
            "passage_details_said": np.log1p(said @ matches.holds(Field.DETAILS)),
            "task_cosine": matches.cosine[-1:],
            "task_cosine_behind": behind(matches.cosine[-1:]),
            "task_bm25_of_best": of_best(matches.bm25[-1:]),
            "task_name_said": matches.share_of(Field.NAME, everything),
            "task_description_said": matches.share_of(Field.DESCRIPTION, everything),
            "task_required_unsaid": np.log1p(
                np.maximum(
                    0,
                    matches.index.lexicon.mass[Field.REQUIRED, matches.rows]
                    - everything @ matches.holds(Field.REQUIRED),
                )
            ),
            "task_outputs_said": matches.share_of(Field.OUTPUTS, everything),
            "task_server_said": matches.share_of(Field.SERVER, everything),
            "named": np.array([named], np.float32),
        }

    def _wording(self) -> Features:
        described = []
        for span in self.spans:
            clause = self.clauses[span.clause]
            own = span.shape != "task"
            spoken = span.text.lower().split()
            described.append(
                {
                    "is_part": span.shape == "part",
                    "is_task": not own,
                    "is_request": own and clause.kind == "request",
                    "is_question": own and clause.kind == "question",
                    "is_wish": own and clause.kind == "wish",
                    "is_premise": own and clause.kind == "premise",
                    "is_constraint": own and clause.kind == "constraint",
                    "is_linked": own and clause.link in ("then", "also"),
                    "is_joined": own and clause.link == "and",
                    "is_preamble": own and span.clause == 0 and self.clauses[-1].sentence > 1,
                    "has_values": own
                    and (values_in(span.text) > 0 or any(w[0].isupper() for w in span.text.split()[1:])),
                    "refers_back": own and refers_back(span.text),
                    "is_telling": own
                    and span.verb in TELLING
                    and clause.link not in ("then", "also")
                    and span.clause > 0,
                    "acts": own and EFFECT_OF.get(span.verb, "read") != "read",
                    "length": own * np.log1p(len(spoken)) / 3,
                    "clauses": np.log(len(self.clauses)) / 2,
                }
            )
        return {name: np.array([[row[name]] for row in described], np.float32) for name in described[0]}

    def open(self, picks: Sequence[Pick]) -> np.ndarray:
        """Spans by candidates: the pairs that are worth weighing. A skill is picked once.

        A clause gets a second skill only for words that the first leaves over. Guides may overlap.
        """
        taken = [candidate for _, candidate in picks]
        pairs = self._shortlisted.copy()
        pairs[:, taken] = False
        if picks and not self.is_brief:
            left = self.matches.said * (self._headline[:, taken].max(axis=1) == 0)
            pairs &= self.is_free(picks)[:, None] | (left @ self._headline > 0)
        return pairs

    def is_free(self, picks: Sequence[Pick]) -> np.ndarray:
        """For each span, whether its clause still has no skill."""
        free = ~np.isin(self._clause, [self._clause[span] for span, _ in picks])
        free[-1] = not picks
        return free

    def given(self, picks: Sequence[Pick]) -> Features:
        """What a candidate would add to the picks."""
        matches = self.matches
        spans, taken = [span for span, _ in picks], [candidate for _, candidate in picks]

        def shares(groups: np.ndarray, chosen: list[int]) -> Floats:
            return np.isin(groups, groups[chosen]).astype(np.float32)

        covered = self._anywhere[:, taken].max(axis=1, initial=0) > 0
        headlined = self._headline[:, taken].max(axis=1, initial=0) > 0
        new, unheaded = matches.said * ~covered, matches.said * ~headlined
        alike = matches.vectors @ matches.vectors[taken].T
        likeness = alike.max(axis=1, initial=0)
        rival = self.fit[:, taken].max(axis=1, keepdims=True, initial=0)
        clause_taken = shares(self._clause, spans)[:, None]
        return {
            "is_first": np.full((1, 1), not picks, np.float32),
            "span_taken": shares(np.arange(len(self.spans)), spans)[:, None],
            "clause_taken": clause_taken,
            "sentence_taken": shares(self._sentence, spans)[:, None],
            "passage_taken": shares(self._passage, spans)[:, None],
            "ahead_of_taken": np.clip(self.fit - rival, -0.3, 0.3),
            "span_served": np.maximum(
                0, 0.3 - behind(self.fit)[:, taken].min(axis=1, keepdims=True, initial=1)
            ),
            "new_words": np.log1p(new @ self._anywhere),
            "new_headline_words": np.log1p(unheaded @ self._headline),
            "new_name_said": matches.share_of(Field.NAME, unheaded),
            "new_meaning": matches.cosine
            - (matches.cosine[:, taken][:, None] * alike).max(axis=2, initial=0),
            "like_taken": likeness[None],
            "twin_of_taken": np.maximum(0, likeness - 0.7)[None] * 3,
            "same_server": shares(self._family, taken)[None],
            "same_maker": shares(self._prefix, taken)[None],
            "best_for_open_request": (1 - clause_taken)
            * self.fixed["is_request"]
            * np.exp(-10 * behind(self.fit)),
            "same_span_twin": clause_taken * likeness,
        }


def _unit(vectors: Floats) -> Floats:
    unit: Floats = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)
    return unit
