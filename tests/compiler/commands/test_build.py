import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import skills_ref

import compiler

EXAMPLE = Path(compiler.__file__).parents[1] / "specs" / "example"


def tree(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def merged(name="out/SKILL.md"):
    return Path(name).read_text(encoding="utf-8")


@pytest.fixture
def rivals(skill):
    return skill("a", "- Use pnpm.\n- Greet the reader."), skill("b", "- Use npm.\n- Sign the note.")


def test_the_example_builds_and_shows_each_kind_of_resolution(skillc, project):
    shutil.copytree(EXAMPLE, project, dirs_exist_ok=True, ignore=shutil.ignore_patterns("build"))
    before = tree("skills")
    assert skillc("build").code == 0
    assert tree("skills") == before
    output = Path("build/spreadsheet-work")
    assert skills_ref.validate(output) == []
    lock = compiler.build(["skills"], output, config="skillc.toml").lock
    assert {x.how for x in lock.resolutions} == {"disjoint", "priority", "pick", "route", "replace", "repeat"}
    assert {x.reason for x in lock.edits} >= {"cut", "moved", "narrowed", "note", "path"}


def test_a_hard_conflict_stops_the_build_whatever_the_order(skillc, rivals):
    for sources in (rivals, rivals[::-1]):
        run = skillc("build", *sources, "-o", "out")
        assert run.code == 1
        assert f"{rivals[0] / 'SKILL.md'}:6" in run.err and "“Use npm.”" in run.err and "--pick a" in run.err
        assert not Path("out").exists()


@pytest.mark.parametrize(("prefer", "winner", "loser"), [("a,b", "pnpm", "npm"), ("b", "npm", "pnpm")])
def test_a_priority_removes_only_the_loser(skillc, rivals, prefer, winner, loser):
    assert skillc("build", *rivals, "-o", "out", "--prefer", prefer).code == 0
    text = merged()
    assert f"Use {winner}." in text and f"Use {loser}." not in text
    assert "Greet the reader." in text and "Sign the note." in text
    assert text.index("Settled decisions") < text.index("Greet the reader.")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(["--prefer", "a,b", "--prefer", "b,a"], "cycle"), (["--prefer", "a,c"], "no source is named `c`")],
)
def test_bad_priorities_are_errors(skillc, rivals, flags, cause):
    run = skillc("build", *rivals, "-o", "out", *flags)
    assert run.code == 2 and cause in run.err


def test_the_same_inputs_give_the_same_bytes(skillc, rivals, monkeypatch, project):
    skillc("build", "src", "-o", "one/out", "--prefer", "a")
    monkeypatch.chdir("src")
    monkeypatch.setenv("SKILLC_CACHE_DIR", str(project / "empty-cache"))
    skillc("build", project / "src", "-o", "../two/out", "--prefer", "a")
    assert tree("../one/out") == tree("../two/out")


@pytest.mark.parametrize("sources", [["src"], ["src/a", "src/b", "src/out"]])
def test_output_is_never_read_as_a_source(skillc, rivals, sources):
    skillc("build", "src", "-o", "src/out", "--prefer", "a")
    first = merged("src/out/SKILL.md")
    assert skillc("build", *sources, "-o", "src/out", "--prefer", "a").code == 0
    assert merged("src/out/SKILL.md") == first


def test_the_projects_own_rule_wins_and_is_not_merged(skillc, rivals, write):
    write("AGENTS.md", "- Use pnpm.\n- Thank the reviewer.")
    assert skillc("build", rivals[1], "-o", "out", "--against", "AGENTS.md").code == 0
    assert "Use npm." not in merged() and "Thank the reviewer." not in merged()


def test_a_priority_cannot_override_a_protected_rule(skillc, skill):
    skill("careful", "- Never force push.")
    skill("bold", "- Always force push.")
    run = skillc("build", "src", "-o", "out", "--prefer", "bold")
    assert run.code == 1 and "protected" in run.err
    assert skillc("resolve", "src", "--pick", "bold").code == 0
    assert skillc("build", "src", "-o", "out").code == 0


@pytest.mark.parametrize("change", ["SKILL.md", "notes.txt", ".git/config"])
def test_edited_output_is_not_overwritten(skillc, rivals, write, change):
    skillc("build", "src", "-o", "out", "--prefer", "a")
    write(f"out/{change}", "mine")
    before = tree("out")
    run = skillc("build", "src", "-o", "out", "--prefer", "b")
    assert run.code == 2 and str(Path(change)) in run.err
    assert tree("out") == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing", "-o", "out"], "missing: no such file"),
        (["empty", "-o", "out"], "no skills or rule files"),
        (["src/a", "-o", "theirs"], "did not write"),
        (["src/a", "-o", "theirs/notes/out"], "cannot write"),
        (["src/a", "-o", "src/a/out"], "inside the source"),
        (["src/a", "-o", "My Skill"], "use -o my-skill"),
    ],
)
def test_bad_usage_names_its_cause_and_writes_nothing(skillc, rivals, write, arguments, cause):
    write("theirs/notes", "mine")
    Path("empty").mkdir()
    before = tree(".")
    run = skillc("build", *arguments)
    assert run.code == 2 and cause in run.err
    assert tree(".") == before


KILL_AT = """
import os, sys
from compiler.cli import main
left = int(sys.argv[1])
def count(event, arguments):
    global left
    if event in ("open", "os.rename", "os.remove", "os.mkdir") and "skillc-staging" in str(arguments[0]):
        left -= 1
        if left < 0:
            os._exit(9)
sys.addaudithook(count)
main(sys.argv[2:])
"""


@pytest.mark.parametrize("operations", [2, 5, 8])
def test_a_kill_leaves_a_whole_output_and_the_next_build_works(skillc, rivals, write, operations):
    write("src/a/assets/one.txt", "one")
    build = ["build", "src", "-o", "out", "--prefer"]
    skillc(*build, "b")
    new = tree("out")
    skillc(*build, "a")
    old = tree("out")
    assert subprocess.run([sys.executable, "-c", KILL_AT, str(operations), *build, "b"]).returncode == 9
    assert tree("out") in (old, new)
    assert skillc(*build, "b").code == 0
    assert tree("out") == new and sorted(os.listdir()) == [".git", "out", "src"]  # noqa: PTH208


def test_a_full_disk_leaves_the_previous_output(skillc, rivals, monkeypatch):
    skillc("build", "src", "-o", "out", "--prefer", "a")
    before = tree(".")

    def full(descriptor, mode):
        os.close(descriptor)
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("compiler.emit.write.os.fdopen", full)
    run = skillc("build", "src", "-o", "out", "--prefer", "b")
    assert run.code == 2 and "out: cannot write the output: No space left" in run.err
    assert tree(".") == before


def test_two_builds_at_once_leave_one_of_their_outputs(skillc, rivals):
    build = ["build", "src", "-o", "out", "--prefer"]
    results = [(skillc(*build, winner), tree("out"))[1] for winner in "ab"]
    shutil.rmtree("out")
    both = [subprocess.Popen([sys.executable, "-m", "compiler", *build, winner]) for winner in "ab"]
    assert [process.wait() for process in both] == [0, 0]
    assert tree("out") in results


def test_agents_md_is_written_beside_the_projects_files(skillc, rivals, write):
    write("README.md", "Ours.")
    write("src/a/assets/one.txt", "one")
    for winner in "ab":
        run = skillc("build", ".", "-o", ".", "--target", "agents", "--prefer", winner)
        assert run.code == 0 and "now are always on" in run.out
    assert merged("AGENTS.md").startswith("# ") and "Use pnpm." not in merged("AGENTS.md")
    assert merged("README.md") == "Ours." and merged("agent-rules/a/assets/one.txt") == "one"


def test_the_printed_commands_move_the_originals_out_of_the_way(skillc, skill, write):
    skill("a", "- Greet the reader.", under=".claude/skills")
    write("AGENTS.md", "- Sign the note.")
    write(".claude/rules/web.md", "---\npaths: web/**\n---\n- Mind the gap.")
    run = skillc("build", ".", "-o", ".claude/skills/all")
    first = merged(".claude/skills/all/SKILL.md")
    assert "were always on" in run.out and "agents still load 3 sources" in skillc("check").out
    commands = [line for line in run.out.splitlines() if line.startswith(("  mkdir", "  mv"))]
    subprocess.run("\n".join(commands), shell=True, check=True)
    assert "still load" not in skillc("build", "skill-sources", "-o", ".claude/skills/all").out
    assert merged(".claude/skills/all/SKILL.md") == first
    assert "still load" not in skillc("check").out


def test_with_no_sources_it_suggests_groups_and_writes_nothing(skillc, skill):
    skill("a", "- Use pnpm.", under=".claude/skills")
    skill("b", "- Use npm.", under=".claude/skills")
    skill("c", "- Greet the reader.", under=".claude/skills")
    before = tree(".")
    run = skillc("build")
    assert run.code == 0 and "skillc build .claude/skills/a .claude/skills/b -o" in run.out
    assert tree(".") == before
