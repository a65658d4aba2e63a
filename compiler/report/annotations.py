"""Findings as remarks on lines, which SARIF and GitHub's workflow commands both carry."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction, Notice
from compiler.ir.report import Report
from compiler.load.files import real_path, relative
from compiler.report.findings import level_of
from compiler.report.text import ONLY_INFORM, quoted
from compiler.report.wording import describe_witness
from compiler.verify.find import repository_root

Severity = Literal["error", "warning", "note"]
_SEVERITIES: dict[str, Severity] = {
    "error": "error",
    "warning": "warning",
    "advice": "note",
    "repeat": "note",
}
_MAX_RIVALS = 5


class Annotation(NamedTuple):
    """One rule, and the rules that it conflicts with or repeats on one decision."""

    kind: str
    severity: Severity
    title: str
    rule: Directive
    others: tuple[Directive, ...]
    interaction: Interaction

    def message(self, escape: Callable[[str], str], place: Callable[[int, Directive], str]) -> str:
        found = self.interaction
        verb = "may conflict with" if found.basis == "heuristic" else "conflicts with"
        others = "; ".join(f"{escape(quoted(x))} at {place(n, x)}" for n, x in enumerate(self.others, 1))
        remarks = [
            *(
                [f"They apply {describe_witness(found.witness)}."]
                if found.witness and found.is_conflict
                else []
            ),
            *[f"({found.reason})"] * bool(found.reason),
            f"Basis: {found.basis}.",
            *["Settle it with `skillc resolve`."] * found.is_conflict,
        ]
        opening = f"{self.title}: {quoted(self.rule)} {verb if found.is_conflict else 'overlaps with'}"
        return f"{escape(opening)} {others}. {escape(' '.join(remarks))}"


def annotations_of(report: Report, *, repeats: bool) -> Iterator[Annotation]:
    """Each side gets its own, since a pull request shows only those on the lines that it changes."""
    rules = {directive.id: directive for directive in report.directives}
    groups: dict[tuple[str, str, str], list[Interaction]] = {}
    for found in report.interactions:
        if not found.settled and (found.is_conflict or repeats):
            for each in found.directives:
                groups.setdefault((level_of(found), found.decision, each), []).append(found)
    for (level, decision, each), group in sorted(
        groups.items(), key=lambda x: list(_SEVERITIES).index(x[0][0])
    ):
        others = dict.fromkeys(other for found in group for other in found.directives if other != each)
        yield Annotation(
            kind={"error": "hard-conflict", "warning": "soft-conflict", "advice": "possible-conflict"}.get(
                level, level
            ),
            severity=_SEVERITIES[level],
            title=report.decisions[decision].title,
            rule=rules[each],
            others=tuple(rules[other] for other in others)[:_MAX_RIVALS],
            interaction=group[0],
        )


def from_repository(path: str) -> str:
    """Code hosts know a file by its path from the repository's root, with links resolved."""
    return relative(real_path(path), repository_root())


def severity_of(notice: Notice) -> Severity:
    return "note" if notice.code in ONLY_INFORM else "warning"


def coverage_note(report: Report) -> str:
    coverage = report.coverage
    return (
        f"{coverage.directives:,} directives: {coverage.decided:,} decided, {coverage.undecided:,} undecided."
    )
