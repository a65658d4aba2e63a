"""`skillc resolve`: record how a conflict is settled, by prompt or by flags."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import replace

from compiler.commands.jobs import (
    add_gate_argument,
    add_pool_arguments,
    open_job,
    pool_arguments,
    pool_jobs,
)
from compiler.commands.prompts import ask
from compiler.config.read import Config
from compiler.config.write import save_decisions
from compiler.errors import Exit, SkillcError
from compiler.ir.policy import Decision
from compiler.job import Job
from compiler.pipeline import analyse
from compiler.report.findings import Finding, findings_of
from compiler.report.text import show_finding
from compiler.resolve import answers
from compiler.resolve.quotes import unmatched
from compiler.resolve.replacements import check_replacements
from compiler.terminal import log, plural, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(writes_config=True)
    parser.add_argument(
        "--decision", metavar="KEY", help="the finding to settle; needed if there are several"
    )
    action = parser.add_mutually_exclusive_group().add_argument
    action("--pick", metavar="SIDE", type=_text, help="the winner: a source's name, or FILE:LINE")
    action("--replace", metavar="TEXT", type=_text, help="one rule to stand for all sides")
    action("--dismiss", metavar="REASON", type=_text, help="the finding is wrong")
    action("--prune", action="store_true", help="drop the decisions whose quotes are gone")
    parser.add_argument(
        "--when", metavar="CONDITION", type=_text, default=None, help="with --pick: it wins only then"
    )
    parser.add_argument("--reason", metavar="TEXT", default="", help="why, for the next reader of the config")
    add_pool_arguments(parser)
    add_gate_argument(parser)


def run(args: argparse.Namespace) -> Exit:
    if args.when and not args.pick:
        raise SkillcError(
            "--when needs --pick", "the picked side applies when the condition holds, the others otherwise"
        )
    with open_job(args) as job:
        jobs = pool_jobs(job)
        if args.prune:
            return _prune(jobs, job.config)
        if args.pick or args.replace or args.dismiss:
            # A decision that is named may overrule what a priority has settled.
            asked = [_unranked(each) for each in jobs] if args.decision else jobs
            finding, owner = _chosen(
                _open_findings(asked, asked[0].config if asked else job.config), args.decision
            )
            _record(_from_flags(finding, args), replace(owner, prefer=job.prefer, config=job.config))
            return Exit.FINE
        return _by_prompt(jobs, job.config, args)


def _text(value: str) -> str:
    if not value.strip():
        raise argparse.ArgumentTypeError("it cannot be empty")
    return value.strip()


def _unranked(job: Job) -> Job:
    settings = job.config.settings
    targets = tuple(target.model_copy(update={"prefer": ()}) for target in settings.targets)
    unranked = settings.model_copy(update={"prefer": (), "prefer_for": {}, "targets": targets})
    return replace(job, prefer=(), config=replace(job.config, settings=unranked))


def _open_findings(jobs: Sequence[Job], config: Config) -> list[tuple[Finding, Job]]:
    """With the pairs that a report leaves out, since a decision must name every line of the losing side."""
    found = []
    for job in (replace(job, config=config) for job in jobs):
        analysis = analyse(job)
        report = analysis.report
        shown = set(map(id, report.interactions))
        open_on = {x.decision for x in findings_of(report) if x.is_open}
        others = [x for x in analysis.settlement.interactions if id(x) not in shown and x.decision in open_on]
        found += [(x, job) for x in findings_of(report, [*report.interactions, *others]) if x.is_open]
    return found


def _chosen(findings: list[tuple[Finding, Job]], key: str | None) -> tuple[Finding, Job]:
    matching = [found for found in findings if key in (None, found[0].decision, found[0].title)]
    if matching and (key or len(matching) == 1):
        return matching[0]
    keys = ", ".join(dict.fromkeys(finding.decision for finding, _ in findings))
    problem = (
        "several findings are open" if matching else f"no open finding{f' is about `{key}`' * bool(key)}"
    )
    raise SkillcError(problem, f"--decision takes one of: {keys}" if keys else "")


def _from_flags(finding: Finding, args: argparse.Namespace) -> Decision:
    if args.pick:
        return answers.pick(finding, answers.side_named(finding, args.pick), args.when or "", args.reason)
    return (
        answers.replace(finding, args.replace, args.reason)
        if args.replace
        else answers.dismiss(finding, args.dismiss)
    )


def _record(decision: Decision, job: Job) -> Config:
    """Tried first, so that a decision which would break the build never reaches the config."""
    settings = job.config.settings
    trial = settings.model_copy(update={"decisions": (*settings.decisions, decision)})
    analysis = analyse(replace(job, config=replace(job.config, settings=trial)))
    check_replacements(analysis.pool, analysis.settlement)
    config = save_decisions(job.config, add=[decision])
    say(("green", "Recorded "), f"the {decision.action} decision on {decision.about} in {config.path}")
    return config


def _by_prompt(jobs: Sequence[Job], config: Config, args: argparse.Namespace) -> Exit:
    findings = [found for found in _open_findings(jobs, config) if args.decision in (None, found[0].decision)]
    if findings and not sys.stdin.isatty():
        for finding, _ in findings:
            show_finding(finding, pool_arguments(args))
        raise SkillcError(
            "there is no terminal to ask on", "use --pick, --replace or --dismiss, as shown above"
        )
    asked: set[tuple[str, ...]] = set()
    while waiting := [found for found in findings if _identity(found[0]) not in asked]:
        finding, job = waiting[0]
        try:
            if decision := ask(finding, len(waiting) - 1):
                config = _record(decision, job)
                findings = [x for x in _open_findings(jobs, config) if args.decision in (None, x[0].decision)]
        except SkillcError as error:
            log(("red", "error: "), str(error))
            continue
        except EOFError:
            break
        asked.add(_identity(finding))
    errors = sum(finding.level == "error" for finding, _ in findings)
    say(f"{plural(errors, 'hard conflict')} left." if errors else "No hard conflicts are left.")
    return Exit.FINDINGS if errors else Exit.FINE


def _identity(finding: Finding) -> tuple[str, ...]:
    return (finding.decision, *(directive.id for directive in finding.directives))


def _prune(jobs: Sequence[Job], config: Config) -> Exit:
    pools = [analyse(job).pool for job in jobs]
    stale = {x for pool in pools for x in pool.policy.decisions if unmatched(x, pool.directives)}
    stale -= {x for pool in pools for x in pool.policy.decisions if not unmatched(x, pool.directives)}
    if stale:
        save_decisions(config, drop=stale)
    say(f"Dropped {plural(len(stale), 'stale decision')}.")
    return Exit.FINE
