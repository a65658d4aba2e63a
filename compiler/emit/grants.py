"""The frontmatter that grants or restricts something. A merge may narrow these, but never widen them."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Any

from compiler.errors import SkillcError
from compiler.ir.policy import Target
from compiler.ir.sources import Source
from compiler.load.frontmatter import is_true

_TOOL = re.compile(r"[^\s,()\[\]\"']+(?:\((?:[^()]|\([^()]*\))*\))?")


def tools(source: Source, key: str = "allowed-tools") -> list[str]:
    value = source.frontmatter.get(key) or ""
    return _TOOL.findall(" ".join(map(str, value)) if isinstance(value, list) else str(value))


def common_tools(sources: Sequence[Source]) -> list[str]:
    """The grants that every source makes. `Bash` and `Bash(git:*)` have the second in common."""
    moved = [file.name for source in sources for file in source.files if "/" in file.name]
    # A grant for a bundled script would now cover whatever else is at its old path.
    offered = dict.fromkeys(
        x for source in sources for x in tools(source) if not any(name in x for name in moved)
    )
    return [x for x in offered if all(any(_includes(own, x) for own in tools(source)) for source in sources)]


def restrictions(sources: Sequence[Source], target: Target) -> dict[str, Any]:
    """What any one source forbids, the merged skill forbids."""
    found: dict[str, tuple[Source, Any]] = {}
    for source in sources:
        if is_true(source.frontmatter.get("disable-model-invocation")):
            found["disable-model-invocation"] = source, True
        if not is_true(source.frontmatter.get("user-invocable", "true")):
            found["user-invocable"] = source, False
        if tools(source, "disallowed-tools"):
            banned = dict.fromkeys(tool for each in sources for tool in tools(each, "disallowed-tools"))
            found["disallowed-tools"] = source, " ".join(banned)
    if found and target != "claude":
        key, (source, _) = next(iter(found.items()))
        message = (
            f"{source.path}: this target cannot carry {', '.join(found)}, "
            f"and dropping `{key}` would lift a limit"
        )
        raise SkillcError(message, "build with --target claude, or leave this source out")
    if "disable-model-invocation" in found and "user-invocable" in found:
        manual, hidden = found["disable-model-invocation"][0], found["user-invocable"][0]
        message = (
            f"only the user may start {manual.path} and only the model {hidden.path}, "
            "so they cannot be one skill"
        )
        raise SkillcError(message, "leave one of them out")
    return {key: value for key, (_, value) in found.items()}


def _includes(wide: str, narrow: str) -> bool:
    if wide in (narrow, narrow.partition("(")[0]):
        return True
    # Only a trailing star is sure to cover all that another pattern can match.
    stem = wide.removesuffix("*)")
    return stem != wide and "*" not in stem and fnmatchcase(narrow, re.sub(r"[\[?]", r"[\g<0>]", stem) + "*)")
