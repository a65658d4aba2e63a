"""Turn a user's answer to a finding into a decision for the config."""

from collections.abc import Collection

from compiler.errors import SkillcError
from compiler.ir.directives import Directive
from compiler.ir.policy import Decision
from compiler.load.files import real_path
from compiler.report.findings import Finding
from compiler.resolve.quotes import quote_of


def sides_of(finding: Finding) -> dict[str, list[Directive]]:
    """Each source is a side. Where a source disagrees with itself, each of its lines is."""
    source = {directive.id: directive.source for directive in finding.directives}
    divided = {
        source[x.directives[0]] for x in finding.interactions if len({source[y] for y in x.directives}) == 1
    }
    sides: dict[str, list[Directive]] = {}
    for directive in finding.directives:
        sides.setdefault(directive.location if directive.source in divided else directive.source, []).append(
            directive
        )
    return sides


def side_named(finding: Finding, name: str) -> list[Directive]:
    """By a source's name, or by FILE:LINE."""
    path, _, line = name.rpartition(":")
    on_line = [x for x in finding.directives if str(x.line) == line and real_path(x.path) == real_path(path)]
    if chosen := sides_of(finding).get(name) or on_line:
        return chosen
    raise SkillcError(
        f"`{name}` is not a side of {finding.decision}", f"choose from {', '.join(sides_of(finding))}"
    )


def pick(finding: Finding, winners: Collection[Directive], when: str = "", reason: str = "") -> Decision:
    """It names only the rules that conflict with a winner. Conflicts among the others may remain."""
    ids = {winner.id for winner in winners}
    met = {
        each
        for conflict in finding.interactions
        if ids & set(conflict.directives)
        for each in conflict.directives
    }
    rules = dict.fromkeys(quote_of(x, wins=x.id in ids) for x in finding.directives if x.id in met)
    if all(rule.wins for rule in rules):
        raise SkillcError(f"that side holds every rule of {finding.decision}, so it settles nothing")
    condition = " ".join(when.split()).removeprefix("when ").removeprefix("When ").rstrip(".")
    action = "route" if condition else "pick"
    return Decision(about=finding.decision, action=action, when=condition, reason=reason, rules=tuple(rules))


def replace(finding: Finding, text: str, reason: str = "") -> Decision:
    rules = tuple(dict.fromkeys(map(quote_of, finding.directives)))
    return Decision(about=finding.decision, action="replace", text=text, reason=reason, rules=rules)


def dismiss(finding: Finding, reason: str) -> Decision:
    rules = tuple(dict.fromkeys(map(quote_of, finding.directives)))
    return Decision(about=finding.decision, action="dismiss", reason=reason, rules=rules)
