"""Find and read the config. It holds no endpoint and no command, so a cloned project cannot set either."""

import tomllib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError

from compiler.errors import SkillcError, first_problem
from compiler.ir.policy import Chains, Policy, Target
from compiler.load.files import read_text, real_path, relative
from compiler.review.settings import ReviewSettings
from solver.terms import Frozen

CONFIG_NAME = "skillc.toml"
CONFIG_VERSION = 1


class TargetSettings(Frozen):
    output: str
    sources: tuple[str, ...] = Field(min_length=1)
    target: Target = "skill"
    against: tuple[str, ...] = ()
    prefer: Chains = ()
    description: str = ""


class Settings(Policy):
    version: int = CONFIG_VERSION
    against: tuple[str, ...] = ()
    targets: tuple[TargetSettings, ...] = ()
    review: ReviewSettings = Field(default_factory=ReviewSettings)


@dataclass(frozen=True)
class Config:
    path: Path | None = None
    settings: Settings = field(default_factory=Settings)

    @property
    def root(self) -> Path:
        return self.path.parent if self.path else Path()

    def paths(self, names: Sequence[str]) -> tuple[Path, ...]:
        return tuple(self.root / name for name in names)

    def target_for(self, output: Path | None) -> TargetSettings | None:
        same = (
            x
            for x in self.settings.targets
            if output and real_path(self.root / x.output) == real_path(output)
        )
        return next(same, None)

    def policy_for(self, names: Collection[str], output: Path | None, prefer_flag: Chains = ()) -> Policy:
        """Only what bears on these sources, so that a change for one target leaves other locks alone."""

        def among(chains: Chains) -> Chains:
            kept = (tuple(name for name in chain if name in names) for chain in chains)
            return tuple(chain for chain in kept if chain)

        settings, target = self.settings, self.target_for(output)
        return Policy(
            prefer=among(prefer_flag or (target.prefer if target else ()) or settings.prefer),
            prefer_for={key: among(chains) for key, chains in settings.prefer_for.items() if among(chains)},
            decisions=tuple(x for x in settings.decisions if all(rule.source in names for rule in x.rules)),
            catalogue=settings.catalogue,
        )


def find_config(start: Path | None = None) -> Config:
    """The nearest config at or above `start` (the working folder), without leaving the repository."""
    folder = real_path(start or ".")
    for place in (folder, *folder.parents):
        own, shared = (Path(relative(place / name)) for name in (CONFIG_NAME, "pyproject.toml"))
        if own.exists():
            return read_config(own)
        if shared.is_file() and b"skillc" in shared.read_bytes() and _table(shared) is not None:
            return read_config(shared)
        if (place / ".git").exists():
            break
    return Config()


def read_config(path: Path) -> Config:
    table = _table(path) or {}
    if str(version := table.get("version", CONFIG_VERSION)) != str(CONFIG_VERSION):
        message = f"{path}: unknown config version {version!r}; this skillc reads version {CONFIG_VERSION}"
        raise SkillcError(message, "upgrade skillc")
    try:
        return Config(path, Settings.model_validate(table))
    except ValidationError as error:
        raise SkillcError(f"{path}: {first_problem(error)}") from None


def _table(path: Path) -> dict[str, Any] | None:
    text = read_text(path)
    try:
        document = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        hint = 'TOML needs straight quotes ("), not typographic ones' if any(x in text for x in "“”‘") else ""
        raise SkillcError(f"{path}: not valid TOML: {error}", hint) from None
    if path.name != "pyproject.toml":
        return document
    tools = document.get("tool")
    table = tools.get("skillc") if isinstance(tools, dict) else None
    return table if isinstance(table, dict) else None
