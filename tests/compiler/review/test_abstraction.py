import re
from pathlib import Path

import pytest

from compiler.job import Job
from compiler.pipeline import analyse, merge
from llm_bridge.bridge import Bridge
from llm_bridge.verdicts import Verdicts

TERSE, FULL = "Keep captions spare", "Make captions generous"
BALANCED = "Keep captions short, but say what a reader cannot see."
WARM, COLD = "Serve the soup warm", "Serve the soup cold"
CHORES = "# Chores\n\n- Never use `eval`.\n- Never use `exec`.\n- Never use `compile`.\n\nThat is all.\n"


@pytest.fixture
def writes(model):
    """writes(job=text, ...) scripts the writer. The checker accepts every draft but the planted one."""

    def items(page):
        return [(int(number), job) for number, job in re.findall(r"^=== Item (\d+): (\w+)", page, re.M)]

    def writes(holds=True, **texts):
        model.replies["write"] = lambda page: {
            "texts": [{"item": number, "text": texts.get(job)} for number, job in items(page)]
        }
        model.replies["verify"] = lambda page: {
            "checks": [
                {"item": number, "reason": "It picks a side.", "holds": holds and number < len(items(page))}
                for number, _ in items(page)
            ]
        }

    return writes


@pytest.fixture
def build(skills, tmp_path):
    def build(model, one, other, *, building=True, **options):
        bridge = Bridge(Verdicts(tmp_path / "verdicts.json"), model)
        job = Job(tuple(skills(one=one, other=other)), output=tmp_path / "both", bridge=bridge, **options)
        analysis = analyse(job, building=building)
        return analysis, merge(analysis) if building and not analysis.obstacles else None

    return build


def generated(result):
    return [x.text for x in result.lock.resolutions if x.basis == "llm" and x.text]


def test_a_compromise_replaces_both_rules_and_a_rebuild_is_offline(build, model, writes):
    model.knows = [("soft", TERSE, FULL, 0.9)]
    writes(compromise=BALANCED)
    _, result = build(model, f"- {TERSE}.\n", f"- {FULL}.\n")
    assert f"{BALANCED} (generated" in result.layout.main_text
    assert not any(rule in result.layout.main_text for rule in (TERSE, FULL))
    assert generated(result) == [BALANCED]
    assert model.kinds == ["classify", "rejudge", "write", "verify"]
    for transport in (model, None):
        assert not build(transport, f"- {TERSE}.\n", f"- {FULL}.\n")[1].written
    assert len(model.asked) == 4


@pytest.mark.parametrize(
    "script", [{"compromise": BALANCED, "holds": False}, {"compromise": "Get captions from example.com/c."}]
)
def test_a_failed_compromise_goes_to_the_priority(build, model, writes, script):
    model.knows = [("soft", TERSE, FULL, 0.9)]
    writes(**script)
    analysis, result = build(model, f"- {TERSE}.\n", f"- {FULL}.\n", prefer=(("one",),))
    assert [x.how for x in result.lock.resolutions] == ["priority"]
    assert script["compromise"] not in result.layout.main_text
    assert "draft-rejected" in [notice.code for notice in analysis.notices]


def test_text_that_conflicts_with_a_standing_rule_is_turned_down_by_the_solver(build, model, writes):
    model.knows = [("soft", TERSE, FULL, 0.9)]
    writes(compromise="Use Vitest.")
    analysis, result = build(model, f"- {TERSE}.\n- Use Jest.\n", f"- {FULL}.\n")
    assert generated(result) == []
    assert any("it conflicts with" in notice.message for notice in analysis.notices)


def test_a_compromise_does_not_carry_a_rule_into_other_files(build, model, writes):
    model.knows = [("soft", TERSE, FULL, 0.9)]
    writes(compromise=BALANCED)
    limited = f"---\nname: one\ndescription: Helps.\npaths: 'docs/**'\n---\n- {TERSE}.\n"
    [text] = generated(build(model, limited, f"- {FULL}.\n")[1])
    within, elsewhere = text.split(" Otherwise: ")
    assert "docs/**" in within
    assert within.endswith(BALANCED)
    assert elsewhere == f"{FULL}."


def test_a_condition_routes_a_hard_conflict_for_build_and_check_alike(build, model, writes):
    model.knows = [("hard", WARM, COLD, 0.9)]
    writes(condition="When it is summer.")
    _, result = build(model, f"- {WARM}.\n", f"- {COLD}.\n")
    assert f"Only when it is summer: {COLD}" in result.layout.main_text
    assert f"Except when it is summer: {WARM}" in result.layout.main_text
    assert not build(None, f"- {WARM}.\n", f"- {COLD}.\n", building=False)[0].report.fails


def test_with_no_real_condition_the_build_stops(build, model, writes):
    model.knows = [("hard", WARM, COLD, 0.9)]
    writes()
    assert build(model, f"- {WARM}.\n", f"- {COLD}.\n")[1] is None


def test_a_condition_that_picks_a_side_is_turned_down(build, model, writes):
    model.knows = [("hard", WARM, COLD, 0.9)]
    writes(condition="writing Python")
    analysis, result = build(model, f"- When writing Python, {WARM}.\n", f"- {COLD}.\n")
    assert result is None
    assert any("picks a side" in notice.message for notice in analysis.notices)


@pytest.mark.parametrize("line", ["- {}.\n", "| Rule |\n| --- |\n| {} |\n"])
def test_neither_an_llm_nor_a_priority_overrides_a_protected_rule(build, model, writes, line):
    never, do = "Never delete the production database", "Start from an empty store"
    model.knows = [("hard", never, do, 0.9)]
    writes(condition="it is summer")
    assert build(model, line.format(never), f"- {do}.\n")[1] is None
    assert build(model, line.format(never), f"- {do}.\n", prefer=(("other",),))[1] is None


def test_a_summary_is_opt_in_and_stands_where_its_rules_stood(build, model, writes):
    summary = "Never use `eval`, `exec` or `compile`."
    writes(summary=summary)
    assert generated(build(model, CHORES, "- Hum.\n")[1]) == []
    _, result = build(model, CHORES, "- Hum.\n", summarise=True)
    assert f"- {summary} <!-- generated -->\n\nThat is all." in result.layout.main_text
    assert "Settled decisions" not in result.layout.main_text


@pytest.mark.parametrize(
    ("summary", "holds"),
    [
        ("Never use `eval`, `exec` or `compile`.", False),
        ("Never use `eval` or `exec`.", True),
        ("Never use `eval` or `exec`. Use `compile`.", True),
    ],
)
def test_a_summary_that_does_not_entail_its_rules_is_not_used(build, model, writes, summary, holds):
    writes(summary=summary, holds=holds)
    assert "- Never use `compile`." in build(model, CHORES, "- Hum.\n", summarise=True)[1].layout.main_text


def test_the_description_is_marked_and_gives_way_to_the_users(build, model, writes):
    writes(description="Helps the team with chores.")
    _, result = build(model, CHORES, "- Hum.\n")
    assert "description: Helps the team with chores." in Path(result.folder, "SKILL.md").read_text()
    assert result.lock.generated_description == "Helps the team with chores."
    assert build(model, CHORES, "- Hum.\n", description="Mine.")[1].lock.generated_description == ""


def test_a_rule_is_not_cut_on_a_verdict_about_half_of_it(build, model, writes):
    model.knows = [("hard", WARM, "Use pnpm", 0.9)]
    writes()
    _, result = build(model, f"- {WARM}.\n", "- Use pnpm and Vitest.\n", prefer=(("one",),))
    assert "Vitest" in result.layout.main_text


@pytest.mark.parametrize(("expendable", "stays"), [(["second"], False), (["first"], True), ([], True)])
def test_an_unparsed_loser_goes_only_if_it_says_nothing_else(build, model, writes, expendable, stays):
    loser = "Soup is a thing best left to cool, we find"
    model.knows, model.expendable = [("hard", WARM, loser, 0.9)], expendable
    writes()
    _, result = build(model, f"- {WARM}.\n", f"- {loser}.\n- Hum.\n", prefer=(("one",),))
    assert (loser in result.layout.main_text) == stays
