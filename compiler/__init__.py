"""skillc: a compiler for agent skills."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from compiler.api import build, check
    from compiler.errors import ConflictError, SkillcError
    from compiler.routing.library import Library

__version__ = "0.1.0"
__all__ = ["ConflictError", "Library", "SkillcError", "build", "check"]

_HOMES = {
    "ConflictError": "compiler.errors",
    "Library": "compiler.routing.library",
    "SkillcError": "compiler.errors",
    "build": "compiler.api",
    "check": "compiler.api",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `--help` does not wait for the solver or the models."""
    if name not in _HOMES:
        raise AttributeError(f"module 'compiler' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
