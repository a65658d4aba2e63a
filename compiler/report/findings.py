"""Interactions grouped the way a person meets them: one finding for each decision."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction
from compiler.ir.report import Report

Level = Literal["error", "warning", "advice", "settled", "repeat"]
LEVELS: tuple[Level, ...] = ("error", "warning", "advice", "settled", "repeat")


class Finding(NamedTuple):
    level: Level
    decision: str
    title: str
    interactions: tuple[Interaction, ...]
    """The gravest comes first."""
    directives: tuple[Directive, ...]

    @property
    def is_open(self) -> bool:
        return self.level in ("error", "warning", "advice")

    @property
    def sources(self) -> list[str]:
        return list(dict.fromkeys(directive.source for directive in self.directives))


def level_of(interaction: Interaction) -> Level:
    if interaction.settled:
        return "settled"
    if not interaction.is_conflict:
        return "repeat"
    return "error" if interaction.blocks else "advice" if interaction.basis == "heuristic" else "warning"


def findings_of(report: Report, interactions: Iterable[Interaction] | None = None) -> list[Finding]:
    """A decision's open conflicts are one finding, at the level of the gravest."""
    order = {directive.id: (place, directive) for place, directive in enumerate(report.directives)}
    groups = defaultdict(list)
    for interaction in report.interactions if interactions is None else interactions:
        level = level_of(interaction)
        groups[interaction.decision, level if level in ("settled", "repeat") else "open"].append(interaction)
    findings = []
    for (decision, _), group in groups.items():
        group.sort(key=lambda interaction: LEVELS.index(level_of(interaction)))
        members = sorted(
            {each for interaction in group for each in interaction.directives}, key=lambda x: order[x][0]
        )
        directives = tuple(order[each][1] for each in members)
        findings.append(
            Finding(level_of(group[0]), decision, report.decisions[decision].title, tuple(group), directives)
        )
    return sorted(findings, key=lambda finding: LEVELS.index(finding.level))
