"""`skillc explain`: how a line was read, and where it came from or went."""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from compiler.commands.jobs import add_pool_arguments, open_job, project_job, target_jobs
from compiler.errors import Exit, SkillcError
from compiler.explain import Explainer
from compiler.export.audit import Audit
from compiler.export.gather import audit_of_merge, audit_of_pool
from compiler.job import Job
from compiler.load.discover import LOCK_NAME, find_sources, skill_file
from compiler.load.files import real_path, relative
from compiler.lockfile import read_lock
from compiler.terminal import log, say
from compiler.verify.find import project_outputs
from compiler.verify.run import verify_folder
from compiler.verify.show import show_problems


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "place", metavar="FILE:LINE", type=_place, help="a line of a source or of a merged skill"
    )
    add_pool_arguments(parser)


def run(args: argparse.Namespace) -> Exit:
    file, line = args.place
    if not file.is_file():
        raise SkillcError(f"{file}: no such file")
    with open_job(args) as job:
        if folder := _output_holding(file):
            result = verify_folder(folder, job.config)
            if not (result.passed and result.merge):
                show_problems(result.problems, to=sys.stderr)
                log(("red", "error: "), f"{folder} no longer verifies, so its lines cannot be traced")
                return Exit.FINDINGS
            audits = [audit_of_merge(result.merge)]
        else:
            asks_for_a_pool = job.sources or job.against or job.prefer
            audits = ([] if asks_for_a_pool else list(_merges_of(file, job))) or [_pool_of(file, job)]
    for number, audit in enumerate(audits):
        if number:
            say()
        Explainer(audit).explain(file, line)
    return Exit.FINE


def _place(text: str) -> tuple[Path, int]:
    file, _, line = text.rpartition(":")
    if not (file and line.isdecimal() and int(line) > 0):
        raise argparse.ArgumentTypeError(f"{text!r} is not FILE:LINE, with lines counted from 1")
    return Path(file), int(line)


def _output_holding(file: Path) -> Path | None:
    for folder in (x for x in real_path(file).parents if (x / LOCK_NAME).is_file()):
        if any(folder / output.name == real_path(file) for output in read_lock(folder).outputs):
            return Path(relative(folder))
    return None


def _merges_of(file: Path, job: Job) -> Iterator[Audit]:
    for folder in (x for x in project_outputs(job.config) if (x / LOCK_NAME).is_file()):
        paths = (path for source in read_lock(folder).sources for path in source.documents)
        if real_path(file) in (real_path(real_path(folder) / path) for path in paths):
            result = verify_folder(folder, job.config)
            if result.passed and result.merge:
                yield audit_of_merge(result.merge)
            else:
                log(("cyan", "note: "), f"{folder} is out of date, so this is how the line reads now")


def _pool_of(file: Path, job: Job) -> Audit:
    """The named pool, target or project that has the file. Failing those, its source alone."""
    from compiler.pipeline import analyse

    real = real_path(file)
    home = next((x for x in (file.parent, *file.parents[1:]) if skill_file(x)), file)
    for pool in (*target_jobs(job), *(() if job.sources else filter(None, [project_job(job)]))):
        if any(real.is_relative_to(real_path(x.home)) for x in find_sources([*pool.sources, *pool.against])):
            return audit_of_pool(analyse(pool))
    return audit_of_pool(analyse(replace(job, sources=(*job.sources, home)).configured()))
