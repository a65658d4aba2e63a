"""One run's inputs, from the command line, the config or the Python API."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from compiler.config.read import Config
from compiler.ir.findings import Gate
from compiler.ir.policy import Chains, Step, Target

if TYPE_CHECKING:
    from llm_bridge.bridge import Bridge

DEFAULT_OUTPUT = Path("merged-skill")


@dataclass(frozen=True)
class Job:
    sources: tuple[Path, ...]
    against: tuple[Path, ...] = ()
    output: Path | None = None
    target: Target | None = None
    prefer: Chains = ()
    description: str = ""
    steps: tuple[Step, ...] = ()
    config: Config = field(default_factory=Config)
    bridge: "Bridge | None" = None
    cluster: str = ""
    """The address of a Dask scheduler that parses the files."""
    summarise: bool = False
    gate: Gate | None = None
    """Which pairs the report gives advice on. With None it gives none, and no model is loaded."""

    def configured(self) -> "Job":
        """With what the config says for this output filled in. What was given wins."""
        own = self.config.target_for(self.output)
        against = (*self.config.settings.against, *(own.against if own else ()))
        job = replace(self, against=tuple(dict.fromkeys((*self.against, *self.config.paths(against)))))
        if not own:
            return job
        return replace(
            job,
            sources=self.sources or self.config.paths(own.sources),
            target=self.target or own.target,
            description=self.description or own.description,
        )
