"""Making edits, and keeping a document's edits apart."""

from bisect import bisect
from collections.abc import Iterable

from compiler.ir.outcomes import Authority, Edit, EditReason
from compiler.ir.sources import Document
from compiler.outline import line_at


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
        line=line_at(document.text, start),
        replacement=replacement,
        reason=reason,
        basis=basis or "mechanical",
        directives=tuple(directives),
    )


def without_overlaps(edits: Iterable[Edit]) -> list[Edit]:
    """In the order of the text. Of two that overlap, the one given first stays."""
    kept: list[Edit] = []
    for new in edits:
        place = bisect(kept, (new.start, new.end), key=lambda old: (old.start, old.end))
        if not any(
            old.start < new.end and new.start < old.end for old in kept[max(0, place - 1) : place + 1]
        ):
            kept.insert(place, new)
    return kept
