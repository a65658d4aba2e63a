"""What is measured on a pair of directives. No feature belongs to a word, a topic or a source."""

from math import log1p

import numpy as np

from compiler.advise.clashes import amounts_meet
from compiler.advise.gate import Candidate
from compiler.advise.gist import ORDERS, Gist
from compiler.advise.sketch import Sketch
from compiler.advise.words import Alignment, opposites_between, rarity
from compiler.embedding import Vectors

Features = dict[str, float]


def pair_features(pair: Candidate) -> Features:
    """The same whichever comes first."""
    first, second, (lead, crowd) = pair.first, pair.second, pair.nearness
    features = _mutual(first, second) | {"least_lead": min(lead), "most_lead": max(lead), "crowd": crowd}
    forward, backward = _one_way(first, second), _one_way(second, first)
    for name, value in forward.items():
        features[f"least_{name}"], features[f"most_{name}"] = sorted((value, backward[name]))
    return features


def _mutual(first: Sketch, second: Sketch) -> Features:
    a, b = first.gist, second.gist
    one, two = first.directive, second.directive
    shared = [rarity(word) for word in a.words if word in b.words]
    # A key with a colon was made from the words, so two such keys can differ and mean the same.
    decisions = [
        {c.decision for c in x.claims if not c.implied and ":" not in c.decision} for x in (one, two)
    ]
    return {
        "cosine": float(first.vector @ second.vector),
        "word_cosine": float(_centre(first) @ _centre(second)),
        "setting_cosine": float(first.setting @ second.setting),
        "subject_cosine": float(first.subject @ second.subject),
        "rarest_shared": max(shared, default=0),
        "same_words": len(shared) / max(len({*a.words, *b.words}), 1),
        "same_verb": a.verb == b.verb != "",
        "one_negated": a.negated != b.negated,
        "both_negated": a.negated and b.negated,
        "opposites": bool(opposites_between(a.wanted, b.wanted)),
        "against_opposite": bool(
            opposites_between(a.wanted, b.unwanted) or opposites_between(a.unwanted, b.wanted)
        ),
        "same_decision": bool(decisions[0] & decisions[1]),
        "other_decisions": all(decisions) and not decisions[0] & decisions[1],
        **_amounts(a, b),
    }


def _one_way(own: Sketch, other: Sketch) -> Features:
    a, b, directive = own.gist, other.gist, own.directive
    align = Alignment(own, other)
    objects = [word for word in a.wanted if word != a.verb]
    banned = [word for word in a.unwanted if word != a.verb] or a.unwanted
    kept = [word for word in b.wanted if word not in b.unwanted]
    ours, theirs = ([word for word in x.wanted if word not in y.words] for x, y in ((a, b), (b, a)))
    return {
        "exact_share": sum(rarity(x) for x in a.words if x in b.words) / (sum(map(rarity, a.words)) or 1),
        "share": align.share(a.words, b.words),
        "matched": log1p(align.matched(a.words, b.words)),
        "missed": log1p(align.missed(a.words, b.words)),
        "worst_word": max((align.missed([word], b.words) for word in a.words), default=1),
        "substitute": max((align.best(word, theirs) * rarity(word) for word in ours), default=0),
        "object_share": align.share(objects, b.wanted),
        "banned_by_both": align.share(banned, b.unwanted),
        "banned_but_wanted": align.share(banned, kept),
        "wanted_but_banned": align.share(objects, b.unwanted),
        "verb_match": align.best(a.verb, b.words),
        "own_names": log1p(align.missed(a.names, b.words)),
        "own_conditions": log1p(align.missed(a.conditions, b.words)),
        "same_order": align.share(a.earlier, b.earlier) * align.share(a.later, b.later),
        "swapped_order": align.share(a.earlier, b.later) * align.share(a.later, b.earlier),
        "fits_setting": float(own.vector @ other.setting),
        "fits_subject": float(own.vector @ other.subject),
        "length": log1p(len(a.words)),
        "is_order": a.mood in ORDERS,
        "is_step": directive.place == "step",
        "is_firm": directive.strength == "must",
        "own_limits": min(len(set(directive.scope.limits) - set(other.directive.scope.limits)), 2),
    }


def _centre(sketch: Sketch) -> Vectors:
    total = sum((rarity(word) * sketch.lexicon[word] for word in sketch.gist.words), sketch.vector / 100)
    return total / np.linalg.norm(total)


def _amounts(a: Gist, b: Gist) -> Features:
    meet = amounts_meet(a, b)
    return {
        "amounts_meet": any(meet),
        "amounts_clash": bool(meet) and not any(meet),
        "other_amounts": bool(a.amounts or b.amounts) and not meet,
    }
