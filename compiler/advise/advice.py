"""Add advice to a report. The settlement is only read, so no model can change what a build writes."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from compiler.advise.gate import candidates
from compiler.advise.judge import holds, judge
from compiler.advise.sketch import sketch_all
from compiler.advise.stances import opposed
from compiler.embedding import ModelUnavailable
from compiler.ir.directives import Directive
from compiler.ir.findings import GateCounts, Interaction, Notice
from compiler.resolve.rulings import bind_decisions
from compiler.resolve.verdicts import by_ruling

if TYPE_CHECKING:
    from compiler.analysis import Analysis

# About ten seconds of one core, from an empty cache.
MAX_DIRECTIVES = 3_000
_LEFT_OUT = "reworded repeats and unproved conflicts were not looked for"


class Advice(NamedTuple):
    interactions: list[Interaction]
    """Those of the settlement that hold, and then the advice."""
    gate: GateCounts
    notices: tuple[Notice, ...] = ()


def advise(analysis: "Analysis", gate: GateCounts) -> Advice:
    """`gate` names the variant, and counts the pairs that the solver compared."""
    pool, known = analysis.pool, analysis.settlement.interactions
    directives, notices = _affordable(analysis)
    if len({directive.source for directive in directives}) < 2:
        return Advice(known, gate, notices)
    try:
        sketches = sketch_all(directives, pool)
    except ModelUnavailable as error:
        return Advice(
            known, gate, (Notice(code="no-model", message=f"{_LEFT_OUT}: {error}", hint=error.hint),)
        )
    pairs = {frozenset(x.ids): x for x in candidates(sketches, pool.reasoner, gate.variant)}
    sketched = {directive.id for directive in directives}
    known = [x for x in known if not sketched.issuperset(x.directives) or holds(x, pairs)]
    compared = {frozenset(x.directives) for x in analysis.settlement.interactions}
    new = [pair for ids, pair in pairs.items() if ids not in compared and not ids <= analysis.reviewed]
    advice = {frozenset(x.directives): x for x in (*opposed(sketches, pool), *judge(new))}
    fresh = (x for ids, x in advice.items() if ids not in compared and not ids <= analysis.reviewed)
    found = _still_open(fresh, analysis)
    counts = {"admitted": gate.admitted + len(new), "reopened": sum(pair.reopened for pair in new)}
    return Advice([*known, *found], gate.model_copy(update=counts), notices)


def _affordable(analysis: "Analysis") -> tuple[list[Directive], tuple[Notice, ...]]:
    """The rules to compare. When there are too many, those in references go first."""
    pool = analysis.pool
    rules = [x for x in pool.directives.values() if x.origin != "script"]
    if len(pool.sources) < 2 or (len(rules) <= MAX_DIRECTIVES and not analysis.sampled):
        return rules, ()
    main = [x for x in rules if pool.documents[x.path].role != "reference"]
    if len(main) <= MAX_DIRECTIVES and not analysis.sampled:
        message = f"{_LEFT_OUT} in reference files: there are more than {MAX_DIRECTIVES:,} directives"
    else:
        main, message = [], f"{_LEFT_OUT}: there is too much to compare"
    return main, (Notice(code="no-advice", message=message, hint="check fewer skills at a time"),)


def _still_open(advice: Iterable[Interaction], analysis: "Analysis") -> Iterator[Interaction]:
    """Advice on a rule that has lost is moot, and what the config dismisses is marked as settled."""
    rulings, _ = bind_decisions(analysis.pool, analysis.job.config)
    for found in advice:
        if any(analysis.settlement.of(x).fate in ("overridden", "abstracted") for x in found.directives):
            continue
        verdict = by_ruling(found, rulings)
        if not verdict:
            yield found
        elif verdict.how == "dismiss":
            yield found.model_copy(update={"settled": f"dismissed: {verdict.text}"})
