"""The rules that a rebuild added, removed or changed, so that a reviewer need not read the lock's diff."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from compiler.ir.directives import Directive
from compiler.ir.lock import Lock
from compiler.report.wording import describe_limits, listed
from compiler.terminal import Style, one_line, say

_ALIKE = 0.5
Verb = Literal["added", "removed", "changed"]
_STYLES: dict[Verb, Style] = {"added": "green", "removed": "red", "changed": "yellow"}


class Change(NamedTuple):
    verb: Verb
    source: str
    what: str


def show_changes(old: Lock, new: Lock) -> None:
    changes = list(changes_between(old, new))
    say(("bold", "Since the last build:"), " no rule changed" * (not changes))
    for verb, source, what in changes:
        say("  ", (_STYLES[verb], f"{verb:<10}"), ("cyan", source), f"  {what}")
    before, after = ({file.name: file.digest for file in lock.outputs} for lock in (old, new))
    if differing := sorted(name for name in {*before, *after} if before.get(name) != after.get(name)):
        say(("dim", f"  files that differ: {one_line(listed(differing), 300)}"))


def changes_between(old: Lock, new: Lock) -> Iterator[Change]:
    before, after = _outcomes(old), _outcomes(new)
    for name in dict.fromkeys(source.name for source in (*new.sources, *old.sources)):
        left, arrived = ([x for x in lock.directives if x.source == name] for lock in (old, new))
        for was, rule in _paired(left, arrived):
            if was and rule:
                differences = [
                    f"{_words(was)} → {_words(rule)}" if _words(was, 9999) != _words(rule, 9999) else "",
                    f"applied {_where(was)}, now {_where(rule)}" if _where(was) != _where(rule) else "",
                    f"was {before[was.id]}, now {after[rule.id]}" if before[was.id] != after[rule.id] else "",
                ]
                if any(differences):
                    rest = "; ".join(filter(None, differences[1:]))
                    yield Change("changed", name, (differences[0] or _words(rule)) + f": {rest}" * bool(rest))
            elif rule:
                yield Change("added", name, _words(rule) + f": {after[rule.id]}" * (after[rule.id] != "kept"))
            elif was:
                yield Change("removed", name, _words(was))


def _paired(
    old: list[Directive], new: list[Directive]
) -> Iterator[tuple[Directive | None, Directive | None]]:
    """By id, then by the same words elsewhere in the source, then by like words under the same heading."""
    left = {rule.id: rule for rule in old}
    partners = {rule.id: left.pop(rule.id) for rule in new if rule.id in left}
    for exact in (True, False):
        for rule in (rule for rule in new if rule.id not in partners):
            scores = {each: _likeness(was, rule, exact=exact) for each, was in left.items()}
            if scores and max(scores.values()) >= _ALIKE:
                partners[rule.id] = left.pop(max(scores, key=scores.__getitem__))
    yield from ((partners.get(rule.id), rule) for rule in new)
    yield from ((was, None) for was in left.values())


def _likeness(was: Directive, rule: Directive, *, exact: bool) -> float:
    if exact or (was.path, was.headings) != (rule.path, rule.headings):
        return was.text == rule.text
    same_matter = not {x.decision for x in was.claims}.isdisjoint(x.decision for x in rule.claims)
    return SequenceMatcher(None, was.text.split(), rule.text.split()).ratio() + _ALIKE * same_matter


def _outcomes(lock: Lock) -> dict[str, str]:
    sources = {directive.id: directive.source for directive in lock.directives}
    texts = {
        each: f" ({'when ' * (x.how == 'route')}{one_line(x.text, 80)})"
        for x in lock.resolutions
        if x.how in ("route", "replace")
        for each in (*x.winners, *x.losers)
    }
    outcomes = dict.fromkeys(sources, "kept")
    for x in lock.dispositions:
        by = f" by {listed(sources.get(each, each) for each in x.by)}" * bool(x.by)
        outcomes[x.directive] = x.fate + by + texts.get(x.directive, "")
    return outcomes


def _words(rule: Directive, width: int = 100) -> str:
    return f"“{one_line(rule.text, width)}”"


def _where(rule: Directive) -> str:
    """A limit in the rule's own words already shows in its text."""
    return describe_limits(limit for limit in rule.scope.limits if limit.inherited) or "everywhere"
