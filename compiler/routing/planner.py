"""The routing pipeline: decompose, retrieve, compose, check."""

from collections.abc import Collection, Sequence

import networkx as nx

from compiler.errors import SkillcError
from compiler.routing.checking import check_plan
from compiler.routing.compose import compose
from compiler.routing.decompose import decompose
from compiler.routing.drafts import Draft, Option, same_effect
from compiler.routing.flows import find_flows, find_order
from compiler.routing.index import Index
from compiler.routing.plan import Plan, Problem, Step
from compiler.routing.retrieve import Ranking
from compiler.routing.weights import Models
from compiler.terminal import plural

# In the unit of Option.cost: a repair changes a step that did not fail only for the sake of the types.
_COST_OF_CHANGE = 300


def plan_task(index: Index, models: Models, task: str, without: Collection[str] = ()) -> Plan:
    found = decompose(index, models, task, index.rows(without))
    plan = plan_drafts(index, task, found.drafts, without, found.context)
    if not found.unread:
        return plan
    message = f"the task is too long: {plural(found.unread, 'request')} not planned, so split it"
    return plan.model_copy(
        update={"problems": (*plan.problems, Problem(kind="unread", steps=(), message=message))}
    )


def draft_steps(index: Index, models: Models, steps: Sequence[str], without: Collection[str]) -> list[Draft]:
    """A caller's own steps are taken as they are: none is split, joined or dropped."""
    return [Draft(text, Ranking(index, text, without=index.rows(without)).options(models)) for text in steps]


def plan_drafts(
    index: Index,
    task: str,
    drafts: Sequence[Draft],
    without: Collection[str] = (),
    context: tuple[str, ...] = (),
) -> Plan:
    steps = compose(index, drafts, find_flows(drafts), find_order(drafts), without)
    ambiguous = any(draft.is_ambiguous for draft in drafts)
    return check_plan(index, Plan(task=task, steps=tuple(steps), context=context, ambiguous=ambiguous))


def repair_plan(index: Index, models: Models, plan: Plan, failed: str, done: Collection[str]) -> Plan:
    """Finished steps stay as they are. Helpers that have not run are worked out again."""
    by_id = {step.id: step for step in plan.steps}
    if unknown := [name for name in done if name not in by_id]:
        raise SkillcError(f"the plan has no step `{unknown[0]}`")
    skill = by_id[failed].skill if failed in by_id else failed
    if skill is None or all(step.skill != skill for step in plan.steps):
        raise SkillcError(f"`{failed}` is neither a step with a skill nor a skill of the plan")
    if failed in done:
        raise SkillcError(f"step `{failed}` cannot be both failed and done")
    if invalid := [
        p for p in check_plan(index, _without_lost_skills(index, plan)).problems if p.kind == "invalid"
    ]:
        raise SkillcError(f"the plan cannot be repaired: {invalid[0].message}")

    without = tuple(dict.fromkeys([*plan.failed, skill]))
    finished = {step.id for step in plan.steps if (step.done and step.id != failed) or step.id in done}
    kept = [step for step in plan.steps if step.role == "task" or step.id in finished]
    details = " ".join(plan.context) if plan.context else ""
    drafts = [
        Draft(
            step.text,
            _options(index, models, step, step.id in finished, without),
            details=details,
            id=step.id,
            role=step.role,
            done=step.id in finished,
        )
        for step in kept
    ]
    numbers = {step.id: number for number, step in enumerate(kept)}
    flows = _between(numbers, [(need, step.id) for step in plan.steps for need in step.needs])
    order = _between(numbers, [(n, step.id) for step in plan.steps for n in (*step.needs, *step.after)])
    steps = compose(index, drafts, flows, order, without, taken_ids=by_id)
    return check_plan(index, plan.model_copy(update={"steps": tuple(steps), "edges": (), "failed": without}))


def _without_lost_skills(index: Index, plan: Plan) -> Plan:
    """A skill may have left the library since the plan was made, which is one way to fail."""
    steps = [
        step.model_copy(update={"skill": step.skill if step.skill in index.row_of else None, "fallbacks": ()})
        for step in plan.steps
    ]
    return plan.model_copy(update={"steps": tuple(steps), "edges": ()})


def _options(
    index: Index, models: Models, step: Step, done: bool, without: Collection[str]
) -> tuple[Option, ...]:
    def named(names: Sequence[str | None]) -> list[Option]:
        rows = [index.row_of[name] for name in names if name in index.row_of]
        return [Option(index.skills[row], _COST_OF_CHANGE + rank) for rank, row in enumerate(rows)]

    current = [Option(option.skill) for option in named([step.skill])]
    if done or step.skill is None:
        return tuple(current)
    found = {option.skill: option for option in current + named(step.fallbacks)}
    # Fallbacks need no helper. Other skills for the same job may do with one.
    job = step.text or (current[0].skill.description if current else step.skill)
    ruled_out = [index.row_of[name] for name in without if name in index.row_of]
    for option in Ranking(index, job, without=ruled_out).options(models):
        if not current or same_effect(current[0].skill, option.skill):
            found.setdefault(option.skill, Option(option.skill, _COST_OF_CHANGE + 50 + option.cost))
    return tuple(option for skill, option in found.items() if skill.name not in without)


def _between(numbers: dict[str, int], edges: list[tuple[str, str]]) -> set[tuple[int, int]]:
    """The edges among the numbered steps, with a path through dropped helpers as one edge."""
    graph: nx.DiGraph[str] = nx.DiGraph(edges)
    for helper in [node for node in graph if node not in numbers]:
        graph.add_edges_from([(a, b) for a in graph.predecessors(helper) for b in graph.successors(helper)])
        graph.remove_node(helper)
    return {(numbers[source], numbers[target]) for source, target in graph.edges}
