import io
import shlex
import tomllib
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def rivals(skill):
    skill("a", "- Use pnpm.\n- Greet the reader.")
    skill("b", "- Use npm.\n- Sign the note.")


def built(skillc):
    assert skillc("build", "src", "-o", "out").code == 0
    return Path("out/SKILL.md").read_text(encoding="utf-8")


def test_the_printed_command_settles_the_finding(skillc):
    command = skillc("check", "src").out.split("settle it: ")[1].splitlines()[0]
    assert skillc(*shlex.split(command, comments=True)[1:]).code == 0
    assert skillc("check", "src").code == 0
    assert "Use npm." not in built(skillc)


def test_a_route_keeps_both_rules_under_opposite_conditions(skillc):
    skillc("resolve", "src", "--pick", "a", "--when", "the project is a monorepo")
    text = built(skillc)
    assert "Use pnpm (only when the project is a monorepo)." in text
    assert "Use npm (except when the project is a monorepo)." in text


def test_a_replacement_stands_for_both(skillc):
    skillc("resolve", "src", "--replace", "Follow the lock file that is already there.")
    text = built(skillc)
    assert "Follow the lock file that is already there." in text and "npm." not in text


def test_a_replacement_may_not_bring_a_conflict_of_its_own(skillc, skill):
    skill("c", "- Never use yarn.")
    run = skillc("resolve", "src", "--replace", "Use yarn.")
    assert run.code == 2 and "conflicts with the replacement" in run.err
    assert not Path("skillc.toml").exists()


def test_a_dismissal_stays_visible_and_is_flagged_when_stale(skillc, skill):
    skillc("resolve", "src", "--dismiss", "different repositories")
    run = skillc("check", "src", "--format", "json")
    assert run.code == 0 and run.json["interactions"][0]["settled"] == "dismissed: different repositories"
    skill("b", "- Use yarn.")
    run = skillc("check", "src")
    assert run.code == 1 and "`b` has no rule “Use npm.”" in run.out
    skillc("resolve", "src", "--prune")
    assert "has no rule" not in skillc("check", "src").out


def test_a_decision_survives_edits_elsewhere(skillc, skill):
    skillc("resolve", "src", "--pick", "b")
    skill("a", "# New title\n\n- Wave.\n- Use pnpm.")
    assert "Use pnpm." not in built(skillc)


def test_a_priority_for_one_decision_comes_before_the_general_one(skillc, write):
    key = skillc("check", "src", "--format", "json").json["interactions"][0]["decision"]
    write("skillc.toml", f'prefer = ["a", "b"]\n[prefer_for]\n"{key}" = ["b"]\n')
    assert "Use pnpm." not in built(skillc)


def test_pyproject_keeps_its_comments_and_line_ends(skillc, write):
    write("pyproject.toml", b"# ours\r\n[tool.skillc]\r\nversion = 1\r\n\r\n[tool.other]\r\nx = 1 # kept\r\n")
    skillc("resolve", "src", "--pick", "a")
    saved = Path("pyproject.toml").read_bytes()
    assert saved.startswith(b"# ours\r\n") and b"x = 1 # kept\r\n" in saved
    assert tomllib.loads(saved.decode())["tool"]["skillc"]["decisions"][0]["action"] == "pick"


def test_on_a_terminal_it_asks_once_for_each_decision(skillc, skill, monkeypatch):
    skill("c", "- Use yarn.\n- Indent with tabs.")
    skill("d", "- Indent with 2 spaces.")
    typed = io.StringIO("9\n2\nd\nother projects\n")
    typed.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", typed)
    run = skillc("resolve", "src")
    assert run.code == 0 and "Type one of" in run.out
    decisions = tomllib.loads(Path("skillc.toml").read_text(encoding="utf-8"))["decisions"]
    assert [decision["action"] for decision in decisions] == ["pick", "dismiss"]


def test_without_a_terminal_it_says_which_flags_to_use(skillc):
    run = skillc("resolve", "src")
    assert run.code == 2 and "--pick" in run.err


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ("version = 9", "unknown config version 9"),
        ("prefer = [“a”]", "straight quotes"),
        ('base_url = "http://localhost"', "base_url: unknown key"),
        ('[[decisions]]\naction = "dismiss"\nrules = [{source = "a", quote = "x"}]', "needs `reason`"),
        ('[[targets]]\nsources = ["src"]', "targets[0].output: Field required"),
    ],
)
def test_a_bad_config_names_its_fault(skillc, write, config, cause):
    write("skillc.toml", config)
    run = skillc("check", "src")
    assert run.code == 2 and "skillc.toml" in run.err and cause in run.err


def test_a_named_decision_overrules_a_priority(skillc, write):
    write("skillc.toml", 'prefer = ["a"]\n')
    assert skillc("resolve", "src", "--decision", "js.package-manager", "--pick", "b").code == 0
    assert "Use pnpm." not in built(skillc)
