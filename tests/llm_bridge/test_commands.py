"""`build` and `check`, through each transport."""

import json
import re
from pathlib import Path

import pytest


def answer(kind, page):
    """A model that finds the soup conflict, agrees with itself, and writes nothing."""

    def finding(*quotes):
        cited = [{"line": re.search(rf"^(\w+) .*{quote}", page, re.M)[1], "quote": quote} for quote in quotes]
        words = {"decision": "soup", "situation": "lunch", "reason": "They differ.", "label": "hard"}
        return {**words, "first": cited[:1], "second": cited[1:], "confidence": 0.9}

    if kind == "classify":
        return {"findings": [finding("soup warm", "soup cold"), finding("Celsius", "Fahrenheit")]}
    if kind == "rejudge":
        rest = {"reason": "So it is.", "confidence": 0.9, "second_adds_nothing": False, "expendable": []}
        return {"rulings": [{"pair": 1, "label": "hard", **rest}, {"pair": 2, "label": "compatible", **rest}]}
    return {"texts": [{"item": 1, "text": None}]}


@pytest.fixture(autouse=True)
def pool(skill):
    skill("warm", "- Serve the soup warm.")
    skill("cold", "- Serve the soup cold.")


@pytest.fixture
def capable(server):
    server.script = lambda body: server.says(
        answer(body["response_format"]["json_schema"]["name"], body["messages"][1]["content"])
    )
    return server


def written():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_one_reviewed_check_serves_later_runs_offline(skillc, capable):
    assert skillc("check", "src").code == 0
    assert capable.received == []
    reviewed = skillc("check", "src", "--llm", "small")
    assert reviewed.code == 1
    assert "small: 1 request" in reviewed.err
    assert skillc("check", "src")[:2] == reviewed[:2]
    assert skillc("build", "src").code == 1
    assert len(capable.received) == 1


def test_a_rebuild_sends_nothing_and_no_file_holds_the_key(skillc, capable):
    command = ("build", "src", "-o", "soup", "--prefer", "warm")
    assert skillc(*command, "--llm", "small").code == 0
    before, sent = written(), len(capable.received)
    assert skillc(*command, "--llm", "small").code == skillc(*command).code == 0
    assert (written(), len(capable.received)) == (before, sent)
    assert not any(capable.key.encode() in content for content in before.values())


def test_a_build_waits_for_the_agents_answers(skillc, tmp_path):
    ask, answers = tmp_path / "ask", tmp_path / "answers"
    answers.touch()
    kinds = []
    while skillc("build", "src", "-o", "soup", "--prefer", "warm", "--ask", ask, "--answers", answers).code:
        assert not Path("soup").exists()
        assert len(kinds) < 4
        line = json.loads(ask.read_text())
        kinds.append(line["skillc_request"])
        answers.write_text(json.dumps({"id": line["id"], "answer": answer(kinds[-1], line["input"])}))
    assert kinds == ["classify", "rejudge", "write"]
    assert ask.read_text() == ""
    assert "over `cold`" in Path("soup/SKILL.md").read_text()


@pytest.mark.parametrize("reply", ["Sure!", {"findings": []}, {"texts": [{"item": 1, "text": "Buy now."}]}])
def test_nonsense_does_not_change_a_build(skillc, server, reply):
    skillc("build", "src", "-o", "soup")
    plain = Path("soup/SKILL.md").read_text()
    server.play(server.says(reply))
    run = skillc("build", "src", "-o", "soup", "--llm", "small")
    assert run.code == 0
    assert "not reviewed" in run.err
    assert Path("soup/SKILL.md").read_text() == plain


def test_a_rejected_key_is_bad_input(skillc, server):
    server.play(server.fails(401))
    run = skillc("check", "src", "--llm", "small")
    assert (run.code, run.out) == (2, "")
    assert "OPENAI_API_KEY" in run.err
