"""All of the checks on one merged output, and the fix for each failure."""

import shlex
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from compiler.config.read import Config, find_config
from compiler.errors import SkillcError
from compiler.ir.findings import Notice
from compiler.ir.lock import Lock
from compiler.load.discover import LOCK_NAME
from compiler.lockfile import RESTORE, TamperedLockError, read_lock
from compiler.replay import edits_by_path, render
from compiler.validate.files import check_files
from compiler.validate.merge import Merge
from compiler.validate.rules import check_rules
from compiler.validate.structure import structural_faults
from compiler.validate.text import check_text
from compiler.verify.find import was_built
from compiler.verify.outputs import check_outputs, read_outputs
from compiler.verify.settings import check_settings
from compiler.verify.sources import check_sources, located, read_documents

_FIXES = {
    "source-edited": "build again: {build}",
    "source-added": "build again: {build}",
    "source-deleted": "restore it, or build again without it: {build}",
    "config-changed": "build again: {build}",
    "verdicts-changed": "restore the verdicts, or build again: {build}",
    "output-edited": "make the change in a source instead, then delete this file and run: {build}",
    "output-added": "move it into a source or delete it, then run: {build}",
    "output-missing": "restore it, or build again: {build}",
    "output-mode": "make it executable with `chmod +x`",
    "broken-link": "restore the file, or change the link in its source and run: {build}",
}
_UNSOUND = "the lock does not hold up: restore it from version control, or build again: {build}"


class Verification(NamedTuple):
    folder: Path
    problems: tuple[Notice, ...]
    merge: Merge | None = None
    """None when there is no lock to go by."""

    @property
    def passed(self) -> bool:
        return not self.problems


def verify_folder(folder: Path, config: Config | None = None) -> Verification:
    """Raises SkillcError when the folder is no merge at all, or its lock cannot be read."""
    path = folder / LOCK_NAME
    if not path.exists():
        return Verification(folder, (_without_lock(folder, config or find_config()),))
    try:
        lock = read_lock(folder)
    except TamperedLockError:
        message = "the lock was edited after it was written"
        return Verification(
            folder, (Notice(code="lock-edited", path=str(path), message=message, hint=RESTORE),)
        )
    for fault in structural_faults(lock):
        problem = Notice(code="lock-unsound", path=str(path), message=fault, hint=RESTORE)
        return Verification(folder, (problem,))
    merge = Merge(folder, lock, read_documents(folder, lock), read_outputs(folder, lock))
    problems = list(check_sources(merge))
    replayed = {}
    if all(problem.code == "source-added" for problem in problems):
        edits = edits_by_path(lock.edits)
        replayed = {x.name: render(x.pieces, merge.documents, edits) for x in lock.outputs if x.pieces}
        problems += check_text(replace(merge, outputs=replayed))
    problems += [
        *check_outputs(merge, replayed),
        *check_files(merge),
        *check_settings(merge),
        *check_rules(merge),
    ]
    if problems:
        build = _build_command(folder, lock, config or find_config())
        fixes = (x.hint or _FIXES.get(x.code, _UNSOUND).format(build=build) for x in problems)
        problems = [x.model_copy(update={"hint": fix}) for x, fix in zip(problems, fixes, strict=True)]
    return Verification(folder, tuple(problems), merge)


def _without_lock(folder: Path, config: Config) -> Notice:
    if was_built(folder):
        return Notice(
            code="lock-missing", path=str(folder / LOCK_NAME), message="the lock is missing", hint=RESTORE
        )
    if config.target_for(folder):
        message = f"this target of {config.path} is not built, or was deleted"
        hint = f"build it: {shlex.join(['skillc', 'build', '-o', str(folder)])}"
        return Notice(code="not-built", path=str(folder), message=message, hint=hint)
    cause = f"not a merged skill: it has no {LOCK_NAME}" if folder.is_dir() else "no such folder"
    raise SkillcError(f"{folder}: {cause}", "name a folder that `skillc build` wrote")


def _build_command(folder: Path, lock: Lock, config: Config) -> str:
    def present(paths: tuple[str, ...]) -> list[str]:
        return [str(path) for name in paths if (path := located(folder, name)).exists()]

    if lock.steps:
        return "the `skillc route` command that built it"
    is_target = config.target_for(folder) is not None
    configured = lock.settings.get("against")
    given = tuple(x for x in lock.against if not isinstance(configured, list) or x not in configured)
    elsewhere = [x for x in present((lock.config,) if lock.config else ()) if Path(x) != config.path]
    options = [
        *(("--against", path) for path in present(given)),
        *(("--prefer", ",".join(chain)) for chain in lock.prefer_flag),
        *(("--config", path) for path in elsewhere),
        *(("--verdicts", path) for path in present((lock.verdicts,) if lock.verdicts else ())),
        *[("--summarise",)] * any(resolution.is_summary for resolution in lock.resolutions),
        *[("--target", lock.target)] * (lock.target != lock.settings.get("target", "skill")),
        *[("--description", lock.description)]
        * (lock.description not in ("", lock.settings.get("description"))),
    ]
    sources = [] if is_target or (elsewhere and "sources" in lock.settings) else present(lock.inputs)
    return shlex.join(
        ["skillc", "build", *sources, "-o", str(folder), *(x for pair in options for x in pair)]
    )
