"""How well each of some skills matches each of some texts: retrieval, and the features that rerank it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from compiler.embedding import Vectors
from compiler.routing.index import Index
from compiler.routing.lexical import Field, Floats, Rows
from compiler.routing.skills import Skill
from compiler.routing.words import terms, words
from grammar.tasks.lexicon import EFFECT_OF

Features = dict[str, Floats]

_TINY = 1e-6


@dataclass(frozen=True, slots=True)
class Outline:
    effect: str
    phrases: frozenset[tuple[str, str]]


@lru_cache(maxsize=1 << 13)
def outline(skill: Skill) -> Outline:
    openers = (*words(skill.short_name), *words(skill.description[:40])[:1])
    verbs = (form for word in openers for form in (word.lower(), word.lower().removesuffix("s")))
    phrases = {*pairwise(terms(skill.short_name)), *pairwise(terms(skill.description[:400]))}
    return Outline(next((EFFECT_OF[verb] for verb in verbs if verb in EFFECT_OF), ""), frozenset(phrases))


class Matches:
    """Texts by candidates. The candidates are each text's best `depth` by meaning and by words."""

    def __init__(
        self, index: Index, texts: Sequence[str], vectors: Vectors, depth: int, without: Sequence[int] = ()
    ) -> None:
        lexicon = index.lexicon
        self.index, self.texts, self.text_vectors = index, texts, vectors
        self.terms = [terms(text) for text in texts]
        ids = [lexicon.known(each) for each in self.terms]
        found = [best_rows(lexicon.scores(each), depth + len(without)) for each in ids]
        if index.neighbours:
            found += index.neighbours.nearest(vectors, depth + len(without))
        self.rows: Rows = np.setdiff1d(np.concatenate(found), without).astype(np.int64)
        self.skills = [index.skills[row] for row in self.rows]
        self.vectors = index.vectors(self.rows)
        self.cosine: Floats = vectors @ self.vectors.T

        term_ids = sorted(set().union(*ids))
        self.weights, self.fields = lexicon.cross(term_ids, self.rows)
        self._column = {lexicon.vocabulary[number]: column for column, number in enumerate(term_ids)}
        self.said = self.among(self.terms)
        self.rarity = lexicon.rarity[term_ids]
        self.bm25: Floats = self.said @ self.weights

    def holds(self, *fields: Field) -> Floats:
        """Terms by candidates: the term's rarity where it stands in one of the fields."""
        return np.where(self.fields & sum(1 << field for field in fields), self.rarity[:, None], 0)

    def share_of(self, field: Field, said: Floats) -> Floats:
        """How much of a candidate's field the words say."""
        return np.asarray(said @ self.holds(field) / (self.index.lexicon.mass[field, self.rows] + _TINY))

    def features(self, verbs: Sequence[str]) -> Features:
        said_mass = (self.said @ self.rarity)[:, None] + 0.5
        outlines = [outline(skill) for skill in self.skills]
        wanted = np.array([EFFECT_OF.get(verb, "") for verb in verbs])[:, None]
        offered = np.array([each.effect for each in outlines])
        both = (wanted != "") & (offered != "")
        writes = ~np.isin(wanted, ("read", "compute")) | ~np.isin(offered, ("read", "compute"))
        phrases = [set(pairwise(each)) for each in self.terms]
        # "Get" and "find" say little, but "encrypt" says nearly all.
        telling = self.among([terms(verb) if EFFECT_OF.get(verb) != "read" else [] for verb in verbs])
        verb_said = telling @ self.holds(Field.NAME, Field.DESCRIPTION)
        named = self.said @ self.holds(Field.NAME)
        return {
            "cosine": self.cosine,
            "cosine_behind": behind(self.cosine),
            "commonplace": (self.vectors @ self.index.centre)[None],
            "bm25": self.bm25 / said_mass,
            "bm25_of_best": of_best(self.bm25),
            "name_said": self.share_of(Field.NAME, self.said),
            "name_unsaid": np.log1p(np.maximum(0, self.index.lexicon.mass[Field.NAME, self.rows] - named)),
            "description_said": self.share_of(Field.DESCRIPTION, self.said),
            "inputs_said": self.share_of(Field.INPUTS, self.said),
            "outputs_said": self.share_of(Field.OUTPUTS, self.said),
            "server_said": self.share_of(Field.SERVER, self.said),
            "text_covered": self.said @ self.holds(*Field) / said_mass,
            "phrases": np.log1p(_table([[len(p & o.phrases) for o in outlines] for p in phrases])),
            "other_effect": (both & (wanted != offered) & writes).astype(np.float32),
            "verb_said": verb_said,
        }

    def among(self, groups: Sequence[Sequence[str]]) -> Floats:
        """Groups by terms: 1 where the group has the term."""
        marks = np.zeros((len(groups), len(self._column)), np.float32)
        for line, group in enumerate(groups):
            marks[line, [self._column[word] for word in group if word in self._column]] = 1
        return marks


def behind(scores: Floats) -> Floats:
    """How far each score is under its text's best."""
    return _row_best(scores) - scores


def of_best(scores: Floats) -> Floats:
    return scores / (_row_best(scores) + _TINY)


def _row_best(scores: Floats) -> Floats:
    return np.asarray(scores.max(axis=1, keepdims=True, initial=0))


def _table(values: Sequence[Sequence[float]]) -> Floats:
    return np.array(values, np.float32)


def best_rows(scores: Floats, count: int) -> Rows:
    rows = np.flatnonzero(scores > scores.max() / 4)
    return rows[np.argpartition(-scores[rows], count)[:count]] if len(rows) > count else rows
