"""A plan as a tree for the terminal, and as a Mermaid flowchart."""

import re

from compiler.routing.plan import Edge, Plan, Step
from compiler.terminal import Style, one_line, plural, say

_STATUS_STYLE: dict[str, Style] = {"proved": "green", "unknown": "yellow"}
_ROLE_NOTE = {"task": "", "lookup": "  (look-up, added)", "converter": "  (converter, added)"}


def print_plan(plan: Plan) -> None:
    if plan.task:
        say(("bold", one_line(plan.task)))
    steps = {step.id: step for step in plan.steps}
    for number, stage in enumerate(plan.stages, 1):
        last = number == len(plan.stages)
        say("└─ " if last else "├─ ", f"stage {number}", ("dim", ", in parallel" if len(stage) > 1 else ""))
        for name in stage:
            _print_step(plan, steps[name], "   " if last else "│  ", name == stage[-1])
    if plan.context:
        say(("dim", one_line(f"not steps: {'; '.join(plan.context)}", 300)))
    for problem in plan.problems:
        label: tuple[Style, str] = ("red", "error") if problem.blocks else ("yellow", "warning")
        place = f" ({', '.join(problem.steps)})" if problem.steps else ""
        say(label, place.replace("\n", " "), ": ", one_line(problem.message, 300))
    if plan.stages:
        tokens = plan.tokens
        size = f"{tokens.plan:,} tokens, against {tokens.library:,} for the whole library"
        say(("dim", f"{plural(len(plan.steps), 'step')} in {plural(len(plan.stages), 'stage')}; {size}"))


def _print_step(plan: Plan, step: Step, margin: str, last: bool) -> None:
    skill: tuple[Style, str] = ("cyan", one_line(step.skill)) if step.skill else ("yellow", "no skill fits")
    note = _ROLE_NOTE[step.role] + ("  (done)" if step.done else "")
    say(margin, "└─ " if last else "├─ ", ("bold", one_line(step.id)), " ", skill, ("dim", note))
    margin += "     " if last else "│    "
    if step.text:
        say(margin, one_line(step.text, 100))
    for edge in plan.edges:
        if edge.target == step.id and edge.status != "order":
            flow = one_line(f"from {edge.source}: {_flow(edge)}")
            say(margin, ("dim", flow), " ", (_STATUS_STYLE[edge.status], edge.status))
    for label, names in (
        ("after", step.after),
        ("you supply", step.arguments),
        ("fallbacks", step.fallbacks),
    ):
        if names:
            say(margin, ("dim", one_line(f"{label}: {', '.join(names)}")))


def _flow(edge: Edge) -> str:
    kind = f" ({edge.type})" if edge.type else " (inferred)" if edge.inferred else ""
    return f"{edge.output or 'its result'}{f' → {edge.input}' if edge.input else ''}{kind}"


def mermaid(plan: Plan) -> str:
    """Thick arrows are proved, thin ones unknown, and dotted ones only an ordering."""
    nodes = {step.id: f"n{number}" for number, step in enumerate(plan.steps, 1)}
    lines = ["flowchart TD"]
    for step in plan.steps:
        label = f"{_escaped(step.id)} {_escaped(step.skill or 'no skill fits')}<br>{_escaped(step.text)}"
        lines.append(f'    {nodes[step.id]}["{label}"]')
    for edge in plan.edges:
        arrow = "==>" if edge.status == "proved" else "-->"
        link = "-.->" if edge.status == "order" else f'{arrow}|"{_escaped(_flow(edge))}: {edge.status}"|'
        lines.append(f"    {nodes[edge.source]} {link} {nodes[edge.target]}")
    lines += [f"    %% {problem.kind}: {_escaped(problem.message, 300)}" for problem in plan.problems]
    lines.append(f"    %% {plan.tokens.plan} tokens, against {plan.tokens.library} for the whole library")
    return "\n".join(lines)


def _escaped(text: str, width: int = 70) -> str:
    """Entity codes for all that Mermaid, Markdown or HTML could read as syntax."""
    return re.sub(r"[^\w .,→…/?'-]", lambda found: f"#{ord(found[0])};", one_line(text, width))
