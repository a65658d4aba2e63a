"""Decisions that an LLM may take in the user's place: a compromise, a routing condition, a summary."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Literal

from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction
from compiler.ir.outcomes import SUMMARY
from compiler.ir.policy import Decision
from compiler.pool import Pool
from compiler.resolve.clauses import cut_for
from compiler.resolve.quotes import Ruling, quote_of
from compiler.resolve.settle import Settlement
from compiler.review.confine import can_confine, confined
from compiler.review.drafts import Brief
from compiler.review.objections import bare_condition, to_compromise, to_condition, to_summary
from compiler.review.sections import about, flat
from solver.engine import UndecidedError

_MAX_RULES = 8
_FEWEST_TO_SUMMARISE = 3

Rules = tuple[Directive, ...]
Objection = Callable[[str, Rules, Pool, Settlement], str]
_Job = Literal["compromise", "condition", "summary"]
_OBJECTIONS: dict[_Job, Objection] = {
    "compromise": to_compromise,
    "condition": to_condition,
    "summary": to_summary,
}


@dataclass(frozen=True)
class Proposal:
    decision: str
    rules: Rules
    brief: Brief

    def ruling(self, text: str, pool: Pool) -> Ruling:
        routing = self.brief.job == "condition"
        winners = frozenset(x.id for x in self.rules if routing and x.source == self.rules[0].source)
        quotes = tuple(quote_of(rule, wins=rule.id in winners) for rule in self.rules)
        if routing:
            made = Decision(about=self.decision, action="route", when=bare_condition(text), rules=quotes)
        else:
            text = confined(text, self.rules, pool) if self.brief.job == "compromise" else text
            made = Decision(about=self.decision, action="replace", text=text, rules=quotes)
        return Ruling(made, "llm", self.rules, winners)


def propose(
    pool: Pool, settlement: Settlement, rulings: Sequence[Ruling], *, summarise: bool
) -> list[Proposal]:
    """Never for a rule that is protected, the project's own, or named in a user's decision."""
    decided = {directive.id for ruling in rulings for directive in ruling.named}
    candidates = [
        *_disagreements(pool, settlement),
        *(_clusters(pool, settlement, decided) if summarise else ()),
    ]
    return [
        Proposal(decision, rules, _brief(job, rules, pool, settlement))
        for job, decision, rules in candidates
        if not any(x.protected or x.id in decided or pool.is_project_rule(x) for x in rules)
        if job == "condition" or not any(_names_a_file(x, pool) for x in rules)
    ]


def _disagreements(pool: Pool, settlement: Settlement) -> Iterator[tuple[_Job, str, Rules]]:
    """A compromise comes before a general priority. A condition is sought only where nothing else decides."""
    for conflicts in _linked(
        [x for x in settlement.interactions if x.is_conflict and x.basis != "heuristic"]
    ):
        names = {name for conflict in conflicts for name in conflict.directives}
        rules = _in_order([pool.directives[name] for name in names], pool)
        decision = min(conflict.decision for conflict in conflicts)
        if len(rules) > _MAX_RULES or not all(conflict.confirmed for conflict in conflicts):
            continue
        if all(x.kind == "soft" and x.decision not in pool.policy.prefer_for for x in conflicts):
            if all(_can_be_replaced(rule, pool) for rule in rules) and can_confine(rules, pool):
                yield "compromise", decision, rules
        elif len({rule.source for rule in rules}) == 2 and all(_is_open_pair(x, pool) for x in conflicts):
            yield "condition", decision, rules


def _clusters(pool: Pool, settlement: Settlement, decided: set[str]) -> Iterator[tuple[_Job, str, Rules]]:
    """Neighbouring bullets that apply in the same cases and bear on no other rule."""
    involved = decided.union(*(interaction.directives for interaction in settlement.interactions))
    free = (
        x
        for x in pool.directives.values()
        if x.place == "bullet" and not (x.protected or x.id in involved) and _is_whole_line(x, pool)
    )
    # Lines that follow each other keep the same distance from their position in the list.
    for _, group in groupby(enumerate(free), lambda item: (item[1].line - item[0], _setting(item[1]))):
        rules = tuple(rule for _, rule in group)
        for start in range(0, len(rules) - _FEWEST_TO_SUMMARISE + 1, _MAX_RULES):
            title = rules[0].headings[-1] if rules[0].headings else rules[0].source
            yield "summary", f"{SUMMARY}{title}", rules[start : start + _MAX_RULES]


def _setting(rule: Directive) -> object:
    """A rule's own conditions are in its words, and a summary must repeat them."""
    return rule.path, rule.lead_in, [limit for limit in rule.scope.limits if limit.inherited]


def _is_whole_line(rule: Directive, pool: Pool) -> bool:
    text = pool.documents[rule.path].text
    cut = cut_for(text, [rule])
    return bool(cut and _can_be_replaced(rule, pool) and cut.start < rule.start and text[cut.end - 1] == "\n")


def _linked(conflicts: Sequence[Interaction]) -> list[list[Interaction]]:
    """Conflicts that share a rule are settled together, or not at all."""
    groups: list[tuple[set[str], list[Interaction]]] = []
    for conflict in conflicts:
        joined = [group for group in groups if not group[0].isdisjoint(conflict.directives)]
        groups = [group for group in groups if group[0].isdisjoint(conflict.directives)]
        names = set(conflict.directives).union(*(names for names, _ in joined))
        groups.append((names, [*(member for _, members in joined for member in members), conflict]))
    return [members for _, members in groups]


def _in_order(rules: Sequence[Directive], pool: Pool) -> Rules:
    """By source, in an order that does not depend on the sources' names."""
    sides: dict[str, list[Directive]] = defaultdict(list)
    for rule in sorted(rules, key=lambda x: (pool.documents[x.path].name, x.start)):
        sides[rule.source].append(rule)
    return tuple(rule for side in sorted(sides.values(), key=lambda s: [x.text for x in s]) for rule in side)


def _is_open_pair(conflict: Interaction, pool: Pool) -> bool:
    sources = [pool.directives[name].source for name in conflict.directives]
    return conflict.blocks and len(sources) == len(set(sources)) == 2


def _can_be_replaced(rule: Directive, pool: Pool) -> bool:
    is_prose = rule.origin == "prose" and rule.place not in ("heading", "code", "values")
    return is_prose and pool.documents[rule.path].role != "reference"


def _names_a_file(rule: Directive, pool: Pool) -> bool:
    """Paths are rewritten in the authors' text only."""
    names = (
        file.name.partition("/")[0] + "/" * ("/" in file.name) for file in pool.by_name[rule.source].files
    )
    return any(mark in rule.text for mark in ("](", "../", *names))


def _brief(job: _Job, rules: Rules, pool: Pool, settlement: Settlement) -> Brief:
    rows = []
    for side, (source, own) in enumerate(groupby(rules, lambda rule: rule.source), 1):
        rows.append(f"Side {side}. {about(pool.by_name[source])}" if job != "summary" else "Rules:")
        for rule in own:
            context = flat(" > ".join(filter(None, (*rule.headings, rule.lead_in))))
            rows.append(f"- [{context}] {flat(rule.text)}" if context else f"- {flat(rule.text)}")
    shown = "\n".join(rows)
    originals = (shown,) if job == "condition" else tuple(rule.text for rule in rules)
    return Brief(job, shown, originals, partial(_object, job, rules, pool, settlement))


def _object(job: _Job, rules: Rules, pool: Pool, settlement: Settlement, text: str) -> str:
    try:
        return _OBJECTIONS[job](text, rules, pool, settlement)
    except UndecidedError:
        return "the solver could not check it"
