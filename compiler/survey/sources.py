"""Survey a pool."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations

from compiler.ir.findings import Interaction
from compiler.ir.sources import Source
from compiler.ir.survey import Rivalry, Survey
from compiler.pool import Pool
from compiler.survey.groups import Tie, worth_merging
from compiler.survey.similar import alike

NEAR_COPY = 0.6
COMPETING = 0.55
# Claude Code cuts each description here.
_LISTED_CHARACTERS = 1_536
_SHORTEST_TELLING_LINE = 20
_WORD = re.compile(r"\w{3,}")


def survey(pool: Pool, interactions: Iterable[Interaction]) -> Survey:
    skills = [x for x in pool.merged if x.format == "skill" and x.activation.mode == "description"]
    listing = {x.name: len(x.name) + min(len(x.description), _LISTED_CHARACTERS) for x in skills}
    copies = alike({source.name: _lines(source) for source in pool.merged}, NEAR_COPY)
    copied = {likeness.sources for likeness in copies}
    competing = tuple(
        x for x in alike({x.name: _terms(x) for x in skills}, COMPETING) if x.sources not in copied
    )
    order = {source.name: place for place, source in enumerate(pool.merged)}
    ties: set[Tie] = set()
    rivals: dict[str, dict[str, None]] = defaultdict(dict)
    decisions: dict[str, dict[str, None]] = defaultdict(dict)
    for found in interactions:
        names = {pool.directives[each].source for each in found.directives}
        for pair in combinations(sorted(names & order.keys(), key=order.__getitem__), 2):
            ties.add((pair, found.decision, found.is_conflict))
            for name, rival in (pair, pair[::-1]) if found.blocks else ():
                rivals[name][rival] = decisions[name][found.decision] = None
    unsafe = (Rivalry(source=x, decisions=tuple(decisions[x]), rivals=tuple(rivals[x])) for x in rivals)
    return Survey(
        listing=sum(listing.values()),
        unsafe=tuple(sorted(unsafe, key=lambda rivalry: (-len(rivalry.decisions), rivalry.source))),
        near_copies=copies,
        competing=competing,
        groups=worth_merging(ties, (*copies, *competing), listing),
    )


def _lines(source: Source) -> set[str]:
    lines = (
        line.strip(" \t-*#>.") for line in source.main.text[source.main.body_start :].lower().split("\n")
    )
    telling = {line for line in lines if len(line) >= _SHORTEST_TELLING_LINE}
    return telling if len(telling) > 2 else set()


def _terms(source: Source) -> set[str]:
    terms = {word.removesuffix("s") for word in _WORD.findall(source.description.lower())}
    return terms if len(terms) > 3 else set()
