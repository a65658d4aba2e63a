"""All of the upstream servers, and their tool lists."""

import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote

import anyio

from compiler.atomic import replacing
from compiler.errors import SkillcError
from compiler.serve.masking import Masker
from compiler.serve.servers_file import ServerSpec
from compiler.serve.upstream import Upstream
from compiler.terminal import log, plural

ToolLists = dict[str, list[dict[str, Any]]]


class Fleet:
    """With `save_in`, each whole tool list is saved there as it arrives."""

    def __init__(self, specs: Sequence[ServerSpec], start_timeout: float, save_in: Path | None) -> None:
        self.mask = Masker(secret for spec in specs for secret in spec.secrets)
        self.servers = {x.label: Upstream(x, self.mask, start_timeout, self._changed) for x in specs}
        self.version = 0
        """Counts the times that a server listed its tools."""
        self._save_in = save_in
        if save_in:
            for label in self.servers:
                _check_replaceable(_saved_path(save_in, label))
            save_in.mkdir(parents=True, exist_ok=True)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """On exit every child has ended."""
        async with anyio.create_task_group() as tasks:
            for server in self.servers.values():
                tasks.start_soon(server.run)
            yield
            tasks.cancel_scope.cancel()

    async def settled(self) -> None:
        for server in self.servers.values():
            await server.settled.wait()

    def revive(self) -> None:
        for server in self.servers.values():
            server.revive()

    def tool_lists(self) -> ToolLists:
        return {label: server.tools for label, server in self.servers.items()}

    def notes(self) -> list[str]:
        return [note for server in self.servers.values() if (note := _note(server))]

    def _changed(self, server: Upstream) -> None:
        self.version += server.state == "up"
        if server.problem:
            log(("yellow", "warning: "), _note(server))
        elif self._save_in:
            path = _saved_path(self._save_in, server.label)
            try:
                _save(path, server.tools)
            except OSError as error:
                log(("yellow", "warning: "), f"{path} was not saved: {error.strerror}")


def read_tool_lists(specs: Sequence[ServerSpec], start_timeout: float, save_in: Path | None) -> ToolLists:
    """Starts the servers, lists their tools, and stops them."""

    async def read() -> ToolLists:
        fleet = Fleet(specs, start_timeout, save_in)
        async with fleet.running():
            await fleet.settled()
            return fleet.tool_lists()

    return anyio.run(read)


def _note(server: Upstream) -> str:
    if server.problem:
        return f"server `{server.label}`{' is down' * (server.state != 'up')}: {server.problem}"
    return f"server `{server.label}` is still starting" * (server.state == "starting")


def _saved_path(folder: Path, label: str) -> Path:
    return folder / f"{quote(label, safe=' @')}.json"


def _check_replaceable(path: Path) -> None:
    try:
        ours = not path.exists() or list(json.loads(path.read_bytes())) == ["tools"]
    except (ValueError, TypeError):
        ours = False
    if not ours:
        raise SkillcError(f"{path}: this is not a saved tool list, so it stays", "choose another folder")


def _save(path: Path, tools: list[dict[str, Any]]) -> None:
    with replacing(path) as draft:
        draft.write_text(json.dumps({"tools": tools}, indent=1) + "\n", "utf-8")
    log(f"saved {plural(len(tools), 'tool')} in {path}")
