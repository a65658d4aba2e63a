import json
from pathlib import Path

import compiler


def test_three_rivals_are_one_finding_with_three_places(skillc, write):
    write("CLAUDE.md", "Use npm.")
    write(".cursor/rules/js.mdc", "---\nglobs: *.ts\n---\nUse pnpm.")
    write(".github/copilot-instructions.md", "Use yarn.")
    run = skillc("check")
    assert run.code == 1 and run.out.count("error: ") == 1
    assert all(place in run.out for place in ("CLAUDE.md:1", "js.mdc:4", "copilot-instructions.md:1"))


def test_a_choice_beside_a_ban_on_its_rival_is_no_conflict(skillc, skill):
    run = skillc("check", skill("a", "- Use pnpm."), skill("b", "- Never use npm."))
    assert run.code == 0 and "0 errors, 0 warnings" in run.out


def test_a_joint_conflict_lists_its_minimal_core(skill):
    rules = ["Use Jest or Vitest.", "Never use Jest.", "Never use Vitest.", "Never use Mocha."]
    report = compiler.check([skill(f"s{n}", f"- {rule}") for n, rule in enumerate(rules)])
    words = {directive.id: directive.text for directive in report.directives}
    (conflict,) = (found for found in report.interactions if found.is_conflict)
    assert (conflict.kind, conflict.basis) == ("hard", "solver")
    assert sorted(words[each] for each in conflict.directives) == sorted(rules[:3])


def test_globs_decide_whether_rules_meet_and_give_a_witness(skillc, write):
    write("a.mdc", "---\nglobs: src/**\n---\n- Indent with tabs.")
    write("b.mdc", "---\nglobs: **/*.py\n---\n- Indent with 4 spaces.")
    write("c.mdc", "---\nglobs: docs/*.txt\n---\n- Indent with 2 spaces.")
    run = skillc("check", ".")
    assert "both apply in src/example.py" in run.out and "c.mdc" not in run.out


def test_json_is_the_python_report_and_nothing_is_written(skillc, skill):
    sources = [skill("a", "- Use pnpm.\n- Greet the reader warmly."), skill("b", "- Use npm.")]
    before = set(Path().rglob("*"))
    run = skillc("check", *sources, "--format", "json")
    assert json.loads(run.out) == compiler.check(sources).model_dump(mode="json")
    assert set(Path().rglob("*")) == before
    assert run.json["coverage"]["decided"] + run.json["coverage"]["undecided"] == 3


def test_inserting_a_line_changes_no_other_id(skill):
    before = compiler.check([skill("a", "- Use pnpm.\n- Sign the note.")]).directives
    after = compiler.check([skill("a", "- Greet the reader.\n- Use pnpm.\n- Sign the note.")]).directives
    assert [x.id for x in before] == [x.id for x in after[1:]]


def test_a_solver_that_gives_up_leaves_the_rules_undecided(skill, monkeypatch):
    monkeypatch.setattr("solver.engine.WORK_LIMIT", 1)
    report = compiler.check([skill("gives", "- Use pnpm."), skill("up", "- Use npm.")])
    assert not report.fails and report.coverage.undecided == 2
    assert {notice.code for notice in report.notices} >= {"undecided"}


def test_escape_codes_in_a_skill_do_not_reach_the_terminal(skillc, skill):
    run = skillc(
        "check", skill("a", "## \x1b[2J\n\n- Use pnpm \x1b[31m."), skill("b\x1b[0m", "- Use npm."), "--all"
    )
    assert "\x1b" not in run.text


def test_a_damaged_cache_is_only_a_miss(skillc, skill, monkeypatch, tmp_path):
    monkeypatch.setenv("SKILLC_CACHE_DIR", str(tmp_path / "cache"))
    sources = [skill("a", "- Use pnpm."), skill("b", "- Use npm.")]
    first = skillc("check", *sources).out
    for entry in (tmp_path / "cache").rglob("*"):
        if entry.is_file():
            entry.write_bytes(entry.read_bytes().replace(b"pnpm", b"yarn")[:-3])
    assert skillc("check", *sources).out == first
