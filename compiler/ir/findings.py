"""How directives bear on each other."""

from typing import Literal

from solver.terms import Frozen, Situation

Kind = Literal["hard", "soft", "redundant"]
Basis = Literal["solver", "heuristic", "llm", "user"]
Gate = Literal["strict", "fallback", "none"]


class Interaction(Frozen):
    """Two directives, or one minimal joint conflict. In a repeat, the first says all that the second says."""

    kind: Kind
    basis: Basis
    decision: str
    directives: tuple[str, ...]
    witness: Situation | None = None
    """A situation in which all of the directives apply."""
    confidence: float = 1.0
    reason: str = ""
    confirmed: bool = True
    """False when a single LLM reading supports it. No text is removed on such a verdict."""
    expendable: tuple[str, ...] = ()
    """The directives that, by an LLM's second reading, say nothing but their side of this conflict."""
    settled: str = ""
    """How the project's config settles or dismisses it. Empty while it is open."""

    @property
    def is_conflict(self) -> bool:
        return self.kind != "redundant"

    @property
    def blocks(self) -> bool:
        return self.kind == "hard" and self.basis != "heuristic" and not self.settled


class Notice(Frozen):
    """Something the user should know that is not an interaction."""

    code: str
    message: str
    path: str = ""
    line: int = 0
    hint: str = ""


class GateCounts(Frozen):
    """Pairs of directives: how many there are, and how many were looked at."""

    variant: Gate = "fallback"
    possible: int = 0
    admitted: int = 0
    reopened: int = 0
