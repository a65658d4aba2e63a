"""Every verdict has someone's word behind it, and every rule that gave way has a verdict."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from compiler.ir.directives import Directive
from compiler.ir.findings import Notice
from compiler.ir.outcomes import Disposition, Resolution
from compiler.ir.policy import Decision
from compiler.resolve.priority import Priorities
from compiler.resolve.quotes import comparable
from compiler.validate.merge import Merge

_BASES = {"priority": ("user",), "project": ("user",), "disjoint": ("solver",), "repeat": ("solver", "llm")}


def check_warrants(merge: Merge) -> Iterator[Notice]:
    causes = defaultdict(list)
    findings = defaultdict(list)
    for found in merge.lock.interactions:
        findings[frozenset(found.directives), found.is_conflict].append(found.decision)
    priorities = Priorities(merge.lock.policy)
    for verdict in merge.lock.resolutions:
        ids = (*verdict.losers, *verdict.winners)
        # A verdict also reaches what its rules only imply, so its decision need not be the finding's.
        about = findings[frozenset(ids), verdict.how != "repeat"]
        if not about and verdict.how not in ("replace", "dismiss", "disjoint"):
            yield merge.about(
                merge.directives[ids[0]], "unwarranted", "a verdict on it has no finding behind it"
            )
        elif not _is_backed(merge, verdict, priorities, about):
            message = f"no priority, decision or recorded verdict backs the `{verdict.how}` verdict on it"
            yield merge.about(merge.directives[ids[0]], "unwarranted", message)
        routed = (x for x in verdict.winners if verdict.how == "route" and x not in merge.project_rules)
        for each in (*verdict.losers, *routed):
            causes[each].append(verdict)
    for rule in merge.lock.directives:
        if fault := _fault(merge, rule, merge.dispositions[rule.id], causes[rule.id]):
            yield merge.about(rule, "uncovered", fault)


def _is_backed(merge: Merge, verdict: Resolution, priorities: Priorities, about: Sequence[str]) -> bool:
    winners, losers = ([merge.directives[x] for x in ids] for ids in (verdict.winners, verdict.losers))
    if verdict.basis not in _BASES.get(verdict.how, ("user", "llm")) or merge.project_rules & {
        *verdict.losers
    }:
        return False
    if verdict.basis == "llm":
        return bool(merge.lock.verdicts_used)
    match verdict.how:
        case "priority":
            rivals = [x for x in winners if x.id not in merge.project_rules]
            return bool(rivals and losers) and all(
                any(priorities.beats(a.source, b.source, x) for x in about) for a in rivals for b in losers
            )
        case "project":
            return bool(winners and losers) and merge.project_rules >= {*verdict.winners}
        case "disjoint" | "repeat":
            return True
    return any(_says_so(decision, verdict, winners, losers) for decision in merge.lock.policy.decisions)


def _says_so(
    decision: Decision, verdict: Resolution, winners: Sequence[Directive], losers: Sequence[Directive]
) -> bool:
    def quotes(rule: Directive, wins: bool) -> bool:
        return any(
            x.source == rule.source
            and comparable(x.quote) in comparable(rule.text)
            and (x.wins == wins or decision.action in ("replace", "dismiss"))
            for x in decision.rules
        )

    words = {"replace": decision.text, "dismiss": decision.reason}.get(decision.action, decision.when)
    return (
        decision.action == verdict.how
        and words.split() == verdict.text.split()
        and all(quotes(rule, True) for rule in winners)
        and all(quotes(rule, False) for rule in losers)
    )


def _fault(merge: Merge, rule: Directive, disposition: Disposition, causes: Sequence[Resolution]) -> str:
    fate, carveouts = disposition.fate, disposition.carveouts
    if fate == "kept":
        untouched = not (causes or carveouts or disposition.by or disposition.basis)
        return "" if untouched else "it is marked as kept, but has given way somewhere"
    hows = {cause.how for cause in causes}
    bases = {disposition.basis, *(carveout.basis for carveout in carveouts)}
    winners = {*disposition.by, *(each for carveout in carveouts for each in carveout.by)}
    if (
        not bases <= {cause.basis for cause in causes}
        or winners != {each for cause in causes if rule.id in cause.losers for each in cause.winners}
        or ("repeat" in hows, "replace" in hows) != (fate == "subsumed", fate == "abstracted")
    ):
        return f"it is {fate}, but no verdict says so"
    if rule.protected and any(x.basis != "user" or x.how in ("priority", "project") for x in causes):
        return "it is protected, and gave way without a decision that names it"
    if fate != "subsumed" and not _cedes_what_was_ruled(rule, disposition, causes):
        return "where it gives way is not where its verdicts say"
    if fate == "subsumed" and [merge.dispositions[each].fate for each in disposition.by] != ["kept"]:
        return "it was removed as a repeat of a rule that is not kept"
    if fate == "subsumed" and disposition.basis == "solver" and all(x.implied for x in rule.claims):
        return "it was removed as a proved repeat, but makes no claim"
    return ""


def _cedes_what_was_ruled(rule: Directive, disposition: Disposition, causes: Sequence[Resolution]) -> bool:
    def ruled(cause: Resolution) -> tuple[object, ...]:
        lost = rule.id in cause.losers
        return ("", ()) if cause.how == "replace" else (cause.decision, cause.winners * lost)

    def is_routed(cause: Resolution) -> bool:
        condition = ((cause.text,), rule.id in cause.winners)
        own = (x for x in disposition.carveouts if (x.decision, x.by) == ruled(cause))
        return any((limit.values, limit.negated) == condition for x in own for limit in x.scope.limits)

    return (
        {(x.decision, x.by) for x in disposition.carveouts} == set(map(ruled, causes))
        and {each for x in disposition.carveouts for each in x.by} == {*disposition.by}
        and all(is_routed(cause) for cause in causes if cause.how == "route")
    )
