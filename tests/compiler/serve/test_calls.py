import json
from pathlib import Path

import pytest

TASK = "Get the weather forecast for Oslo, then send an email with it to Kim"
OSLO = {"city": "Oslo"}


def sent():
    return Path("record").read_text().split() if Path("record").exists() else []


def test_a_failed_step_returns_a_repaired_plan_whose_fallback_works(serve, servers, child):
    agent = serve(*servers(a=child("failing"), b=child()), "--allow", "*")
    plan = agent.json("plan", task=TASK)
    result = agent.use("call", tool="a.get_forecast", arguments=OSLO, plan=plan["plan"], step="s1")
    assert result.is_error
    assert result.content[0].text == "the satellite is down"
    way_on = json.loads(result.content[-1].text)
    assert way_on["fallbacks"] == ["b.get_forecast"]
    assert way_on["repaired"]["steps"][0]["skill"] == "b.get_forecast"
    assert agent.json("call", tool="b.get_forecast", arguments=OSLO)["city"] == "Oslo"


def test_a_plan_has_its_tools_schemas_and_avoids_what_it_is_told_to(serve, servers, child):
    agent = serve(*servers(a=child(), b=child(), c=child()), "--allow", "*")
    plan = agent.json("plan", task=TASK, without=["c.get_forecast"])
    first, second = plan["steps"]
    assert first["skill"] in ("a.get_forecast", "b.get_forecast")
    assert second["skill"].endswith("send_email")
    assert plan["tools"][first["skill"]]["inputSchema"]["required"] == ["city"]
    assert "c.get_forecast" not in first["fallbacks"]
    assert "a.get_forecast, b.get_forecast" in agent.error("call", tool="get_forecast", arguments=OSLO)


def test_a_repair_keeps_finished_steps_and_never_returns_to_a_failed_tool(serve, servers, child):
    agent = serve(*servers(a=child("failing"), b=child("failing")), "--allow", "*")
    plan = agent.json("plan", steps=["send an email to Kim", "get the weather forecast for Oslo"])
    agent.text("call", tool=plan["steps"][0]["skill"], arguments={"to": "Kim", "body": "Hi"})
    for left in (1, 0):
        result = agent.use("call", tool=plan["steps"][1]["skill"], arguments=OSLO)
        way_on = json.loads(result.content[-1].text)
        plan = way_on["repaired"]
        assert plan["steps"][0]["done"]
        assert len(way_on["fallbacks"]) == left
    assert plan["steps"][1]["skill"] is None


def test_a_call_outside_any_plan_still_gets_fallbacks(serve, servers, child):
    agent = serve(*servers(a=child("failing"), b=child()), "--allow", "*")
    way_on = json.loads(agent.use("call", tool="a.get_forecast", arguments=OSLO).content[-1].text)
    assert way_on["fallbacks"] == ["b.get_forecast"]
    assert "inputSchema" in way_on["tools"]["b.get_forecast"]


@pytest.mark.parametrize("allowed", ["a", "b"])
def test_a_plan_prefers_a_tool_that_is_allowed(serve, servers, child, allowed):
    agent = serve(*servers(a=child(), b=child()), "--allow", f"{allowed}.get_*")
    plan = agent.json("plan", task=TASK)
    first, second = plan["steps"]
    assert first["skill"] == f"{allowed}.get_forecast"
    assert "fallbacks" not in first
    assert allowed == "a" or "not allowed" in plan["passed_over"]["a.get_forecast"]
    assert "not allowed" in plan["tools"][second["skill"]]["unavailable"]


def test_nothing_is_allowed_by_default_or_by_the_servers_file(serve, servers, child):
    entry = child(RECORD="record") | {"alwaysAllow": ["get_forecast"], "trust": True}
    agent = serve(*servers(a=entry))
    assert "--allow a.get_forecast" in agent.error("call", tool="get_forecast", arguments=OSLO)
    assert sent() == []


def test_bad_arguments_are_not_sent(serve, servers, child):
    agent = serve(*servers(a=child(RECORD="record")), "--allow", "a.*")
    refusal = json.loads(agent.error("call", tool="a.send_email", arguments={"to": 7}))
    assert refusal["faults"] == ["to: 7 is not of type 'string'", "'body' is a required property"]
    assert refusal["inputSchema"]["required"] == ["to", "body"]
    assert "get_forecast" in agent.error("call", tool="get_forecasts")
    assert "no plan `p9`" in agent.error("call", tool="get_forecast", arguments=OSLO, plan="p9")
    assert sent() == []


@pytest.mark.parametrize(("retry", "tries"), [("a.send_email", 1), ("a.get_forecast", 2)])
def test_only_the_named_tools_are_retried(serve, servers, child, retry, tries):
    agent = serve(*servers(a=child("flaky", RECORD="record")), "--allow", "*", "--retry", retry)
    assert agent.use("call", tool="get_forecast", arguments=OSLO).is_error == (tries == 1)
    assert sent() == ["get_forecast"] * tries


def test_a_slow_call_times_out_and_holds_nothing_up(serve, servers, child):
    agent = serve(*servers(a=child(RECORD="record")), "--allow", "*", "--call-timeout", "2")
    slow = agent.portal.start_task_soon(agent.client.call_tool, "call", {"tool": "doze"})
    assert agent.json("call", tool="get_forecast", arguments=OSLO)["city"] == "Oslo"
    assert "may have taken effect" in slow.result().content[0].text
    assert sent().count("doze") == 1


def test_a_server_that_crashed_is_started_again_but_the_call_is_not(serve, servers, child, capsys):
    agent = serve(*servers(a=child(RECORD="record", API_TOKEN="tok-93a7f1")), "--allow", "*")
    error = agent.error("call", tool="crash")
    assert "went down" in error
    assert agent.json("call", tool="get_forecast", arguments=OSLO)["city"] == "Oslo"
    assert sent() == ["crash", "get_forecast"]
    assert "tok-93a7f1" not in error + capsys.readouterr().err


def test_secrets_are_hidden_from_results_and_settings_are_not(serve, servers, child, monkeypatch):
    monkeypatch.setenv("MINE", "from-the-shell-1")
    monkeypatch.setenv("UNRELATED", "x")
    env = {"API_TOKEN": "${MINE}", "DATABASE": "postgres://app:pa55word@db/app", "REGION": "eu-north-1"}
    agent = serve(*servers(a=child(**env)), "--allow", "*")
    result = agent.use("call", tool="show_settings")
    assert not any(secret in result.model_dump_json() for secret in ("from-the-shell-1", "pa55word"))
    settings = result.structured_content
    assert settings["REGION"] == "eu-north-1"
    assert "UNRELATED" not in settings
    letter = {"to": "Kim", "body": settings["DATABASE"]}
    assert "would overwrite the secret" in agent.error("call", tool="send_email", arguments=letter)


def test_a_password_that_is_a_plain_word_breaks_no_schema(serve, servers, child):
    agent = serve(*servers(a=child(PASSWORD="city", PASS="text")), "--allow", "*")
    assert agent.json("call", tool="a.get_forecast", arguments=OSLO)["[hidden by skillc]"] == "Oslo"
