"""The IR in plain words, for the table, the page and `explain`."""

from compiler.export.audit import Index
from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction
from compiler.ir.outcomes import Resolution
from compiler.report.wording import describe_limits, listed
from solver.terms import Act, Bound, Choice, Claim, Facts, Lean, Order, Scope

BASES = {"solver": "proved", "heuristic": "not proved", "llm": "judged by an LLM", "user": "stated by a user"}


def describe_scope(scope: Scope) -> str:
    doubt = " (uncertain: some words about its scope were not understood)" * scope.uncertain
    return (describe_limits(scope.limits) or "everywhere") + doubt


def describe_claim(claim: Claim, facts: Facts) -> str:
    marks = listed(["implied"] * claim.implied + ["a guess"] * (not claim.sure))
    return f"{facts.about(claim.decision).title}: {_stance(claim)}" + f" ({marks})" * bool(marks)


def describe_kind(found: Interaction) -> str:
    return f"{'joint ' * (len(found.directives) > 2)}{found.kind} conflict" if found.is_conflict else "repeat"


def describe_verdict(verdict: Resolution, rule: Directive, index: Index) -> str:
    """What one verdict did to one of its rules, and on whose word."""
    won = rule.id in verdict.winners
    side = verdict.losers if won and verdict.losers else verdict.winners
    others = listed(index.rules[each].location for each in side if each != rule.id)
    result = f"wins over {others}" if won else f"gives way to {others}"
    reasons = index.reasons(index.rules[each] for each in (*verdict.winners, *verdict.losers))
    why = "".join(f": “{reason}”" for reason in reasons if verdict.how in ("pick", "route", "replace"))
    return {
        "priority": f"{result}, by priority",
        "project": f"{result}, since the project's own rules win",
        "pick": f"{result}, by a recorded decision",
        "route": f"applies {'when' if won else 'unless'} {verdict.text}; otherwise {others} does",
        "replace": f"replaced by {'the generated text ' * (verdict.basis == 'llm')}“{verdict.text}”",
        "dismiss": f"its finding with {others} was dismissed: {verdict.text}",
        "disjoint": f"never applies together with its rival {others}",
        "repeat": f"also stands for {others}" if won else f"repeats {others}, which is kept",
    }[verdict.how] + f" ({BASES[verdict.basis]}{why})"


def _stance(claim: Claim) -> str:
    match claim:
        case Choice(allowed=allowed, banned=banned):
            return ", ".join(
                [listed(allowed, "or")] * bool(allowed) + [f"not {listed(banned, 'or')}"] * bool(banned)
            )
        case Bound(low=low, high=high):
            ends = (
                ("more than" if claim.low_open else "at least", low),
                ("less than" if claim.high_open else "at most", high),
            )
            stated = " and ".join(f"{word} {end:g}" for word, end in ends if end is not None)
            return f"{f'exactly {low:g}' if low is not None and low == high else stated} {claim.unit}".strip()
        case Act():
            return "required" if claim.required else "forbidden"
        case Order():
            return f"{claim.before} before {claim.after}"
        case Lean():
            return f"leans toward {claim.toward}"
