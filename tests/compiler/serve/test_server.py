"""The command itself, as a process."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters

from compiler.serve.definitions import instructions, offered_tools
from compiler.tokens import count_tokens

SERVE = [sys.executable, "-m", "compiler", "serve"]


def is_running(pid):
    state = subprocess.run(
        ["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True
    ).stdout.strip()
    return bool(state) and not state.startswith("Z")


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_a_session_over_stdio(connect, servers, child, skill, mode):
    skill("haiku", "- Keep to three lines.", "Write a haiku poem.")
    arguments = [*SERVE[1:], "--library", "src", *servers(a=child()), "--allow", "a.get_forecast"]
    strays = []

    async def hear(message):
        strays.append(message)

    parameters = StdioServerParameters(command=SERVE[0], args=arguments, env=dict(os.environ))
    agent = connect(Client(parameters, mode=mode, message_handler=hear))
    listed = agent.portal.call(agent.client.list_tools).tools
    assert [tool.name for tool in listed] == ["search", "plan", "load", "read", "call"]
    plan = agent.json("plan", task="Get the weather forecast for Oslo, then write a haiku about it")
    assert [step["skill"] for step in plan["steps"]] == ["a.get_forecast", "haiku"]
    assert agent.json("call", tool="get_forecast", arguments={"city": "Oslo"})["city"] == "Oslo"
    assert "Keep to three lines." in agent.text("load", plan=plan["plan"])
    assert "limit" in agent.error("search", query="haiku", limit="many")
    assert strays == []


@pytest.mark.skipif(sys.platform == "win32", reason="signals")
@pytest.mark.parametrize("ending", ["stdin", "SIGTERM", "SIGKILL"])
def test_no_process_outlives_the_server(stack, servers, child, eventually, ending):
    command = [*SERVE, *servers(a=child("stubborn", PIDS="pids"))]
    server = stack.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
    stack.callback(server.kill)
    assert eventually(lambda: Path("pids").exists() and Path("pids").read_text())
    pids = json.loads(Path("pids").read_text())
    assert all(map(is_running, pids))
    if ending == "stdin":
        server.stdin.close()
    else:
        server.send_signal(getattr(signal, ending))
    assert server.wait(30) == (-signal.SIGKILL if ending == "SIGKILL" else 0)
    assert server.stdout.read() == b""
    assert ending == "SIGKILL" or not any(map(is_running, pids))
    assert eventually(lambda: not any(map(is_running, pids)))


def test_the_definitions_take_under_800_tokens():
    labels = [f"server-{number}" for number in range(100)]
    tools = [tool.model_dump(by_alias=True, exclude_none=True) for tool in offered_tools(labels)]
    assert count_tokens(json.dumps(tools) + instructions(labels)) < 800


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "no library was given"),
        (["--library", "nowhere"], "nowhere: no such file"),
        (["--library", "src", "--prefer", "b"], "no skill `b`"),
        (["--library", "src", "--allow", "files.*"], "matches no server"),
        (["--library", "src", "--save-tools", "saved"], "needs --servers"),
        (["--library", "src", "--config", "open.toml"], "unknown key"),
        (["--servers", "open.toml"], "open.toml: not JSON"),
    ],
)
def test_bad_input_fails_before_the_handshake(skillc, skill, write, arguments, message):
    skill("a", "- Use pnpm.")
    write("open.toml", 'servers = "servers.json"\nallow = ["*"]\n')
    run = skillc("serve", *arguments)
    assert (run.code, run.out) == (2, "")
    assert message in run.err
