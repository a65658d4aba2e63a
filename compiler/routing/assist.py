"""SkillWeaver's loop, for tasks that stay ambiguous: a model drafts, gets hints, rewrites and ranks."""

from collections.abc import Collection, Sequence

from compiler.routing.drafts import MAX_OPTIONS, Draft, Option
from compiler.routing.index import Index
from compiler.routing.plan import Plan
from compiler.routing.planner import plan_drafts
from compiler.routing.ports import signature
from compiler.routing.retrieve import search
from compiler.routing.skills import Skill
from compiler.routing.weights import Models
from compiler.terminal import one_line
from llm_bridge.bridge import Bridge
from llm_bridge.requests import Undecided
from llm_bridge.routing import draft_request, rerank_request, rewrite_request

_REWRITES = 2
_HINTS_PER_STEP = 5
_CANDIDATES = 10
# In the unit of Option.cost: only a clash of types or of rules overturns the model's order.
_COST_PER_RANK = 150


class Assistant:
    """Each method gives None when an answer is missing or unusable, so that the offline plan stands."""

    def __init__(self, index: Index, models: Models, bridge: Bridge, without: Collection[str] = ()) -> None:
        self._index, self._models, self._bridge, self._without = index, models, bridge, without

    def plan(self, task: str, steps: Sequence[str] | None = None) -> Plan | None:
        if steps is None:
            draft = self.draft(task)
            steps = draft and self.rewrite(task, draft)
        drafts = steps and self.rerank(task, steps)
        if not drafts:
            return None
        plan = plan_drafts(self._index, task, drafts, self._without)
        return plan.model_copy(update={"ambiguous": False, "basis": "llm"})

    def draft(self, task: str) -> list[str] | None:
        answer = self._bridge.ask(draft_request(task))
        return None if isinstance(answer, Undecided) else answer.steps

    def rewrite(self, task: str, steps: list[str]) -> list[str] | None:
        """Until the steps are stable: the best skill of each was already among the hints."""
        hints = self._listing(task, _HINTS_PER_STEP)
        for _ in range(_REWRITES):
            for step in steps:
                hints |= self._listing(step, _HINTS_PER_STEP)
            answer = self._bridge.ask(rewrite_request(task, steps, hints))
            if isinstance(answer, Undecided):
                return None
            steps = answer.steps
            if all(self._listing(step, 1).keys() <= hints.keys() for step in steps):
                break
        return steps

    def rerank(self, task: str, steps: Sequence[str]) -> list[Draft] | None:
        answer = self._bridge.ask(rerank_request(task, [(x, self._listing(x, _CANDIDATES)) for x in steps]))
        if isinstance(answer, Undecided):
            return None
        drafts = []
        for text, names in zip(steps, answer.rankings, strict=True):
            rows = self._index.rows(dict.fromkeys(names))[:MAX_OPTIONS]
            options = (
                Option(self._index.skills[row], rank * _COST_PER_RANK) for rank, row in enumerate(rows)
            )
            drafts.append(Draft(text, tuple(options)))
        return drafts

    def _listing(self, text: str, count: int) -> dict[str, str]:
        hits = search(self._index, self._models, text, count, self._index.rows(self._without))
        return {hit.name: _about(self._index.skills[self._index.row_of[hit.name]]) for hit in hits}


def _about(skill: Skill) -> str:
    ports = signature(skill)
    takes = ", ".join(port.name for port in ports.inputs if port.required and not port.inferred)
    gives = ", ".join(port.name for port in ports.outputs[:6] if not port.inferred)
    return " ".join(
        filter(
            None,
            [one_line(skill.description, 240), takes and f"Takes: {takes}.", gives and f"Gives: {gives}."],
        )
    )
