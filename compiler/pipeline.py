"""The whole compiler, pass by pass."""

from contextlib import nullcontext
from dataclasses import replace
from typing import TYPE_CHECKING

from compiler.analysis import Analysis, Build
from compiler.detect.memory import remembered_answers
from compiler.detect.prove import prove
from compiler.detect.size import must_sample
from compiler.job import DEFAULT_OUTPUT, Job
from compiler.load.inputs import load_inputs
from compiler.load.sources import Loaded
from compiler.reading import read_pool
from compiler.resolve.priority import check_names
from compiler.resolve.rulings import bind_decisions
from compiler.resolve.settle import settle
from compiler.resolve.steps import limit_to_steps

if TYPE_CHECKING:
    from compiler.emit.layout import Layout, Plan
    from compiler.ir.lock import Lock

LIBRARY_PARTNERS = 2


def analyse(job: Job, *, building: bool = False, loaded: Loaded | None = None) -> Analysis:
    """Load, parse, classify and settle."""
    sources, notices = loaded or load_inputs(job)
    names = [source.name for source in sources]
    check_names(job.prefer, names)
    pool = read_pool(sources, job.config.policy_for(names, job.output, job.prefer), job.cluster)
    pool = limit_to_steps(pool, job.steps)
    sampled = must_sample(pool, building=building)
    with remembered_answers(pool.reasoner) if sampled else nullcontext():
        proofs = prove(pool.directives.values(), pool.reasoner, LIBRARY_PARTNERS if sampled else None)
    interactions, reviewed = proofs.interactions, None
    if job.bridge:
        from compiler.review.pool import review

        reviewed = review(pool, interactions, job.bridge, job.config.settings.review, removing=building)
        pool, interactions = pool.with_directives(reviewed.directives), list(reviewed.interactions)
        notices += reviewed.notices
    rulings, stale = bind_decisions(pool, job.config)
    analysis = Analysis(job, pool, proofs, settle(pool, interactions, rulings), (*notices, *stale), sampled)
    if reviewed:
        from compiler.review.abstraction import abstract

        return abstract(analysis, reviewed, rulings, building=building)
    return analysis


def draft(analysis: Analysis, plan: "Plan | None" = None) -> "tuple[Lock, Layout]":
    """Compress, lay out and validate, writing nothing. Only an inline plan may have a blocking conflict."""
    from compiler.emit.layout import lay_out, plan_for
    from compiler.emit.lock import make_lock
    from compiler.resolve.repeats import factor_repeats
    from compiler.resolve.replacements import check_replacements
    from compiler.resolve.routes import route_disjoint
    from compiler.validate.build import validate_build

    job, pool, settlement = analysis.job, analysis.pool, analysis.settlement
    plan = plan or plan_for(replace(job, description=job.description or analysis.description))
    check_replacements(pool, settlement)
    route_disjoint(pool, settlement, analysis.proofs.apart)
    factor_repeats(pool, settlement)
    layout = lay_out(pool, settlement, plan)
    lock = make_lock(job, plan, pool, settlement, layout)
    if not (plan.inline and analysis.obstacles):
        validate_build(plan.output, lock, pool, layout.texts)
    return lock, layout


def merge(analysis: Analysis) -> Build:
    from compiler.emit.write import write_output

    lock, layout = draft(analysis)
    folder = analysis.job.output or DEFAULT_OUTPUT
    return Build(folder, lock, layout, *write_output(folder, lock, layout.texts))
