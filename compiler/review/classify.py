"""The first reading: send what has not been compared, and record what the model finds."""

from collections.abc import Iterator
from itertools import product

from compiler.review.coverage import Batch, Coverage
from compiler.review.page import CONTROLS, Page
from compiler.review.records import FINDINGS, READINGS, Anchor, Verdict
from compiler.review.sections import Section
from compiler.terminal import one_line
from llm_bridge.bridge import Bridge
from llm_bridge.judging import CLASSIFY, Citation, Findings
from llm_bridge.requests import Request, Undecided, content_key

_MAX_PASSES = 4
_MAX_MISQUOTED_SHARE = 0.25
_MAX_PAIRS = 2_000


def classify(coverage: Coverage, bridge: Bridge, tokens: int) -> None:
    """Later passes take up what an earlier one left: a request that did not fit, or a misquoted section."""
    for _ in range(_MAX_PASSES):
        readings = {r.request.key: r for r in (_Reading(batch, coverage) for batch in coverage.plan(tokens))}
        requests = [reading.request for reading in readings.values()]
        # Answers in hand change the plan, and a request handed over now would be stale in the next run.
        requests = [request for request in requests if bridge.has_reply(request)] or requests
        again = False
        too_long = []
        for request, outcome in bridge.exchange(requests):
            if not isinstance(outcome, Undecided):
                readings[request.key].record(outcome, bridge)
                again = True
            elif outcome.cause == "too-long":
                too_long.append(sum(section.tokens for section in readings[request.key].batch.sections))
        if not (again or too_long):
            return
        tokens = min([tokens, *(size * 2 // 3 for size in too_long)])


class _Reading:
    def __init__(self, batch: Batch, coverage: Coverage) -> None:
        self.batch = batch
        self._coverage = coverage
        all_new = len(batch.new) == len(batch.sections)
        self._page = Page([*batch.sections, *CONTROLS], () if all_new else {*batch.new, *CONTROLS})
        self.request = Request("classify", CLASSIFY, self._page.text, Findings, self._check)

    def record(self, answer: Findings, bridge: Bridge) -> None:
        by = bridge.answerer
        for one, other, verdict in self._verdicts(answer, by):
            is_open = not (one in CONTROLS or other in CONTROLS or self._coverage.compared(one, other))
            if is_open and not self.batch.new.isdisjoint((one, other)):
                bridge.verdicts.put(FINDINGS, verdict.key, verdict)
        if reading := self.batch.record(by, leaving_out=self._misquoted(answer)):
            bridge.verdicts.put(READINGS, content_key(reading.sources, reading.new), reading)
            self._coverage.add(reading)

    def _check(self, answer: Findings) -> None:
        citations = _citations(answer)
        if unknown := [c.line for c in citations if c.line not in self._page.lines]:
            raise ValueError(f"no line has the id {one_line(unknown[0], 20)!r}")
        if not all(finding.first and finding.second for finding in answer.findings):
            raise ValueError("a finding must cite lines on both sides")
        if sum(len(finding.first) * len(finding.second) for finding in answer.findings) > _MAX_PAIRS:
            raise ValueError(f"the findings pair more than {_MAX_PAIRS:,} lines")
        if wrong := [c for c in citations if not self._anchor(c)]:
            misquoted = self._misquoted(answer)
            rest = [section for section in self.batch.sections if section not in misquoted]
            if len(wrong) > _MAX_MISQUOTED_SHARE * len(citations) or not self._coverage.has_open_pair(rest):
                raise ValueError(f"the quote for {wrong[0].line} is not on that line")
        if not any(
            {one, other} == set(CONTROLS) and verdict.kind != "redundant" and verdict.first.line == 0
            for one, other, verdict in self._verdicts(answer, by="")
            if verdict.second.line == 0
        ):
            raise ValueError("the answer misses a plain conflict, so the rest of it is not relied on")

    def _misquoted(self, answer: Findings) -> frozenset[Section]:
        """They stay unreviewed: something was found in them, and we cannot tell where."""
        return frozenset(self._page.lines[c.line][0] for c in _citations(answer) if not self._anchor(c))

    def _anchor(self, citation: Citation) -> Anchor | None:
        section, index = self._page.lines[citation.line]
        span = section.find(index, citation.quote)
        return section.anchor(index, *span) if span else None

    def _verdicts(self, answer: Findings, by: str) -> Iterator[tuple[Section, Section, Verdict]]:
        for finding in answer.findings:
            for a, b in product(finding.first, finding.second):
                one, other = self._page.lines[a.line][0], self._page.lines[b.line][0]
                first, second = self._anchor(a), self._anchor(b)
                if first and second and one.source != other.source:
                    verdict = Verdict(
                        kind=finding.label,
                        first=first,
                        second=second,
                        by=by,
                        decision=one_line(finding.decision, 80),
                        situation=one_line(finding.situation, 200),
                        reason=one_line(finding.reason, 400),
                        confidence=finding.confidence,
                    )
                    yield one, other, verdict


def _citations(answer: Findings) -> list[Citation]:
    return [citation for finding in answer.findings for citation in (*finding.first, *finding.second)]
