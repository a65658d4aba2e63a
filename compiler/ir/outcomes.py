"""What was decided, what became of each directive, and how the text changed."""

from typing import Literal

from compiler.ir.directives import Directive
from solver.terms import Frozen, Scope

Authority = Literal["solver", "llm", "user"]
"""The bases on which text may leave or change. A heuristic is not one of them."""
Fate = Literal["kept", "narrowed", "subsumed", "abstracted", "overridden"]
EditReason = Literal[
    "frontmatter", "heading", "condition", "path", "fence", "cut", "moved", "narrowed", "note", "summary"
]
SUMMARY = "summary:"
"""How the decision of a summary starts. A summary settles nothing, and stands where its rules stood."""


class Resolution(Frozen):
    decision: str
    how: Literal["priority", "project", "pick", "route", "replace", "dismiss", "disjoint", "repeat"]
    basis: Authority
    winners: tuple[str, ...] = ()
    losers: tuple[str, ...] = ()
    text: str = ""
    """The routing condition, the replacement rule, or the reason for a dismissal."""

    @property
    def is_summary(self) -> bool:
        return self.how == "replace" and self.decision.startswith(SUMMARY)


class Carveout(Frozen):
    """Where a directive no longer applies."""

    decision: str
    scope: Scope
    basis: Authority
    by: tuple[str, ...] = ()
    """The directives that apply there instead."""

    def touches(self, directive: Directive, decision: str) -> bool:
        """One that is about none of the directive's claims is about all of the directive."""
        return self.decision == decision or all(x.decision != self.decision for x in directive.claims)


class Disposition(Frozen):
    """The one place where a source directive ended."""

    directive: str
    fate: Fate = "kept"
    basis: Authority | None = None
    by: tuple[str, ...] = ()
    """The directives that override, narrow or subsume it."""
    carveouts: tuple[Carveout, ...] = ()


class Edit(Frozen):
    """`text[start:end]` of a document becomes `replacement`. A document's edits never overlap."""

    path: str
    start: int
    end: int
    line: int
    replacement: str
    reason: EditReason
    basis: Authority | Literal["mechanical"] = "mechanical"
    directives: tuple[str, ...] = ()
