"""The lock on disk: JSON with one record a line, so that its diffs can be read."""

import json
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from compiler.errors import SkillcError, first_problem
from compiler.ir.lock import LOCK_VERSION, Lock
from compiler.load.discover import LOCK_NAME
from compiler.load.files import MAX_BUNDLED_BYTES, digest, read_text

RESTORE = "restore it from version control, or delete the merged files and build again"


class TamperedLockError(SkillcError):
    """The lock is well formed, but is not what a build wrote."""


def dump_lock(lock: Lock) -> str:
    fields = lock.model_dump(mode="json")
    return _format({**fields, "seal": _seal(fields)})


def read_lock(folder: Path) -> Lock:
    path = folder / LOCK_NAME
    try:
        fields = json.loads(read_text(path, MAX_BUNDLED_BYTES))
    except (ValueError, RecursionError) as error:
        raise SkillcError(f"{path}: the lock is cut off or damaged ({error})", RESTORE) from None
    version = fields.get("version") if isinstance(fields, dict) else None
    if version is None:
        raise SkillcError(f"{path}: the lock is damaged (it has no format version)", RESTORE)
    if version != LOCK_VERSION:
        message = f"{path}: unknown lock format version {version!r}; this skillc reads version {LOCK_VERSION}"
        raise SkillcError(message, "upgrade skillc")
    seal = fields.pop("seal", None)
    try:
        lock = Lock.model_validate_json(json.dumps(fields))
    except ValidationError as error:
        raise SkillcError(f"{path}: the lock is damaged ({first_problem(error)})", RESTORE) from None
    if seal != _seal(fields):
        raise TamperedLockError(f"{path}: the lock was edited after it was written", RESTORE)
    return lock


def _seal(fields: dict[str, Any]) -> str:
    """Catches slips and bad merges. It is no signature: anyone can compute it."""
    return digest(json.dumps(fields, sort_keys=True))


def _format(fields: dict[str, Any]) -> str:
    def compact(value: object) -> str:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    def entry(key: str, value: object) -> str:
        if isinstance(value, list) and value:
            return f' "{key}": [\n  ' + ",\n  ".join(map(compact, value)) + "\n ]"
        return f' "{key}": {compact(value)}'

    return "{\n" + ",\n".join(entry(key, value) for key, value in fields.items()) + "\n}\n"
