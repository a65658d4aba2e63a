"""Hits, plans and tools as the agent sees them: short, and with what it needs for its next call."""

import json
from collections.abc import Collection
from typing import Any

from compiler.routing.library import Library
from compiler.routing.plan import Step
from compiler.routing.skills import Skill
from compiler.serve.access import Access
from compiler.serve.plans import Run, usable
from compiler.terminal import one_line

View = dict[str, Any]

_HINTS = 6


def as_text(view: View) -> str:
    return json.dumps(view, ensure_ascii=False, separators=(",", ":"))


def offered_hits(
    library: Library, access: Access, text: str, limit: int, but: Collection[str] = ()
) -> list[Skill]:
    wanted = limit + len(but)
    while True:
        hits = library.search(text, wanted)
        found = (library.get(hit.name) for hit in hits if hit.name not in but)
        offered = [skill for skill in found if skill and access.is_offered(skill)]
        if len(offered) >= limit or len(hits) < wanted:
            return offered[:limit]
        wanted *= 2


def hit_view(skill: Skill, access: Access) -> View:
    required = skill.input_schema.get("required", ())
    named = skill.input_schema.get("properties", ()) if skill.kind == "tool" else ()
    return _filled(
        {
            "name": skill.name,
            "kind": skill.kind,
            "description": one_line(skill.description, 300),
            "takes": one_line(", ".join(name + "?" * (name not in required) for name in named), 200),
            "unavailable": access.obstacle(skill),
        }
    )


def tool_view(tool: Skill, access: Access) -> View:
    schema = {key: value for key, value in tool.input_schema.items() if key != "$schema"}
    return _filled(
        {"description": tool.description, "inputSchema": schema, "unavailable": access.obstacle(tool)}
    )


def plan_view(library: Library, access: Access, run: Run) -> View:
    plan = run.plan
    chosen = [skill for step in plan.steps if not step.done and (skill := library.get(step.skill or ""))]
    problems = [
        f"{', '.join(x.steps)}: {x.message}" + " (`load` settles or flags it)" * (x.kind == "conflict")
        for x in plan.problems
    ]
    avoided = filter(None, map(library.get, plan.failed))
    passed_over = {x.name: cause for x in avoided if x.kind == "tool" and (cause := access.obstacle(x))}
    return _filled(
        {
            "plan": run.id,
            "steps": [_step_view(library, access, run, step) for step in plan.steps],
            "context": plan.context,
            "problems": problems,
            "passed_over": passed_over,
            "tools": {x.name: tool_view(x, access) for x in chosen if x.kind == "tool"},
            "skills": {x.name: one_line(x.description) for x in chosen if x.kind == "skill"},
        }
    )


def hints_view(library: Library, access: Access, run: Run, avoided: Collection[str]) -> View:
    """What else the library has for the task, in whose words the agent can write better steps."""
    shown = {name for step in run.plan.steps for name in (step.skill, *step.fallbacks) if name}
    others = offered_hits(library, access, run.plan.task, _HINTS, {*shown, *avoided})
    hints = {skill.name: one_line(skill.first_sentence, 100) for skill in others}
    unsure = "If these steps are wrong, call plan again with your own `steps`." * run.plan.ambiguous
    return _filled({"hints": hints, "unsure": unsure})


def _step_view(library: Library, access: Access, run: Run, step: Step) -> View:
    wired = {
        edge.input: f"{edge.source}.{edge.output}" if edge.output else edge.source
        for edge in run.plan.edges
        if edge.target == step.id and edge.input
    }
    rest = {
        "needs": step.needs,
        "after": step.after,
        "inputs": wired,
        "fallbacks": [] if step.done else usable(library, access, step.fallbacks),
        "done": step.done,
    }
    return {"id": step.id, "text": step.text, "skill": step.skill, **_filled(rest)}


def _filled(view: View) -> View:
    return {key: value for key, value in view.items() if value}
