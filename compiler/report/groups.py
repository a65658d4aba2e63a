"""Which sources are worth merging: those that contradict and repeat each other most."""

import shlex
from collections import Counter
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from compiler.emit.places import slug
from compiler.ir.report import Report, SourceSummary
from compiler.terminal import plural, say

MAX_GROUP = 6


class Group(NamedTuple):
    sources: tuple[SourceSummary, ...]
    conflicts: int
    repeats: int


def groups_worth_merging(report: Report) -> list[Group]:
    """Join the closest two groups again and again, as long as the result stays small enough to read."""
    import networkx as nx

    sources = {source.name: source for source in report.sources if not source.against}
    owner = {directive.id: directive.source for directive in report.directives}
    shared = {
        (pair, found.decision, found.is_conflict)
        for found in report.interactions
        for pair in combinations(sorted({owner[each] for each in found.directives} & sources.keys()), 2)
    }
    ties = Counter(pair for pair, _, _ in shared)
    joined = nx.utils.UnionFind(sources)
    for first, second in sorted(ties, key=lambda pair: (-ties[pair], pair)):
        if (
            joined[first] != joined[second]
            and sum(joined.weights[joined[x]] for x in (first, second)) <= MAX_GROUP
        ):
            joined.union(first, second)
    inside = {
        (joined[a], decision, is_conflict)
        for (a, b), decision, is_conflict in shared
        if joined[a] == joined[b]
    }
    counts = Counter((root, is_conflict) for root, _, is_conflict in inside)
    groups = [
        Group(
            tuple(sources[name] for name in sorted(names)),
            *(counts[joined[min(names)], x] for x in (True, False)),
        )
        for names in joined.to_sets()
        if len(names) > 1
    ]
    return sorted(groups, key=lambda group: (-group.conflicts, -group.repeats, group.sources[0].name))


def build_command(group: Group) -> str:
    paths = [str(Path(x.path).parent) if x.format == "skill" else x.path for x in group.sources]
    home = ".claude" if any(".claude" in Path(path).parts for path in paths) else ".agents"
    return shlex.join(
        ["skillc", "build", *paths, "-o", f"{home}/skills/{slug(f'merged-{group.sources[0].name}')}"]
    )


def show_groups(report: Report) -> None:
    groups = groups_worth_merging(report)
    say(
        f"Nothing was written. Among {plural(len(report.sources), 'source')}, ",
        f"{plural(len(groups), 'group')} worth merging.",
    )
    for group in groups:
        names = ", ".join(source.name for source in group.sources)
        say()
        say(
            ("bold", names),
            f": {plural(group.conflicts, 'conflict')}, {plural(group.repeats, 'repeated rule')}",
        )
        say(f"  {build_command(group)}")
