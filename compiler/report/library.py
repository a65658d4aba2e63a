"""A library on the terminal. Nobody reads its pairs, so it is shown by decision and by skill."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from compiler.ir.report import Report
from compiler.ir.survey import Group, Likeness
from compiler.load.names import slug
from compiler.report.findings import Finding
from compiler.report.text import show_notices
from compiler.terminal import one_line, plural, say

ROWS = 10
Row = TypeVar("Row")


def show_library(report: Report, findings: Sequence[Finding], rows: int | None = ROWS) -> None:
    disputed = sorted(
        (x for x in findings if x.level in ("error", "warning")), key=lambda x: (x.level, -len(x.sources))
    )
    for finding in _section("Decisions that the sources disagree on", disputed, rows):
        say(f"  {finding.title} ({finding.interactions[0].kind}, {plural(len(finding.sources), 'source')})")
        for sources, words, place in _stances(finding)[:3]:
            say(f"    {sources:>4} like “{one_line(words, 70)}”  ", ("cyan", place))
    for rivalry in _section("Unsafe to load together", report.survey.unsafe, rows):
        rivals = ", ".join(rivalry.rivals[:3]) + ", …" * (len(rivalry.rivals) > 3)
        say(
            "  ",
            ("cyan", rivalry.source),
            f": {plural(len(rivalry.decisions), 'hard conflict')}, with {rivals}",
        )
    show_survey(report, rows, with_groups=True)
    by_code = defaultdict(list)
    for notice in report.notices:
        by_code[notice.code].append(notice)
    for notices in by_code.values():
        show_notices(notices[:rows])
        _more(notices, rows)


def show_survey(report: Report, rows: int | None = ROWS, *, with_groups: bool = False) -> None:
    survey = report.survey
    _likenesses(_section("Near-copies", survey.near_copies, rows))
    _likenesses(_section("Descriptions that compete for the same task", survey.competing, rows))
    if survey.overflows or with_groups:
        verdict = "past it, agents drop descriptions" if survey.overflows else "it fits"
        total = (
            f"{survey.listing:,} characters of names and descriptions, "
            f"against a budget of about {survey.listing_budget:,}"
        )
        say(("yellow" if survey.overflows else "bold", "Listing: "), f"{total}; {verdict}.\n")
        show_groups(report, rows)


def show_groups(report: Report, rows: int | None = None) -> None:
    for group in _section("Worth merging", report.survey.groups, rows):
        counts = f"{plural(group.conflicts, 'conflict')}, {plural(group.repeats, 'repeated rule')}"
        listing = f", {group.listing:,} characters of listing" * bool(group.listing)
        say("  ", ("cyan", ", ".join(group.sources)), f": {counts}{listing}")
        say(f"    {_build_command(report, group)}")


def _section(title: str, items: Sequence[Row], rows: int | None) -> Iterable[Row]:
    if items:
        say(("bold", f"{title} ({len(items):,})"))
        yield from items[:rows]
        _more(items, rows)
        say()


def _more(items: Sequence[object], rows: int | None) -> None:
    if rows is not None and len(items) > rows:
        say(("dim", f"  and {len(items) - rows:,} more, which --all shows"))


def _likenesses(pairs: Iterable[Likeness]) -> None:
    for pair in pairs:
        say(f"  {pair.similarity:>4.0%}  {pair.sources[0]} and {pair.sources[1]}")


def _stances(finding: Finding) -> list[tuple[int, str, str]]:
    """For each side: how many sources take it, and its plainest statement and place."""
    sides = defaultdict(list)
    for directive in finding.directives:
        claims = (x for x in directive.claims if x.decision == finding.decision)
        sides[tuple(x.model_dump_json(exclude={"sure", "implied"}) for x in claims)].append(directive)
    plainest = {
        key: min(own, key=lambda x: (not x.standalone, not x.complete, len(x.text)))
        for key, own in sides.items()
    }
    sizes = Counter({key: len({x.source for x in own}) for key, own in sides.items()})
    return [(size, plainest[key].text, plainest[key].location) for key, size in sizes.most_common()]


def _build_command(report: Report, group: Group) -> str:
    sources = [source for source in report.sources if source.name in group.sources]
    paths = [str(Path(x.path).parent) if x.format == "skill" else x.path for x in sources]
    home = ".claude" if any(".claude" in Path(path).parts for path in paths) else ".agents"
    return shlex.join(
        ["skillc", "build", *paths, "-o", f"{home}/skills/{slug(f'merged-{group.sources[0]}')}"]
    )
