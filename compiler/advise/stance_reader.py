"""Which side a rule takes in a familiar dispute: a linear model over its vector and its words."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from compiler.advise.gist import Gist, plain
from compiler.advise.sketch import Sketch
from compiler.embedding import Vectors

WEIGHTS_FILE = Path(__file__).with_name("stance_weights.npz")
_WORD = re.compile("[a-z]+(?:'t)?")


class Weights(NamedTuple):
    """Each array has a column for each stance."""

    stances: list[str]
    of_meaning: Vectors
    of_cue: Mapping[str, Vectors]
    bias: Vectors


def cues(text: str, gist: Gist) -> list[str]:
    """Words, pairs of words, and what the grammar says of them. A vector alone barely notices "not"."""
    words = _WORD.findall(plain(text).lower().replace("’", "'"))
    marked = {"+": gist.wanted, "-": gist.unwanted, "?": gist.conditions}
    signed = (mark + word for mark, group in marked.items() for word in group)
    shape = (f"mood:{gist.mood}", f"negated:{gist.negated}")
    return sorted({*words, *map(" ".join, pairwise(words)), *signed, *shape})


def meaning(vector: Vectors, gist: Gist) -> Vectors:
    """The second half turns with the rule's polarity, so that a ban can count for the other side."""
    return np.concatenate([vector, vector * (-0.5, 0.5)[gist.negated]])


def read_stances(sketches: Sequence[Sketch]) -> dict[str, Vectors]:
    """For each stance, the chance that each rule takes it."""
    weights = _fitted()
    scores = np.array([meaning(x.vector, x.gist) for x in sketches]) @ weights.of_meaning + weights.bias
    for row, sketch in zip(scores, sketches, strict=True):
        row += sum(weights.of_cue.get(cue, 0) for cue in cues(sketch.directive.text, sketch.gist))
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return dict(zip(weights.stances, odds.T / odds.sum(axis=1), strict=True))


@cache
def _fitted() -> Weights:
    with np.load(WEIGHTS_FILE) as stored:
        of_meaning, of_cue, bias = (stored[x].astype(np.float32) for x in ("of_meaning", "of_cue", "bias"))
        by_cue = dict(zip(stored["cues"].tolist(), of_cue, strict=True))
        return Weights(stored["stances"].tolist(), of_meaning, by_cue, bias)
