"""The MCP server, over stdio."""

import os
import signal
import sys
from typing import Any

import anyio
from mcp import MCPError
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server
from mcp.types import INVALID_PARAMS, CallToolRequestParams, CallToolResult, ListToolsResult

from compiler import __version__
from compiler.errors import Exit, SkillcError
from compiler.serve.arguments import faults_in
from compiler.serve.definitions import instructions, offered_tools
from compiler.serve.handlers import Handlers
from compiler.serve.upstream import failure
from compiler.terminal import log, one_line, printable


def make_server(handlers: Handlers) -> Server[Any]:
    labels, mask = list(handlers.fleet.servers), handlers.fleet.mask
    tools = {tool.name: tool for tool in offered_tools(labels)}

    async def list_tools(_context: object, _params: object) -> ListToolsResult:
        return ListToolsResult(tools=list(tools.values()))

    async def call_tool(context: ServerRequestContext[Any], params: CallToolRequestParams) -> CallToolResult:
        async def progress(progress: float, total: float | None, message: str | None) -> None:
            await context.session.report_progress(progress, total, message and mask(message))

        if params.name not in tools:
            raise MCPError(INVALID_PARAMS, f"no such tool; there are {', '.join(tools)}")
        # Some models send null for what they mean to leave out.
        given = {name: value for name, value in (params.arguments or {}).items() if value is not None}
        if faults := faults_in(given, tools[params.name].input_schema):
            return failure("\n".join(faults))
        try:
            extra = {"progress": progress} if params.name == "call" else {}
            result: CallToolResult = await getattr(handlers, params.name)(**given, **extra)
            return result
        except SkillcError as error:
            text = f"{error}\n{error.hint}".strip()
        except OSError as error:
            text = f"{one_line(str(error.filename))}: {error.strerror}"
        except Exception as error:
            text = f"internal error in skillc: {type(error).__name__}: {error}"
            log(("red", "error: "), mask(text))
        return failure(printable(mask(text)))

    return Server(
        "skillc",
        version=__version__,
        instructions=instructions(labels),
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


async def serve(handlers: Handlers) -> None:
    """Until stdin closes or a signal comes. The agent is answered at once, while the library still opens."""
    server, ended = make_server(handlers), anyio.Event()

    async def answer() -> None:
        try:
            async with stdio_server() as (read, write):
                await server.run(read, write, server.create_initialization_options())
        except* BrokenPipeError:
            log("the agent has gone")
        ended.set()

    async def await_signal() -> None:
        if sys.platform != "win32":
            with anyio.open_signal_receiver(signal.SIGTERM, signal.SIGINT, signal.SIGHUP) as signals:
                async for _ in signals:
                    ended.set()

    async with anyio.create_task_group() as tasks:
        for task in (await_signal, answer, handlers.warm.keep_warm):
            tasks.start_soon(task)
        async with handlers.fleet.running():
            await ended.wait()
        # The threads that read stdin and that index cannot be cancelled, and hold nothing to save.
        os._exit(Exit.FINE)
