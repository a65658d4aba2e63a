"""Get text written, screened by code, and checked by a second reading. Each piece is recorded alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from compiler.review.batching import pack, require_each_once
from compiler.review.literals import novelty
from compiler.review.sections import flat
from compiler.terminal import one_line
from llm_bridge.bridge import Bridge
from llm_bridge.requests import Request, Undecided, content_key, estimate_tokens
from llm_bridge.writing import VERIFY, WRITE, Checks, Job, Texts
from solver.terms import Frozen

DRAFTS = "drafts"
_REQUEST_TOKENS = 6_000
_MAX_CHARACTERS = 1_024
_FALSE_DRAFT = "summary\n- Water the ferns daily.\n- Never water the cacti.\nDraft: Water all plants daily."


@dataclass(frozen=True)
class Brief:
    job: Job
    shown: str
    """What the writer sees. It is the key, so it holds no path and no id."""
    originals: tuple[str, ...]
    objection: Callable[[str], str]
    """The solver's reason to turn a text down; empty if it has none."""

    @property
    def key(self) -> str:
        return content_key(self.job, self.shown)


class Draft(Frozen):
    by: str
    text: str = ""
    """Empty when the writer found that no such text exists."""
    holds: bool | None = None
    reason: str = ""


@dataclass(frozen=True)
class Written:
    text: str = ""
    """Empty unless it passed every check."""
    rejected: str = ""


def write(briefs: Sequence[Brief], bridge: Bridge) -> list[Written]:
    distinct = sorted({brief.key: brief for brief in briefs}.values(), key=lambda b: (b.job, b.shown))

    def draft(brief: Brief) -> Draft | None:
        return bridge.verdicts.get(DRAFTS, brief.key, Draft)

    _have_written([brief for brief in distinct if not draft(brief)], bridge)
    # Recorded text is screened again: anyone can edit the file.
    drafts = {brief: found for brief in distinct if (found := draft(brief)) and found.text}
    objections = {brief.key: _screen(brief, found.text) for brief, found in drafts.items()}
    _have_checked({b: d for b, d in drafts.items() if d.holds is None and not objections[b.key]}, bridge)

    def outcome(brief: Brief) -> Written:
        found = draft(brief)
        if not found or not found.text:
            return Written()
        if objections[brief.key]:
            return Written(rejected=objections[brief.key])
        return Written(text=found.text) if found.holds else Written(rejected=found.reason)

    return [outcome(brief) for brief in briefs]


def _screen(brief: Brief, text: str) -> str:
    if len(text) > _MAX_CHARACTERS:
        return f"it is longer than {_MAX_CHARACTERS:,} characters"
    return novelty(text, brief.originals) or brief.objection(text)


def _have_written(briefs: Sequence[Brief], bridge: Bridge) -> None:
    def request(batch: Sequence[Brief]) -> Request[Texts]:
        def check(answer: Texts) -> None:
            require_each_once([text.item for text in answer.texts], len(batch))

        return Request("write", WRITE, _numbered([f"{b.job}\n{b.shown}" for b in batch]), Texts, check)

    batches = {request(batch): batch for batch in _batches(briefs)}
    for asked, outcome in bridge.exchange(list(batches)):
        for text in () if isinstance(outcome, Undecided) else outcome.texts:
            draft = Draft(by=bridge.answerer, text=flat(text.text or ""))
            bridge.verdicts.put(DRAFTS, batches[asked][text.item - 1].key, draft)


def _have_checked(drafts: dict[Brief, Draft], bridge: Bridge) -> None:
    def request(batch: Sequence[Brief]) -> Request[Checks]:
        items = [*(f"{b.job}\n{b.shown}\nDraft: {drafts[b].text}" for b in batch), _FALSE_DRAFT]

        def check(answer: Checks) -> None:
            require_each_once([result.item for result in answer.checks], len(items))
            if any(result.holds and result.item == len(items) for result in answer.checks):
                raise ValueError("the answer accepts a plainly wrong draft, so the rest is not relied on")

        return Request("verify", VERIFY, _numbered(items), Checks, check)

    batches = {request(batch): batch for batch in _batches(list(drafts))}
    for asked, outcome in bridge.exchange(list(batches)):
        results = [] if isinstance(outcome, Undecided) else sorted(outcome.checks, key=lambda c: c.item)
        for brief, result in zip(batches[asked], results, strict=False):
            verdict = {"holds": result.holds, "reason": one_line(result.reason, 400)}
            bridge.verdicts.put(DRAFTS, brief.key, drafts[brief].model_copy(update=verdict))


def _batches(briefs: Sequence[Brief]) -> list[list[Brief]]:
    return pack(briefs, lambda brief: estimate_tokens(brief.shown), _REQUEST_TOKENS)


def _numbered(items: Sequence[str]) -> str:
    return "\n\n".join(f"=== Item {number}: {item}" for number, item in enumerate(items, 1))
