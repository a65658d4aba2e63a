"""The plans that the agent is working through, kept away from tools that it cannot use."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from compiler.errors import SkillcError
from compiler.routing.library import Library
from compiler.routing.plan import Plan, Step
from compiler.routing.skills import Skill
from compiler.serve.access import Access
from compiler.terminal import one_line

PLANS_KEPT = 64
_MAX_REPLANS = 20


@dataclass
class Run:
    id: str
    plan: Plan
    done: set[str] = field(default_factory=set)


class Runs:
    """The most recently used plans."""

    def __init__(self) -> None:
        self._runs: OrderedDict[str, Run] = OrderedDict()
        self._numbers = count(1)

    def add(self, plan: Plan) -> Run:
        run = Run(f"p{next(self._numbers)}", plan, {step.id for step in plan.steps if step.done})
        self._runs[run.id] = run
        if len(self._runs) > PLANS_KEPT:
            self._runs.popitem(last=False)
        return run

    def get(self, name: str) -> Run:
        if name not in self._runs:
            raise SkillcError(f"there is no plan `{name}`, or it has expired", "leave `plan` out")
        self._runs.move_to_end(name)
        return self._runs[name]

    def locate(self, tool: str, plan: str, step: str) -> tuple[Run, Step] | None:
        """The step that a call is for. Where the agent names none, the latest plan's next with this tool."""
        for run in [self.get(plan)] if plan else list(self._runs.values())[-1:]:
            if step and all(x.id != step for x in run.plan.steps):
                raise SkillcError(f"plan {run.id} has no step `{step}`")
            steps = sorted(run.plan.steps, key=lambda x: (x.id in run.done, x.skill != tool))
            for candidate in steps:
                if candidate.id == step if step else tool in (candidate.skill, *candidate.fallbacks):
                    return run, candidate
        return None


def make_plan(
    library: Library, access: Access, task: str, steps: Sequence[str] | None, without: Sequence[str]
) -> Plan:
    avoided = list(without)
    while True:
        plan = library.route(task, steps=steps, without=avoided)
        hidden = [
            x.name for step in plan.steps for x in _known(library, step.skill) if not access.is_offered(x)
        ]
        if not hidden:
            return _steered(library, access, plan.model_copy(update={"failed": tuple(avoided)}))
        avoided += hidden


def repair_plan(library: Library, access: Access, run: Run, step: Step, tool: Skill) -> Plan:
    """`tool` failed in this step, whether it was the step's own or a fallback."""
    steps = tuple(
        x.model_copy(update={"skill": tool.name, "done": False}) if x.id == step.id else x
        for x in run.plan.steps
    )
    # A fallback is tried only when the step's own tool would not do.
    passed_over = [step.skill] if step.skill and tool.name in step.fallbacks else []
    plan = run.plan.model_copy(update={"steps": steps, "failed": (*run.plan.failed, *passed_over)})
    return _steered(library, access, _without(library, access, plan, step, run.done - {step.id}))


def lone_step(tool: Skill) -> tuple[Run, Step]:
    """For a call that belongs to no plan."""
    text = one_line(f"{tool.short_name.replace('_', ' ')}: {tool.first_sentence}", 300)
    step = Step(id="s1", text=text, skill=tool.name)
    return Run("", Plan(steps=(step,))), step


def usable(library: Library, access: Access, names: Sequence[str]) -> list[str]:
    return [skill.name for skill in _known(library, *names) if not access.obstacle(skill)]


def _steered(library: Library, access: Access, plan: Plan) -> Plan:
    """A tool that cannot be called gives way only to one for the same job. Otherwise it stays, marked."""
    for _ in range(_MAX_REPLANS):
        stuck = (x for x in plan.steps if x.skill and not x.done and not usable(library, access, [x.skill]))
        step = next((x for x in stuck if usable(library, access, x.fallbacks)), None)
        if step is None:
            break
        plan = _without(library, access, plan, step, set())
    return plan


def _without(library: Library, access: Access, plan: Plan, step: Step, done: set[str]) -> Plan:
    useless = [x.name for x in _known(library, *step.fallbacks) if access.obstacle(x)]
    while True:
        repaired = library.repair(plan.model_copy(update={"failed": (*plan.failed, *useless)}), step.id, done)
        chosen = _known(library, *(x.skill for x in repaired.steps if not x.done))
        hidden = [x.name for x in chosen if not access.is_offered(x) and x.name not in useless]
        if not hidden:
            return repaired
        useless += hidden


def _known(library: Library, *names: str | None) -> list[Skill]:
    return [skill for name in names if name and (skill := library.get(name))]
