"""Two rules that clash on what they say also clash on what it implies. People need to hear that once."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction
from compiler.ir.outcomes import Carveout, Resolution

Item = TypeVar("Item", Interaction, Resolution, Carveout)


def without_echoes(
    items: Iterable[Item], members: Callable[[Item], tuple[str, ...]], directives: Mapping[str, Directive]
) -> list[Item]:
    """Of the items about the same directives, those on the decisions that the most of them state outright."""

    def directness(item: Item) -> int:
        claims = (directives[each].claims for each in members(item))
        return sum(any(x.decision == item.decision and not x.implied for x in own) for own in claims)

    rated = [(item, frozenset(members(item)), directness(item)) for item in items]
    best: dict[frozenset[str], int] = {}
    for _, about, rating in rated:
        best[about] = max(rating, best.get(about, 0))
    return [item for item, about, rating in rated if rating == best[about]]
