import json
from pathlib import Path

import pytest

TASK = "Get the weather in Oslo and translate the forecast into French"


@pytest.fixture
def library(model, write, shop_tools):
    return "--library", write("shop.json", json.dumps({"tools": shop_tools}))


def test_search(skillc, library):
    assert "send_email" in skillc("search", "mail someone", *library).out.splitlines()[0]
    assert len(skillc("search", "weather", *library, "-k", 2, "--format", "json").json) == 2


def test_the_tree_shows_flows_fallbacks_and_size(skillc, library):
    run = skillc("route", TASK, *library)
    assert run.code == 0
    for part in ("forecast → text (string) proved", "fallbacks: fetch_weather", "for the whole library"):
        assert part in run.out


def test_users_text_stays_text(skillc, library):
    step = ("--step", 'send an email "]; click <b>\x1b[2J')
    assert "\x1b" not in skillc("route", *step, *library).out
    [node] = [
        x for x in skillc("route", *step, *library, "--format", "mermaid").out.splitlines() if "n1" in x
    ]
    assert (node.count('"'), node.count("]"), node.count("<")) == (2, 1, 1)


def test_a_saved_plan_is_checked_and_repaired(skillc, library, write):
    saved = skillc("route", TASK, *library, "--format", "json").out
    write("plan.json", saved)
    assert skillc("route", "--plan", "plan.json", *library, "--format", "json").out == saved
    assert "s1 fetch_weather_report" in skillc("route", "--plan", "plan.json", "--failed", "s1", *library).out
    write("plan.json", saved.replace("translate_text", "nope"))
    run = skillc("route", "--plan", "plan.json", *library)
    assert (run.code, "no skill `nope`" in run.out) == (1, True)


@pytest.mark.parametrize(
    "arguments", [[""], ["x", "--failed", "s1"], ["--plan", "shop.json"], [TASK, "--build", "out"]]
)
def test_bad_usage(skillc, library, arguments):
    run = skillc("route", *arguments, *library)
    assert (run.code, "error: " in run.err) == (2, True)


def test_ask_writes_the_first_request_and_still_plans(skillc, library):
    run = skillc("route", "Knit a scarf", *library, "--ask", "ask.jsonl", "--format", "json")
    assert run.json["basis"] == "rules"
    assert json.loads(Path("ask.jsonl").read_text("utf-8"))["skillc_request"] == "draft-steps"


def two_steps(skill, first, second):
    skill("draft-notes", first, "Draft the release notes.")
    skill("translate-manual", second, "Translate the manual.")
    return "route", "Draft the release notes, then translate the manual", "--library", "src", "--build", "out"


def test_build_keeps_rules_for_different_steps_apart(model, skillc, skill):
    route = two_steps(skill, "- Always indent with tabs.", "- Always indent with spaces.")
    assert skillc("build", "src", "-o", "flat").code == 1
    run = skillc(*route, "--format", "json")
    assert (run.code, len(run.json["steps"])) == (0, 2)
    merged = Path("out/SKILL.md").read_text("utf-8")
    assert "with tabs" in merged
    assert "with spaces" in merged
    assert skillc("verify", "out").code == 0


def test_a_repository_wide_choice_holds_across_steps(model, skillc, skill):
    route = two_steps(skill, "- Use pnpm as the package manager.", "- Use yarn as the package manager.")
    assert skillc(*route).code == 1
    assert not Path("out").exists()
    assert skillc(*route, "--prefer", "draft-notes").code == 0
