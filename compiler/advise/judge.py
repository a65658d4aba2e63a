"""Turn scored pairs into findings."""

from collections.abc import Iterable, Iterator, Mapping

from compiler.advise import repeats
from compiler.advise.clashes import strongest_clash
from compiler.advise.gate import Candidate
from compiler.advise.gist import plain
from compiler.ir.findings import Interaction, Kind
from compiler.terminal import one_line

_TITLE_LENGTH = 60


def judge(pairs: Iterable[Candidate]) -> Iterator[Interaction]:
    """For pairs on which the solver has nothing to say. Those with a rule in common make one finding."""
    keys: dict[tuple[bool, str], str] = {}
    for found in sorted(filter(None, map(_judge, pairs)), key=lambda found: -found.confidence):
        ends = [(found.is_conflict, each) for each in found.directives]
        key = keys.get(ends[0]) or keys.get(ends[1]) or found.decision
        for end in ends:
            keys.setdefault(end, key)
        yield found.model_copy(update={"decision": key})


def _judge(pair: Candidate) -> Interaction | None:
    clash = strongest_clash(pair.first, pair.second)
    if clash and clash.telling:
        firm = pair.first.directive.strength == pair.second.directive.strength == "must"
        return _finding(pair, "hard" if firm else "soft", clash.likeness * pair.cosine, clash.reason)
    if (chance := repeats.repeat_chance(pair, same_stance=False)) >= repeats.LIKELY:
        return _finding(pair, "redundant", chance, "they seem to say the same in other words")
    return None


def holds(found: Interaction, pairs: Mapping[frozenset[str], Candidate]) -> bool:
    """Two rules can take one stance and still say different things, so an unproved repeat is scored too."""
    if found.is_conflict or found.basis != "heuristic" or found.settled:
        return True
    pair = pairs.get(frozenset(found.directives))
    return pair is not None and repeats.repeat_chance(pair, same_stance=True) >= repeats.LIKELY


def _finding(pair: Candidate, kind: Kind, confidence: float, reason: str) -> Interaction:
    first, second = pair.first, pair.second
    fuller_first = len(first.gist.words) >= len(second.gist.words)
    title = one_line(min(plain(first.directive.text), plain(second.directive.text), key=len), _TITLE_LENGTH)
    return Interaction(
        kind=kind,
        basis="heuristic",
        decision=f"similar:{title.rstrip('.:;')}",
        directives=pair.ids if fuller_first else pair.ids[::-1],
        witness=pair.witness,
        confidence=min(round(confidence, 2), 0.99),
        reason=reason,
    )
