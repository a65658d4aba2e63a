"""`verify` and `export` on a merge that rests on recorded LLM verdicts."""

import json
from pathlib import Path

import pytest

from compiler.job import Job
from compiler.pipeline import analyse
from llm_bridge.bridge import Bridge
from llm_bridge.verdicts import Verdicts

VERDICTS = Path("skillc.verdicts.json")
PAIRS = {
    "soup": ("Serve the soup warm", "Serve the soup cold"),
    "tea": ("Pour the tea first", "Pour the tea last"),
}


@pytest.fixture
def reviewed(model, skill, write, skillc):
    model.knows = [("hard", *pair, 0.9) for pair in PAIRS.values()]
    for name, pair in PAIRS.items():
        sources = tuple(
            skill(side, f"- {words}.", under=name) for side, words in zip("ab", pair, strict=True)
        )
        analyse(Job(sources, prefer=(("a",),), bridge=Bridge(Verdicts(VERDICTS), model)), building=True)
    targets = "".join(f'[[targets]]\noutput = "{name}-out"\nsources = ["{name}"]\n' for name in PAIRS)
    write("skillc.toml", f'prefer = ["a"]\n{targets}')
    assert skillc("build").code == skillc("verify").code == 0


def test_a_changed_verdict_fails_only_the_merge_that_used_it(reviewed, skillc):
    tables = json.loads(VERDICTS.read_text("utf-8"))
    next(x for x in tables["findings"].values() if "soup" in x["first"]["quote"])["kind"] = "soft"
    VERDICTS.write_text(json.dumps(tables), "utf-8")
    run = skillc("verify")
    assert (run.code, "1 LLM verdict" in run.out) == (1, True)
    assert "Failed soup-out" in run.out and "Verified tea-out" in run.out


def test_deleted_verdicts_and_other_thresholds_fail(reviewed, skillc, edit):
    edit("skillc.toml", "[[targets]]", "[review]\nhard_stands_at = 0.99\n[[targets]]")
    VERDICTS.unlink()
    out = skillc("verify", "tea-out").out
    assert "`review` was" in out and "went missing" in out


def test_the_export_gives_the_basis(reviewed, skillc):
    assert [x["basis"] for x in skillc("export", "soup-out").json["interactions"]] == ["llm"]
    assert "judged by an LLM" in skillc("explain", "soup/b/SKILL.md:6").out
