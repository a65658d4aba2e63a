"""A library of skills and tools that can be searched and planned over."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from compiler.cache import cache_key
from compiler.embedding import Encoder, ModelUnavailable, load_encoder
from compiler.errors import SkillcError
from compiler.ir.findings import Notice
from compiler.load.files import real_path
from compiler.routing import catalog
from compiler.routing.catalog import Part, Stamp, Tools
from compiler.routing.index import Index
from compiler.routing.plan import Hit, Plan, Retrieval
from compiler.routing.retrieve import search
from compiler.routing.skills import Skill
from compiler.routing.weights import fitted

if TYPE_CHECKING:
    from llm_bridge.bridge import Bridge

MAX_TASK_CHARACTERS = 20_000
MAX_OWN_STEPS = 50


class Library:
    """Safe to share between threads, also while it is refreshed."""

    def __init__(self, paths: Iterable[Path | str] = (), servers: Mapping[str, Tools] | None = None) -> None:
        self.paths = tuple(map(Path, [paths] if isinstance(paths, str | Path) else paths))
        self._files: dict[Path, tuple[Stamp, Part]] = {}
        self._servers: dict[str, Part] = {}
        self._content = ""
        self._refreshing = Lock()
        self._encoder: Encoder | None = None
        self._no_model: tuple[Notice, ...] = ()
        self.notices: tuple[Notice, ...] = ()
        self.refresh(servers)

    @classmethod
    def open(
        cls, paths: Iterable[Path | str] = (), *, servers: Mapping[str, Tools] | None = None
    ) -> "Library":
        """`paths` are skills, folders to search, or saved tools/list results. `servers` are live lists."""
        return cls(paths, servers)

    def refresh(self, servers: Mapping[str, Tools] | None = None) -> bool:
        """Reads the files that changed, and takes `servers` if given. On an error nothing changes."""
        with self._refreshing:
            files = catalog.read_files(self.paths, self._files)
            live = self._servers if servers is None else {x: _served(x, servers[x]) for x in sorted(servers)}
            parts = {
                **{str(path): part for path, (_, part) in files.items()},
                **{f"\0{x}": live[x] for x in live},
            }
            content = cache_key(*(word for name, part in parts.items() for word in (name, part.digest)))
            if changed := content != self._content:
                skills = catalog.with_unique_names(
                    [skill for part in parts.values() for skill in part.skills]
                )
                if not skills:
                    places = ", ".join([*map(str, self.paths), *live]) or "the library"
                    raise SkillcError(f"{places}: no skills or tools", "a skill is a folder with a SKILL.md")
                place = cache_key(*sorted(str(real_path(path)) for path in self.paths), *live)
                self.index = Index(skills, self._load_model(), place, content)
                self.notices = (*self._no_model, *(n for part in parts.values() for n in part.notices))
            self._files, self._servers, self._content = files, live, content
            return changed

    def _load_model(self) -> Encoder | None:
        if self._encoder is None and not self._no_model:
            try:
                self._encoder = load_encoder()
            except ModelUnavailable as error:
                message = f"searching by words alone (BM25), which finds less: {error}"
                self._no_model = (Notice(code="no-model", message=message, hint=error.hint),)
        return self._encoder

    @property
    def skills(self) -> tuple[Skill, ...]:
        return self.index.skills

    @property
    def retrieval(self) -> Retrieval:
        return self.index.retrieval

    def __len__(self) -> int:
        return len(self.index.skills)

    def get(self, name: str) -> Skill | None:
        index = self.index
        return index.skills[index.row_of[name]] if name in index.row_of else None

    def search(self, text: str, k: int = 10) -> list[Hit]:
        if k < 1:
            raise SkillcError(f"cannot show {k} hits: ask for at least one")
        index = self.index
        return search(
            index, fitted(index.retrieval), _checked(text, "the search text"), min(k, len(index.skills))
        )

    def route(
        self,
        task: str,
        *,
        steps: Sequence[str] | None = None,
        without: Collection[str] = (),
        bridge: "Bridge | None" = None,
    ) -> Plan:
        """With `steps`, the task is not decomposed and may be empty. Skills in `without` are never used.

        The `bridge` is asked only if the plan is ambiguous, and that plan stands if no answer comes.
        """
        from compiler.routing.planner import draft_steps, plan_drafts, plan_task

        index = self.index
        models = fitted(index.retrieval)
        if unknown := [name for name in without if name not in index.row_of]:
            raise SkillcError(f"the library has no skill `{unknown[0]}`")
        task = _checked(task, "the task") if steps is None or task.strip() else ""
        if steps is None:
            plan = plan_task(index, models, task, without)
        elif isinstance(steps, str) or not 0 < len(steps) <= MAX_OWN_STEPS:
            raise SkillcError(f"a plan takes a list of 1 to {MAX_OWN_STEPS} steps")
        else:
            steps = [_checked(text, f"step {number}") for number, text in enumerate(steps, 1)]
            plan = plan_drafts(index, task, draft_steps(index, models, steps, without), without)
        if bridge is None or not plan.ambiguous:
            return plan
        from compiler.routing.assist import Assistant

        return Assistant(index, models, bridge, without).plan(task, steps) or plan

    def repair(self, plan: Plan | Mapping[str, Any], failed: str, done: Collection[str] = ()) -> Plan:
        """`failed` is a step's id or a skill's name, and `done` are the ids of finished steps."""
        from compiler.routing.planner import repair_plan

        index = self.index
        return repair_plan(index, fitted(index.retrieval), read_plan(plan), failed, done)

    def check(self, plan: Plan | Mapping[str, Any]) -> Plan:
        """The same steps with their edges, stages and problems worked out afresh."""
        from compiler.routing.checking import check_plan

        return check_plan(self.index, read_plan(plan))


def read_plan(plan: object, name: str = "the plan") -> Plan:
    try:
        return Plan.model_validate(plan)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        hint = 'a plan is {"steps": [{"id": ..., "text": ..., "skill": ..., "needs": [...]}, ...]}'
        raise SkillcError(": ".join(filter(None, [name, place, first["msg"]])), hint) from None


def _served(label: str, tools: Tools) -> Part:
    return catalog.read_tools(tools, label, "", cache_key(json.dumps(tools, default=str)))


def _checked(text: str, what: str) -> str:
    if not text.strip():
        raise SkillcError(f"{what} is empty")
    if len(text) > MAX_TASK_CHARACTERS:
        raise SkillcError(f"{what} has {len(text):,} characters, and the limit is {MAX_TASK_CHARACTERS:,}")
    return text.strip().encode(errors="replace").decode()
