import json
import os
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

import pytest

from compiler.cli import main


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    os.environ["SKILLC_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty working folder, marked as a repository so that no config above it is found."""
    root = tmp_path / "project"
    (root / ".git").mkdir(parents=True)
    monkeypatch.chdir(root)
    return root


@pytest.fixture
def write(project):
    def write(path, text):
        file = Path(path)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
        return file

    return write


@pytest.fixture
def skill(write):
    """skill("a", "- Use pnpm.") writes src/a/SKILL.md and returns the folder. `head` is more frontmatter."""

    def skill(name, body, description=None, head="", under="src"):
        summary = json.dumps(description or f"Conventions of team {name}.")
        text = f"---\nname: {name}\ndescription: {summary}\n{head}---\n\n{dedent(body).strip()}\n"
        return write(f"{under}/{name}/SKILL.md", text).parent

    return skill


@pytest.fixture
def skillc(project, capsys):
    """Runs the command line in this process."""

    def skillc(*arguments):
        capsys.readouterr()
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
        return Run(code, *capsys.readouterr())

    return skillc
