"""BM25 over the fields of each skill. It also keeps which field a term stands in, for the rerank."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from compiler.routing.words import term, words

Floats = NDArray[np.float32]
Rows = NDArray[np.int64]


class Field(IntEnum):
    NAME = 0
    DESCRIPTION = 1
    INPUTS = 2
    OUTPUTS = 3
    DETAILS = 4
    SERVER = 5


_FIELD_WEIGHTS = (2.0, 1.0, 0.6, 0.4, 0.3, 1.0)
_SATURATION = 1.2
_LENGTH_SHARE = 0.6


@dataclass(frozen=True)
class Lexicon:
    """Postings sorted by term and then by skill. Term t's are those from starts[t] to starts[t + 1]."""

    vocabulary: list[str]
    starts: Rows
    rows: NDArray[np.int32]
    weights: Floats
    fields: NDArray[np.uint8]
    """One bit for each Field."""
    rarity: Floats
    """Each term's inverse document frequency, scaled so that a term of one skill alone has 1."""
    mass: Floats
    """By field and skill: the summed rarity of its distinct terms."""

    @cached_property
    def ids(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.vocabulary)}

    def known(self, terms: Sequence[str]) -> list[int]:
        return sorted({self.ids[word] for word in terms if word in self.ids})

    def scores(self, term_ids: Sequence[int]) -> Floats:
        total = np.zeros(self.mass.shape[1], np.float32)
        for number in term_ids:
            postings = slice(self.starts[number], self.starts[number + 1])
            np.add.at(total, self.rows[postings], self.weights[postings])
        return total

    def cross(self, term_ids: Sequence[int], rows: Rows) -> tuple[Floats, NDArray[np.uint8]]:
        """The weight and the field bits of each of some terms in each of some skills."""
        wanted = rows.astype(np.int32)
        places = np.zeros((len(term_ids), len(rows)), np.int64)
        for line, number in enumerate(term_ids):
            start, end = self.starts[number], self.starts[number + 1]
            places[line] = start + self.rows[start : end - 1].searchsorted(wanted)
        present = self.rows[places] == wanted
        return self.weights[places] * present, self.fields[places] * present


def build_lexicon(documents: Sequence[tuple[str, ...]]) -> Lexicon:
    count = len(documents)
    ids = {"": -1}
    keys, frequencies, bits = [], [], []
    for field, texts in zip(Field, zip(*documents, strict=True), strict=True):
        split = [words(text) for text in texts]
        flat = list(chain.from_iterable(split))
        id_of = {word: ids.setdefault(term(word), len(ids) - 1) for word in dict.fromkeys(flat)}
        found = np.fromiter(map(id_of.__getitem__, flat), np.int64, len(flat))
        rows = np.repeat(np.arange(count), [len(each) for each in split])[found >= 0]
        lengths = np.bincount(rows, minlength=count)
        usual = len(rows) / max(1, int(np.count_nonzero(lengths))) or 1
        key, times = np.unique(found[found >= 0] * count + rows, return_counts=True)
        length_penalty = 1 - _LENGTH_SHARE + _LENGTH_SHARE * lengths[key % count] / usual
        keys.append(key)
        frequencies.append(_FIELD_WEIGHTS[field] * times / length_penalty)
        bits.append(np.full(len(key), 1 << field))
    key, slot = np.unique(np.concatenate(keys), return_inverse=True)
    frequency = np.bincount(slot, np.concatenate(frequencies))
    term_ids = key // count
    spread = np.bincount(term_ids, minlength=len(ids) - 1)
    rarity = np.log1p((count - spread + 0.5) / (spread + 0.5)) / np.log1p((count - 0.5) / 1.5)
    weights = rarity[term_ids] * frequency * (_SATURATION + 1) / (frequency + _SATURATION)
    return Lexicon(
        vocabulary=list(ids)[1:],
        starts=np.concatenate([[0], np.cumsum(spread)]),
        rows=(key % count).astype(np.int32),
        weights=weights.astype(np.float32),
        fields=np.bincount(slot, np.concatenate(bits)).astype(np.uint8),
        rarity=rarity.astype(np.float32),
        mass=np.array([np.bincount(k % count, rarity[k // count], count) for k in keys], np.float32),
    )
