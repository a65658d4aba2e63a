"""When each format's agent loads a file."""

import re
from typing import Any

from compiler.errors import SkillcError
from compiler.ir.sources import Activation, Format
from compiler.load.frontmatter import is_true, unquoted
from solver.globs import GlobError, parse_glob, split_globs

_EVERY_FILE = {"*", "**", "**/*", "**/**", "**/*.*"}


def read_activation(kind: Format, fields: dict[str, Any], folder: str, path: str) -> Activation:
    """`folder` is the part of the project that a nested rule file governs; empty at the root."""
    within = (re.sub(r"[*?\[{\\]", r"\\\g<0>", folder) + "/**",) if folder else ()
    key = {"cursor": "globs", "copilot": "applyTo"}.get(kind, "paths")
    stated = _globs(fields.get(key) or fields.get("globs"), path)
    globs = within if _EVERY_FILE.intersection(stated) or not stated else stated
    if kind == "skill":
        manual = is_true(fields.get("disable-model-invocation"))
        return Activation(mode="manual" if manual else "description", globs=globs)
    if kind == "cursor" and is_true(fields.get("alwaysApply")):
        return Activation(mode="always", globs=within)
    if stated and kind in ("cursor", "copilot", "claude-rule", "markdown"):
        return Activation(mode="paths" if globs else "always", globs=globs)
    if path.lower().endswith((".mdc", ".instructions.md")):
        return Activation(mode="description" if fields.get("description") else "manual", globs=within)
    return Activation(mode="always", globs=within)


def _globs(value: object, path: str) -> tuple[str, ...]:
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value or "")
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    globs = [_from_root(unquoted(glob).strip("\"'")) for glob in split_globs(text)]
    try:
        for glob in globs:
            parse_glob(glob)
    except GlobError as error:
        raise SkillcError(f"{path}: {error}") from None
    return tuple(dict.fromkeys(glob for glob in globs if glob not in ("", "null", "~")))


def _from_root(glob: str) -> str:
    glob = glob.removeprefix("./").removeprefix("/")
    return f"{glob}**" if glob.endswith("/") else glob
