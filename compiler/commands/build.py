"""`skillc build`: merge skills and rule files into one skill."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

from compiler.commands.jobs import add_pool_arguments, open_job, pool_arguments, project_job, target_jobs
from compiler.emit.layout import plan_for
from compiler.errors import Exit, SkillcError
from compiler.ir.policy import Target
from compiler.job import DEFAULT_OUTPUT, Job
from compiler.originals import still_loaded
from compiler.pipeline import analyse, merge
from compiler.report.findings import findings_of
from compiler.report.library import show_groups
from compiler.report.summary import show_build
from compiler.report.text import show_finding, show_notices, show_totals
from compiler.terminal import log, plural, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "-o",
        "--output",
        metavar="DIR",
        type=Path,
        help=f"the merged skill's folder and name ({DEFAULT_OUTPUT})",
    )
    add(
        "--target",
        choices=get_args(Target),
        help="a portable skill (the default), a Claude Code skill, or AGENTS.md",
    )
    add("--description", metavar="TEXT", default="", help="instead of the sources' descriptions joined")
    add("--summarise", action="store_true", help="let the LLM put neighbouring bullets into one")
    add_pool_arguments(parser)


def run(args: argparse.Namespace) -> Exit:
    with open_job(args) as job:
        output = args.output or (DEFAULT_OUTPUT if job.sources else None)
        if args.summarise and not job.bridge:
            raise SkillcError("--summarise needs an LLM", "add --llm MODEL or --ask FILE")
        job = replace(job, summarise=args.summarise)
        jobs = target_jobs(replace(job, output=output, target=args.target, description=args.description))
        if not jobs:
            _suggest(job)
        return max((build_job(each, pool_arguments(args)) for each in jobs), default=Exit.FINE)


def build_job(job: Job, arguments: Sequence[str]) -> Exit:
    plan = plan_for(job)
    if job.bridge:
        # A lock pins the verdicts of its own target, not those of the targets built before it.
        job.bridge.verdicts.consulted.clear()
    analysis = analyse(job, building=True)
    if job.bridge and job.bridge.pending:
        log(f"{plan.output} will be built once the pending requests are answered")
        return Exit.FINDINGS
    report = analysis.report
    findings = findings_of(report)
    for finding in findings:
        if finding.is_open:
            show_finding(finding, arguments, to=sys.stderr)
    show_notices(report.notices, to=sys.stderr)
    if obstacles := findings_of(report, analysis.obstacles):
        show_totals(report, findings, to=sys.stderr)
        log(
            ("red", "error: "),
            f"{plan.output} was not built: {plural(len(obstacles), 'hard conflict')} to settle",
        )
        names = ",".join(dict.fromkeys(name for finding in obstacles for name in finding.sources))
        log(
            ("cyan", "hint: "),
            f"run `skillc resolve`, or rank the sources, strongest first: --prefer {names}",
        )
        return Exit.FINDINGS
    build = merge(analysis)
    show_build(analysis, build)
    show_notices([*build.layout.notices, *still_loaded(build.folder, build.lock)])
    return Exit.FINE


def _suggest(job: Job) -> None:
    if loaded := project_job(job):
        report = analyse(loaded).report
        show_groups(report)
        found = plural(len(report.survey.groups), "group")
        say(f"{found} worth merging among {plural(len(report.sources), 'source')}. Nothing was written.")
    else:
        say("No skills or rule files are in the places where agents look. Try: skillc build SOURCE... -o DIR")
