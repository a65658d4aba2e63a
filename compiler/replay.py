"""Apply edits to documents, and put outputs together from their pieces."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from compiler.ir.lock import Piece
from compiler.ir.outcomes import Edit


def edits_by_path(edits: Iterable[Edit]) -> dict[str, list[Edit]]:
    grouped = defaultdict(list)
    for edit in edits:
        grouped[edit.path].append(edit)
    return grouped


def apply_edits(text: str, edits: Iterable[Edit], start: int = 0, end: int | None = None) -> str:
    """`text[start:end]`, with the edits that fall inside it. They must be in order."""
    end = len(text) if end is None else end
    parts = []
    for edit in edits:
        if start <= edit.start and edit.end <= end:
            parts += [text[start : edit.start], edit.replacement]
            start = edit.end
    return "".join([*parts, text[start:end]])


def render(pieces: Sequence[Piece], texts: Mapping[str, str], edits: Mapping[str, Sequence[Edit]]) -> str:
    return "".join(
        apply_edits(texts[piece.document], edits.get(piece.document, ())) if piece.document else piece.text
        for piece in pieces
    )
