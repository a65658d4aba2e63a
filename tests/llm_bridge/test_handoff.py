import argparse
import json
from pathlib import Path

import pytest

from compiler.commands.llm_options import add_llm_arguments, open_bridge
from compiler.errors import SkillcError
from llm_bridge.requests import Answer, Request, Undecided


class Count(Answer):
    legs: int


SPIDER = Request("legs", "Count its legs.", "a spider", Count)
ANT = Request("legs", "Count its legs.", "an ant", Count)


@pytest.fixture(autouse=True)
def in_a_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(options, *requests):
    parser = argparse.ArgumentParser()
    add_llm_arguments(parser)
    with open_bridge(parser.parse_args(options.split()), Path("verdicts.json")) as bridge:
        return bridge and bridge.ask_all(requests)


def asked():
    return [json.loads(line) for line in Path("ask").read_text().splitlines()]


def reply(request, answer):
    with Path("answers").open("a") as file:
        print(json.dumps({"id": request.key, "answer": answer}), file=file)


def test_the_loop_ends_with_an_empty_file_and_recorded_answers():
    assert run("--ask ask", SPIDER) == [Undecided("pending")]
    [line] = asked()
    assert (line["id"], line["instructions"], line["input"]) == (SPIDER.key, "Count its legs.", "a spider")
    assert line["schema"]["required"] == ["legs"]
    reply(SPIDER, {"legs": 8})
    assert run("--ask ask --answers answers", SPIDER) == [Count(legs=8)]
    assert asked() == []
    assert run("", SPIDER, ANT) == [Count(legs=8), Undecided("not-asked")]


def test_a_bad_answer_is_asked_again_with_the_reason(capsys):
    Path("answers").write_text('{"id": "cut off\n')
    reply(SPIDER, {"legs": "many"})
    run("--ask ask --answers answers", SPIDER)
    assert asked()[0]["your_last_answer_was_rejected"].startswith("legs:")
    assert "answers:1: ignored" in capsys.readouterr().err
    reply(SPIDER, {"legs": 8})
    assert run("--answers answers", SPIDER) == [Count(legs=8)]


def test_the_file_does_not_depend_on_the_order_of_answers():
    reply(SPIDER, {"legs": 8})
    reply(ANT, {"legs": 6})
    run("--answers answers --verdicts one", SPIDER, ANT)
    run("--answers answers --verdicts two", ANT, SPIDER)
    assert Path("one").read_bytes() == Path("two").read_bytes()


def test_a_key_in_the_environment_is_not_a_request(server):
    assert run("", SPIDER) is None
    assert server.received == []


def test_the_budget_bounds_the_ask_file():
    outcomes = run(f"--ask ask --llm-budget {SPIDER.tokens}", SPIDER, ANT)
    assert outcomes == [Undecided("pending"), Undecided("budget")]


def test_other_files_are_not_overwritten():
    Path("SKILL.md").write_text("# Mine\n")
    for options in ("--ask SKILL.md", "--ask ask --verdicts SKILL.md"):
        with pytest.raises(SkillcError, match=r"SKILL\.md"):
            run(options, SPIDER)
    assert Path("SKILL.md").read_text() == "# Mine\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"skillc_verdicts": 99}', "format version 99"),
        ('{"skillc_verdicts": 1, "legs": {', "Invalid JSON"),
        ('{"name": "x"}', "not a file of recorded verdicts"),
        (json.dumps({"skillc_verdicts": 1, "legs": {SPIDER.key: 3}}), "damaged record"),
    ],
)
def test_a_damaged_file_is_named(content, message):
    Path("verdicts.json").write_text(content)
    with pytest.raises(SkillcError, match=f"verdicts.json: .*{message}"):
        run("", SPIDER)


@pytest.mark.parametrize("options", ["--llm m --ask ask", "--ask f --answers f", "--verdicts missing"])
def test_bad_usage(options):
    with pytest.raises(SkillcError):
        run(options, SPIDER)
