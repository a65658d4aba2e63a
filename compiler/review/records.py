"""What a review leaves in the verdicts file."""

from typing import Literal

from compiler.ir.findings import Kind
from llm_bridge.requests import content_key
from solver.terms import Frozen

READINGS = "readings"
FINDINGS = "findings"
OPINIONS = "second_opinions"


class Anchor(Frozen):
    """Words in a source, wherever their section now stands."""

    section: str
    line: int
    """Among the section's lines that are not blank, from 0."""
    quote: str


class Compared(Frozen):
    """One reading: the sections of different sources were compared, where either is new."""

    by: str
    sources: tuple[tuple[str, ...], ...]
    new: tuple[str, ...] = ()
    """Empty when all of them are."""


class Allegation(Frozen):
    """That two quotes conflict, or that the first says all that the second says."""

    kind: Kind
    first: Anchor
    second: Anchor
    reason: str

    @property
    def key(self) -> str:
        return content_key(self.kind, self.first.model_dump(), self.second.model_dump())


class Verdict(Allegation):
    by: str
    decision: str
    situation: str
    confidence: float


class Opinion(Frozen):
    """The second judge's answer, under the key of the allegation."""

    by: str
    label: Kind | Literal["compatible"]
    confidence: float
    reason: str
    second_adds_nothing: bool = False
    expendable: tuple[Literal["first", "second"], ...] = ()
