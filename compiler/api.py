"""The Python interface."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from compiler.checking import report_for
from compiler.commands.llm_options import recorded_bridge
from compiler.config.read import Config, read_config
from compiler.errors import ConflictError, SkillcError
from compiler.ir.findings import Gate
from compiler.ir.policy import Step, Target
from compiler.ir.report import Report
from compiler.job import Job

if TYPE_CHECKING:
    from compiler.analysis import Build
    from llm_bridge.bridge import Bridge

PathLike = Path | str


def check(
    sources: Iterable[PathLike],
    verdicts: PathLike | None = None,
    *,
    against: Iterable[PathLike] = (),
    prefer: Sequence[str] = (),
    config: PathLike | None = None,
    gate: Gate | None = "fallback",
) -> Report:
    """Report how the sources' directives interact. `verdicts` is a file of recorded LLM verdicts.

    With `gate=None` there is no advice from the sentence model, which is then never loaded."""
    job = Job(
        _paths(sources),
        _paths(against),
        prefer=_chains(prefer),
        config=_config(config),
        bridge=_bridge(verdicts),
        gate=gate,
    )
    return report_for(job.configured())


def build(
    sources: Iterable[PathLike],
    output: PathLike,
    *,
    prefer: Sequence[str] = (),
    against: Iterable[PathLike] = (),
    target: Target | None = None,
    description: str = "",
    steps: Sequence[tuple[str, PathLike]] = (),
    config: PathLike | None = None,
    verdicts: PathLike | None = None,
) -> "Build":
    """Merge the sources into `output`. Each of `steps` is a phase: its text, and the source that does it."""
    job = Job(
        sources=_paths(sources),
        against=_paths(against),
        output=Path(output),
        target=target,
        prefer=_chains(prefer),
        description=description,
        steps=tuple(Step(text=text, path=str(path)) for text, path in steps),
        config=_config(config),
        bridge=_bridge(verdicts),
    )
    from compiler.pipeline import analyse, merge

    analysis = analyse(job.configured(), building=True)
    if obstacles := analysis.obstacles:
        places = " and ".join(analysis.pool.directives[each].location for each in obstacles[0].directives)
        raise ConflictError(f"{places} conflict, and nothing says which wins", analysis.report)
    return merge(analysis)


def _paths(paths: Iterable[PathLike]) -> tuple[Path, ...]:
    return (Path(paths),) if isinstance(paths, str | Path) else tuple(map(Path, paths))


def _chains(prefer: Sequence[str]) -> tuple[tuple[str, ...], ...]:
    return (tuple(prefer.split(",") if isinstance(prefer, str) else prefer),) if prefer else ()


def _config(path: PathLike | None) -> Config:
    if path and not Path(path).is_file():
        raise SkillcError(f"{path}: no such config file")
    return read_config(Path(path)) if path else Config()


def _bridge(verdicts: PathLike | None) -> "Bridge | None":
    return recorded_bridge(Path(verdicts)) if verdicts else None
