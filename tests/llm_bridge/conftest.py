"""A scripted OpenAI-compatible server on loopback, for the real client to talk to."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class ScriptedServer(ThreadingHTTPServer):
    """`script` is called with each request's body and returns (status, headers, body), or None to hang."""

    key = "sk-test-0123456789abcdef"

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.received = []
        self.script = None
        self.closing = threading.Event()

    def play(self, *steps):
        """Take the steps in turn, and repeat the last."""
        self.script = lambda body: steps[min(len(self.received), len(steps)) - 1]

    @staticmethod
    def says(content, finish_reason="stop", refusal=None):
        text = json.dumps(content) if isinstance(content, dict) else content
        message = {"role": "assistant", "content": text, "refusal": refusal}
        choice = {"index": 0, "finish_reason": finish_reason, "message": message}
        return 200, {}, {"choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 20}}

    @staticmethod
    def fails(status, message="no", retry_after="0.01"):
        return status, {"Retry-After": retry_after}, {"error": {"message": message}}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.received.append({**body, "authorization": self.headers["Authorization"]})
        step = self.server.script(body)
        if step is None:
            self.server.closing.wait()
            return
        status, headers, content = step
        payload = (content if isinstance(content, str) else json.dumps(content)).encode()
        with contextlib.suppress(ConnectionError):
            self.send_response(status)
            for name, value in {"Content-Type": "application/json", **headers}.items():
                self.send_header(name, value)
            self.send_header("Content-Length", str(len(payload)))
            self.end_headers()
            self.wfile.write(payload)

    def log_message(self, *args):
        pass


@pytest.fixture
def server(monkeypatch):
    with ScriptedServer() as scripted:
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{scripted.server_port}/v1")
        monkeypatch.setenv("OPENAI_API_KEY", scripted.key)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=scripted.serve_forever, args=(0.01,), daemon=True).start()
        yield scripted
        scripted.closing.set()
        scripted.shutdown()
