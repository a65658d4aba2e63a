"""Eight lines for Flask and ten for FastAPI are one disagreement, not eighty."""

from collections.abc import Iterable, Mapping

from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction


def thin(interactions: Iterable[Interaction], directives: Mapping[str, Directive]) -> list[Interaction]:
    """For a report: each rule is paired with the plainest statement of the other side in each other source.

    Every rule of a conflict is still listed, with its kind, its basis and how it was settled."""
    found = list(interactions)
    best: dict[tuple[object, ...], tuple[tuple[bool, bool, bool, int], int]] = {}
    kept = set()
    for place, each in enumerate(found):
        if not each.is_conflict or len(each.directives) != 2:
            kept.add(place)
            continue
        for own, other in (each.directives, each.directives[::-1]):
            rival = directives[other]
            key = (own, rival.source, each.decision, each.kind, each.basis, each.settled)
            offer = _vagueness(rival, each.decision), place
            best[key] = min(best.get(key, offer), offer)
    kept.update(place for _, place in best.values())
    return [found[place] for place in sorted(kept)]


def _vagueness(directive: Directive, decision: str) -> tuple[bool, bool, bool, int]:
    stated = any(claim.decision == decision and not claim.implied for claim in directive.claims)
    return not stated, directive.scope.uncertain, not directive.complete, directive.line
