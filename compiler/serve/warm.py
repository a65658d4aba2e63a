"""Keeps the library open, and in step with its files and the live servers."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import ParamSpec, TypeVar

import anyio
import anyio.to_thread

from compiler.commands.library_options import log_notices
from compiler.errors import SkillcError
from compiler.routing.library import Library
from compiler.routing.skills import Skill
from compiler.serve.access import upstream_name
from compiler.serve.fleet import Fleet, ToolLists
from compiler.terminal import log, one_line

_P = ParamSpec("_P")
_T = TypeVar("_T")

# Only the first requests wait for slow servers. Later ones go on without them, and say so.
_PATIENCE_SECONDS = 8.0
_POLL_SECONDS = 1.0
# A small library is looked over before every request, and a large one within a share of the time.
_CHEAP_SECONDS = 0.003
_SHARE_OF_TIME = 0.03


class WarmLibrary:
    def __init__(self, paths: Sequence[Path], fleet: Fleet) -> None:
        self.paths = paths
        self._fleet = fleet
        self._library: Library | None = None
        self._fault = ""
        self._listed = -1
        self._cost = 0.0
        self._patient_until = time.monotonic() + _PATIENCE_SECONDS
        self._refreshing = anyio.Lock()
        self._solver = anyio.CapacityLimiter(1)

    async def work(self, job: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
        """Off the event loop, and one at a time, as Z3 needs."""
        return await anyio.to_thread.run_sync(partial(job, *args, **kwargs), limiter=self._solver)

    async def keep_warm(self) -> None:
        """The first index waits for the servers: a smaller one would drop their vectors from the cache."""
        await self._warm_up()
        while True:
            await anyio.sleep(max(_POLL_SECONDS, self._cost / _SHARE_OF_TIME))
            await self._refresh()

    async def whole(self) -> Library:
        """With the tools of every server that starts in good time."""
        self._fleet.revive()
        with anyio.move_on_after(self._patient_until - time.monotonic()):
            await self._fleet.settled()
        return await self.current()

    async def find(self, name: str) -> list[Skill]:
        """The one with this name, which waits for no other server. Or else all with it as a short name."""
        while True:
            self._fleet.revive()
            starting = [label for label, x in self._fleet.servers.items() if x.state == "starting"]
            if self._library and (found := (await self.current()).get(name)):
                return [found]
            await self._refresh()
            patient = time.monotonic() < self._patient_until
            if not any(patient or name.startswith(f"{label}.") for label in starting):
                library = await self.current()
                found = library.get(name)
                return [found] if found else [x for x in library.skills if upstream_name(x) == name]
            await anyio.sleep(0.05)

    def notes(self) -> list[str]:
        """What is missing from the answers."""
        stale = [f"the library is as it was before this error: {self._fault}"] * bool(self._fault)
        return [*self._fleet.notes(), *stale]

    async def current(self) -> Library:
        behind = self._library is None or self._listed != self._fleet.version
        if behind or (self._cost < _CHEAP_SECONDS and not self._refreshing.locked()):
            await self._refresh()
        if self._library is None:
            raise SkillcError("; ".join([self._fault, *self._fleet.notes()]))
        return self._library

    async def _warm_up(self) -> None:
        try:
            await self.work((await self.whole()).route, "read the notes and then write a summary")
        except Exception as error:
            log(("yellow", "warning: "), one_line(str(error), 1_000))

    async def _refresh(self) -> None:
        async with self._refreshing:
            version = self._fleet.version
            lists = _qualified(self._fleet.tool_lists()) if version != self._listed or self._fault else None
            try:
                await anyio.to_thread.run_sync(self._read, lists)
                fault = ""
            except Exception as error:
                fault = one_line(str(error), 1_000)
            if fault and fault != self._fault and self._library:
                log(("yellow", "warning: "), f"the library was not refreshed: {fault}")
            self._fault, self._listed = fault, version

    def _read(self, lists: ToolLists | None) -> None:
        started, changed = time.thread_time(), False
        try:
            if self._library is None:
                self._library, changed = Library.open(self.paths, servers=lists), True
                log_notices(self._library)
            else:
                changed = self._library.refresh(lists)
        finally:
            self._cost = self._cost if changed else time.thread_time() - started


def _qualified(lists: ToolLists) -> ToolLists:
    """Always SERVER.TOOL, so that a server which starts late renames nothing that the agent has seen."""
    return {label: [x | {"name": f"{label}.{x['name']}"} for x in tools] for label, tools in lists.items()}
