"""The wire to one upstream server: a child process or streamable HTTP."""

import os
import re
import sys
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from threading import Thread
from typing import Any

import anyio
import httpx2
from mcp.client.stdio import StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.message import SessionMessage
from mcp.types import JSONRPCError, JSONRPCResponse

from compiler.serve.servers_file import BEHIND_SKILLC, Entry

_LEASH = Path(__file__).with_name("leash.py")
_MAX_EVENT_BYTES = 64 << 20
_MAX_LOG_LINE = 4096
_LOG_LINES_KEPT = 30
_SECONDS_FOR_LAST_WORDS = 0.1
# A server that floods the wire is held to this pace, and leaves the event loop to the others.
_SECONDS_PER_UNASKED_MESSAGE = 0.002


class Wire:
    """One connection. `on_close` is called if the server ends it."""

    def __init__(self, entry: Entry, on_close: Callable[[], None]) -> None:
        self._entry = entry
        self._on_close = on_close
        self._log: deque[str] = deque(maxlen=_LOG_LINES_KEPT)
        self._log_reader: Thread | None = None

    @property
    def last_words(self) -> str:
        """What best explains a failure, from the server's stderr or HTTP statuses. It may hold secrets."""
        if self._log_reader:
            self._log_reader.join(_SECONDS_FOR_LAST_WORDS)
        lines = self._log.copy()
        errors = [line for line in lines if re.search(r"error\b|fatal|exception", line, re.I)]
        return (errors or lines or [""])[-1]

    @asynccontextmanager
    async def open(self) -> AsyncIterator[Any]:
        async with AsyncExitStack() as stack:
            read, write = await (self._reach(stack) if self._entry.url else self._start(stack))
            deliver, delivered = anyio.create_memory_object_stream[SessionMessage | Exception]()

            async def relay() -> None:
                async for item in read:
                    message = item.message if isinstance(item, SessionMessage) else None
                    if isinstance(message, JSONRPCResponse):
                        _mend_tools(message.result)
                    elif not isinstance(message, JSONRPCError):
                        await anyio.sleep(_SECONDS_PER_UNASKED_MESSAGE)
                    try:
                        await deliver.send(item)
                    except anyio.BrokenResourceError:
                        return
                deliver.close()
                self._on_close()

            with deliver, delivered:
                async with anyio.create_task_group() as tasks:
                    tasks.start_soon(relay)
                    yield delivered, write
                    tasks.cancel_scope.cancel()

    async def _start(self, stack: AsyncExitStack) -> Any:
        entry = self._entry
        # On Windows the SDK puts the server in a job object, which ends with this process.
        leash = [] if sys.platform == "win32" else [sys.executable, "-IS", str(_LEASH), str(os.getpid())]
        words = [*leash, entry.command, *entry.args]
        env = {**entry.env, BEHIND_SKILLC: "1"}
        parameters = StdioServerParameters(command=words[0], args=words[1:], env=env, cwd=entry.cwd or None)
        heard, said = os.pipe()
        self._log_reader = Thread(target=self._keep_log, args=(heard,), daemon=True)
        self._log_reader.start()
        with os.fdopen(said, "w") as errlog:
            return await stack.enter_async_context(stdio_client(parameters, errlog))

    def _keep_log(self, pipe: int) -> None:
        with os.fdopen(pipe, errors="replace") as log:
            whole = True
            while line := log.readline(_MAX_LOG_LINE):
                # Part of a line could hold part of a secret, which masking would miss.
                began, whole = whole, line.endswith("\n") or len(line) < _MAX_LOG_LINE
                if began and whole and line.strip():
                    self._log.append(line.strip())

    async def _reach(self, stack: AsyncExitStack) -> Any:
        async def note_status(response: httpx2.Response) -> None:
            if response.request.method == "POST":
                self._log.clear()
                if response.is_error:
                    self._log.append(f"HTTP {response.status_code} {response.reason_phrase}")

        # Every request has a deadline of its own, and a stream of notifications has none.
        http = httpx2.AsyncClient(
            headers=self._entry.headers,
            timeout=httpx2.Timeout(30, read=None),
            event_hooks={"response": [note_status]},
        )
        await stack.enter_async_context(http)
        return await stack.enter_async_context(
            streamable_http_client(self._entry.url, http_client=http, max_sse_event_size=_MAX_EVENT_BYTES)
        )


def _mend_tools(result: dict[str, Any]) -> None:
    """The SDK refuses a whole page over one tool whose schema does not say that it is an object."""
    tools = result.get("tools")
    for tool in tools if isinstance(tools, list) else ():
        if isinstance(tool, dict):
            takes, gives = tool.get("inputSchema"), tool.get("outputSchema")
            tool["inputSchema"] = {**(takes if isinstance(takes, dict) else {}), "type": "object"}
            if not isinstance(gives, dict) or "type" not in gives:
                tool.pop("outputSchema", None)
