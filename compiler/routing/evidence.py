"""The features that say whether a skill should take a span of the task, given those already taken."""

import re
from collections.abc import Sequence

import numpy as np

from compiler.routing.index import Index
from compiler.routing.lexical import Field, Floats
from compiler.routing.needs import maker
from compiler.routing.relevance import Features, Matches, behind, of_best
from compiler.routing.spans import Span, cues, passages
from compiler.routing.words import term, terms, words
from grammar.tasks.clauses import Clause
from grammar.tasks.literals import gist
from grammar.tasks.references import references_in

Pick = tuple[int, int]
"""A span and a candidate."""

_DEPTH = 10
_SHORTLIST = 12
_BRIEF_WORDS = 45
_CHAIN_OF_REQUESTS = 0.85
_LEADERS = 3
_COPY = 0.92


class Evidence:
    """Every table is spans by candidates. The last span is the whole task."""

    def __init__(
        self, index: Index, clauses: Sequence[Clause], spans: Sequence[Span], without: Sequence[int] = ()
    ) -> None:
        texts = [_wording(span, clauses) for span in spans]
        vectors = index.encode(texts)
        whole = [n for n, span in enumerate(spans) if span.shape == "clause"]
        task = " ".join(gist(clause.text) for clause in clauses if clause.kind != "prohibition")
        overall = _unit(index.encode([task])[0] + _unit(vectors[whole].sum(axis=0)))
        self.clauses = clauses
        self.spans = [*spans, Span(task, spans[0].clause, "task")]
        self.matches = matches = Matches(
            index, [*texts, task], np.vstack([vectors, overall]), _DEPTH, without
        )
        # A brief describes one piece of work at length, and its guides inform all of it at once.
        length, asked = len(task.split()), sum(len(gist(x.text).split()) for x in clauses if x.asks)
        guided = 2 * index.guides[matches.rows].sum() > len(matches.rows)
        self.is_brief = bool(guided and length >= _BRIEF_WORDS and asked < _CHAIN_OF_REQUESTS * length)

        owners = passages(clauses)
        self._clause = np.array([span.clause for span in self.spans])
        self._passage = np.array([owners[span.clause] for span in self.spans])
        self._sentence = np.array([clauses[span.clause].sentence for span in self.spans])
        self._asks = np.array([span.shape != "task" and clauses[span.clause].asks for span in self.spans])
        self._maker = np.array([maker(skill) for skill in matches.skills])
        self._headline = matches.holds(Field.NAME, Field.DESCRIPTION, Field.SERVER)
        self._anywhere = matches.holds(*Field)
        described = [cues(span, clauses) for span in self.spans]
        self.fixed = {name: np.array([[row[name]] for row in described], np.float32) for name in described[0]}
        self.fixed |= matches.features(
            [
                span.verb and text.partition(" ")[0].lower()
                for span, text in zip(self.spans, matches.texts, strict=True)
            ]
        )
        self.fixed |= self._reworded(whole) | self._context(whole)
        self.fit = matches.cosine + 0.3 * self.fixed["bm25_of_best"]
        self._shortlisted = (-self.fit).argsort(axis=1, kind="stable").argsort(axis=1) < _SHORTLIST

    def _reworded(self, whole: list[int]) -> Features:
        """A span that refers back, such as "book it", is read together with the request before it."""
        matches, leans = self.matches, self.fixed["refers_back"]
        before = [
            max((m for m in whole if self._passage[m] < own), default=n)
            for n, own in enumerate(self._passage)
        ]
        cosine = _unit(matches.text_vectors + 0.6 * leans * matches.text_vectors[before]) @ matches.vectors.T
        completed = matches.share_of(Field.NAME, matches.said[before] * (1 - matches.said))
        return {
            "reworded_cosine_behind": behind(cosine),
            "name_said_earlier": leans * completed * (self.fixed["name_said"] > 0),
        }

    def _context(self, whole: list[int]) -> Features:
        """The match with the span's request and its details, and with the whole task."""
        matches = self.matches
        near = (self._passage[:, None] == self._passage[whole]).astype(np.float32)
        said, everything = np.minimum(1, near @ matches.said[whole]), matches.said[-1:]
        leaders = np.argsort(-matches.cosine[-1], kind="stable")[:_LEADERS].tolist()
        tokens = set(re.findall(r"[\w.-]*\w", self.spans[-1].text))
        named = [skill.short_name in tokens and len(words(skill.short_name)) > 1 for skill in matches.skills]
        return {
            "passage_cosine_behind": behind(_unit(near @ matches.text_vectors[whole]) @ matches.vectors.T),
            "passage_bm25_of_best": of_best(said @ matches.weights),
            "passage_inputs_said": matches.share_of(Field.INPUTS, said),
            "task_cosine": matches.cosine[-1:],
            "task_cosine_behind": behind(matches.cosine[-1:]),
            "task_bm25_of_best": of_best(matches.bm25[-1:]),
            "task_name_said": matches.share_of(Field.NAME, everything),
            "task_description_said": matches.share_of(Field.DESCRIPTION, everything),
            "task_outputs_said": matches.share_of(Field.OUTPUTS, everything),
            "like_leaders": (self._alike(leaders).sum(axis=1) / _LEADERS)[None],
            "named": np.array([named], np.float32),
        }

    def open(self, picks: Sequence[Pick]) -> np.ndarray:
        """The pairs that may still be picked.

        Background can help to find a request's first skill, but takes none of its own. A clause gets a
        second skill only for words that the first leaves over. In a brief, only copies are ruled out.
        """
        taken = [candidate for _, candidate in picks]
        pairs = self._shortlisted.copy()
        pairs[:, taken] = False
        if self.is_brief:
            return np.asarray(pairs & (self._alike(taken).max(axis=1, initial=0) < _COPY))
        asked = self.matches.said * self._asks[:, None]
        asked[-1] = asked.max(axis=0)
        left = asked * (self._headline[:, taken].max(axis=1, initial=0) == 0)
        return np.asarray(pairs & (self.is_free(picks)[:, None] | (left @ self._headline > 0)))

    def is_free(self, picks: Sequence[Pick]) -> np.ndarray:
        """For each span, whether it still lacks a skill."""
        spans = [span for span, _ in picks]
        free = np.where(self._asks, _shared(self._clause, spans), _shared(self._passage, spans)) == 0
        free[-1] = not picks
        return np.asarray(free)

    def given(self, picks: Sequence[Pick]) -> Features:
        """What a candidate would add to the picks."""
        matches = self.matches
        spans, taken = [span for span, _ in picks], [candidate for _, candidate in picks]
        new = matches.said * (self._anywhere[:, taken].max(axis=1, initial=0) == 0)
        unheaded = matches.said * (self._headline[:, taken].max(axis=1, initial=0) == 0)
        alike = self._alike(taken)
        likeness = alike.max(axis=1, initial=0)[None]
        clause_taken = _shared(self._clause, spans)[:, None]
        leading = np.exp(-10 * behind(self.fit))
        return {
            "span_taken": _shared(np.arange(len(self.spans)), spans)[:, None],
            "sentence_taken": _shared(self._sentence, spans)[:, None],
            "passage_taken": _shared(self._passage, spans)[:, None],
            "ahead_of_taken": np.clip(
                self.fit - self.fit[:, taken].max(axis=1, initial=0)[:, None], -0.3, 0.3
            ),
            "new_words": np.log1p(new @ self._anywhere),
            "new_headline_words": np.log1p(unheaded @ self._headline),
            "new_name_said": matches.share_of(Field.NAME, unheaded),
            "new_meaning": matches.cosine - (matches.cosine[:, None, taken] * alike).max(axis=2, initial=0),
            "like_taken": likeness,
            "like_taken_in_clause": clause_taken * likeness,
            "same_maker": _shared(self._maker, taken)[None],
            "best_for_open_request": (1 - clause_taken) * self.fixed["is_request"] * leading,
        }

    def _alike(self, taken: list[int]) -> Floats:
        return self.matches.vectors @ self.matches.vectors[taken].T


def _wording(span: Span, clauses: Sequence[Clause]) -> str:
    """Without quoted values, and without the earlier step's verb in "translate the generated password"."""
    text = gist(span.text, quotes=False) or gist(span.text)
    done = set(terms(" ".join(clause.verb for clause in clauses[: span.clause])))
    for participle in references_in(span.text).made:
        text = text.replace(f" {participle}", "") if term(participle) in done else text
    return text


def _shared(groups: np.ndarray, chosen: list[int]) -> Floats:
    """1 for each member of a group that has a chosen member."""
    return np.asarray((groups[:, None] == groups[chosen]).any(axis=1), np.float32)


def _unit(vectors: Floats) -> Floats:
    unit: Floats = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)
    return unit
