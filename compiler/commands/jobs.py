"""The arguments that name a pool, and the jobs that they stand for."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import get_args

from compiler.commands.llm_options import VERDICTS_NAME, add_llm_arguments, open_bridge
from compiler.config.read import Config, find_config, read_config
from compiler.errors import SkillcError
from compiler.ir.findings import Gate
from compiler.job import Job
from compiler.load.discover import find_loaded, is_merged
from compiler.load.files import real_path


def add_pool_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "sources",
        metavar="SOURCE",
        nargs="*",
        type=Path,
        help="a skill's folder, a rule file, or a folder to search",
    )
    add(
        "--against",
        metavar="FILE",
        type=Path,
        action="append",
        default=[],
        help="the project's own rules: checked, not merged, and they win",
    )
    add(
        "--prefer",
        metavar="A,B",
        type=name_chain,
        action="append",
        default=[],
        help="source names, strongest first; these beat the unlisted ones",
    )
    add("--config", metavar="FILE", type=Path, help="instead of the nearest skillc.toml or pyproject.toml")
    add_llm_arguments(parser)


def add_gate_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--gate",
        choices=get_args(Gate),
        default="fallback",
        help="which similar rules to compare for advice: those of one type and scope (strict), "
        "also global and highly similar ones (fallback, the default), or all (none)",
    )


@contextmanager
def open_job(args: argparse.Namespace) -> Iterator[Job]:
    config = _config(args.config, may_be_new=getattr(args, "writes_config", False))
    with open_bridge(args, config.root / VERDICTS_NAME) as bridge:
        yield Job(
            tuple(args.sources),
            tuple(args.against),
            prefer=tuple(args.prefer),
            config=config,
            bridge=bridge,
            gate=getattr(args, "gate", None),
        )


def pool_jobs(job: Job) -> list[Job]:
    """The named sources, or the config's targets, or else what agents load in the project."""
    return target_jobs(job) or list(filter(None, [project_job(job)]))


def target_jobs(job: Job) -> list[Job]:
    """The sources that were named, or else each of the config's targets. Empty with neither."""
    if job.sources or job.config.target_for(job.output):
        return [job.configured()]
    if job.output:
        raise SkillcError(f"{job.output}: no sources were named, and no target in the config has this output")
    return [replace(job, output=job.config.root / x.output).configured() for x in job.config.settings.targets]


def project_job(job: Job) -> Job | None:
    """What agents load in this project. A merged skill counts only once its sources are out of the way."""
    from compiler.lockfile import read_lock

    paths = find_loaded(job.config.root)
    loaded = set(map(real_path, paths))

    def doubles(main: Path) -> bool:
        folder = real_path(main).parent
        sources = read_lock(folder).sources if is_merged(real_path(main)) else ()
        return any(real_path(folder / source.path) in loaded for source in sources if not source.against)

    sources = tuple(path for path in paths if not doubles(path))
    return replace(job, sources=sources).configured() if sources else None


def pool_arguments(args: argparse.Namespace) -> list[str]:
    """The same pool, for a command that is suggested to the user."""
    options = [
        *(("--against", path) for path in args.against),
        *(("--prefer", ",".join(chain)) for chain in args.prefer),
        *((flag, path) for flag, path in (("--config", args.config), ("--verdicts", args.verdicts)) if path),
    ]
    return [*map(str, args.sources), *(str(word) for option in options for word in option)]


def name_chain(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(",") if name.strip())


def _config(path: Path | None, *, may_be_new: bool) -> Config:
    if not path:
        return find_config()
    return Config(path) if may_be_new and not path.exists() else read_config(path)
