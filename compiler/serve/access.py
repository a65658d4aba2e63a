"""What the agent may be offered, and what it can call."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from compiler.emit.header import codex_policy
from compiler.errors import SkillcError
from compiler.load.discover import format_of
from compiler.load.files import real_path
from compiler.load.sources import load_sources
from compiler.routing.skills import Skill
from compiler.serve.fleet import Fleet
from compiler.serve.permissions import Permissions


class Access:
    def __init__(self, roots: Sequence[Path], fleet: Fleet, permissions: Permissions) -> None:
        self._roots = roots
        self._fleet = fleet
        self._permissions = permissions

    def is_offered(self, skill: Skill) -> bool:
        """A skill that only the user may start is loaded by name, but never suggested."""
        return skill.kind == "tool" or not (self.leads_out(skill) or _is_manual(skill))

    def leads_out(self, skill: Skill) -> bool:
        """A main file may be a link to a SKILL.md, as dotfile managers make them, but to nothing else."""
        target = real_path(skill.path)
        named = any(target == real_path(root) for root in self._roots)
        return Path(skill.path).is_symlink() and not named and format_of(target) != "skill"

    def refusal(self, skill: Skill) -> str:
        """Why `call` does not send it. Empty if it does."""
        if skill.kind == "skill":
            return "it is a skill, not a tool: `load` it"
        if skill.path:
            return "it is from a saved list, and no server is connected for it here"
        if not self._permissions.allows(skill.source, upstream_name(skill)):
            return f"the user has not allowed it (skillc serve --allow {skill.own_name})"
        return ""

    def obstacle(self, skill: Skill) -> str:
        """Why a plan should rather use another skill."""
        if skill.kind == "skill":
            return "" if self.is_offered(skill) else "only the user may start it"
        down = not skill.path and self._fleet.servers[skill.source].state != "up"
        return self.refusal(skill) or "its server is down" * down


def upstream_name(skill: Skill) -> str:
    """What its own server or folder calls it."""
    return skill.own_name if skill.path else skill.own_name.removeprefix(f"{skill.source}.")


@lru_cache(maxsize=4096)
def _is_manual(skill: Skill) -> bool:
    try:
        sources = load_sources([Path(skill.path)]).sources
        return sources[0].activation.mode == "manual" or bool(codex_policy(sources, "skill"))
    except (SkillcError, OSError):
        return True
