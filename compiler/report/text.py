"""Findings and notices for the terminal."""

import shlex
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TextIO

from compiler.ir.directives import Directive
from compiler.ir.findings import Notice
from compiler.ir.report import Report
from compiler.report.findings import Finding, Level
from compiler.report.wording import describe_witness
from compiler.terminal import Style, one_line, plural, say

MAX_QUOTES = 12
_STYLES: dict[Level, Style] = {
    "error": "red",
    "warning": "yellow",
    "advice": "cyan",
    "settled": "green",
    "repeat": "dim",
}
_BASES = {"solver": "proved", "heuristic": "not proved", "llm": "judged by an LLM", "user": "stated by you"}
ONLY_INFORM = {
    "baseline",
    "loading",
    "dropped-key",
    "description",
    "moved",
    "sampled",
    "no-advice",
    "no-model",
}


def show_finding(finding: Finding, arguments: Sequence[str] | None, to: TextIO | None = None) -> None:
    """`arguments` name the pool in the command that settles the finding. None leaves that command out."""
    first = finding.interactions[0]
    what = "the same rule" if not first.is_conflict else f"{first.kind} conflict"
    what = f"joint {what}" if len(first.directives) > 2 else what
    say(
        (_STYLES[finding.level], f"{finding.level}: "),
        ("bold", finding.title),
        f": {what} ({_BASES[first.basis]})",
        to=to,
    )
    shown = _each_source_in_turn(finding.directives)[:MAX_QUOTES]
    for directive in (directive for directive in finding.directives if directive in shown):
        say("  ", ("cyan", directive.location), ("yellow", " (protected)" * directive.protected), to=to)
        say("    ", quoted(directive), to=to)
    if hidden := len(finding.directives) - len(shown):
        say(("dim", f"  and {hidden:,} more, which --format json lists"), to=to)
    if first.witness and first.is_conflict:
        both = "both" if len(finding.directives) == 2 else "they"
        say(f"  {both} apply {one_line(describe_witness(first.witness), 300)}", to=to)
    for remark in list(
        dict.fromkeys(x.settled or x.reason for x in finding.interactions if x.basis == first.basis)
    )[: 1 if first.basis == "llm" else 3]:
        if remark:
            say(f"  {one_line(remark, 300)}", to=to)
    if finding.is_open and arguments is not None:
        say("  settle it: ", ("bold", settling_command(finding, arguments)), to=to)
    say(to=to)


def quoted(directive: Directive) -> str:
    context = "" if directive.standalone else directive.lead_in or "".join(directive.headings[-1:])
    return f"“{one_line(directive.text)}”" + (f" (under “{one_line(context, 50)}”)" if context else "")


def settling_command(finding: Finding, arguments: Sequence[str]) -> str:
    # The command that is ready to paste must not be the one that lifts a protection.
    rules = sorted(finding.directives, key=lambda directive: not directive.protected)
    sides = list(dict.fromkeys(x.source if len(finding.sources) > 1 else x.location for x in rules))
    command = shlex.join(
        ["skillc", "resolve", *arguments, "--decision", finding.decision, "--pick", sides[0]]
    )
    return f"{command}  # or {', '.join(map(one_line, sides[1:4]))}" if sides[1:] else command


def show_notices(notices: Iterable[Notice], to: TextIO | None = None) -> None:
    for notice in notices:
        place = f"{notice.path}{f':{notice.line}' * bool(notice.line)}: " * bool(notice.path)
        label: tuple[Style, str] = (
            ("cyan", "note: ") if notice.code in ONLY_INFORM else ("yellow", "warning: ")
        )
        say(label, place, notice.message, to=to)
        for line in notice.hint.splitlines():
            say(("dim", f"  {line}"), to=to)


def show_totals(report: Report, findings: Sequence[Finding], to: TextIO | None = None) -> None:
    counts = Counter(finding.level for finding in findings)
    found = [
        plural(counts["error"], "error"),
        plural(counts["warning"], "warning"),
        *[plural(counts["advice"], "possible conflict")] * bool(counts["advice"]),
        *[f"{counts['settled']:,} settled"] * bool(counts["settled"]),
        plural(counts["repeat"], "repeated rule"),
    ]
    say(("bold", f"{plural(len(report.sources), 'source')}: {', '.join(found)}."), to=to)
    coverage = report.coverage
    say(
        (
            f"{plural(coverage.directives, 'directive')}: {coverage.decided:,} decided, "
            f"{coverage.undecided:,} undecided"
        ),
        " (kept as written; a conflict among them would not be found)." if coverage.undecided else ".",
        to=to,
    )


def _each_source_in_turn(directives: Sequence[Directive]) -> list[Directive]:
    seen: Counter[str] = Counter()
    turns = {}
    for directive in directives:
        turns[directive.id] = seen[directive.source]
        seen[directive.source] += 1
    return sorted(directives, key=lambda directive: turns[directive.id])
