"""What a verdict is worth once the second judge has spoken, or has not."""

from compiler.ir.findings import Interaction, Kind
from compiler.review.records import Opinion, Verdict
from compiler.review.settings import ReviewSettings
from solver.engine import UndecidedError
from solver.reasoner import Reasoner
from solver.terms import Scope, Situation

_CONFLICTS = ("hard", "soft")


def adjudicate(verdict: Verdict, second: Opinion, settings: ReviewSettings) -> tuple[Kind | None, float]:
    """The label that stands, None for compatible, and its confidence."""
    if second.label == verdict.kind:
        return verdict.kind, max(verdict.confidence, second.confidence)
    protected = verdict.kind == "hard" and verdict.confidence >= settings.hard_stands_at
    if protected or round(second.confidence - verdict.confidence, 6) < settings.second_lead:
        return verdict.kind, verdict.confidence
    return (None if second.label == "compatible" else second.label), second.confidence


def standing(
    verdict: Verdict, second: Opinion | None, ids: tuple[str, str], settings: ReviewSettings, *, whole: bool
) -> Interaction | None:
    """`whole`: the second quote holds all of its directive, so the judges saw all that would be removed."""
    kind, confidence = adjudicate(verdict, second, settings) if second else (verdict.kind, verdict.confidence)
    if kind is None:
        return None
    labels = (verdict.kind, second.label if second else None)
    if kind == "redundant":
        believed = labels == ("redundant", "redundant")
        confirmed = believed and whole and bool(second and second.second_adds_nothing)
    else:
        confirmed = all(label in _CONFLICTS for label in labels)
        enough = settings.hard_stands_at if second and kind == "hard" else settings.rejudge_below
        believed = confirmed or confidence >= enough
    return Interaction(
        kind=kind,
        basis="llm" if believed else "heuristic",
        decision=f"llm:{verdict.decision}",
        directives=ids,
        witness=Situation(values={"situation": verdict.situation}),
        confidence=confidence,
        reason=second.reason if second and kind != verdict.kind else verdict.reason,
        confirmed=confirmed,
    )


def may_overlap(reasoner: Reasoner, one: Scope, other: Scope) -> bool:
    try:
        return one.uncertain or other.uncertain or reasoner.witness((one, other)) is not None
    except UndecidedError:
        return True
