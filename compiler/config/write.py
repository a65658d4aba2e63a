"""Change the config's decisions, keeping the user's comments and layout."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

import tomlkit

from compiler.atomic import replacing
from compiler.config.read import CONFIG_NAME, CONFIG_VERSION, Config, read_config
from compiler.ir.policy import Decision
from compiler.load.files import read_text, real_path


def save_decisions(config: Config, add: Collection[Decision] = (), drop: Collection[Decision] = ()) -> Config:
    path = config.path or Path(CONFIG_NAME)
    document: Any = tomlkit.parse(read_text(path) if path.exists() else "")
    table = document
    if path.name == "pyproject.toml":
        table = document.setdefault("tool", {}).setdefault("skillc", {})
    table.setdefault("version", CONFIG_VERSION)
    if not table.get("decisions"):
        table["decisions"] = tomlkit.aot()
    decisions = table["decisions"]
    for index in reversed(range(len(decisions))):
        if Decision.model_validate(decisions[index].unwrap()) in drop:
            del decisions[index]
    for decision in add:
        decisions.append(_as_toml(decision))
    text = re.sub(
        r"(?<=[^\n])\n(?=\[\[(tool\.skillc\.)?decisions\]\]\nabout)", "\n\n", tomlkit.dumps(document)
    )
    _replace(real_path(path), text.rstrip("\n") + "\n")
    return read_config(path)


def _as_toml(decision: Decision) -> dict[str, Any]:
    rules = tomlkit.array().multiline(True)
    for rule in decision.rules:
        row = tomlkit.inline_table()
        row.update(rule.model_dump(exclude_defaults=True))
        rules.append(row)
    return {**decision.model_dump(exclude_defaults=True), "rules": rules}


def _replace(path: Path, text: str) -> None:
    newline = "\r\n" if path.exists() and b"\r\n" in path.read_bytes() else "\n"
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline=newline)
        if path.exists():
            draft.chmod(path.stat().st_mode)
