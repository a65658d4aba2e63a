"""`skillc check`: report conflicts and repeats."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import replace

from compiler.checking import report_for
from compiler.commands.jobs import (
    add_gate_argument,
    add_pool_arguments,
    open_job,
    pool_arguments,
    pool_jobs,
)
from compiler.errors import Exit
from compiler.ir.report import LIBRARY_SIZE, Report
from compiler.originals import merged_beside_sources
from compiler.report.combine import combined
from compiler.report.findings import findings_of
from compiler.report.library import ROWS, show_library, show_survey
from compiler.report.text import show_finding, show_notices, show_totals
from compiler.terminal import log


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pool_arguments(parser)
    add_gate_argument(parser)
    parser.add_argument("--format", choices=["text", "json", "sarif", "github"], default="text")
    parser.add_argument("--all", action="store_true", help="also show repeats and settled conflicts")
    parser.add_argument("--cluster", metavar="ADDRESS", default="", help="parse on this Dask cluster")
    parser.add_argument("--since", metavar="REV", help="leave out the conflicts that this git revision had")


def run(args: argparse.Namespace) -> Exit:
    with open_job(args) as job:
        jobs = pool_jobs(replace(job, cluster=args.cluster))
        reports = [report_for(each) for each in jobs]
    if not jobs:
        log("no skills or rule files in the places where agents look; name a SOURCE to check it")
    report = combined(reports, merged_beside_sources(job.sources or [job.config.root]))
    if args.since:
        from compiler.report.baseline import new_since

        report = new_since(args.since, report, job, pool_jobs)
    if args.format == "sarif":
        from compiler.report.sarif import to_sarif

        sys.stdout.write(to_sarif(report, repeats=args.all))
    elif args.format == "github":
        from compiler.report.github import annotate

        annotate(report, repeats=args.all)
    elif args.format == "json":
        sys.stdout.write(report.model_dump_json(indent=2) + "\n")
    else:
        _show(report, pool_arguments(args), everything=args.all)
    return Exit.FINDINGS if report.fails else Exit.FINE


def _show(report: Report, arguments: Sequence[str], *, everything: bool) -> None:
    findings = findings_of(report)
    rows = None if everything else ROWS
    if len(report.sources) > LIBRARY_SIZE:
        show_library(report, findings, rows)
    else:
        for finding in findings:
            if finding.is_open or everything or any("project" in x.settled for x in finding.interactions):
                show_finding(finding, arguments)
        show_survey(report, rows)
        show_notices(report.notices)
    show_totals(report, findings)
