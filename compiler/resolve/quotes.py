"""Match recorded decisions to the directives that they quote."""

from collections.abc import Mapping
from typing import NamedTuple

from compiler.ir.directives import Directive
from compiler.ir.findings import Notice
from compiler.ir.outcomes import Authority
from compiler.ir.policy import Decision, Quote
from compiler.terminal import one_line

_STRAIGHT = str.maketrans("“”‘’", "\"\"''")


class Ruling(NamedTuple):
    """A decision, with the directives that it names."""

    decision: Decision
    basis: Authority
    named: tuple[Directive, ...]
    winners: frozenset[str]


def comparable(text: str) -> str:
    return " ".join(text.translate(_STRAIGHT).split()).rstrip(".;")


def quote_of(directive: Directive, *, wins: bool = False) -> Quote:
    return Quote(source=directive.source, quote=" ".join(directive.text.split()), wins=wins)


def bind(decision: Decision, basis: Authority, directives: Mapping[str, Directive]) -> Ruling:
    found = [(rule, directive) for rule in decision.rules for directive in _quoted(rule, directives)]
    named = {directive.id: directive for _, directive in found}
    return Ruling(decision, basis, tuple(named.values()), frozenset(x.id for rule, x in found if rule.wins))


def stale_notice(decision: Decision, rule: Quote, path: str) -> Notice:
    about = f" on {decision.about}" if decision.about else ""
    return Notice(
        code="stale-decision",
        path=path,
        message=(
            f"the decision{about} is not applied: `{rule.source}` has no rule “{one_line(rule.quote, 80)}”"
        ),
        hint="`skillc resolve --prune` drops it, and `skillc resolve` asks again",
    )


def unmatched(decision: Decision, directives: Mapping[str, Directive]) -> Quote | None:
    return next((rule for rule in decision.rules if not _quoted(rule, directives)), None)


def _quoted(rule: Quote, directives: Mapping[str, Directive]) -> list[Directive]:
    """The rules with just these words or, if it is only part of one, the single rule that holds them."""
    quote = comparable(rule.quote)
    own = [(comparable(x.text), x) for x in directives.values() if x.source == rule.source]
    exact = [directive for words, directive in own if words == quote]
    partial = [directive for words, directive in own if quote in words]
    return exact or (partial if len(partial) == 1 else [])
