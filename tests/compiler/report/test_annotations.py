"""SARIF and GitHub's workflow commands."""

import re

import pytest
from sarif_pydantic import Sarif


@pytest.fixture
def rivals(skill):
    skill("a", "- Use pnpm.\n- Use double quotes for strings.")
    skill("b", "Intro.\n\n- Use npm.\n- Use double quotes for strings.", under="src/x, y")


def place(location):
    physical = location["physicalLocation"]
    return physical["artifactLocation"]["uri"], physical["region"]["startLine"]


def test_sarif_gives_each_side_a_result_that_links_to_the_other(rivals, skillc):
    run = skillc("check", "src", "--format", "sarif")
    assert (run.code, Sarif.model_validate(run.json).version) == (1, "2.1.0")
    (own,) = run.json["runs"]
    first, second = ("src/a/SKILL.md", 6), ("src/x%2C%20y/b/SKILL.md", 8)
    sides = {(place(x["locations"][0]), place(x["relatedLocations"][0])) for x in own["results"]}
    assert sides == {(first, second), (second, first)}
    assert {(x["ruleId"], x["level"]) for x in own["results"]} == {("hard-conflict", "error")}
    assert all("](1)" in x["message"]["text"] for x in own["results"])
    assert "hard-conflict" in {x["id"] for x in own["tool"]["driver"]["rules"]}
    region = own["results"][0]["locations"][0]["physicalLocation"]["region"]
    assert "- Use pnpm."[region["startColumn"] - 1 : region["endColumn"] - 1] == "Use pnpm."
    assert own["properties"]["coverage"]["directives"] == 4


def test_sarif_lists_repeats_on_request_and_no_settled_conflict(rivals, skillc):
    run = skillc("check", "src", "--prefer", "a", "--all", "--format", "sarif")
    assert (run.code, {x["ruleId"] for x in run.json["runs"][0]["results"]}) == (0, {"repeat"})


def test_sarif_paths_start_at_the_repository_and_alerts_outlive_edits(rivals, skillc, edit, monkeypatch):
    def alerts(source):
        results = skillc("check", source, "--format", "sarif").json["runs"][0]["results"]
        return [(place(x["locations"][0])[0], x["partialFingerprints"]) for x in results]

    before = alerts("src")
    edit("src/a/SKILL.md", "- Use pnpm.", "Hello.\n\n- Use pnpm.")
    monkeypatch.chdir("src")
    assert alerts(".") == before


def test_workflow_commands_name_the_line_and_the_other_side(rivals, skillc):
    run = skillc("check", "src", "--format", "github")
    first, second, coverage = run.out.splitlines()
    assert run.code == 1
    assert (
        first.startswith("::error file=src/a/SKILL.md,line=6,endLine=6,") and "src/x, y/b/SKILL.md:8" in first
    )
    assert second.startswith("::error file=src/x%2C y/b/SKILL.md,line=8,")
    assert "4 directives" in coverage


def test_skill_text_stays_text(skill, skillc):
    skill("a", "- Use pnpm for [this](2) {0} 100%0A\n  ::warning::x \x1b[2J.")
    skill("b", "- Use npm.", under="src/new\n::line")
    commands = skillc("check", "src", "--format", "github").out
    assert "100%250A" in commands and "\x1b" not in commands
    assert all(re.match(r"::\w+ (file|title)=[^:]*::", line) for line in commands.splitlines())
    message = skillc("check", "src", "--format", "sarif").json["runs"][0]["results"][0]["message"]["text"]
    assert r"\[this\](2) {{0}}" in message and "\x1b" not in message
