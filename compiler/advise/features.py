"""What is measured on a pair of directives. No feature belongs to a word, a topic or a source."""

from math import inf, log1p

from compiler.advise.gist import Gist
from compiler.advise.sketch import Sketch
from compiler.advise.words import Alignment, opposed, rarity

Features = dict[str, float]


def pair_features(first: Sketch, second: Sketch) -> Features:
    """The same whichever comes first."""
    features = _mutual(first, second)
    forward, backward = _one_way(first, second), _one_way(second, first)
    for name, value in forward.items():
        features[f"least_{name}"], features[f"most_{name}"] = sorted((value, backward[name]))
    return features


def _mutual(first: Sketch, second: Sketch) -> Features:
    a, b = first.gist, second.gist
    one, two = first.directive, second.directive
    shared = [rarity(word) for word in a.words if word in b.words]
    decisions = [{claim.decision for claim in x.claims if not claim.implied} for x in (one, two)]
    return {
        "cosine": float(first.vector @ second.vector),
        "setting_cosine": float(first.setting @ second.setting),
        "subject_cosine": float(first.subject @ second.subject),
        "rarest_shared": max(shared, default=0),
        "same_words": len(shared) / max(len({*a.words, *b.words}), 1),
        "same_verb": a.verb == b.verb != "",
        "one_negated": a.negated != b.negated,
        "both_negated": a.negated and b.negated,
        "opposites": opposed(a.wanted, b.wanted) or opposed(a.unwanted, b.unwanted),
        "against_opposite": opposed(a.wanted, b.unwanted) or opposed(a.unwanted, b.wanted),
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
    return {
        "share": align.share(a.words, b.words),
        "matched": log1p(align.matched(a.words, b.words)),
        "missed": log1p(align.missed(a.words, b.words)),
        "worst_word": max((align.missed([word], b.words) for word in a.words), default=1),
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
        "is_order": a.mood in ("order", "modal"),
        "is_step": directive.place == "step",
        "is_firm": directive.strength == "must",
        "own_limits": min(len(set(directive.scope.limits) - set(other.directive.scope.limits)), 2),
    }


def _amounts(a: Gist, b: Gist) -> Features:
    meet = [
        max(low or 0, other_low or 0) <= min(inf if x is None else x for x in (high, other_high))
        for unit, low, high in a.amounts
        for other_unit, other_low, other_high in b.amounts
        if unit == other_unit
    ]
    return {
        "amounts_meet": any(meet),
        "amounts_clash": bool(meet) and not any(meet),
        "other_amounts": bool(a.amounts or b.amounts) and not meet,
    }
