"""`skillc export`: the IR and its proofs, for audits."""

import argparse
import json
import sys
from dataclasses import replace
from pathlib import Path

from compiler.atomic import replacing
from compiler.commands.jobs import add_pool_arguments, open_job, pool_jobs
from compiler.errors import Exit, SkillcError
from compiler.export.audit import Audit, paths_of
from compiler.export.gather import audit_of_merge, audit_of_pool
from compiler.job import Job
from compiler.load.discover import AGENTS_FILES, LOCK_NAME
from compiler.load.files import real_path
from compiler.terminal import log
from compiler.verify.find import named_folder
from compiler.verify.run import verify_folder
from compiler.verify.show import show_problems

FORMATS = ("json", "smt2", "csv", "html")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Name one merged skill's folder to export the merge as it was built, or sources for a pool."
    )
    parser.add_argument(
        "--format", choices=FORMATS, help="taken from FILE's ending if left out, or else json"
    )
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, help="instead of standard output")
    add_pool_arguments(parser)


def run(args: argparse.Namespace) -> Exit:
    with open_job(args) as job:
        subject = _subject(job)
        if isinstance(subject, Job):
            from compiler.pipeline import analyse

            audit = audit_of_pool(analyse(subject))
        elif (result := verify_folder(subject, job.config)).passed and result.merge:
            audit = audit_of_merge(result.merge)
        else:
            show_problems(result.problems, to=sys.stderr)
            log(("red", "error: "), f"{subject} was not exported, since it no longer verifies")
            return Exit.FINDINGS
    ending = args.output.suffix[1:].lower() if args.output else ""
    content = render(audit, args.format or (ending if ending in FORMATS else "json"))
    if args.output:
        _refuse_inputs(args.output, audit, job)
        _write(args.output, content)
        log(f"wrote {args.output}")
    else:
        sys.stdout.flush()
        # As bytes, since Windows would turn CSV's CRLF into CR CR LF.
        sys.stdout.buffer.write(content.encode())
    return Exit.FINE


def render(audit: Audit, kind: str) -> str:
    from compiler.export.page import to_html
    from compiler.export.smt import to_smtlib
    from compiler.export.table import to_csv

    if kind == "json":
        return json.dumps(audit.model_dump(mode="json"), indent=1) + "\n"
    return {"smt2": to_smtlib, "csv": to_csv, "html": to_html}[kind](audit)


def _subject(job: Job) -> Job | Path:
    """A merged skill's folder, or a pool."""
    if len(job.sources) == 1 and (named_folder(job.sources[0]) / LOCK_NAME).exists():
        if job.against or job.prefer:
            raise SkillcError(
                f"{job.sources[0]} is exported as it was built, so --against and --prefer do not apply"
            )
        return named_folder(job.sources[0])
    if len(job.sources) == 1 and job.config.target_for(job.sources[0]):
        return replace(job, sources=(), output=job.sources[0]).configured()
    jobs = pool_jobs(job)
    if len(jobs) > 1:
        raise SkillcError(
            "the config has several targets", f"name one: {', '.join(str(x.output) for x in jobs)}"
        )
    if not jobs:
        raise SkillcError("nothing to export", "name a merged skill's folder, or some sources")
    output = jobs[0].output
    return output if output and (output / LOCK_NAME).exists() and not (job.against or job.prefer) else jobs[0]


def _refuse_inputs(file: Path, audit: Audit, job: Job) -> None:
    owned: list[Path | str] = [
        *(path for source in audit.sources for path in paths_of(source)),
        *(Path(source.path).parent for source in audit.sources if source.format == "skill"),
        *filter(None, [job.config.path, job.bridge.verdicts.path if job.bridge else None]),
    ]
    if audit.folder:
        shared = audit.outputs[0].name == "AGENTS.md"
        owned += [
            Path(audit.folder, x) for x in (("AGENTS.md", AGENTS_FILES, LOCK_NAME) if shared else ("",))
        ]
    if any(real_path(file).is_relative_to(real_path(path)) for path in owned):
        message = f"{file}: this would change a source, the config or the merged skill"
        raise SkillcError(message, "choose another place with -o")


def _write(file: Path, content: str) -> None:
    if file.exists() and not file.is_file():
        # A pipe or a device such as /dev/stdout cannot be replaced.
        file.write_bytes(content.encode())
        return
    target = real_path(file)
    target.parent.mkdir(parents=True, exist_ok=True)
    with replacing(target) as draft:
        draft.write_bytes(content.encode())
