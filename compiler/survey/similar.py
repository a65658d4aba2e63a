"""Pairs of texts that share much of what is distinctive about them, found without comparing all pairs."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping
from itertools import combinations

from compiler.ir.survey import Likeness

# A feature that more texts than this share says little, and following it up takes quadratic time.
MAX_SHARERS = 30


def alike(features: Mapping[str, Collection[str]], threshold: float) -> tuple[Likeness, ...]:
    """Cosine similarity of feature sets, with rare features counting for more. The closest pair is first."""
    holders = defaultdict(list)
    for name, own in features.items():
        for feature in own:
            holders[feature].append(name)
    # The constant keeps a small pool, in which every shared feature is common, from rating them all low.
    weight = {key: math.log((len(features) + 200) / len(names)) ** 2 for key, names in holders.items()}
    size = {name: math.sqrt(math.fsum(weight[feature] for feature in own)) for name, own in features.items()}
    distinctive: dict[tuple[str, str], float] = defaultdict(float)
    for feature, names in holders.items():
        for pair in combinations(names, 2) if len(names) <= MAX_SHARERS else ():
            distinctive[pair] += weight[feature]
    found = []
    for (first, second), least in distinctive.items():
        if least >= threshold / 3 * size[first] * size[second]:
            shared = math.fsum(weight[feature] for feature in features[first] if feature in features[second])
            if (similarity := round(shared / size[first] / size[second], 2)) >= threshold:
                found.append(Likeness(sources=(first, second), similarity=similarity))
    return tuple(sorted(found, key=lambda likeness: (-likeness.similarity, likeness.sources)))
