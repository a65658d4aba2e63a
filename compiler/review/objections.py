"""Generated text is parsed like any rule and put to Z3. Each function gives its objection, or nothing."""

import re
from collections.abc import Sequence

from compiler.ir.directives import Directive
from compiler.ir.outcomes import Resolution
from compiler.pool import Pool
from compiler.reading import read_rule
from compiler.resolve.replacements import clashing_rule
from compiler.resolve.settle import Settlement
from compiler.review.literals import dropped
from solver.terms import Claim, Scope

_MAX_CONDITION_WORDS = 25


def to_compromise(text: str, rules: Sequence[Directive], pool: Pool, settlement: Settlement) -> str:
    firm = [rule for rule in read_rule(text, pool.policy) if rule.strength == "must"]
    for rule in rules:
        required = [x for x in _sure(rule) if x.kind != "lean" and not pool.facts.about(x.decision).soft]
        if rule.strength == "must" and not all(
            pool.reasoner.consistent([*required, *_sure(x)]) for x in firm
        ):
            return f"it cannot be obeyed together with {rule.location}"
    return _clash(text, rules, pool, settlement)


def to_summary(text: str, rules: Sequence[Directive], pool: Pool, settlement: Settlement) -> str:
    if len(text) >= sum(len(rule.text) for rule in rules):
        return "it is no shorter than the rules"
    if lost := dropped(text, (rule.text for rule in rules)):
        return lost
    read = read_rule(text, pool.policy)
    is_parsed = bool(read) and all(part.complete for part in read)
    for rule in rules:
        stated = [claim for claim in _sure(rule) if not claim.implied]
        claims = [x for part in read if pool.reasoner.covers(part.scope, rule.scope) for x in part.claims]
        if not pool.reasoner.consistent([*(claim for claim in claims if claim.sure), *stated]):
            return f"it goes against {rule.location}"
        # With words left unparsed the solver can refute a summary, and only the second reading can accept it.
        if is_parsed and rule.complete and not pool.reasoner.entails(claims, stated):
            return f"it does not entail {rule.location}"
    return _clash(text, rules, pool, settlement)


def to_condition(text: str, rules: Sequence[Directive], pool: Pool, settlement: Settlement) -> str:
    """The branches are a condition and its negation, so they are disjoint and complete. Both must occur."""
    condition = bare_condition(text)
    if not 0 < len(condition.split()) <= _MAX_CONDITION_WORDS or re.search(r"[.;!?:]\s", condition):
        return "it is not one short condition"
    read = read_rule(f"When {condition}, take care.", pool.policy)
    branch = Scope(limits=tuple(limit for rule in read for limit in rule.scope.limits))
    overlap = (rules[0].scope, rules[-1].scope)
    if pool.reasoner.witness((*overlap, branch)) is None:
        return "it never holds where both rules apply"
    if branch.limits and pool.reasoner.witness(overlap, outside=(branch,)) is None:
        return "it always holds where both rules apply, so it picks a side"
    return ""


def bare_condition(text: str) -> str:
    return re.sub(r"^(?:when|if)\s+", "", text, flags=re.IGNORECASE).rstrip(".,: ")


def _sure(rule: Directive) -> list[Claim]:
    return [claim for claim in rule.claims if claim.sure]


def _clash(text: str, rules: Sequence[Directive], pool: Pool, settlement: Settlement) -> str:
    losers = tuple(rule.id for rule in rules)
    replacement = Resolution(decision="", how="replace", basis="llm", losers=losers, text=text)
    rival = clashing_rule(replacement, pool, settlement)
    return f"it conflicts with {rival.location}" if rival else ""
