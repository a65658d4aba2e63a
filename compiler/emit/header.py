"""The merged skill's frontmatter, and an account of what it could not carry."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from compiler.emit.description import MAX_DESCRIPTION, clean, describe
from compiler.emit.grants import common_tools, restrictions, tools
from compiler.emit.places import Places
from compiler.errors import SkillcError
from compiler.ir.findings import Notice
from compiler.ir.policy import Target
from compiler.ir.sources import Source
from compiler.load.files import read_text
from compiler.load.frontmatter import entries
from compiler.report.wording import code, listed

CODEX_POLICY = "agents/openai.yaml"
_MAX_COMPATIBILITY = 500
# These are carried in the description, or in the condition above each source's text.
_IN_THE_TEXT = {"name", "description", "when_to_use", "globs", "alwaysApply", "applyTo", "compatibility"}
_CLAUDE_KEYS = (
    "argument-hint",
    "arguments",
    "model",
    "effort",
    "context",
    "agent",
    "background",
    "shell",
    "hooks",
)


def header(
    sources: Sequence[Source], name: str, target: Target, places: Places, description: str
) -> tuple[str, list[Notice]]:
    fields: dict[str, Any] = {"name": name, **restrictions(sources, target)}
    if target == "agents":
        return "", list(_dropped(sources, {}, target))
    written, shortened = (clean(description), []) if description.strip() else describe(sources)
    if len(written) > MAX_DESCRIPTION:
        raise SkillcError(
            f"the description has {len(written):,} characters, and the limit is {MAX_DESCRIPTION:,}"
        )
    needs = clean(
        "; ".join(dict.fromkeys(str(x) for s in sources if (x := s.frontmatter.get("compatibility"))))
    )
    fields = {
        "name": name,
        "description": written,
        "license": clean(_licences(sources, places)),
        "compatibility": needs if len(needs) <= _MAX_COMPATIBILITY else "",
        "allowed-tools": " ".join(common_tools(sources)),
        **fields,
    }
    agreed = _agreed(sources) if target == "claude" else {}
    if target == "claude" and all(source.activation.globs for source in sources):
        fields["paths"] = list(dict.fromkeys(glob for source in sources for glob in source.activation.globs))
    fields = {key: value for key, value in fields.items() if value != ""}
    fields["metadata"] = {"generated-by": "skillc", "sources": clean(", ".join(x.name for x in sources))}
    notices = list(_dropped(sources, fields | agreed, target))
    if shortened:
        message = (
            f"to fit {MAX_DESCRIPTION:,} characters, the descriptions of "
            f"{listed(shortened)} were cut to their triggers"
        )
        notices.append(Notice(code="description", message=message, hint="--description sets your own"))
    text = yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=2**20)
    return f"---\n{text}{''.join(agreed.values())}---\n\n", notices


def codex_policy(sources: Sequence[Source], target: Target) -> str:
    """Codex keeps its invocation flag in a file, which it reads only at the skill's root."""
    for file in (file for source in sources for file in source.files if file.name == CODEX_POLICY):
        if re.search(
            r"allow_implicit_invocation:\s*(false|no|off)\b", read_text(Path(file.path)), re.IGNORECASE
        ):
            if target == "agents":
                message = f"{file.path}: only the user may start this skill, and AGENTS.md is always loaded"
                raise SkillcError(message, "leave this source out")
            return "policy:\n  allow_implicit_invocation: false\n"
    return ""


def loading_notices(sources: Sequence[Source], target: Target) -> Iterator[Notice]:
    modes = {
        "always": "were always on",
        "paths": "loaded with matching files",
        "description": "loaded on demand",
        "manual": "loaded only when named",
    }
    unchanged, now = (
        ("always", "are always on") if target == "agents" else ("description", "load with this skill")
    )
    for mode, before in modes.items():
        names = [source.name for source in sources if source.activation.mode == mode]
        if names and mode != unchanged:
            hint = "" if target == "agents" or mode == "manual" else "--target agents keeps rules always on"
            now_in_full = now if target == "agents" else f"{now}, on demand"
            yield Notice(
                code="loading",
                message=f"the rules of {listed(names)} {before}, and now {now_in_full}",
                hint=hint,
            )


def _licences(sources: Sequence[Source], places: Places) -> str:
    stated = {}
    for source in sources:
        terms = str(source.frontmatter.get("license") or "")
        for file in (file for file in source.files if "/" not in file.name and "." in file.name):
            terms = terms.replace(file.name, places.names[file.path])
        stated[source.name] = terms
    if len(set(stated.values())) == 1:
        return stated[sources[0].name]
    return "; ".join(f"{name}: {terms}" for name, terms in stated.items() if terms)


def _agreed(sources: Sequence[Source]) -> dict[str, str]:
    """Claude Code's settings on which every source agrees, ready to write."""
    first, agreed = sources[0], {}
    as_written = entries(re.sub(r"(?:---|\.\.\.)\s*\Z", "", first.main.text[: first.main.body_start]))
    for key in _CLAUDE_KEYS:
        value = first.frontmatter.get(key)
        if value is None or any(source.frontmatter.get(key) != value for source in sources):
            continue
        if isinstance(value, str):
            agreed[key] = yaml.safe_dump({key: {"true": True, "false": False}.get(value, value)}, width=2**20)
        elif key in as_written and not (key == "hooks" and any(source.files for source in sources)):
            # A hook that runs a bundled script would look for it in its old place.
            agreed[key] = as_written[key].expandtabs(2).rstrip() + "\n"
    return agreed


def _dropped(sources: Sequence[Source], carried: dict[str, Any], target: Target) -> Iterator[Notice]:
    granted = common_tools(sources) if "allowed-tools" in carried else []
    for source in sources:
        if lost := [tool for tool in tools(source) if tool not in granted]:
            cause = (
                "AGENTS.md cannot grant tools"
                if target == "agents"
                else "it is not common to all sources, or names a file that has moved"
            )
            message = (
                f"allowed-tools drops {listed(lost)}, since {cause}; the agent will ask before using them"
            )
            yield Notice(code="dropped-grant", path=source.path, message=message)
        kept = {*carried, *_IN_THE_TEXT, "allowed-tools", *["paths"] * (source.format != "skill")} - {
            "metadata"
        }
        if keys := [key for key in source.frontmatter if key not in kept]:
            claude_only = target != "claude" and any(key in (*_CLAUDE_KEYS, "paths") for key in keys)
            yield Notice(
                code="dropped-key",
                path=source.path,
                message=f"frontmatter that is not carried over: {listed(map(code, keys))}",
                hint="--target claude carries the Claude Code keys on which all sources agree" * claude_only,
            )
