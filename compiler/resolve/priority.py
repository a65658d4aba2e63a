"""Which source wins, by the priorities that the user stated and by nothing else."""

from collections.abc import Collection
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from compiler.errors import SkillcError
from compiler.ir.policy import Chains, Policy


class Priorities:
    def __init__(self, policy: Policy) -> None:
        self._general = _beaten_by(policy.prefer)
        self._special = {decision: _beaten_by(chains) for decision, chains in policy.prefer_for.items()}

    def beats(self, winner: str, loser: str, decision: str) -> bool:
        special = self._special.get(decision, {})
        above = special if winner in special or loser in special else self._general
        return winner in above and (loser not in above or winner in above[loser])

    def weakest(self, names: Collection[str], decision: str) -> str | None:
        """The source that all of the others beat."""
        beaten = (x for x in names if all(self.beats(other, x, decision) for other in names if other != x))
        return next(beaten, None) if len(names) > 1 else None


def check_names(chains: Chains, names: Collection[str]) -> None:
    if unknown := [name for chain in chains for name in chain if name not in names]:
        raise SkillcError(f"no source is named `{unknown[0]}`", f"the sources are {', '.join(names)}")


def _beaten_by(chains: Chains) -> dict[str, set[str]]:
    above: dict[str, set[str]] = {name: set() for chain in chains for name in chain}
    for chain in chains:
        for stronger, weaker in pairwise(chain):
            above[weaker].add(stronger)
    try:
        for name in TopologicalSorter({name: sorted(over) for name, over in above.items()}).static_order():
            above[name] = above[name].union(*(above[stronger] for stronger in above[name]))
    except CycleError as error:
        raise SkillcError(f"the priorities form a cycle: {' > '.join(error.args[1])}") from None
    return above
