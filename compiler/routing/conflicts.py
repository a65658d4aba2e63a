"""Proved hard conflicts among the few skills that a plan loads together."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import compiler
from compiler.config.read import find_config
from compiler.load.files import real_path
from compiler.routing.skills import Skill


class Conflict(NamedTuple):
    skills: frozenset[Skill]
    about: str


def find_conflicts(skills: Iterable[Skill]) -> tuple[Conflict, ...]:
    folders = frozenset(skill for skill in skills if skill.kind == "skill")
    return _check(folders, _settings()) if len(folders) > 1 else ()


def _settings() -> tuple[Path | None, str]:
    """The project's config, since what it settles is no conflict. Its content is part of the cache key."""
    config = find_config()
    return config.path, config.settings.model_dump_json()


@lru_cache(maxsize=256)
def _check(skills: frozenset[Skill], settings: tuple[Path | None, str]) -> tuple[Conflict, ...]:
    report = compiler.check(sorted(skill.path for skill in skills), config=settings[0], gate=None)
    directives = {directive.id: directive for directive in report.directives}
    homes = sorted(((real_path(s.path).parent, s) for s in skills), key=lambda pair: -len(pair[0].parts))
    mains = {real_path(skill.path): skill for skill in skills}

    def owner(path: str) -> Skill | None:
        file = real_path(path)
        return mains.get(file) or next((skill for home, skill in homes if file.is_relative_to(home)), None)

    found: dict[frozenset[Skill], Conflict] = {}
    for interaction in report.interactions:
        sides = [directives[each] for each in interaction.directives]
        owners = frozenset(filter(None, (owner(side.path) for side in sides)))
        if interaction.blocks and len(owners) > 1:
            found.setdefault(owners, Conflict(owners, " and ".join(side.location for side in sides)))
    return tuple(found.values())
