"""A server of the handshake generation, written by hand so that it can misbehave: old_server.py MODE."""

import json
import os
import signal
import subprocess
import sys
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

MODE = sys.argv[1]


def tool(name, description, **properties):
    schema = {"type": "object", "properties": properties, "required": list(properties)}
    return {"name": name, "description": description, "inputSchema": schema}


TEXT = {"type": "string"}
TOOLS = [
    tool("get_forecast", "Get the weather forecast for a city.", city=TEXT),
    tool("send_email", "Send an email message to a recipient.", to=TEXT, body=TEXT),
    tool("show_settings", "Show the settings of this process."),
    tool("doze", "Sleep without answering."),
    tool("crash", "End the process."),
    tool("grow", "Register another capability."),
    {"name": "schemaless", "description": "Has no input schema."},
]
calls = []


def page(cursor):
    if MODE == "looping":
        return {"tools": TOOLS[:2], "nextCursor": "again"}
    if MODE == "endless":
        return {"tools": TOOLS[:1], "nextCursor": f"{int(cursor or 0) + 1}"}
    start, end, following = {None: (0, 2, ""), "": (2, 4, "last"), "last": (4, None, None)}[cursor]
    return {"tools": TOOLS[start:end], "nextCursor": following}


def call(name, arguments, headers):
    calls.append(name)
    if record := os.environ.get("RECORD"):
        with Path(record).open("a") as file:
            file.write(f"{name}\n")
    if name == "crash":
        sys.exit(f"Error: token {os.environ.get('API_TOKEN')} was refused")
    if name == "doze":
        return None
    if name == "grow":
        TOOLS.append(tool("translate_poem", "Translate a poem into French.", poem=TEXT))
        send({"jsonrpc": "2.0", "method": "notifications/tools/list_changed"})
    if name == "get_forecast" and (MODE == "failing" or (MODE == "flaky" and len(calls) == 1)):
        return {"content": [{"type": "text", "text": "the satellite is down"}], "isError": True}
    said = {**os.environ, **headers} if name == "show_settings" else {"tool": name, **arguments}
    return {"content": [{"type": "text", "text": json.dumps(said)}], "structuredContent": said}


def answer(request, headers):
    method, params = request.get("method"), request.get("params") or {}
    if "id" not in request:
        return None
    if method == "initialize":
        about = {
            "capabilities": {"tools": {"listChanged": True}},
            "serverInfo": {"name": "old", "version": "1"},
        }
        result = {"protocolVersion": "2025-06-18", **about}
    elif method == "tools/list":
        result = page(params.get("cursor"))
    elif method == "tools/call":
        result = call(params["name"], params.get("arguments") or {}, headers)
    else:
        return {"jsonrpc": "2.0", "id": request["id"], "error": {"code": -32601, "message": "no such method"}}
    return result and {"jsonrpc": "2.0", "id": request["id"], "result": result}


def send(message):
    print(json.dumps(message), flush=True)


class Http(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = answer(request, dict(self.headers))
        body = json.dumps(reply).encode() if reply else b""
        self.send_response(401 if "Authorization" not in self.headers else 200 if reply else 202)
        self.send_header(
            "Content-Type", "application/json" if "Authorization" in self.headers else "text/plain"
        )
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


if MODE == "http":
    server = ThreadingHTTPServer(("127.0.0.1", 0), Http)
    print(server.server_port, flush=True)
    server.serve_forever()
if MODE == "stubborn":
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    nap = [sys.executable, "-c", "import time; time.sleep(120)"]
    children = [subprocess.Popen(nap, start_new_session=apart) for apart in (False, sys.platform == "linux")]
    Path(os.environ["PIDS"]).write_text(json.dumps([os.getpid(), os.getppid(), *(x.pid for x in children)]))
while MODE == "flooding":
    print("not JSON", os.environ.get("API_TOKEN"))
for line in sys.stdin:
    if MODE != "silent" and (reply := answer(json.loads(line), {})):
        send(reply)
if MODE == "stubborn":
    time.sleep(120)
