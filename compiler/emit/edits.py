"""Making edits, and keeping a document's edits apart."""

from collections.abc import Iterable

from compiler.ir.outcomes import Authority, Edit, EditReason
from compiler.ir.sources import Document


def edit(
    document: Document,
    start: int,
    end: int,
    replacement: str,
    reason: EditReason,
    basis: Authority | None = None,
    directives: Iterable[str] = (),
) -> Edit:
    return Edit(
        path=document.path,
        start=start,
        end=end,
        line=document.text.count("\n", 0, start) + 1,
        replacement=replacement,
        reason=reason,
        basis=basis or "mechanical",
        directives=tuple(directives),
    )


def without_overlaps(edits: Iterable[Edit]) -> list[Edit]:
    """In the order of the text. Of two that overlap, the one given first stays."""
    kept: list[Edit] = []
    for new in edits:
        if not any(old.start < new.end and new.start < old.end for old in kept):
            kept.append(new)
    return sorted(kept, key=lambda x: (x.start, x.end))
