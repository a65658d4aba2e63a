import subprocess
from pathlib import Path

import pytest

HOME = ".claude/skills"


def git(*arguments):
    subprocess.run(["git", "-c", "user.name=t", "-c", "user.email=t@example.com", *arguments], check=True)


@pytest.fixture
def commit(project):
    git("init", "-q")

    def commit():
        git("add", "-A")
        git("commit", "-q", "--no-verify", "--no-gpg-sign", "-m", "state")

    return commit


@pytest.fixture
def old_conflict(skill, commit):
    skill("a", "- Use pnpm.", under=HOME)
    skill("b", "- Use npm.", under=HOME)
    commit()


def test_an_old_conflict_is_left_out_however_its_lines_and_files_move(old_conflict, skillc, edit):
    edit(f"{HOME}/a/SKILL.md", "- Use pnpm.", "# Tools\n\n- Hum quietly.\n- Use pnpm.")
    Path(HOME, "b").rename(Path(HOME, "c"))
    run = skillc("check", "--since", "HEAD")
    assert (skillc("check").code, run.code, "HEAD already had them" in run.out) == (1, 0, True)


def test_only_the_new_conflict_is_reported(old_conflict, skill, skillc):
    skill("c", "- Use Jest.", under=HOME)
    skill("d", "- Use Vitest.", under=HOME)
    run = skillc("check", "--since", "HEAD")
    assert (run.code, "Jest" in run.out, "pnpm" in run.out) == (1, True, False)


def test_a_copy_of_an_old_rule_is_a_new_conflict(old_conflict, skill, skillc):
    skill("c", "- Use npm.", under=HOME)
    run = skillc("check", HOME, "--since", "HEAD")
    assert (run.code, f"{HOME}/c/" in run.out, f"{HOME}/b/" in run.out) == (1, True, False)


def test_old_words_that_now_meet_are_a_new_conflict(write, commit, edit, skillc):
    write(".cursor/rules/a.mdc", "---\nglobs: docs/**\n---\n- Write dates as YYYY-MM-DD.\n")
    write(".cursor/rules/b.mdc", "---\nglobs: site/**\n---\n- Write dates as DD/MM/YYYY.\n")
    commit()
    edit(".cursor/rules/b.mdc", "site/", "docs/")
    assert skillc("check", "--since", "HEAD").code == 1


def test_a_removed_priority_is_a_new_conflict(old_conflict, write, commit, skillc):
    write("skillc.toml", 'prefer = ["a"]\n')
    commit()
    write("skillc.toml", "version = 1\n")
    assert skillc("check", "--since", "HEAD").code == 1
    Path("skillc.toml").unlink()
    assert skillc("check", "--since", "HEAD").code == 1


def test_the_commit_that_adds_the_config_passes(old_conflict, write, skillc):
    write("skillc.toml", f'[[targets]]\noutput = "out"\nsources = ["{HOME}"]\n')
    assert skillc("check", "--since", "HEAD").code == 0


def test_from_a_subfolder_and_with_absolute_paths(old_conflict, skill, skillc, project, monkeypatch):
    monkeypatch.chdir(".claude")
    assert [skillc("check", x, "--since", "HEAD").code for x in ("skills", project / HOME)] == [0, 0]
    skill("c", "- Use yarn.", under="skills")
    assert [skillc("check", x, "--since", "HEAD").code for x in ("skills", project / HOME)] == [1, 1]


def test_before_the_first_commit_all_is_new_and_a_wrong_revision_is_an_error(commit, skill, skillc):
    skill("a", "- Use pnpm.\n", under=HOME)
    skill("b", "- Use npm.", under=HOME)
    assert [skillc("check", f"--since={x}").code for x in ("HEAD", "nowhere", "--all")] == [1, 2, 2]


def test_an_ignored_file_does_not_block_every_commit(old_conflict, write, skill, skillc):
    write(".gitignore", "CLAUDE.local.md\n")
    write("CLAUDE.local.md", "- Use yarn.\n")
    assert skillc("check", "--since", "HEAD").code == 0
    skill("c", "- Use bun.", under=HOME)
    assert skillc("check", "--since", "HEAD").code == 1
