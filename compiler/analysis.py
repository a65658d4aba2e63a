"""What the pipeline hands back."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from compiler.advise.examples import broken_examples
from compiler.detect.prove import Proofs
from compiler.detect.thin import thin
from compiler.ir.findings import GateCounts, Interaction, Notice
from compiler.ir.report import Coverage, Report, SourceSummary, undecided_among
from compiler.job import Job
from compiler.pool import Pool
from compiler.reading import unread_notices
from compiler.resolve.settle import Settlement
from compiler.survey.sources import survey

if TYPE_CHECKING:
    from compiler.emit.layout import Layout
    from compiler.ir.lock import Lock


@dataclass(frozen=True)
class Analysis:
    job: Job
    pool: Pool
    proofs: Proofs
    settlement: Settlement
    notices: tuple[Notice, ...]
    sampled: bool
    """The pool is a library, so each rule is listed with only a few of its rivals."""
    reviewed: frozenset[str] = frozenset()
    """The directives that an LLM has compared with every other source."""
    description: str = ""
    """Written by an LLM, and checked."""

    @property
    def obstacles(self) -> list[Interaction]:
        """What stops a build. A conflict among the project's own rules is not the merge's to settle."""
        pool = self.pool
        return [
            conflict
            for conflict in self.settlement.interactions
            if conflict.blocks
            and not all(pool.is_project_rule(pool.directives[x]) for x in conflict.directives)
        ]

    @cached_property
    def undecided(self) -> tuple[str, ...]:
        directives = self.pool.directives
        silent = {*undecided_among(directives.values(), self.settlement.interactions), *self.proofs.undecided}
        return tuple(each for each in directives if each in silent and each not in self.reviewed)

    @cached_property
    def report(self) -> Report:
        pool, interactions = self.pool, self.settlement.interactions
        count = len(pool.directives)
        decided = count - len(self.undecided)
        gate = GateCounts(possible=count * (count - 1) // 2, admitted=self.proofs.admitted)
        notices = (*self.notices, *unread_notices(pool), *broken_examples(pool, self.settlement))
        if self.job.gate:
            from compiler.advise.advice import advise

            interactions, gate, left_out = advise(self, gate.model_copy(update={"variant": self.job.gate}))
            notices += left_out
        interactions = thin(interactions, pool.directives)
        fields = SourceSummary.model_fields
        return Report(
            sources=tuple(SourceSummary(**{key: getattr(x, key) for key in fields}) for x in pool.sources),
            coverage=Coverage(directives=count, decided=decided, undecided=count - decided),
            gate=gate,
            decisions={found.decision: pool.facts.about(found.decision) for found in interactions},
            interactions=tuple(interactions),
            notices=(*notices, *self._limits()),
            survey=survey(pool, interactions),
            directives=tuple(pool.directives.values()),
        )

    def _limits(self) -> Iterator[Notice]:
        for each, cause in self.proofs.undecided.items():
            directive = self.pool.directives[each]
            yield Notice(
                code="undecided", path=directive.path, line=directive.line, message=f"undecided: {cause}"
            )
        if self.sampled:
            message = (
                "in a library, each rule is listed with a sample of its rivals and repeats, not all of them"
            )
            yield Notice(code="sampled", message=message, hint="check the skills that you load together")


@dataclass(frozen=True)
class Build:
    folder: Path
    lock: "Lock"
    layout: "Layout"
    previous: "Lock | None"
    written: bool
    """False when the output was already up to date."""
