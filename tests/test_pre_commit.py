"""Real commits, through the real pre-commit and this repository's own hook file."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGED = (
    "compiler",
    "grammar",
    "solver",
    "llm_bridge",
    "pyproject.toml",
    "README.md",
    ".pre-commit-hooks.yaml",
)


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def commit(cwd=None):
    run("git", "add", "-A", cwd=cwd)
    return run("git", "commit", "--allow-empty", "-m", "change", cwd=cwd)


@pytest.fixture
def install(project, tmp_path, monkeypatch, write):
    """pre-commit builds and installs skillc as it would for a user. Only the dependencies are borrowed."""
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    settings = {
        "GIT_CONFIG_GLOBAL": write(tmp_path / "gitconfig", "[user]\nname = t\nemail = t@example.com\n"),
        "PRE_COMMIT_HOME": tmp_path / "pre-commit",
        "PYTHONPATH": sysconfig.get_path("purelib"),
        **dict.fromkeys(("PIP_NO_DEPS", "PIP_NO_INDEX", "PIP_IGNORE_INSTALLED"), 1),
        # pip reads this one the other way round.
        "PIP_NO_BUILD_ISOLATION": 0,
    }
    for name, value in settings.items():
        monkeypatch.setenv(name, str(value))
    release = tmp_path / "skillc"
    release.mkdir()
    for name in PACKAGED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, release / name)
    for folder in (release, project):
        run("git", "init", cwd=folder)
    assert commit(release).returncode == 0
    revision = run("git", "rev-parse", "HEAD", cwd=release).stdout.strip()

    def install(*hooks):
        listed = ", ".join(f"{{id: {hook}}}" for hook in hooks)
        write(
            ".pre-commit-config.yaml", f"repos: [{{repo: '{release}', rev: '{revision}', hooks: [{listed}]}}]"
        )
        installed = run(sys.executable, "-m", "pre_commit", "install", "--install-hooks")
        assert installed.returncode == 0, installed.stdout

    return install


def passes():
    done = commit()
    assert done.returncode == 0 and "Passed" in done.stdout, done.stdout


def is_refused(phrase):
    done = commit()
    assert done.returncode != 0 and phrase in done.stdout, done.stdout
    run("git", "reset", "--hard")


def test_commits_pass_and_fail_as_they_should(install, skill, skillc, write):
    skill("a", "- Use pnpm.")
    skill("b", "- Use Jest.")
    skill("old", "- Write dates as YYYY-MM-DD.", under=".claude/skills")
    skill("older", "- Write dates as DD/MM/YYYY.", under=".claude/skills")
    assert skillc("build", "src", "-o", "out").code == commit().returncode == 0

    install("skillc-verify", "skillc-check-new")
    passes()
    skill("a", "- Use yarn.")
    is_refused("“Use pnpm.”")
    shutil.rmtree("src/b")
    is_refused("`b` was deleted")
    skill("a", "- Use yarn.")
    assert skillc("build", "src", "-o", "out").code == 0
    passes()
    skill("new", "- Write dates as MM/DD/YYYY.", under=".claude/skills")
    is_refused("MM/DD/YYYY")

    install("skillc-check")
    is_refused("hard conflict")
    install("skillc-check")
    write("skillc.toml", 'prefer = ["old"]\n')
    passes()
