"""Make each step of a routed plan a phase, so that rules for different steps do not meet."""

from collections.abc import Sequence
from dataclasses import replace

from compiler.ir.directives import Directive
from compiler.ir.policy import Step
from compiler.ir.sources import Source
from compiler.load.files import real_path
from compiler.pool import Pool
from solver.terms import Limit, Scope

STEP = "step"


def steps_of(source: Source, steps: Sequence[Step]) -> tuple[int, ...]:
    main = real_path(source.path)
    return tuple(
        number for number, step in enumerate(steps, 1) if real_path(step.path) in (main, main.parent)
    )


def limit_to_steps(pool: Pool, steps: Sequence[Step]) -> Pool:
    if not steps:
        return pool
    numbers = {source.name: tuple(map(str, steps_of(source, steps))) for source in pool.merged}

    def limited(directive: Directive) -> Directive:
        if not numbers.get(directive.source) or holds_in_every_step(directive, pool):
            return directive
        step = Limit(
            dimension="phase", facet=STEP, values=numbers[directive.source], exclusive=True, inherited=True
        )
        scope = Scope(limits=(*directive.scope.limits, step), uncertain=directive.scope.uncertain)
        return directive.model_copy(update={"scope": scope})

    readings = (x.model_copy(update={"directives": tuple(map(limited, x.directives))}) for x in pool.readings)
    return replace(pool, readings=tuple(readings))


def holds_in_every_step(directive: Directive, pool: Pool) -> bool:
    return directive.protected or any(pool.facts.about(x.decision).repository_wide for x in directive.claims)
