"""Reads the `mcpServers` JSON that agents use."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, ValidationError, field_validator

from compiler.errors import SkillcError, first_problem
from compiler.load.files import read_text
from compiler.serve.masking import secrets_among, secrets_in

BEHIND_SKILLC = "SKILLC_UPSTREAM"
"""Set for every server that skillc starts, so that a file which names skillc cannot start it endlessly."""

_SHAPE = 'it looks like {"mcpServers": {"files": {"command": "npx", "args": [...]}, "web": {"url": "..."}}}'
_VARIABLE = re.compile(r"\$\{(?:env:)?(?P<name>\w+|input:[^}]*)(?::-(?P<default>[^}]*))?\}")
_TRANSPORTS = ("", "stdio", "http", "streamable-http", "streamableHttp", "streamable_http")


class Entry(BaseModel):
    """Keys that only one agent knows are passed over. Its "always allow" lists allow nothing here."""

    model_config = ConfigDict(coerce_numbers_to_str=True, hide_input_in_errors=True)

    type: str = ""
    command: str = ""
    args: list[str] = []
    env: dict[str, str] = {}
    cwd: str = ""
    url: str = Field("", validation_alias=AliasChoices("url", "httpUrl", "serverUrl"))
    headers: dict[str, str] = {}
    env_file: str = Field("", alias="envFile")
    disabled: bool = False
    enabled: bool = True

    @field_validator("env", mode="before")
    @classmethod
    def _as_texts(cls, env: Any) -> Any:
        if not isinstance(env, dict):
            return env
        return {k: json.dumps(v) if isinstance(v, bool) else v for k, v in env.items() if v is not None}


@dataclass(frozen=True)
class ServerSpec:
    label: str
    entry: Entry = field(repr=False)
    secrets: tuple[str, ...] = field(default=(), repr=False)
    fault: str = ""
    """Why it cannot be started here. The other servers still are."""


def read_servers(paths: Sequence[Path]) -> list[ServerSpec]:
    if paths and os.environ.get(BEHIND_SKILLC):
        raise SkillcError("skillc was started by skillc", "take skillc's own entry out of the servers file")
    specs: dict[str, ServerSpec] = {}
    for path in dict.fromkeys(paths):
        for label, entry in _entries(path):
            if label in specs:
                raise SkillcError(f"{path}: another servers file also has a server named `{label}`")
            if entry.enabled and not entry.disabled and not _is_skillc(entry):
                specs[label] = _prepared(label, entry)
    return list(specs.values())


def _entries(path: Path) -> Iterator[tuple[str, Entry]]:
    try:
        written = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise SkillcError(f"{path}: not JSON: {error}", "comments and trailing commas are not JSON") from None
    servers = written.get("mcpServers", written.get("servers")) if isinstance(written, dict) else None
    if not isinstance(servers, dict):
        raise SkillcError(f"{path}: it has no `mcpServers` object", _SHAPE)
    for label, fields in servers.items():
        if not label.strip() or not label.isprintable() or not isinstance(fields, dict):
            raise SkillcError(f"{path}: `{label}` is not a server's name with an object", _SHAPE)
        try:
            entry = Entry.model_validate(fields)
        except ValidationError as error:
            raise SkillcError(f"{path}: {label}.{first_problem(error)}") from None
        if entry.enabled and not entry.disabled and bool(entry.command) == bool(entry.url):
            raise SkillcError(f"{path}: `{label}` needs either a `command` or a `url`", _SHAPE)
        yield label, entry


def _is_skillc(entry: Entry) -> bool:
    words = [Path(word).stem for word in (entry.command, *entry.args)]
    return (
        "serve" in words and "--servers" in " ".join(entry.args) and bool({"skillc", "compiler"} & {*words})
    )


def _prepared(label: str, written: Entry) -> ServerSpec:
    known = {"workspaceFolder": str(Path.cwd()), "userHome": str(Path.home()), **os.environ}
    secrets: list[str] = []
    unset: list[str] = []

    def value_of(variable: re.Match[str]) -> str:
        name, default = variable["name"], variable["default"]
        if name not in known and default is None:
            unset.append(f"${{{name}}}")
        value = known.get(name) or default or ""
        secrets.extend(secrets_in(name, value))
        return value

    def filled(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: filled(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(filled, value))
        return _VARIABLE.sub(value_of, value) if isinstance(value, str) else value

    entry = written.model_copy(update=filled(written.model_dump()))
    for name, value in (*entry.env.items(), *entry.headers.items()):
        secrets += secrets_in(name, value)
    secrets += secrets_among([entry.url, *entry.args])
    return ServerSpec(label, entry, tuple(secrets), f"{unset[0]} is not set" if unset else _fault(entry))


def _fault(entry: Entry) -> str:
    if entry.type not in _TRANSPORTS:
        return f"its type is `{entry.type}`, and only stdio and streamable HTTP are supported"
    if entry.env_file:
        return "`envFile` is not read: name its variables in `env`"
    if entry.url and not entry.url.lower().startswith(("http://", "https://")):
        return "its `url` does not begin with http:// or https://"
    if entry.cwd and not Path(entry.cwd).is_dir():
        return "its `cwd` is not a folder"
    if broken := [k for k, v in entry.headers.items() if not (v.isascii() and v.isprintable())]:
        return f"its header `{broken[0]}` has a line break or a character that is not ASCII"
    return ""
