"""Whatever is in a file, the answer is a result or a clear error. SKILLC_FUZZ=5000 runs it for longer."""

import contextlib
import json
import os
import shutil
from pathlib import Path

import pytest
import skills_ref
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import compiler
from compiler.config.read import read_config
from compiler.emit.shorten import shorten
from compiler.load.frontmatter import read_frontmatter
from compiler.lockfile import read_lock
from solver.engine import UndecidedError
from solver.evaluate import applies
from solver.globs import GlobError
from solver.reasoner import Reasoner
from solver.terms import Facts, Limit, Scope

fuzzed = settings(
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=int(os.environ.get("SKILLC_FUZZ", 100)),
    suppress_health_check=list(HealthCheck),
)


def soup(*pieces, size=25):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=size).map("".join)


YAML = soup(
    "name",
    "description",
    "globs",
    "paths",
    "hooks",
    ": ",
    ":",
    "\n",
    "\n  ",
    "\t",
    "- ",
    "---",
    *"[]{}\"'&*!|>#,?“”",
    "a",
)
TOML = soup(
    "version",
    "prefer",
    "targets",
    "decisions",
    "rules",
    "catalogue",
    " = ",
    "\n",
    "[[",
    "]]",
    '"a"',
    *"[]{},.1",
)
GLOB = soup("**", "*", "/", "?", "[a-c]", "[!", "{a,b}", ".py", *"[]{},\\-", size=7)
RULES = [
    "Use npm.",
    "Use pnpm.",
    "use npm",
    "Never force push.",
    "Indent with tabs.",
    "Use 4 spaces.",
    "Wave.",
    "Avoid:",
]
MARKDOWN = soup(
    *RULES * 2,
    *["\n", "\n\n", "\n- ", "\n  - ", "\n1. ", "\n# ", "\n## ", "\n> ", "\n| ", " ", "; "] * 2,
    *[
        "\n```\n",
        "\n```sh\n",
        "npm install",
        "\n---\n",
        "\n===\n",
        "\n|---|---|\n",
        " | ",
        "**",
        "`",
        "<!--",
        "-->",
    ],
    *["[a](notes.md)", "[b](gone.md)", "`notes.md`", "[1]: notes.md", " !`ls`", "<div>", "\t"],
)


@fuzzed
@given(YAML)
def test_frontmatter(header):
    text = f"---\n{header}\n---\nBody."
    with contextlib.suppress(compiler.SkillcError):
        fields, end = read_frontmatter(text, "a.md")
        assert text[end:].endswith("Body.") and json.loads(json.dumps(fields)) == fields


@fuzzed
@given(GLOB, GLOB)
def test_globs(first, second):
    scopes = [
        Scope(limits=(Limit(dimension="artifact", facet="path", values=(x,)),)) for x in (first, second)
    ]
    try:
        witness = Reasoner(Facts()).witness(scopes)
    except (GlobError, UndecidedError) as error:
        assert "replay" not in str(error)
    else:
        assert witness is None or all(applies(scope, witness, Facts()) for scope in scopes)


@fuzzed
@given(text=TOML)
def test_config(write, text):
    try:
        assert read_config(write("skillc.toml", text.encode())).settings.version == 1
    except compiler.SkillcError as error:
        assert "skillc.toml" in str(error)


@pytest.fixture
def lock_text(skill):
    compiler.build([skill("a", "- Use pnpm."), skill("b", "- Use npm.")], "out", prefer=["a"])
    return Path("out/skillc.lock.json").read_text(encoding="utf-8")


@fuzzed
@given(
    place=st.floats(0, 1), length=st.integers(0, 30), patch=soup("null", "1e999", '"', *"[]{},:-1", size=2)
)
def test_lock(lock_text, write, place, length, patch):
    at = int(place * len(lock_text))
    damaged = lock_text[:at] + patch + lock_text[at + length :]
    write("out/skillc.lock.json", damaged.encode())
    try:
        read_lock(Path("out"))
    except compiler.SkillcError as error:
        assert "skillc.lock.json" in str(error)
    else:
        assert json.loads(damaged) == json.loads(lock_text)


@fuzzed
@given(
    st.lists(
        soup("Use when ", "a word", ", ", ". ", " (x)", '"', "Not ", size=60).filter(str.strip),
        min_size=1,
        max_size=8,
    )
)
def test_descriptions(texts):
    assert 0 < len(" ".join(shorten(texts, 120))) <= 120


@fuzzed
@given(first=MARKDOWN, second=MARKDOWN, head=YAML)
def test_any_markdown_builds_and_verifies_or_is_refused(skillc, write, first, second, head):
    shutil.rmtree("out", ignore_errors=True)
    write("src/a/SKILL.md", f"---\ndescription: {json.dumps(head)}\n---\n{first}".encode())
    write("src/a/notes.md", second.encode())
    write("src/b.mdc", second.encode())
    write("src/c.mdc", first.encode())
    run = skillc("build", "src", "-o", "out", "--prefer", "b,a,c")
    assert run.code != 3, run.err
    if run.code == 0:
        assert skills_ref.validate(Path("out")) == []
        assert skillc("verify", "out").code == 0
