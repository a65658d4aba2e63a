"""The chance that two rules say the same. benchmarks/detection_fit.py fits weights.json."""

import json
from functools import cache
from math import exp
from pathlib import Path

from compiler.advise.clashes import amounts_meet, strongest_clash
from compiler.advise.features import Features, pair_features
from compiler.advise.gate import Candidate
from compiler.advise.gist import Gist
from compiler.advise.words import Alignment, opposites_between

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
LIKELY = 0.5
# Nine candidates in ten are below this, and none of them scores as a repeat.
_LEAST_COSINE = 0.55
_SYNONYMS = 0.55
_STEM = 5


@cache
def fitted() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS_FILE.read_text("utf-8"))
    return weights


def evidence(pair: Candidate, *, same_stance: bool) -> Features:
    """`same_stance`: the solver found that one's claim follows from the other's."""
    return pair_features(pair) | {"same_stance": same_stance}


def repeat_chance(pair: Candidate, *, same_stance: bool) -> float:
    if not same_stance and pair.cosine < _LEAST_COSINE:
        return 0
    features, weights = evidence(pair, same_stance=same_stance) | {"bias": 1}, fitted()
    chance = 1 / (1 + exp(-sum(weight * features[name] for name, weight in weights.items())))
    return 0 if chance >= LIKELY and differ(pair) else chance


def differ(pair: Candidate) -> bool:
    """Sentence vectors barely notice a "not", a number, a swap or a name, so no score outweighs these."""
    a, b = pair.first.gist, pair.second.gist
    clash = strongest_clash(pair.first, pair.second)
    return bool(
        (clash and clash.likeness > 0.55)
        or (a.negated != b.negated and set(a.words) == set(b.words))
        or (opposites_between(a.wanted, b.wanted) and pair.cosine > 0.7)
        or (amounts_meet(a, b) and not (_within(a, b) or _within(b, a)))
        or _substitutes(pair)
    )


def _within(inner: Gist, outer: Gist) -> bool:
    return any(
        unit == outer_unit
        and (outer_low is None or (low is not None and low >= outer_low))
        and (outer_high is None or (high is not None and high <= outer_high))
        for unit, low, high in inner.amounts
        for outer_unit, outer_low, outer_high in outer.amounts
    )


def _substitutes(pair: Candidate) -> bool:
    """One frame with another filler: "Use American spelling" and "Use British spelling"."""
    a, b = pair.first.gist, pair.second.gist
    ours, theirs = (
        [
            word
            for word in x.words
            if word not in (*y.words, *y.asides, x.negation, x.verb) and not word.isdigit()
        ]
        for x, y in ((a, b), (b, a))
    )
    if not (len(ours) == len(theirs) == 1 and len(a.words) > 1 < len(b.words)):
        return False
    if ours[0][:_STEM] == theirs[0][:_STEM]:
        return False
    names = ours[0] in a.names and theirs[0] in b.names
    return names or Alignment(pair.first, pair.second).best(ours[0], theirs) < _SYNONYMS
