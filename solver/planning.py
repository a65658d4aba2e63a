"""Choose one option for each step so that rules between the steps hold, for the greatest gain."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from threading import Lock
from typing import Any

_WORK_LIMIT = 2_000_000
_context_lock = Lock()


@dataclass(frozen=True, slots=True)
class Rule:
    """If all of `when` are chosen, so is one of `one_of`. With none there, they exclude each other."""

    when: tuple[int, ...]
    one_of: tuple[int, ...] = ()
    penalty: int | None = None
    """What breaking it costs. Without one, it is broken only where no choice keeps every such rule."""

    def holds(self, chosen: frozenset[int]) -> bool:
        return not chosen.issuperset(self.when) or not chosen.isdisjoint(self.one_of)


def choose(steps: Sequence[Sequence[int]], costs: Mapping[int, int], rules: Sequence[Rule]) -> frozenset[int]:
    """Options are numbers, each with a cost of 0 or more. One that is in no step is an extra, taken at will.

    Ties go to the lower numbers. If the work limit ends the search, each step has its cheapest option.
    """
    cheapest = frozenset(min(options, key=lambda x: (costs[x], x)) for options in steps)
    if all(rule.holds(cheapest) for rule in rules):
        return cheapest
    import z3

    with _context_lock:
        optimiser = z3.Optimize(ctx=_context())
        optimiser.set("rlimit", _WORK_LIMIT)
        optimiser.from_string(_formula(steps, costs, rules))
        if optimiser.check() != z3.sat:
            return cheapest
        model = optimiser.model()
        return frozenset(int(name.name()[1:]) for name in model.decls() if _is_chosen(name, model))


def _is_chosen(name: Any, model: Any) -> bool:
    import z3

    return name.name()[1:].isdigit() and bool(z3.is_true(model[name]))


@cache
def _context() -> Any:
    import z3

    context = z3.Context()
    # The garbage collector may free a Z3 object on another thread, in the middle of a check.
    z3.Z3_enable_concurrent_dec_ref(context.ref())
    return context


def _formula(steps: Sequence[Sequence[int]], costs: Mapping[int, int], rules: Sequence[Rule]) -> str:
    """SMT-LIB text, which Z3 reads many times faster than its Python API builds terms."""
    ranks = {option: rank for rank, option in enumerate(sorted(costs), 1)}
    scale = sum(ranks.values()) + 1
    firm = sum(costs.values()) + sum(rule.penalty or 0 for rule in rules) + 1
    lines = [f"(declare-const o{option} Bool)" for option in costs]
    for options in steps:
        names = " ".join(f"o{option}" for option in options)
        lines.append(f"(assert (or {names})) (assert ((_ at-most 1) {names}))")
    for option, cost in costs.items():
        lines.append(f"(assert-soft (not o{option}) :weight {cost * scale + ranks[option]})")
    for rule in rules:
        literals = [*(f"(not o{option})" for option in rule.when), *(f"o{option}" for option in rule.one_of)]
        weight = firm if rule.penalty is None else rule.penalty
        lines.append(f"(assert-soft (or {' '.join(literals)}) :weight {weight * scale})")
    return "\n".join(lines)
