import networkx as nx
from hypothesis import given, settings
from hypothesis import strategies as st

from compiler import Library

seeded = settings(max_examples=100, derandomize=True, database=None, deadline=None)

VERBS = ["get", "search", "convert", "create", "send", "delete"]
NOUNS = ["order", "invoice", "photo", "ticket"]
TYPES = ["string", "integer", "number", "application/pdf", "text/csv", "image/png"]
FIELDS = st.dictionaries(
    st.sampled_from([*(f"{x}_id" for x in NOUNS), "file", "total"]), st.sampled_from(TYPES), max_size=2
)
JOBS = st.tuples(st.sampled_from(VERBS), st.sampled_from(NOUNS))
TOOLS = st.lists(st.tuples(JOBS, FIELDS, FIELDS), min_size=3, max_size=12)
JOINS = st.sampled_from([" and ", ", then ", ". Also ", " from it and ", " with the result. ", " after you "])


def can_pass(have, want):
    """The test's own account of the types above."""
    if "/" in have and "/" in want:
        return have == want
    plain = {"string" if "/" in kind else kind for kind in (have, want)}
    return len(plain) == 1 or plain == {"integer", "number"}


def is_subtype(have, want):
    return have == want or (have, want) == ("integer", "number") or ("/" in have and want == "string")


def assert_sound(plan, fields):
    steps = {step.id: step for step in plan.steps}
    graph = nx.DiGraph([(n, step.id) for step in plan.steps for n in (*step.needs, *step.after)])
    assert len(steps) == len(plan.steps)
    assert nx.is_directed_acyclic_graph(graph)
    assert set(graph.edges) == {(edge.source, edge.target) for edge in plan.edges}
    stage = {name: number for number, names in enumerate(plan.stages) for name in names}
    assert all(stage[a] < stage[b] for a, b in graph.edges)
    for edge in plan.edges:
        if edge.input and not edge.inferred:
            have, want = (
                fields[steps[edge.source].skill][1][edge.output],
                fields[steps[edge.target].skill][0][edge.input],
            )
            assert can_pass(have, want)
            assert (edge.status == "proved") == is_subtype(have, want)
        else:
            assert edge.status != "proved"


@seeded
@given(TOOLS, st.data())
def test_plans_fallbacks_and_repairs_are_acyclic_and_well_typed(model, tool, specs, data):
    tools = [
        tool(f"{v}_{n}_{number}", f"{v} the {n}", *ports) for number, ((v, n), *ports) in enumerate(specs)
    ]
    fields = {each["name"]: spec[1:] for each, spec in zip(tools, specs, strict=True)}
    library = Library.open(servers={"random": tools})
    jobs = data.draw(st.lists(st.sampled_from([spec[0] for spec in specs]), min_size=2, max_size=5))
    plan = library.route("".join(f"{data.draw(JOINS)}{verb} the {noun}" for verb, noun in jobs))
    assert_sound(plan, fields)

    for step in plan.steps if plan.ok else ():
        for fallback in step.fallbacks:
            swapped = [x.model_copy(update={"skill": fallback}) if x is step else x for x in plan.steps]
            assert library.check(plan.model_copy(update={"steps": tuple(swapped), "edges": ()})).ok

    position = data.draw(st.integers(0, len(plan.steps) - 1))
    failed, done = plan.steps[position], plan.steps[:position]
    if failed.skill:
        repaired = library.repair(plan, failed.id, [step.id for step in done])
        assert_sound(repaired, fields)
        finished = {step.id: step for step in repaired.steps if step.done}
        assert {(x.id, x.skill) for x in finished.values()} == {(x.id, x.skill) for x in done}
        assert all(name in finished for x in finished.values() for name in (*x.needs, *x.after))
        assert all(step.done or step.skill != failed.skill for step in repaired.steps)


@seeded
@given(st.text(min_size=1).filter(str.strip))
def test_any_text_gets_a_plan(shop, task):
    assert shop.route(task).steps


KEYS = st.sampled_from(
    ["type", "properties", "items", "$ref", "anyOf", "allOf", "enum", "required", "x_id", "minimum"]
)
JUNK = st.recursive(
    st.sampled_from([None, True, 1, "object", "array", "#", "#/properties"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
)


@seeded
@given(JUNK, JUNK)
def test_any_schema_is_survived(model, takes, gives):
    tools = [
        {
            "name": "get_x",
            "description": "Get x",
            "outputSchema": {"properties": {"x_id": gives, "y": {"items": gives}}},
        },
        {
            "name": "send_x",
            "description": "Send x",
            "inputSchema": {"properties": {"x_id": {"allOf": [takes]}}},
        },
    ]
    plan = Library.open(servers={"junk": tools}).route("", steps=["get_x", "send it: send_x"])
    assert plan.steps[0].skill == "get_x"
