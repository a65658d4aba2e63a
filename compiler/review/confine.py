"""A compromise holds only where its rules meet, so that none is carried into another's files or phases."""

from collections.abc import Sequence

from compiler.ir.directives import Directive
from compiler.pool import Pool
from compiler.report.wording import capitalised, describe_limits
from compiler.review.sections import flat
from solver.engine import UndecidedError
from solver.terms import Scope


def can_confine(rules: Sequence[Directive], pool: Pool) -> bool:
    try:
        meet = pool.reasoner.witness(rule.scope for rule in rules) is not None
        return meet and all(rule.standalone for rule in _wider(rules, pool))
    except UndecidedError:
        return False


def confined(text: str, rules: Sequence[Directive], pool: Pool) -> str:
    """The compromise under its condition, then each wider rule in its own words."""
    shared = capitalised(describe_limits(_inherited(*rules).limits))
    sentences = [f"{shared}: {_sentence(text)}" if shared else text]
    for rule in _wider(rules, pool):
        where = describe_limits(_inherited(rule).limits)
        sentences.append(f"Otherwise{f', {where}' * bool(where)}: {_sentence(rule.text)}")
    return " ".join(sentences)


def _wider(rules: Sequence[Directive], pool: Pool) -> list[Directive]:
    return [rule for rule in rules if not pool.reasoner.covers(_inherited(*rules), _inherited(rule))]


def _inherited(*rules: Directive) -> Scope:
    """A rule's own conditions are in its words, where the writer and the checker see them."""
    limits = (limit for rule in rules for limit in rule.scope.limits if limit.inherited)
    return Scope(limits=tuple(dict.fromkeys(limits)))


def _sentence(text: str) -> str:
    return flat(text) + "." * (not text.rstrip("*_").endswith((".", "!", "?")))
