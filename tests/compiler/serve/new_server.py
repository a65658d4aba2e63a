"""A server of the 2026-07-28 generation, on the SDK: new_server.py stdio|http."""

import socket
import sys

import uvicorn
from mcp.server.mcpserver import Context, MCPServer

server = MCPServer("new", log_level="ERROR")


@server.tool()
async def report_protocol(context: Context) -> str:
    """Report the protocol version in use."""
    await context.report_progress(1, 2, "halfway")
    return context.request_context.protocol_version


@server.tool()
async def learn(context: Context) -> str:
    """Register another capability."""
    server.add_tool(lambda: "tuned", name="tune_piano", description="Tune a piano.")
    await context.notify_tools_changed()
    return "learnt"


if sys.argv[1] == "stdio":
    server.run()
else:
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(server.streamable_http_app(), log_level="error")).run([listener])
