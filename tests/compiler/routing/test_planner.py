import pytest

from compiler import Library, SkillcError


def skills(plan):
    return [step.skill for step in plan.steps]


def test_a_result_flows_to_the_step_that_refers_to_it(shop):
    plan = shop.route("Get the weather in Oslo and translate the forecast into French.")
    assert skills(plan) == ["get_weather", "translate_text"]
    [edge] = plan.edges
    assert (edge.output, edge.input, edge.status) == ("forecast", "text", "proved")
    assert plan.steps[1].arguments == ("to",)
    assert 0 < plan.tokens.plan < plan.tokens.library


def test_independent_reads_share_a_stage_and_then_orders_them(shop):
    assert len(shop.route("Get the weather in Oslo and search for the customer Ada.").stages) == 1
    plan = shop.route("Get the weather in Oslo, then search for the customer Ada.")
    assert [(step.needs, step.after) for step in plan.steps] == [((), ()), ((), ("s1",))]


def test_steps_run_in_the_order_of_time(shop):
    plan = shop.route("Deploy the billing service after backing up the database.")
    assert skills(plan) == ["backup_database", "deploy_service"]
    assert plan.stages == (("s1",), ("s2",))


@pytest.mark.parametrize(
    "task",
    [
        "Back up the database. Do not delete the customer.",
        "Back up the database, but don't delete any customer.",
        "Back up the database without deleting a customer.",
        "Back up the database. Customers must not be deleted.",
        "Back up the database. Never send an email, delete a customer or deploy the service.",
        "Yesterday our intern deleted a customer. Back up the database. Thanks!",
    ],
)
def test_constraints_and_background_are_not_steps(shop, task):
    assert skills(shop.route(task)) == ["backup_database"]


def test_one_skill_can_take_two_steps(shop):
    plan = shop.route("Get the weather in Oslo, then get the weather in Rome.")
    assert skills(plan) == ["get_weather", "get_weather"]


def test_an_id_that_the_task_lacks_is_looked_up(shop):
    plan = shop.route("List the invoices of Ada Lovelace")
    assert [(step.skill, step.role) for step in plan.steps] == [
        ("search_customers", "lookup"),
        ("list_invoices", "task"),
    ]
    assert [(edge.input, edge.status) for edge in plan.edges] == [("customer_id", "proved")]
    assert skills(shop.route("List the invoices of the customer with ID C-1042")) == ["list_invoices"]


def test_an_id_that_nothing_finds_is_reported(shop):
    plan = shop.route("List the invoices of Ada Lovelace", without=["search_customers"])
    assert [problem.kind for problem in plan.problems] == ["missing-input"]


def test_a_converter_joins_two_formats(shop):
    plan = shop.route("Scan the receipt and draw a bar chart of it")
    assert skills(plan) == ["scan_receipt", "pdf_to_csv", "draw_chart"]
    assert [(edge.type, edge.status) for edge in plan.edges] == [
        ("application/pdf", "proved"),
        ("text/csv", "proved"),
    ]


def test_a_file_that_the_task_names_is_converted(shop):
    assert skills(shop.route("", steps=["draw a bar chart from sales.pdf"])) == ["pdf_to_csv", "draw_chart"]


def test_a_plan_that_cannot_be_typed_names_the_clash(shop):
    plan = shop.route("Scan the receipt and draw a bar chart of it", without=["pdf_to_csv"])
    [problem] = plan.problems
    assert not plan.ok
    assert "`scan` is application/pdf, and `table` takes text/csv" in problem.message
    assert [edge.status for edge in plan.edges] == ["order"]


def test_types_overrule_relevance(model, shop_tools, tool):
    rival = tool("plot_chart", "Plot a bar chart", {"document": "application/pdf"})
    library = Library.open(servers={"shop": [*shop_tools, rival]})
    plan = library.route("Scan the receipt and draw a bar chart of it", without=["pdf_to_csv"])
    assert skills(plan) == ["scan_receipt", "plot_chart"]
    assert plan.ok
    assert plan.steps[1].fallbacks == ()


def test_a_step_that_nothing_fits_is_reported(shop):
    plan = shop.route("Back up the database, then water my tomato plants")
    assert skills(plan) == ["backup_database", None]
    assert [(problem.kind, problem.steps) for problem in plan.problems] == [("no-skill", ("s2",))]


def test_own_steps_are_kept_as_they_are(shop):
    plan = shop.route("", steps=["get the weather and the tides in Oslo", "knit a scarf", "send_email"])
    assert [step.skill is None for step in plan.steps] == [False, True, False]
    assert plan.steps[2].skill == "send_email"


def test_a_fallback_does_the_same_job(shop):
    assert shop.route("Get the weather in Oslo").steps[0].fallbacks == ("fetch_weather_report",)
    assert shop.route("Search for the customer Ada").steps[0].fallbacks == ()


def test_repair_replaces_only_the_failed_skill(shop):
    plan = shop.route(
        "Back up the database, then get the weather in Oslo and translate the forecast to Dutch"
    )
    repaired = shop.repair(plan.model_dump(mode="json"), "s2", done=["s1"])
    assert skills(repaired) == ["backup_database", "fetch_weather_report", "translate_text"]
    assert [(step.id, step.done) for step in repaired.steps] == [("s1", True), ("s2", False), ("s3", False)]
    assert repaired.steps[2].needs == ("s2",)
    again = shop.repair(repaired, "s2")
    assert skills(again) == ["backup_database", None, "translate_text"]
    assert again.failed == ("get_weather", "fetch_weather_report")
    assert again.steps[0].done


def test_repair_finds_another_helper(model, shop_tools, tool):
    spare = tool("convert_pdf", "Convert PDF tables", {"file": "application/pdf"}, {"rows": "text/csv"})
    library = Library.open(servers={"shop": [*shop_tools, spare]})
    plan = library.route("Scan the receipt and draw a bar chart of it")
    repaired = library.repair(plan, "s2", done=["s1"])
    assert {plan.steps[1].skill, repaired.steps[1].skill} == {"pdf_to_csv", "convert_pdf"}
    assert repaired.ok


def test_repair_does_not_redo_a_finished_lookup(shop):
    plan = shop.route("List the invoices of Ada Lovelace, then get the weather in Oslo")
    repaired = shop.repair(plan, "get_weather", done=["s1"])
    assert skills(repaired) == ["search_customers", "list_invoices", "fetch_weather_report"]


@pytest.mark.parametrize(("failed", "done"), [("s9", []), ("s1", ["s9"]), ("s1", ["s1"])])
def test_repair_refuses_steps_that_make_no_sense(shop, failed, done):
    with pytest.raises(SkillcError, match=r"s[19]"):
        shop.repair(shop.route("Get the weather in Oslo"), failed, done)


def test_a_skill_in_hard_conflict_is_passed_over(model, skill):
    skill("install-deps", "- Always use pnpm as the package manager.", "Install the project's dependencies.")
    skill(
        "publish-package", "- Always use yarn as the package manager.", "Publish a package to the registry."
    )
    task = "Install the dependencies, then publish the package"
    assert [problem.kind for problem in Library.open(["src"]).route(task).problems] == ["conflict"]
    skill("publish-release", "- Tag the commit.", "Publish a package release to the registry.")
    plan = Library.open(["src"]).route(task)
    assert skills(plan) == ["install-deps", "publish-release"]
    assert plan.ok
    assert plan.steps[1].fallbacks == ()


def test_skill_folders_are_typed_by_their_metadata_or_their_words(model, skill):
    skill("scan", "Scan.", "Scan a paper receipt.", head="metadata:\n  outputs: 'scan: pdf'\n")
    skill("tables", "Convert.", "Convert PDF documents to CSV.")
    skill(
        "chart", "Draw.", "Draw a bar chart.", head="metadata:\n  inputs: 'table: text/csv, title: string?'\n"
    )
    plan = Library.open(["src"]).route("Scan the receipt and draw a bar chart of it")
    assert skills(plan) == ["scan", "tables", "chart"]
    assert [(edge.status, edge.inferred) for edge in plan.edges] == [("unknown", True)] * 2


def test_requests_past_the_limit_are_reported(shop):
    plan = shop.route("Back up the database. " * 70)
    assert [problem.kind for problem in plan.problems] == ["unread"]


def test_requests_that_one_skill_serves_are_joined(shop):
    plan = shop.route("Deploy the billing service and roll it out to production")
    assert [step.text for step in plan.steps] == ["Deploy the billing service; roll it out to production"]


def test_a_written_step_with_no_text_is_repaired_by_its_skills_job(shop):
    repaired = shop.repair({"steps": [{"id": "a", "skill": "get_weather"}]}, "a")
    assert skills(repaired) == ["fetch_weather_report"]
