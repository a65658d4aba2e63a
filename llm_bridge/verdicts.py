"""The recorded verdicts: tables of records keyed by content, in one file that is meant to be committed."""

import json
import tempfile
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, JsonValue, TypeAdapter, ValidationError

from llm_bridge.requests import BridgeError

FORMAT_VERSION = 1
Tables = dict[str, dict[str, JsonValue]]
R = TypeVar("R", bound=BaseModel)
_REPAIR = "restore it from version control, or delete it to have everything reviewed again"


class Verdicts:
    """With no path, the records last for this run only."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._tables = self._load()
        self._unsaved: Tables = {}
        self.consulted: set[str] = set()
        """The keys that this run looked up, so that a lock can pin what a build used."""

    def records(self, key: str) -> dict[str, JsonValue]:
        return {table: records[key] for table, records in self._tables.items() if key in records}

    def get(self, table: str, key: str, record_type: type[R]) -> R | None:
        self.consulted.add(key)
        return self._read(table, key, record_type) if key in self._tables.get(table, {}) else None

    def _read(self, table: str, key: str, record_type: type[R]) -> R:
        try:
            return record_type.model_validate(self._tables[table][key])
        except ValidationError as error:
            problem = error.errors()[0]["msg"]
            raise BridgeError(f"{self.path}: damaged record {table}.{key}: {problem}", _REPAIR) from None

    def all(self, table: str, record_type: type[R]) -> dict[str, R]:
        return {key: self._read(table, key, record_type) for key in sorted(self._tables.get(table, {}))}

    def put(self, table: str, key: str, record: BaseModel) -> None:
        value = record.model_dump(mode="json", exclude_defaults=True)
        for tables in (self._tables, self._unsaved):
            tables.setdefault(table, {})[key] = value

    def save(self) -> None:
        if self.path is None or not self._unsaved:
            return
        # Another run may have recorded something while this one waited for its answers.
        tables = self._load()
        for table, records in self._unsaved.items():
            tables.setdefault(table, {}).update(records)
        target = self.path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".skillc-") as scratch:
            draft = Path(scratch, target.name)
            draft.write_text(_render(tables), "utf-8", newline="\n")
            draft.replace(target)
        self._unsaved = {}

    def _load(self) -> Tables:
        if self.path is None or not self.path.exists():
            return {}
        try:
            content = TypeAdapter(dict[str, JsonValue]).validate_json(self.path.read_bytes())
            version = content.pop("skillc_verdicts", None)
            if version is None:
                raise BridgeError(f"{self.path}: not a file of recorded verdicts")
            if version != FORMAT_VERSION:
                raise BridgeError(
                    f"{self.path}: format version {version}, and this skillc reads {FORMAT_VERSION}",
                    "upgrade skillc",
                )
            return TypeAdapter(Tables).validate_python(content)
        except ValidationError as error:
            raise BridgeError(f"{self.path}: {error.errors()[0]['msg']}", _REPAIR) from None


def _render(tables: Tables) -> str:
    """One record a line, sorted, so that diffs are short and two branches usually merge."""
    parts = [f'"skillc_verdicts": {FORMAT_VERSION}']
    for table, records in sorted(tables.items()):
        rows = (
            f"  {json.dumps(key)}: {json.dumps(record, ensure_ascii=False, sort_keys=True)}"
            for key, record in sorted(records.items())
        )
        parts.append(f"{json.dumps(table)}: {{\n" + ",\n".join(rows) + "\n}")
    return "{\n" + ",\n".join(parts) + "\n}\n"
