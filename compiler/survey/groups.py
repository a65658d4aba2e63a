"""Which sources are worth merging: those that contradict, repeat and compete with each other most."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from compiler.ir.survey import Group, Likeness

MAX_GROUP = 6
CONFLICT_WEIGHT = 3
LIKENESS_WEIGHT = 30

Tie = tuple[tuple[str, str], str, bool]
"""Two sources, a decision on which they interact, and whether it is a conflict."""


def worth_merging(
    ties: Collection[Tie], alike: Iterable[Likeness], listing: Mapping[str, int]
) -> tuple[Group, ...]:
    """Join the closest two groups again and again, as long as the result stays small enough to read."""
    closeness: Counter[tuple[str, str]] = Counter()
    for pair, _, clash in ties:
        closeness[pair] += CONFLICT_WEIGHT if clash else 1
    for likeness in alike:
        closeness[likeness.sources] += round(LIKENESS_WEIGHT * likeness.similarity)
    group_of: dict[str, tuple[str, ...]] = {name: (name,) for pair in closeness for name in pair}
    for first, second in sorted(closeness, key=lambda pair: (-closeness[pair], pair)):
        joined = tuple(sorted({*group_of[first], *group_of[second]}))
        # Every member must be tied to most of the others, or a chain of acquaintances would be a group.
        across = [
            (a, b) in closeness or (b, a) in closeness for a in group_of[first] for b in group_of[second]
        ]
        if len(joined) <= MAX_GROUP and 2 * sum(across) > len(across):
            group_of.update(dict.fromkeys(joined, joined))
    inside = {
        (group_of[a], decision, clash) for (a, b), decision, clash in ties if group_of[a] == group_of[b]
    }
    counts = Counter((names, clash) for names, _, clash in inside)
    groups = (
        Group(
            sources=names,
            conflicts=counts[names, True],
            repeats=counts[names, False],
            listing=sum(listing.get(name, 0) for name in names),
        )
        for names in set(group_of.values())
        if len(names) > 1
    )
    return tuple(sorted(groups, key=lambda x: (-x.conflicts - x.repeats, -x.listing, x.sources)))
