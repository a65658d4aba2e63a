"""Signs that two rules which are otherwise alike pull in opposite directions."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from compiler.advise.gist import ORDERS, Gist
from compiler.advise.sketch import Sketch
from compiler.advise.words import Alignment, opposites_between

# Sources on different stacks name different tools for the same end, and do not meet.
_ONE_SUBJECT = 0.6


class Clash(NamedTuple):
    reason: str
    likeness: float
    """From 0 to 1: how far the two say the same, but for the point on which they differ."""
    telling: bool
    """Such a sign is usually right. A weaker one only shows that the rules are no repeat."""


def strongest_clash(first: Sketch, second: Sketch) -> Clash | None:
    cosine = float(first.vector @ second.vector)
    pair = _Pair(first.gist, second.gist, Alignment(first, second), Alignment(second, first), cosine)
    turned = _Pair(pair.b, pair.a, pair.backward, pair.forward, cosine)
    clashes = [*_ban(pair), *_ban(turned), *_opposites(pair), *_amounts(pair), *_order(pair)]
    if first.subject @ second.subject >= _ONE_SUBJECT:
        clashes += _rival_means(pair)
    return max(clashes, key=lambda clash: (clash.telling, clash.likeness), default=None)


def amounts_meet(a: Gist, b: Gist) -> list[bool]:
    """For each two amounts in one unit, whether some number satisfies both."""
    return [
        max(low or 0, other_low or 0) <= min(inf if x is None else x for x in (high, other_high))
        for unit, low, high in a.amounts
        for other_unit, other_low, other_high in b.amounts
        if unit == other_unit
    ]


class _Pair(NamedTuple):
    a: Gist
    b: Gist
    forward: Alignment
    backward: Alignment
    cosine: float

    def likeness(self, but: set[str]) -> float:
        """One may be the narrower, so the better covered side counts most. A condition must be shared."""
        ours, theirs = ([x for x in gist.words if x not in but and x.isalpha()] for gist in (self.a, self.b))
        low, high = sorted((self.forward.share(ours, theirs), self.backward.share(theirs, ours)))
        return (low + 2 * high) / 3 * self.same_conditions()

    def same_conditions(self) -> float:
        sides = ((self.forward, self.a, self.b), (self.backward, self.b, self.a))
        return min(align.share(x.conditions, y.words) if x.conditions else 1 for align, x, y in sides)


def _ban(pair: _Pair) -> Iterator[Clash]:
    a, b, forward, backward, cosine = pair
    if a.sets_terms:
        return
    banned = [word for word in a.unwanted if word != a.negation and word not in a.wanted]
    asked = [word for word in b.wanted if word not in b.unwanted]
    covered = forward.share(banned, asked)
    if covered > max(forward.share(banned, b.unwanted), 0.5) and not opposites_between(banned, asked):
        likeness = covered * (1 + backward.share(asked, a.words)) / 2 * pair.same_conditions()
        # "X over Y" and "remove X" are too mild to forbid, and a bare name or a statement asks for nothing.
        outright = a.negated and a.negation != "remove" and a.mood != "statement"
        telling = outright and b.mood in ORDERS and not b.negated and likeness >= 0.75 and cosine >= 0.7
        yield Clash("one seems to forbid what the other asks for", likeness, telling)


def _opposites(pair: _Pair) -> Iterator[Clash]:
    a, b = pair.a, pair.b
    for ours, theirs in opposites_between(a.wanted, b.wanted):
        likeness = pair.likeness({ours, theirs})
        telling = likeness >= 0.75 and pair.cosine >= 0.55
        yield Clash(f"one says “{ours}” where the other says “{theirs}”", likeness, telling)


def _amounts(pair: _Pair) -> Iterator[Clash]:
    if (meet := amounts_meet(pair.a, pair.b)) and not any(meet):
        units = {unit for unit, _, _ in pair.a.amounts}
        likeness = pair.likeness(units)
        # A number with no unit is most often a version or a name.
        yield Clash(
            "no amount satisfies both", likeness, all(units) and likeness >= 0.5 and pair.cosine >= 0.7
        )


def _order(pair: _Pair) -> Iterator[Clash]:
    a, b, forward, _, cosine = pair
    same = forward.share(a.earlier, b.earlier) + forward.share(a.later, b.later)
    swapped = forward.share(a.earlier, b.later), forward.share(a.later, b.earlier)
    if min(swapped) > 0.4 and sum(swapped) > same + 0.4:
        likeness = pair.likeness(set())
        telling = likeness >= 0.75 and cosine >= 0.7
        yield Clash("they seem to put the same steps in opposite orders", likeness, telling)


def _rival_means(pair: _Pair) -> Iterator[Clash]:
    a, b, forward, backward, _ = pair
    if all(set(x.means).difference(y.words, y.asides) for x, y in ((a, b), (b, a))):
        low, high = sorted((forward.share(a.end, b.end), backward.share(b.end, a.end)))
        if low >= 0.5 and high >= 0.8:
            yield Clash("they name different things to use for the same purpose", (low + high) / 2, True)
