"""What each of the agent's tools does."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import anyio
import anyio.to_thread
from mcp.shared.dispatcher import ProgressFnT
from mcp.types import CallToolResult, TextContent

from compiler.errors import SkillcError
from compiler.routing.plan import Step
from compiler.routing.skills import Skill
from compiler.serve.access import Access, upstream_name
from compiler.serve.arguments import faults_in
from compiler.serve.bundles import Bundles
from compiler.serve.fleet import Fleet
from compiler.serve.loading import Loader, step_of
from compiler.serve.masking import MASK
from compiler.serve.permissions import Permissions
from compiler.serve.plans import Run, Runs, lone_step, make_plan, repair_plan, usable
from compiler.serve.upstream import failure
from compiler.serve.views import View, as_text, hints_view, hit_view, offered_hits, plan_view, tool_view
from compiler.serve.warm import WarmLibrary
from compiler.terminal import one_line

RETRY_PAUSES = (0.25, 1.0)


class Handlers:
    def __init__(
        self,
        paths: Sequence[Path],
        fleet: Fleet,
        permissions: Permissions,
        loader: Loader,
        call_timeout: float,
    ) -> None:
        self.fleet = fleet
        self.warm = WarmLibrary(paths, fleet)
        self._permissions = permissions
        self._loader = loader
        self._call_timeout = call_timeout
        self._access = Access(paths, fleet, permissions)
        self._bundles = Bundles(paths, fleet.mask)
        self._runs = Runs()

    async def search(self, query: str, limit: int = 5) -> CallToolResult:
        library = await self.warm.whole()
        hits = await self.warm.work(offered_hits, library, self._access, query, int(limit))
        return self._answer({"hits": [hit_view(skill, self._access) for skill in hits]})

    async def plan(
        self, task: str = "", steps: Sequence[str] = (), without: Sequence[str] = ()
    ) -> CallToolResult:
        if not steps and not task.strip():
            raise SkillcError("give a `task`, or your own `steps`")
        avoided = [(await self._find(name)).name for name in without]
        library = await self.warm.whole()

        def planned() -> tuple[Run, View]:
            run = Run("", make_plan(library, self._access, task, steps or None, avoided))
            hints = {} if steps else hints_view(library, self._access, run, avoided)
            return run, plan_view(library, self._access, run) | hints

        run, view = await self.warm.work(planned)
        return self._answer({"plan": self._runs.add(run.plan).id, **view})

    async def load(self, names: Sequence[str] = (), plan: str = "") -> CallToolResult:
        planned = self._runs.get(plan).plan.steps if plan else ()
        found = {x: await self._find(x) for x in (*names, *(step.skill for step in planned if step.skill))}
        if not found:
            raise SkillcError("give `names`, or a `plan` that has a skill")
        chosen = list({skill.name: skill for skill in found.values()}.values())
        texts = []
        if skills := [skill for skill in chosen if skill.kind == "skill"]:
            if astray := [skill.name for skill in skills if self._access.leads_out(skill)]:
                raise SkillcError(f"`{astray[0]}`: its SKILL.md is a link to a file that is no skill")
            steps = [step_of(step.text, found.get(step.skill or "")) for step in planned]
            text, layout = await self.warm.work(self._loader.load, skills, steps if len(steps) > 1 else ())
            self._bundles.remember(skills, layout)
            texts.append(self.fleet.mask(text))
        if tools := {x.name: tool_view(x, self._access) for x in chosen if x.kind == "tool"}:
            texts.append(as_text({"tools": tools}))
        return CallToolResult(content=[TextContent(text=text) for text in texts])

    async def read(self, path: str, offset: int = 0) -> CallToolResult:
        library = await self.warm.current()
        content = await anyio.to_thread.run_sync(self._bundles.read, library, path, int(offset))
        return CallToolResult(content=[content])

    async def call(
        self,
        tool: str,
        progress: ProgressFnT,
        arguments: dict[str, Any] | None = None,
        plan: str = "",
        step: str = "",
    ) -> CallToolResult:
        skill, arguments = await self._find(tool), arguments or {}
        if refusal := self._access.refusal(skill):
            raise SkillcError(f"`{skill.name}` was not called: {refusal}")
        if MASK in as_text(arguments):
            raise SkillcError(
                f"`{skill.name}` was not called: `{MASK}` would overwrite the secret it stands for"
            )
        if faults := faults_in(arguments, skill.input_schema):
            error = f"`{skill.name}` was not called: its arguments do not fit its schema"
            return failure(as_text({"error": error, "faults": faults, **tool_view(skill, self._access)}))
        place = self._runs.locate(skill.name, plan, step)
        server, name = self.fleet.servers[skill.source], upstream_name(skill)
        result = await server.call(name, arguments, self._call_timeout, progress)
        for pause in RETRY_PAUSES if self._permissions.retries(skill.source, name) else ():
            if result.is_error:
                await anyio.sleep(pause)
                result = await server.call(name, arguments, self._call_timeout, progress)
        if result.is_error:
            result.content.append(TextContent(text=as_text(await self._way_on(skill, place))))
        elif place:
            place[0].done.add(place[1].id)
        return result

    async def _way_on(self, tool: Skill, place: tuple[Run, Step] | None) -> View:
        """The old plan stays too, since the fault may have been in the arguments."""
        library, (run, step) = await self.warm.current(), place or lone_step(tool)
        try:
            repaired = await self.warm.work(repair_plan, library, self._access, run, step, tool)
        except Exception as error:
            # Whatever happens here, the agent has to learn what became of its call.
            return {"failed": tool.name, "fallbacks": [], "notes": [f"the plan was not repaired: {error}"]}
        options = [
            name for x in repaired.steps if x.id == step.id for name in (x.skill, *x.fallbacks) if name
        ]
        fallbacks = usable(library, self._access, options)
        view: View = {"failed": tool.name, "fallbacks": fallbacks}
        if place:
            return view | {
                "step": step.id,
                "repaired": plan_view(library, self._access, self._runs.add(repaired)),
            }
        best = filter(None, map(library.get, fallbacks[:1]))
        tools = {x.name: tool_view(x, self._access) for x in best if x.kind == "tool"}
        return view | {"tools": tools} if tools else view

    async def _find(self, name: str) -> Skill:
        namesakes = await self.warm.find(name)
        if len(namesakes) == 1:
            return namesakes[0]
        if not namesakes and name.strip():
            library = await self.warm.current()
            namesakes = await self.warm.work(offered_hits, library, self._access, name[:200], 3)
        closest = [f"the closest are {', '.join(x.name for x in namesakes)}"] * bool(namesakes)
        raise SkillcError(f"nothing is named `{one_line(name)}`", "; ".join([*closest, *self.warm.notes()]))

    def _answer(self, view: View) -> CallToolResult:
        notes = self.warm.notes()
        return CallToolResult(content=[TextContent(text=as_text(view | {"notes": notes} if notes else view))])
