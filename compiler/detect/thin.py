"""Eight lines for Flask and ten for FastAPI are one disagreement, not eighty."""

from collections.abc import Iterable, Mapping

from compiler.detect.echoes import without_echoes
from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction


def thin(interactions: Iterable[Interaction], directives: Mapping[str, Directive]) -> list[Interaction]:
    """For a report: each rule is paired with the plainest statement of the other side in each other source.

    Every rule of a proved conflict is still listed. Advice that only echoes one is left out."""
    found = list(interactions)
    # An echo can block where the plain finding does not, so each level is thinned by itself.
    direct = {
        id(each)
        for blocks in (True, False)
        for each in without_echoes(
            (x for x in found if x.blocks == blocks and x.is_conflict), lambda x: x.directives, directives
        )
    }
    found = [each for each in found if id(each) in direct or not each.is_conflict]
    best: dict[tuple[object, ...], tuple[tuple[int, ...], int]] = {}
    kept = set()
    proved = {_matter(each, directives) for each in found if each.is_conflict and each.basis == "solver"}
    for place, each in enumerate(found):
        if not each.is_conflict or len(each.directives) != 2:
            kept.add(place)
            continue
        unstated = all(_vagueness(directives[one], each.decision)[0] for one in each.directives)
        if each.basis == "heuristic" and unstated and _matter(each, directives) in proved:
            continue
        for own, other in (each.directives, each.directives[::-1]):
            rival = directives[other]
            key = (own, rival.source, each.decision, each.kind, each.basis, each.settled)
            offer = _vagueness(rival, each.decision), place
            best[key] = min(best.get(key, offer), offer)
    kept.update(place for _, place in best.values())
    return [found[place] for place in sorted(kept)]


def _matter(interaction: Interaction, directives: Mapping[str, Directive]) -> tuple[str, frozenset[str]]:
    return interaction.decision, frozenset(directives[one].source for one in interaction.directives)


def _vagueness(directive: Directive, decision: str) -> tuple[int, ...]:
    stated = any(claim.decision == decision and not claim.implied for claim in directive.claims)
    return not stated, directive.scope.uncertain, not directive.complete, not directive.standalone, len(directive.text)
