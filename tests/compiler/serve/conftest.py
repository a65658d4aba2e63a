import argparse
import json
import subprocess
import sys
import time
from contextlib import ExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client

from compiler.commands.serve import add_arguments, make_handlers
from compiler.serve.server import make_server

HERE = Path(__file__).parent


class Agent:
    """The SDK's client, made blocking."""

    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def use(self, name, /, **arguments):
        return self.portal.call(partial(self.client.call_tool, name, arguments))

    def text(self, name, /, **arguments):
        result = self.use(name, **arguments)
        assert not result.is_error, result.content
        return "\n".join(block.text for block in result.content)

    def json(self, name, /, **arguments):
        return json.loads(self.text(name, **arguments))

    def error(self, name, /, **arguments):
        result = self.use(name, **arguments)
        assert result.is_error, result.content
        return "\n".join(block.text for block in result.content)

    def found(self, query):
        return [hit["name"] for hit in self.json("search", query=query)["hits"]]


@pytest.fixture
def stack(project):
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def connect(stack):
    portal = stack.enter_context(start_blocking_portal())
    return lambda client: Agent(portal, stack.enter_context(portal.wrap_async_context_manager(client)))


@pytest.fixture
def serve(connect):
    """serve(*arguments) runs the server in this process, which spares each test a cold start."""

    @asynccontextmanager
    async def session(arguments):
        parser = argparse.ArgumentParser()
        add_arguments(parser)
        handlers = make_handlers(parser.parse_args(list(map(str, arguments))))
        async with handlers.fleet.running(), Client(make_server(handlers)) as client:
            yield client

    return lambda *arguments: connect(session(arguments))


@pytest.fixture
def servers(write):
    """servers(a=entry, ...) writes a servers file, and returns the arguments that name it."""
    return lambda **entries: ("--servers", str(write("servers.json", json.dumps({"mcpServers": entries}))))


@pytest.fixture
def child():
    def child(mode="plain", script="old_server.py", **env):
        return {"command": sys.executable, "args": [str(HERE / script), mode], "env": env}

    return child


@pytest.fixture
def listening(stack):
    """Starts a server on a loopback port, and returns its URL and its process."""

    def listening(script):
        process = stack.enter_context(
            subprocess.Popen([sys.executable, HERE / script, "http"], stdout=subprocess.PIPE)
        )
        stack.callback(process.kill)
        return f"http://127.0.0.1:{int(process.stdout.readline())}/mcp", process

    return listening


@pytest.fixture
def eventually():
    def eventually(condition):
        for _ in range(600):
            if condition():
                return True
            time.sleep(0.05)
        return False

    return eventually
