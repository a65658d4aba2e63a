"""The life of one upstream server. Whatever goes wrong with it stays here."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

import anyio
import httpx2
from mcp import Client, MCPError
from mcp.client.subscriptions import ListenNotSupportedError, SubscriptionLost
from mcp.shared.dispatcher import ProgressFnT
from mcp.shared.exceptions import ConnectionClosedError, SessionNotFoundError
from mcp.types import CallToolResult, Implementation, TextContent, ToolListChangedNotification
from pydantic import ValidationError

from compiler import __version__
from compiler.errors import first_problem
from compiler.serve.listing import list_tools
from compiler.serve.masking import Masker
from compiler.serve.servers_file import ServerSpec
from compiler.serve.transport import Wire
from compiler.terminal import one_line

_SECONDS_BETWEEN_LISTINGS = 1.0
_FIRST_REST_SECONDS = 5.0
_LONGEST_REST_SECONDS = 600.0
# A password may be a plain word, and masking it in these would break a schema or an image.
_TOOL_SYNTAX = ("name", "type", "required", "$ref", "$schema")
_CONTENT_SYNTAX = ("type", "mimeType", "data", "blob")

# The SDK's client logs what servers sent, unmasked. Failures are reported through `problem` instead.
for _logger in map(logging.getLogger, ("mcp.client", "mcp.shared", "client", "httpx2", "httpcore2")):
    _logger.addHandler(logging.NullHandler())
    _logger.propagate = False


class Upstream:
    """`on_change` is called when its state or its tools change."""

    def __init__(
        self, spec: ServerSpec, mask: Masker, start_timeout: float, on_change: Callable[["Upstream"], None]
    ) -> None:
        self.label = spec.label
        self.state: Literal["starting", "up", "down"] = "starting"
        self.tools: list[dict[str, Any]] = []
        """Masked. They stay while it is down, so that a call can start it again."""
        self.problem = ""
        self.settled = anyio.Event()
        """Set while it is not starting."""
        self._spec, self._mask, self._start_timeout, self._on_change = spec, mask, start_timeout, on_change
        self._client: Client | None = None
        self._wanted, self._stale = anyio.Event(), anyio.Event()
        self._rest, self._rested_at = _FIRST_REST_SECONDS, 0.0

    async def run(self) -> None:
        """Until it is cancelled. A server that went down is started again only when it is wanted."""
        if self._spec.fault:
            return self._become("down", self._spec.fault)
        while True:
            await self._connect()
            await self._wanted.wait()
            self._wanted = anyio.Event()

    def revive(self, *, now: bool = False) -> None:
        if self.state == "down" and not self._spec.fault and (now or anyio.current_time() >= self._rested_at):
            self.state, self.settled = "starting", anyio.Event()
            self._wanted.set()

    async def call(
        self, tool: str, arguments: dict[str, Any], timeout: float, progress: ProgressFnT | None = None
    ) -> CallToolResult:
        """Sends it once. Every failure is a result with `is_error`."""
        self.revive(now=True)
        await self.settled.wait()
        if not (client := self._client):
            return failure(f"`{self.label}` is down, and the call was not sent: {self.problem}")
        try:
            with anyio.fail_after(timeout):
                result = await client.call_tool(tool, arguments, progress_callback=progress)
        except TimeoutError:
            return failure(f"no answer in {timeout:g} s. The call was cancelled, but may have taken effect.")
        except (ConnectionClosedError, SessionNotFoundError) as error:
            if self._client is client:
                self._lose(self._explain(error))
            return failure(f"`{self.label}` went down: {self.problem}. The call may have taken effect.")
        except Exception as error:
            return failure(self._explain(error))
        self._rest = _FIRST_REST_SECONDS
        content = [x.model_dump(mode="json", by_alias=True, exclude_none=True) for x in result.content]
        return CallToolResult(
            content=self._mask.within(content, _CONTENT_SYNTAX),
            structured_content=self._mask.within(result.structured_content),
            is_error=result.is_error,
        )

    async def _connect(self) -> None:
        self._wire = Wire(self._spec.entry, lambda: self._lose("it closed the connection"))
        client = Client(
            self._wire.open(),
            client_info=Implementation(name="skillc", version=__version__),
            message_handler=self._hear,
            cache=None,
            # A call that took effect must not be reported as failed over the shape of its result.
            validate_tool_results=False,
        )
        try:
            with anyio.CancelScope() as self._connection:
                async with anyio.create_task_group() as tasks:
                    tasks.start_soon(self._watch_start)
                    async with client:
                        tasks.start_soon(self._subscribe, client)
                        try:
                            await self._keep_listed(client)
                        except Exception as error:
                            self._lose(self._explain(error))
        except Exception as error:
            self._lose(self._explain(error))

    async def _watch_start(self) -> None:
        """A scope of its own would also wait for the child to be stopped."""
        with anyio.move_on_after(self._start_timeout) as patience:
            await self.settled.wait()
        if patience.cancelled_caught and self._client is None:
            self._lose(f"no answer in {self._start_timeout:g} s")

    async def _keep_listed(self, client: Client) -> None:
        self._client = client
        while True:
            self._stale, tools = anyio.Event(), dict[str, dict[str, Any]]()
            fault = f"its tool list was not complete after {self._start_timeout:g} s"
            with anyio.move_on_after(self._start_timeout):
                fault = await list_tools(client, tools) if client.server_capabilities.tools else ""
            if fault and not tools:
                return self._lose(fault)
            listed = self._mask.within(list(tools.values()), _TOOL_SYNTAX)
            if (listed, "up", fault) != (self.tools, self.state, self.problem):
                self.tools = listed
                self._become("up", fault)
            await anyio.sleep(_SECONDS_BETWEEN_LISTINGS)
            await self._stale.wait()

    async def _subscribe(self, client: Client) -> None:
        """Since 2026-07-28 a server reports changes only to those who ask."""
        if (offered := client.server_capabilities.tools) and offered.list_changed:
            with suppress(ListenNotSupportedError, SubscriptionLost, MCPError):
                async with client.listen(tools_list_changed=True) as changes:
                    async for _ in changes:
                        self._stale.set()

    async def _hear(self, message: object) -> None:
        if isinstance(message, ToolListChangedNotification):
            self._stale.set()

    def _lose(self, cause: str) -> None:
        """The first cause is the one that is reported."""
        if self._connection.cancel_called:
            return
        self._connection.cancel()
        self._client = None
        self._rested_at = anyio.current_time() + self._rest
        self._rest = min(2 * self._rest, _LONGEST_REST_SECONDS)
        words = one_line(self._mask(self._wire.last_words), 300)
        self._become("down", f"{cause} ({words})" if words else cause)

    def _become(self, state: Literal["up", "down"], problem: str) -> None:
        self.state, self.problem = state, problem
        self._on_change(self)
        self.settled.set()

    def _explain(self, error: BaseException) -> str:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, ValidationError):
            text = f"its answer is not valid MCP: {first_problem(error)}"
        elif isinstance(error, httpx2.HTTPError):
            text = f"it cannot be reached: {str(error) or type(error).__name__}"
        elif isinstance(error, ConnectionClosedError):
            text = "it closed the connection"
        else:
            text = str(error) or type(error).__name__
        return one_line(self._mask(text), 2_000)


def failure(text: str) -> CallToolResult:
    return CallToolResult(content=[TextContent(text=text)], is_error=True)
