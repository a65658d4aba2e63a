"""Eight lines for Flask and ten for FastAPI are one disagreement, not eighty."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from compiler.detect.cases import topic_words
from compiler.detect.echoes import without_echoes
from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction

# Unproved pairs that rest on what a rule only implies. More of them add nothing to a finding.
MAX_GUESSES = 2

Directives = Mapping[str, Directive]


def thin(interactions: Iterable[Interaction], directives: Directives) -> list[Interaction]:
    """For a report: each rule is paired with its closest rival in each other source.

    The settlement keeps every pair, so a merge still reaches every line of a losing side."""
    found = list(interactions)
    # An echo can block where the plain finding does not, so each level is thinned by itself.
    levels = ([x for x in found if x.is_conflict and x.blocks == blocks] for blocks in (True, False))
    proved = {frozenset(x.directives) for x in found if x.is_conflict and x.basis != "heuristic"}
    matters = defaultdict(list)
    for conflict in (
        x for level in levels for x in without_echoes(level, lambda x: x.directives, directives)
    ):
        if conflict.basis == "heuristic" and frozenset(conflict.directives) in proved:
            continue
        sources = frozenset(directives[each].source for each in conflict.directives)
        matters[conflict.decision, sources, conflict.settled].append(conflict)
    kept = {id(x) for conflicts in matters.values() for x in _telling(conflicts, directives)}
    return [each for each in found if id(each) in kept or not each.is_conflict]


def _telling(conflicts: Sequence[Interaction], directives: Directives) -> Iterator[Interaction]:
    """Of the conflicts between the same sources on one decision, those that tell the reader something."""
    if len(conflicts) == 1 or conflicts[0].basis in ("llm", "user"):
        yield from conflicts
        return
    decision = conflicts[0].decision
    rules = {each: directives[each] for conflict in conflicts for each in conflict.directives}
    topics = {each: topic_words(rule.text) for each, rule in rules.items()}

    def kinship(conflict: Interaction) -> int:
        return len(set.intersection(*(topics[each] for each in conflict.directives)))

    def rank(conflict: Interaction) -> tuple[object, ...]:
        vagueness = sorted((_vagueness(rules[each], decision) for each in conflict.directives), reverse=True)
        return not conflict.blocks, conflict.basis == "heuristic", -kinship(conflict), vagueness

    closest: dict[str, Interaction] = {}
    for conflict in sorted(conflicts, key=rank):
        if len(conflict.directives) > 2:
            yield conflict
        for each in conflict.directives:
            closest.setdefault(each, conflict)
    guesses: dict[int, Interaction] = {}
    for each, conflict in closest.items():
        # A passing mention is listed only beside a rival on its own subject.
        is_mutual = all(closest[other] is conflict for other in conflict.directives)
        if not (_states(rules[each], decision) or is_mutual or kinship(conflict)):
            continue
        if conflict.basis == "heuristic" and any(
            _only_implies(rules[x], decision) for x in conflict.directives
        ):
            guesses.setdefault(id(conflict), conflict)
        else:
            yield conflict
    yield from islice(guesses.values(), MAX_GUESSES)


def _states(directive: Directive, decision: str) -> bool:
    return any(claim.decision == decision and not claim.implied for claim in directive.claims)


def _only_implies(directive: Directive, decision: str) -> bool:
    return not _states(directive, decision) and any(claim.decision == decision for claim in directive.claims)


def _vagueness(directive: Directive, decision: str) -> tuple[int, ...]:
    unsaid = not _states(directive, decision)
    return (
        unsaid,
        directive.scope.uncertain,
        not directive.complete,
        not directive.standalone,
        len(directive.text),
    )
