"""The second reading, by a judge who is told to refute."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from compiler.review.batching import require_each_once
from compiler.review.page import CONTROLS, Page
from compiler.review.records import OPINIONS, Allegation, Anchor, Opinion
from compiler.review.sections import Section
from compiler.terminal import one_line
from llm_bridge.bridge import Bridge
from llm_bridge.judging import REJUDGE, Rulings
from llm_bridge.requests import Request, Undecided

_MAX_PAIRS = 120  # Each takes about 60 tokens of the reply.
_MAX_PASSES = 3
_FALSE_CLAIM = Allegation(
    kind="redundant",
    first=CONTROLS[0].anchor(0, 0, CONTROLS[0].lines[0].end),
    second=CONTROLS[1].anchor(1, CONTROLS[1].lines[1].start, CONTROLS[1].lines[1].end),
    reason="Both say what an entry holds.",
)


def rejudge(
    allegations: Iterable[Allegation], sections: Mapping[str, Section], bridge: Bridge, tokens: int
) -> bool:
    """Record a second opinion on each allegation that has none. True when all have one."""
    order = {key: position for position, key in enumerate(sections)}
    waiting = sorted(
        {a.key: a for a in allegations if not bridge.verdicts.get(OPINIONS, a.key, Opinion)}.values(),
        key=lambda a: (a.kind, a.reason, order[a.first.section], order[a.second.section], a.key),
    )
    batches = _batches(waiting, sections, tokens)
    for _ in range(_MAX_PASSES):
        requests = [_request(batch, sections) for batch in batches]
        asked = {request.key: batch for request, batch in zip(requests, batches, strict=True)}
        batches = []
        for request, outcome in bridge.exchange(requests):
            batch = asked[request.key]
            if not isinstance(outcome, Undecided):
                _record(batch, outcome, bridge)
            elif outcome.cause == "too-long" and len(batch) > 1:
                batches += [batch[: len(batch) // 2], batch[len(batch) // 2 :]]
    return all(bridge.verdicts.get(OPINIONS, allegation.key, Opinion) for allegation in waiting)


def _batches(
    allegations: Sequence[Allegation], sections: Mapping[str, Section], tokens: int
) -> list[list[Allegation]]:
    batches: list[list[Allegation]] = []
    shown: set[str] = set()
    for allegation in allegations:
        needs = {allegation.first.section, allegation.second.section}
        shown |= needs
        if not batches or len(batches[-1]) == _MAX_PAIRS or sum(sections[k].tokens for k in shown) > tokens:
            batches.append([])
            shown = needs
        batches[-1].append(allegation)
    return batches


def _request(batch: Sequence[Allegation], sections: Mapping[str, Section]) -> Request[Rulings]:
    needed = {anchor.section for allegation in batch for anchor in (allegation.first, allegation.second)}
    page = Page([*(section for key, section in sections.items() if key in needed), *CONTROLS])
    quoted: set[Anchor] = set()

    def cite(anchor: Anchor) -> str:
        name = page.ids[anchor.section, anchor.line]
        known = {other for other in quoted if (other.section, other.line) == (anchor.section, anchor.line)}
        quoted.add(anchor)
        return name if known == {anchor} else f'{name} "{anchor.quote}"'

    numbered = list(enumerate([*batch, _FALSE_CLAIM], 1))
    rows = [page.text, "", "=== Claims (a bare id has the quote given for it earlier) ==="]
    for (kind, reason), group in groupby(numbered, lambda item: (item[1].kind, item[1].reason)):
        rows.append(f"Claimed {kind}: {reason}")
        rows += [f"  {number}. {cite(pair.first)} / {cite(pair.second)}" for number, pair in group]

    def check(answer: Rulings) -> None:
        require_each_once((ruling.pair for ruling in answer.rulings), len(numbered))
        if any(r.pair == len(numbered) and r.label != "compatible" for r in answer.rulings):
            raise ValueError("the answer upholds a plainly false claim, so the rest of it is not relied on")

    return Request("rejudge", REJUDGE, "\n".join(rows), Rulings, check)


def _record(batch: Sequence[Allegation], answer: Rulings, bridge: Bridge) -> None:
    for allegation, ruling in zip(batch, sorted(answer.rulings, key=lambda r: r.pair), strict=False):
        opinion = Opinion(
            by=bridge.answerer,
            label=ruling.label,
            confidence=ruling.confidence,
            reason=one_line(ruling.reason, 400),
            second_adds_nothing=ruling.second_adds_nothing and ruling.label == "redundant",
            expendable=tuple(sorted(set(ruling.expendable))),
        )
        bridge.verdicts.put(OPINIONS, allegation.key, opinion)
