import json
from pathlib import Path

import pytest

from compiler.lockfile import _format, _seal

CONFIG = """
version = 1
prefer = ["python", "alpha", "beta", "gamma"]

[[targets]]
output = "out"
sources = ["src"]
against = ["PROJECT.md"]

[[decisions]]
action = "pick"
reason = "The bot owns this branch."
rules = [
  { source = "beta", quote = "Commit your changes.", wins = true },
  { source = "alpha", quote = "Do not commit your changes." },
]

[[decisions]]
action = "route"
when = "the reader is in Europe"
rules = [
  { source = "gamma", quote = "Write dates as DD/MM/YYYY.", wins = true },
  { source = "beta", quote = "Write dates as YYYY-MM-DD." },
]

[[decisions]]
action = "replace"
text = "Lead with the answer, and add detail on request."
rules = [
  { source = "alpha", quote = "Keep replies concise." },
  { source = "gamma", quote = "Give detailed, thorough explanations." },
]
"""


@pytest.fixture
def merged(skill, write, skillc):
    """A built project in which rules meet every fate. Returns the output folder."""
    skill(
        "alpha",
        """
        # Alpha

        Read [the guide](references/guide.md) and [the glossary](../../docs/glossary.md).

        ## Rules

        - Use pnpm.
        - Do not commit your changes.
        - Keep replies concise.
        - Use double quotes for strings.
        - Name every sheet after its owner.

        The helper is `scripts/tidy.sh`.
        """,
    )
    skill(
        "beta",
        """
        # Beta

        - Use npm.
        - Commit your changes.
        - Write dates as YYYY-MM-DD.
        - Use double quotes for strings.
        - Indent with tabs.
        - Never force push.

        ```text
        an example that must survive
        ```
        """,
    )
    skill(
        "gamma",
        """
        # Gamma

        - Write dates as DD/MM/YYYY.
        - Give detailed, thorough explanations.
        - Use Jest.
        - Greet the reader by name.
        """,
    )
    write("src/python.mdc", "---\nglobs: '**/*.py'\n---\n\n- Use spaces for indentation.\n")
    write("src/alpha/references/guide.md", "# Guide\n\nSheets hold one table each.\n")
    write("src/alpha/scripts/tidy.sh", "#!/bin/sh\necho tidy\n").chmod(0o755)
    write("src/alpha/assets/logo.bin", b"\0\x01\r\n\x02")
    write("src/alpha/assets/note.txt", "first\nsecond\n")
    write("docs/glossary.md", "# Glossary\n")
    write("PROJECT.md", "- Use Vitest.\n")
    write("skillc.toml", CONFIG)
    built = skillc("build")
    assert built.code == 0, built.text
    return Path("out")


@pytest.fixture
def edit(project):
    def edit(path, old, new):
        text = Path(path).read_text("utf-8")
        assert old in text
        Path(path).write_text(text.replace(old, new, 1), "utf-8")

    return edit


@pytest.fixture
def forge(project):
    """forge(change) lets `change` alter the fields of out's lock, and seals it again."""

    def forge(change):
        path = Path("out/skillc.lock.json")
        fields = json.loads(path.read_text("utf-8"))
        del fields["seal"]
        change(fields)
        path.write_text(_format({**fields, "seal": _seal(fields)}), "utf-8")

    return forge
