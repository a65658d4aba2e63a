"""Compare the merged files on disk with a replay of the lock's edits over the sources."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from compiler.errors import SkillcError
from compiler.ir.findings import Notice
from compiler.ir.lock import Lock, Output
from compiler.load.discover import AGENTS_FILES, LOCK_NAME
from compiler.load.files import digest, read_bytes, read_text, real_path, walk
from compiler.terminal import one_line
from compiler.validate.merge import Merge
from compiler.verify.sources import located


def read_outputs(folder: Path, lock: Lock) -> dict[str, str]:
    texts = {}
    for file in (file for file in lock.outputs if file.pieces and _is_there(folder, file.name)):
        with suppress(SkillcError):
            texts[file.name] = read_text(folder / file.name)
    return texts


def check_outputs(merge: Merge, replayed: Mapping[str, str]) -> Iterator[Notice]:
    """`replayed` is empty when the sources have changed. The digests are then all there is to go by."""
    for file in merge.lock.outputs:
        if not _is_there(merge.folder, file.name):
            yield merge.problem("output-missing", "this file of the merged skill is missing", file.name)
        elif file.name in replayed and digest(replayed[file.name]) != file.digest:
            message = f"replaying its edits over the sources does not give the {file.name} that it records"
            yield merge.problem("replay", message, LOCK_NAME)
        elif digest(read_bytes(merge.folder / file.name)) != file.digest:
            yield _edited(merge, file.name, replayed.get(file.name))
        elif _lost_its_mode(merge, file):
            yield merge.problem("output-mode", "its source is executable, and this copy is not", file.name)
    top = merge.folder / AGENTS_FILES if merge.lock.target == "agents" else merge.folder
    ours = {merge.folder / name for name in (LOCK_NAME, *(file.name for file in merge.lock.outputs))}
    for path in walk(top, lambda folder: not folder.is_symlink()) if top.is_dir() else ():
        if path not in ours:
            yield Notice(code="output-added", path=str(path), message="this file is in none of the sources")


def _is_there(folder: Path, name: str) -> bool:
    """A build writes no links, so one that leads elsewhere is not the file."""
    return (folder / name).is_file() and real_path(folder / name).is_relative_to(real_path(folder))


def _lost_its_mode(merge: Merge, file: Output) -> bool:
    """Judged by the source as checked out, since not every file system keeps modes."""
    source = located(merge.folder, file.copy_of)
    is_program = bool(file.copy_of) and source.is_file() and os.access(source, os.X_OK)
    return is_program and not os.access(merge.folder / file.name, os.X_OK)


def _edited(merge: Merge, name: str, expected: str | None) -> Notice:
    if expected is None or name not in merge.outputs or expected == merge.outputs[name]:
        return merge.problem("output-edited", "this file was edited after the last build", name)
    from difflib import SequenceMatcher

    old, new = expected.split("\n"), merge.outputs[name].split("\n")
    changes = [x for x in SequenceMatcher(None, old, new).get_opcodes() if x[0] != "equal"]
    _, old_start, old_end, start, end = changes[0]
    was, now = (one_line(" ".join(lines), 80) for lines in (old[old_start:old_end], new[start:end]))
    if was and now and was != now:
        message = f"“{was}” was changed to “{now}”"
    elif was != now:
        message = f"“{was}” was removed" if was else f"“{now}” was added"
    else:
        message = "this line was edited"
    more = f", and the file differs in {len(changes)} places" * (len(changes) > 1)
    return merge.problem(
        "output-edited", f"{message} after the last build{more}", name, min(start + 1, len(new))
    )
