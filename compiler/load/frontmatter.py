"""Frontmatter as people write it, which is often not quite YAML."""

import re
from typing import Any, NamedTuple

import yaml

from compiler.errors import SkillcError

MAX_LENGTH = 64 * 1024
MAX_NESTING = 20
MAX_ALIASES = 20

_OPENING = re.compile(r"\s*---[ \t]*\n")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.MULTILINE)
_KEY = re.compile(r"^([\w-]+)[ \t]*:(?!//)", re.MULTILINE)
_PAIRS = {'"': '"', "'": "'", "“": "”", "‘": "’", "[": "]", "{": "}"}


class Frontmatter(NamedTuple):
    fields: dict[str, Any]
    """Every scalar is a string, so that `version: 1.10` and `name: no` mean what they say."""
    end: int


class _NotYamlError(Exception):
    pass


def read_frontmatter(text: str, path: str) -> Frontmatter:
    opening = _OPENING.match(text)
    if not opening:
        return Frontmatter({}, 0)
    closing = _CLOSING.search(text, opening.end())
    header = text[opening.end() : closing.start() if closing else None]
    if not closing:
        if not _KEY.match(header):
            return Frontmatter({}, 0)
        raise SkillcError(f"{path}:1: the frontmatter is never closed", "end it with a line of `---`")
    if len(header) > MAX_LENGTH:
        raise SkillcError(f"{path}: the frontmatter is longer than {MAX_LENGTH:,} characters")
    header = re.sub(r"^[\t \xa0]+", lambda x: x[0].replace("\xa0", " ").expandtabs(2), header, flags=re.M)
    try:
        fields = _load(header, path)
    except _NotYamlError:
        fields = _load_leniently(header, path, first_line=opening[0].count("\n") + 1)
    return Frontmatter({key: _without_smart_quotes(value) for key, value in fields.items()}, closing.end())


def entries(header: str) -> dict[str, str]:
    """The text of each top-level entry, key included."""
    keys = list(_KEY.finditer(header))
    ends = [*(key.start() for key in keys[1:]), len(header)]
    return {key[1]: header[key.start() : end] for key, end in zip(keys, ends, strict=False)}


def is_true(value: object) -> bool:
    return str(value).lower() in ("true", "yes", "on", "1")


def _load(header: str, path: str) -> dict[str, Any]:
    try:
        depth = aliases = 0
        for event in yaml.parse(header, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            aliases += isinstance(event, yaml.AliasEvent)
            if depth > MAX_NESTING:
                raise SkillcError(f"{path}: the frontmatter is nested more than {MAX_NESTING} deep")
            if aliases > MAX_ALIASES:
                raise SkillcError(f"{path}: the frontmatter has more than {MAX_ALIASES} YAML aliases")
        fields = yaml.load(header, yaml.CBaseLoader) or {}
    except (yaml.YAMLError, UnicodeError):
        raise _NotYamlError from None
    if not isinstance(fields, dict):
        raise _NotYamlError
    return fields


def _load_leniently(header: str, path: str, first_line: int) -> dict[str, Any]:
    """Entry by entry, taking as plain text what YAML refuses: `globs: *.ts`, `description: Use when: x`."""

    def hopeless(at: int, cause: str) -> SkillcError:
        line = first_line + header.count("\n", 0, at)
        return SkillcError(f"{path}:{line}: cannot read the frontmatter: {cause}", "write `key: value` lines")

    first_key = _KEY.search(header)
    if stray := re.search(r"^[ \t]*[^#\s]", header[: first_key.start() if first_key else None], re.MULTILINE):
        raise hopeless(stray.start(), "this line has no key")
    fields: dict[str, Any] = {}
    for key, entry in entries(header).items():
        try:
            fields[key] = _load(entry, path)[key]
        except (_NotYamlError, KeyError):
            lines = [line.strip() for line in entry.partition(":")[2].split("\n") if line.strip()]
            value = " ".join(lines)
            if value[:1] in _PAIRS and _PAIRS[value[0]] not in value[1:]:
                raise hopeless(
                    header.index(entry), f"`{key}` opens with {value[0]} and never closes"
                ) from None
            is_list = all(line.startswith("- ") for line in lines)
            fields[key] = [unquoted(line[2:]) for line in lines] if is_list else unquoted(value)
    return fields


def unquoted(value: str) -> str:
    value = value.strip()
    is_quoted = len(value) > 1 and value[0] in "\"'“‘" and value[-1] == _PAIRS[value[0]]
    return value[1:-1] if is_quoted else value


def _without_smart_quotes(value: Any) -> Any:
    return unquoted(value) if isinstance(value, str) and value[:1] in ("“", "‘") else value
