"""What a verdict is worth once the second judge has spoken, or has not."""

from compiler.ir.findings import Interaction, Kind
from compiler.review.cited import Cited
from compiler.review.records import Opinion, Verdict
from compiler.review.settings import ReviewSettings
from solver.engine import UndecidedError
from solver.reasoner import Reasoner
from solver.terms import Scope, Situation

CONFLICTS = ("hard", "soft")


def adjudicate(verdict: Verdict, second: Opinion, settings: ReviewSettings) -> tuple[Kind | None, float]:
    """The label that stands, None for compatible, and its confidence."""
    if second.label == verdict.kind:
        return verdict.kind, max(verdict.confidence, second.confidence)
    protected = verdict.kind == "hard" and verdict.confidence >= settings.hard_stands_at
    if protected or round(second.confidence - verdict.confidence, 6) < settings.second_lead:
        return verdict.kind, verdict.confidence
    return (None if second.label == "compatible" else second.label), second.confidence


def is_doubtful(verdict: Verdict, settings: ReviewSettings) -> bool:
    """A repeat is always in doubt: all that it can lead to is a removal."""
    return verdict.kind == "redundant" or verdict.confidence < settings.rejudge_below


def standing(cited: Cited, second: Opinion | None, settings: ReviewSettings) -> Interaction | None:
    verdict = cited.verdict
    kind, confidence = adjudicate(verdict, second, settings) if second else (verdict.kind, verdict.confidence)
    if kind is None:
        return None
    labels = (verdict.kind, second.label if second else None)
    if kind == "redundant":
        believed = labels == ("redundant", "redundant")
        confirmed = believed and bool(second and second.second_adds_nothing)
    else:
        confirmed = all(label in CONFLICTS for label in labels)
        enough = settings.hard_stands_at if second and kind == "hard" else settings.rejudge_below
        believed = confirmed or confidence >= enough
    sides = second.expendable if second and confirmed and kind != "redundant" else ()
    return Interaction(
        kind=kind,
        basis="llm" if believed else "heuristic",
        decision=cited.decision,
        directives=(cited.first.id, cited.second.id),
        witness=Situation(values={"situation": verdict.situation}),
        confidence=confidence,
        reason=second.reason if second and kind != verdict.kind else verdict.reason,
        confirmed=confirmed and cited.whole,
        expendable=tuple(cited.in_full[side].id for side in sides if side in cited.in_full),
    )


def may_overlap(reasoner: Reasoner, one: Scope, other: Scope) -> bool:
    try:
        return one.uncertain or other.uncertain or reasoner.witness((one, other)) is not None
    except UndecidedError:
        return True
