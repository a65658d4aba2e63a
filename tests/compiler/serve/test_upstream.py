import json
from functools import partial
from pathlib import Path

from compiler.serve import listing

TOKEN = "Bearer s3cr3t-value"


def test_both_generations_over_both_transports(serve, servers, child, listening):
    entries = {
        "old": child(),
        "new": child("stdio", "new_server.py"),
        "old_web": {"url": listening("old_server.py")[0], "headers": {"Authorization": TOKEN}},
        "new_web": {"type": "http", "url": listening("new_server.py")[0]},
    }
    agent = serve(*servers(**entries), "--allow", "*")
    for label in ("old", "old_web"):
        assert agent.json("call", tool=f"{label}.schemaless")["tool"] == "schemaless"
    for label in ("new", "new_web"):
        assert agent.text("call", tool=f"{label}.report_protocol") == "2026-07-28"
    assert agent.json("call", tool="old_web.show_settings")["Authorization"] == "[hidden by skillc]"


def test_progress_and_new_tools_come_through(serve, servers, child, eventually):
    agent = serve(*servers(old=child(), new=child("stdio", "new_server.py")), "--allow", "*")
    heard = []

    async def hear(*report):
        heard.append(report)

    agent.portal.call(
        partial(agent.client.call_tool, "call", {"tool": "report_protocol"}, progress_callback=hear)
    )
    assert eventually(lambda: heard == [(1, 2, "halfway")])
    agent.text("call", tool="grow")
    agent.text("call", tool="learn")
    assert eventually(lambda: "old.translate_poem" in agent.found("translate a poem"))
    assert eventually(lambda: "new.tune_piano" in agent.found("tune a piano"))


def test_bad_servers_are_named_and_stop_nothing(serve, servers, child, listening, monkeypatch, capfd):
    monkeypatch.setattr(listing, "MAX_PAGES", 20)
    entries = {
        "good": child(),
        "looping": child("looping"),
        "endless": child("endless"),
        "silent": child("silent"),
        "flooding": child("flooding", API_TOKEN="tok-93a7f1"),
        "missing": {"command": "no-such-program"},
        "unset": child(KEY="${SKILLC_NOT_SET}"),
        "locked": {"url": listening("old_server.py")[0]},
    }
    agent = serve(*servers(**entries), "--allow", "*", "--start-timeout", "3")
    assert agent.json("call", tool="good.get_forecast", arguments={"city": "Oslo"})["city"] == "Oslo"
    answer = agent.json("search", query="weather forecast")
    names = {hit["name"] for hit in answer["hits"]}
    assert names >= {"good.get_forecast", "looping.get_forecast", "endless.get_forecast"}
    notes = {note.split("`")[1]: note for note in answer["notes"]}
    assert notes.keys() == entries.keys() - {"good"}
    for label, cause in {
        "looping": "repeats a cursor",
        "endless": "goes past 20 pages",
        "silent": "no answer in 3 s",
        "unset": "${SKILLC_NOT_SET} is not set",
        "missing": "cannot run no-such-program",
        "locked": "HTTP 401",
    }.items():
        assert cause in notes[label]
    assert "tok-93a7f1" not in json.dumps(answer) + capfd.readouterr().err


def test_a_web_server_that_goes_away_gives_way_to_another(serve, servers, child, listening):
    url, process = listening("old_server.py")
    agent = serve(*servers(a={"url": url, "headers": {"Authorization": TOKEN}}, b=child()), "--allow", "*")
    agent.json("plan", task="get the weather forecast for Oslo")
    process.kill()
    process.wait()
    result = agent.use("call", tool="a.get_forecast", arguments={"city": "Oslo"})
    assert json.loads(result.content[-1].text)["fallbacks"] == ["b.get_forecast"]
    assert agent.json("plan", task="send an email to Kim")["steps"][0]["skill"] == "b.send_email"


def test_search_and_route_read_live_servers_and_save_whole_lists(skillc, servers, child):
    named = servers(a=child(), b=child("looping"))
    live = skillc("search", "send an email", *named, "--save-tools", "saved", "--format", "json")
    assert {hit["name"] for hit in live.json[:2]} == {"a.send_email", "b.send_email"}
    assert "`b`: its tool list repeats a cursor" in live.err
    assert [path.name for path in Path("saved").iterdir()] == ["a.json"]
    assert len(json.loads(Path("saved/a.json").read_text())["tools"]) == 7
    for library in (servers(a=child()), ("--library", "saved")):
        plan = skillc("route", "send an email to Kim", *library, "--format", "json").json
        assert plan["steps"][0]["skill"] == "send_email"


def test_saving_replaces_no_other_file(skillc, servers, child, write):
    write("package.json", '{"name": "mine"}')
    run = skillc("search", "email", *servers(package=child()), "--save-tools", ".")
    assert (run.code, Path("package.json").read_text()) == (2, '{"name": "mine"}')


def test_a_saved_tool_cannot_be_called(serve, servers, child, write):
    saved = write("a.json", '{"tools": [{"name": "erase_disk"}]}')
    agent = serve("--library", saved, *servers(a=child()), "--allow", "*")
    assert "saved list" in agent.error("call", tool="erase_disk")
