"""States the choice of skills as rules for the solver, and reads its answer."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import product

from compiler.routing.bindings import clash, media_agree, media_mismatch
from compiler.routing.conflicts import find_conflicts
from compiler.routing.drafts import Draft
from compiler.routing.flows import Pair, files_given
from compiler.routing.index import Index
from compiler.routing.needs import find_converters, find_lookups, open_needs, supplies
from compiler.routing.ports import Port, signature
from compiler.routing.skills import Skill
from solver.planning import Rule, choose

# In the unit of Option.cost.
_HELPER_COST = 20
_UNMET_NEED = 100
_HELPERS_TRIED = 3
_CONFLICT_ROUNDS = 4

Chain = tuple[Skill, ...]


@dataclass
class Choice:
    skills: list[Skill | None]
    """One for each draft."""
    supplied: set[Pair] = field(default_factory=set)
    """Steps of the task that have what another one needs."""
    lookups: dict[Skill, list[tuple[int, Port]]] = field(default_factory=dict)
    converters: list[tuple[int | None, int, Chain]] = field(default_factory=list)
    """From a step, or from a file that the task names, to a step."""
    conflicts: set[frozenset[Skill]] = field(default_factory=set)
    """Those that were met on the way."""


class Chooser:
    def __init__(
        self, index: Index, drafts: Sequence[Draft], flows: set[Pair], without: Collection[str]
    ) -> None:
        self._index, self._drafts, self._without = index, drafts, without
        self._costs: dict[int, int] = {}
        self._rules: list[Rule] = []
        self._steps = [{self._new(o.cost): o.skill for o in draft.options} for draft in drafts]
        self._lookups: dict[Skill, int] = {}
        self._needs: list[tuple[int, int, Port, dict[int, int], dict[int, Skill]]] = []
        self._converters: dict[int, tuple[int | None, int, Chain]] = {}
        for source, target in sorted(flows):
            self._require_fit(source, target)
        for step, draft in enumerate(drafts):
            for option, skill in self._steps[step].items() if not draft.done else ():
                self._require_format(step, option, skill)
                for need in open_needs(skill, draft.said):
                    self._require_need(step, option, skill, need)

    def solve(self) -> Choice:
        """Conflicts are costly to find, so only a chosen set is checked, and chosen again if it has one."""
        steps = [list(options) for options in self._steps if options]
        conflicts: set[frozenset[Skill]] = set()
        for _ in range(_CONFLICT_ROUNDS):
            chosen = choose(steps, self._costs, self._rules)
            picked = {o: s for options in self._steps for o, s in options.items() if o in chosen}
            found = [conflict.skills for conflict in find_conflicts(picked.values())]
            if conflicts.issuperset(found):
                break
            conflicts.update(found)
            self._rules += [Rule(tuple(o for o, skill in picked.items() if skill in each)) for each in found]
        choice = Choice(
            [next((s for o, s in options.items() if o in chosen), None) for options in self._steps]
        )
        choice.conflicts = conflicts
        choice.converters = [converter for option, converter in self._converters.items() if option in chosen]
        for step, option, need, suppliers, lookups in self._needs:
            if option not in chosen:
                continue
            if sources := [source for supplier, source in suppliers.items() if supplier in chosen]:
                choice.supplied.add((min(sources, key=lambda n: (n > step, abs(n - step))), step))
            elif skill := next((skill for lookup, skill in lookups.items() if lookup in chosen), None):
                choice.lookups.setdefault(skill, []).append((step, need))
        return choice

    def _new(self, cost: int) -> int:
        self._costs[len(self._costs)] = cost
        return len(self._costs) - 1

    def _require_fit(self, source: int, target: int) -> None:
        for (a, producer), (b, consumer) in product(self._steps[source].items(), self._steps[target].items()):
            formats, proved = media_mismatch(producer, consumer), clash(producer, consumer)
            have = tuple(media for port in signature(producer).outputs for media in port.media)
            ways = self._convert(source, target, have, formats.input.media) if formats else ()
            if proved or ways:
                self._rules.append(Rule((a, b), ways, None if proved else _UNMET_NEED))

    def _require_format(self, step: int, option: int, skill: Skill) -> None:
        have = files_given(self._drafts[step])
        ports = signature(skill)
        want = tuple(media for port in ports.inputs if port.required for media in port.media)
        known = want + tuple(media for port in ports.outputs for media in port.media)
        if have and want and not media_agree(have, known):
            self._rules.append(Rule((option,), self._convert(None, step, have, want), _UNMET_NEED))

    def _convert(
        self, source: int | None, target: int, have: tuple[str, ...], want: tuple[str, ...]
    ) -> tuple[int, ...]:
        chains = find_converters(self._index, have, want, self._without)[:_HELPERS_TRIED]
        ways = {self._new(_HELPER_COST * len(chain)): (source, target, chain) for chain in chains}
        self._converters.update(ways)
        return tuple(ways)

    def _require_need(self, step: int, option: int, skill: Skill, need: Port) -> None:
        suppliers = {
            supplier: source
            for source, options in enumerate(self._steps)
            for supplier, other in options.items()
            if source != step and supplies(other, skill, need)
        }
        found = find_lookups(self._index, skill, need, self._without)[:_HELPERS_TRIED]
        for lookup in found:
            if lookup not in self._lookups:
                self._lookups[lookup] = self._new(_HELPER_COST)
        lookups = {self._lookups[lookup]: lookup for lookup in found}
        self._needs.append((step, option, need, suppliers, lookups))
        self._rules.append(Rule((option,), (*suppliers, *lookups), _UNMET_NEED))
