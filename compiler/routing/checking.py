"""Type-checks a plan, whoever wrote it, and works out its edges, stages and size."""

from collections import Counter
from collections.abc import Iterator

import networkx as nx

from compiler.routing.bindings import Binding, clash
from compiler.routing.conflicts import find_conflicts
from compiler.routing.index import Index
from compiler.routing.needs import open_needs, supplies
from compiler.routing.plan import Edge, Plan, Problem, Step, Tokens
from compiler.routing.ports import signature
from compiler.routing.skills import Skill
from compiler.routing.wiring import edge_of, wire
from compiler.tokens import count_tokens


def check_plan(index: Index, plan: Plan) -> Plan:
    """Of a stated edge only the ends are kept: what it claims to be proved is proved again."""
    stated_needs = [(e.source, e.target) for e in plan.edges if e.status != "order"]
    stated_order = [(e.source, e.target) for e in plan.edges if e.status == "order"]
    needs = dict.fromkeys([*((n, s.id) for s in plan.steps for n in s.needs), *stated_needs])
    order = dict.fromkeys([*((n, s.id) for s in plan.steps for n in s.after), *stated_order])
    graph: nx.DiGraph[str] = nx.DiGraph([*needs, *order])
    graph.add_nodes_from(step.id for step in plan.steps)
    if faults := tuple(_malformed(index, plan, graph)):
        return plan.model_copy(update={"problems": faults, "edges": (), "stages": ()})

    written = {step.id: number for number, step in enumerate(plan.steps)}
    ordered = [plan.steps[written[n]] for n in nx.lexicographical_topological_sort(graph, key=written.get)]
    skills = {step.id: index.skills[index.row_of[step.skill]] for step in ordered if step.skill}
    steps, edges, problems = [], [], list(_conflicts(skills))
    for step in ordered:
        sources = [source for source, target in needs if target == step.id]
        flows, clashes = _flows(plan, step, sources, skills)
        waits = [s for s in ordered if (s.id, step.id) in order or s.id in sources]
        after = tuple(s.id for s in waits if all(edge.source != s.id for edge in flows))
        inputs = signature(skills[step.id]).inputs if step.skill else ()
        filled = {edge.input for edge in flows}
        update = {
            "needs": tuple(dict.fromkeys(edge.source for edge in flows)),
            "after": after,
            "arguments": tuple(
                p.name for p in inputs if p.required and not p.inferred and p.name not in filled
            ),
        }
        steps.append(step.model_copy(update=update))
        edges += [*flows, *(Edge(source=source, target=step.id, status="order") for source in after)]
        problems += [*clashes, *_gaps(plan, step, sources, skills)]
    loaded = [*(step.text for step in steps), *(skill.definition for skill in set(skills.values()))]
    return plan.model_copy(
        update={
            "steps": tuple(steps),
            "edges": tuple(edges),
            "stages": tuple(
                tuple(sorted(x, key=written.__getitem__)) for x in nx.topological_generations(graph)
            ),
            "problems": tuple(problems),
            "retrieval": index.retrieval,
            "tokens": Tokens(plan=sum(map(count_tokens, loaded)), library=index.tokens),
        }
    )


def _malformed(index: Index, plan: Plan, graph: "nx.DiGraph[str]") -> Iterator[Problem]:
    ids = Counter(step.id for step in plan.steps)
    for name in graph:
        if ids[name] != 1:
            fault = f"{ids[name]} steps have the id `{name}`" if ids[name] else f"there is no step `{name}`"
            yield Problem(kind="invalid", steps=(name,), message=fault)
    for step in plan.steps:
        for name in filter(None, (step.skill, *step.fallbacks)):
            if name not in index.row_of:
                yield Problem(kind="invalid", steps=(step.id,), message=f"the library has no skill `{name}`")
    if not nx.is_directed_acyclic_graph(graph):
        cycle = tuple(edge[0] for edge in nx.find_cycle(graph))
        message = f"these steps wait for each other: {' → '.join([*cycle, cycle[0]])}"
        yield Problem(kind="invalid", steps=cycle, message=message)


def _flows(
    plan: Plan, step: Step, sources: list[str], skills: dict[str, Skill]
) -> tuple[list[Edge], list[Problem]]:
    """The well-typed edges into a step. One that is ill typed becomes a problem instead."""
    edges: list[Edge] = []
    problems: list[Problem] = []
    stated = [e for e in plan.edges if e.target == step.id and e.status != "order" and (e.output or e.input)]
    for source in reversed(sources):
        producer, consumer, ends = skills.get(source), skills.get(step.id), (source, step.id)
        own = [edge for edge in stated if edge.source == source]
        if not producer or not consumer:
            edges.append(Edge(source=source, target=step.id))
            continue
        checked = [_check_edge(edge, producer, consumer) for edge in own]
        if not any(edge.output and edge.input for edge in own) and (found := clash(producer, consumer)):
            checked = [_clash(ends, producer, consumer, found)]
        filled = {edge.input for edge in (*edges, *stated) if edge.input}
        for result in checked or wire(*ends, producer, consumer, step.text, filled):
            if isinstance(result, Edge):
                edges.append(result)
            else:
                problems.append(result)
    return sorted(edges, key=lambda edge: sources.index(edge.source)), problems


def _check_edge(edge: Edge, producer: Skill, consumer: Skill) -> Edge | Problem:
    ends = (edge.source, edge.target)
    output = next((port for port in signature(producer).outputs if port.name == edge.output), None)
    wanted = next((port for port in signature(consumer).inputs if port.name == edge.input), None)
    if edge.output and not output and producer.output_schema.get("properties"):
        return Problem(kind="invalid", steps=ends, message=f"`{producer.name}` has no output `{edge.output}`")
    if edge.input and not wanted and consumer.input_schema.get("properties"):
        return Problem(kind="invalid", steps=ends, message=f"`{consumer.name}` has no input `{edge.input}`")
    if not output or not wanted:
        return edge.model_copy(update={"status": "unknown"})
    binding = Binding(output, wanted, 1.0)
    return _clash(ends, producer, consumer, binding) if binding.fit == "clash" else edge_of(*ends, binding)


def _clash(ends: tuple[str, str], producer: Skill, consumer: Skill, binding: Binding) -> Problem:
    message = f"`{producer.name}` cannot feed `{consumer.name}`: {binding.mismatch}"
    return Problem(kind="clash", steps=ends, message=message)


def _gaps(plan: Plan, step: Step, sources: list[str], skills: dict[str, Skill]) -> Iterator[Problem]:
    if not step.skill:
        yield Problem(kind="no-skill", steps=(step.id,), message=f"no skill fits: {step.text}")
    elif not step.done:
        for need in open_needs(skills[step.id], f"{step.text} {plan.task}"):
            if not any(
                supplies(skills[source], skills[step.id], need) for source in sources if source in skills
            ):
                message = f"`{step.skill}` needs `{need.name}`, which neither the task nor a step gives"
                yield Problem(kind="missing-input", steps=(step.id,), message=message)


def _conflicts(skills: dict[str, Skill]) -> Iterator[Problem]:
    for conflict in find_conflicts(skills.values()):
        names = " and ".join(sorted(f"`{skill.name}`" for skill in conflict.skills))
        steps = tuple(step for step, skill in skills.items() if skill in conflict.skills)
        yield Problem(kind="conflict", steps=steps, message=f"{names} have a hard conflict: {conflict.about}")
