import threading

import pytest

from llm_bridge.bridge import Bridge
from llm_bridge.endpoint import Endpoint
from llm_bridge.requests import Answer, BridgeError, Request, Undecided
from llm_bridge.verdicts import Verdicts


class Colour(Answer):
    name: str


def known(answer):
    if answer.name == "octarine":
        raise ValueError("no such colour")


def question(thing="grass"):
    return Request("colour", "Name the colour.", thing, Colour, known)


GREEN = {"name": "green"}


@pytest.fixture
def logged():
    return []


@pytest.fixture
def connect(server, tmp_path, logged):
    def connect(budget=100_000, **options):
        endpoint = Endpoint("small", budget=budget, log=logged.append, **options)
        return Bridge(Verdicts(tmp_path / "verdicts.json"), endpoint, logged.append)

    return connect


def test_an_answer_is_typed_and_paid_for_once(server, connect):
    server.play(server.says(GREEN))
    assert connect().ask_all([question(), question()]) == [Colour(name="green")] * 2
    assert connect().ask(question()) == Colour(name="green")
    [sent] = server.received
    assert sent["authorization"] == f"Bearer {server.key}"
    assert [message["content"] for message in sent["messages"]] == ["Name the colour.", "grass"]
    assert sent["response_format"]["json_schema"]["schema"]["required"] == ["name"]


def test_a_rejected_key_stops_the_run_without_showing_it(server, connect):
    server.play(server.fails(401, f"Incorrect key {server.key}"))
    with pytest.raises(BridgeError, match="rejected the key") as caught:
        connect(concurrency=1).ask_all([question("a"), question("b")])
    assert server.key not in str(caught.value)
    assert len(server.received) == 1


@pytest.mark.parametrize("status", [429, 500])
def test_the_client_retries(server, connect, status):
    server.play(server.fails(status), server.says(GREEN))
    assert connect().ask(question()) == Colour(name="green")
    assert len(server.received) == 2


@pytest.mark.parametrize("status", [429, 500])
def test_a_server_that_keeps_failing_decides_nothing(server, connect, status):
    server.play(server.fails(status))
    assert connect().ask(question()).cause == "unavailable"


def test_a_time_out_decides_nothing(server, connect):
    server.play(None)
    assert connect(timeout=0.05).ask(question()) == Undecided("unavailable", "the endpoint timed out")


@pytest.mark.parametrize(
    "message",
    ["This model's maximum context length is 8192 tokens", "request exceeds the available context size"],
)
def test_a_context_overflow_is_told_apart(server, connect, message):
    server.play(server.fails(400, message))
    assert connect().ask(question()).cause == "too-long"


def test_an_unknown_model_stops_the_run(server, connect):
    server.play(server.fails(404, "no model named small"))
    with pytest.raises(BridgeError, match="404: no model named small"):
        connect().ask(question())


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ({"content": '{"name": "gre'}, "invalid"),
        ({"content": "Green, I think."}, "invalid"),
        ({"content": {}}, "invalid"),
        ({"content": None}, "invalid"),
        ({"content": {"name": "octarine"}}, "invalid"),
        ({"content": GREEN, "finish_reason": "length"}, "too-long"),
        ({"content": None, "refusal": "I cannot help"}, "refused"),
    ],
)
def test_a_bad_answer_is_undecided_and_not_recorded(server, connect, tmp_path, reply, cause):
    server.play(server.says(**reply))
    assert connect().ask(question()).cause == cause
    assert not (tmp_path / "verdicts.json").exists()


@pytest.mark.parametrize("body", ["<html>sign in</html>", {}, {"choices": []}, {"choices": [7]}])
def test_a_reply_that_is_no_completion_is_undecided(server, connect, body):
    server.play((200, {}, body))
    assert connect().ask(question()).cause == "invalid"


def test_an_echoed_key_reaches_no_log_or_record(server, connect, tmp_path, logged):
    server.play(server.says({"name": server.key}), server.fails(500, f"bad {server.key}"))
    connect(concurrency=1).ask_all([question("a"), question("b")])
    written = (tmp_path / "verdicts.json").read_text() + "".join(logged)
    assert written.count("[key]") == 2
    assert server.key not in written


def test_the_budget_stops_further_requests(server, connect):
    server.play(server.says(GREEN))
    outcomes = connect(budget=400).ask_all([question(thing) for thing in "abcd"])
    assert outcomes.count(Undecided("budget")) == 2
    assert len(server.received) == 2
    assert all(sent["max_completion_tokens"] < 400 for sent in server.received)


def test_requests_run_together_up_to_the_limit(server, connect):
    together, slots, overrun = threading.Barrier(2), threading.Semaphore(2), []

    def script(body):
        overrun.append(not slots.acquire(blocking=False))
        together.wait(10)
        slots.release()
        return server.says(GREEN)

    server.script = script
    assert connect(concurrency=2).ask_all([question(t) for t in "abcdef"]) == [Colour(name="green")] * 6
    assert not any(overrun)


def test_a_run_that_fails_halfway_keeps_what_it_paid_for(server, connect, tmp_path):
    server.play(server.says(GREEN), server.fails(401))
    with pytest.raises(BridgeError):
        connect(concurrency=1).ask_all([question("a"), question("b")])
    offline = Bridge(Verdicts(tmp_path / "verdicts.json"))
    assert offline.ask_all([question("a"), question("b")]) == [Colour(name="green"), Undecided("not-asked")]


def test_with_no_key_and_no_address_there_is_no_endpoint(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    with pytest.raises(BridgeError, match="OPENAI_API_KEY"):
        Endpoint("small", budget=1, log=print)
