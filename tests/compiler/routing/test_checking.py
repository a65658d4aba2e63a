import pytest

from compiler import SkillcError


def step(name, skill, *needs):
    return {"id": name, "skill": skill, "needs": needs}


def test_a_routed_plan_checks_to_itself(shop):
    plan = shop.route("List the invoices of Ada, then scan the receipt and draw a bar chart of it")
    assert shop.check(plan.model_dump(mode="json")) == plan


def test_a_written_plan_gets_its_edges_and_order(shop):
    plan = shop.check({"steps": [step("b", "list_invoices", "a"), step("a", "search_customers")]})
    assert plan.stages == (("a",), ("b",))
    assert [(edge.output, edge.status) for edge in plan.edges] == [("customer_id", "proved")]


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ([step("a", "nope")], "no skill `nope`"),
        ([step("a", "send_email", "z")], "no step `z`"),
        ([step("a", "send_email"), step("a", "send_email")], "2 steps have the id `a`"),
        ([step("a", "send_email", "b"), step("b", "send_email", "a")], "wait for each other"),
        ([step("a", "scan_receipt"), step("b", "draw_chart", "a")], "takes text/csv"),
    ],
)
def test_faults_are_named(shop, steps, message):
    plan = shop.check({"steps": steps})
    assert not plan.ok
    assert message in plan.problems[0].message


@pytest.mark.parametrize(
    ("output", "wanted", "message"),
    [
        ("total", "message", "is number"),
        ("sum", "message", "no output `sum`"),
        ("total", "x", "no input `x`"),
    ],
)
def test_a_stated_proof_is_not_believed(shop, output, wanted, message):
    edge = {"source": "a", "target": "b", "output": output, "input": wanted, "status": "proved"}
    plan = shop.check({"steps": [step("a", "list_invoices"), step("b", "send_email")], "edges": [edge]})
    assert message in plan.problems[-1].message
    assert [edge.status for edge in plan.edges] == ["order"]


def test_a_plan_of_the_wrong_shape_is_refused(shop):
    with pytest.raises(SkillcError, match=r"steps\.0\.id"):
        shop.check({"steps": [{"skill": "send_email"}]})
