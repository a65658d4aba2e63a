"""Put the output in place all at once, and only over what skillc wrote and nobody has edited."""

import ctypes
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from compiler.cache import cache_key
from compiler.errors import SkillcError
from compiler.ir.lock import Lock
from compiler.load.discover import AGENTS_FILES, LOCK_NAME
from compiler.load.files import STAGING_SUFFIX, digest, read_bytes, real_path, relative
from compiler.lockfile import dump_lock, read_lock

_AGENTS_ENTRIES = (AGENTS_FILES, "AGENTS.md", LOCK_NAME)
_LITTER = {".DS_Store", "Thumbs.db", "__pycache__"}
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


def write_output(output: Path, lock: Lock, texts: Mapping[str, str]) -> tuple[Lock | None, bool]:
    """Returns the lock of the output that was there, and whether anything was written."""
    folder = real_path(output)
    contents = {
        x.name: read_bytes(_source(folder, x.copy_of)) if x.copy_of else texts[x.name].encode()
        for x in lock.outputs
    }
    if changed := [x.copy_of for x in lock.outputs if x.copy_of and digest(contents[x.name]) != x.digest]:
        raise SkillcError(f"{relative(_source(folder, changed[0]))} changed during the build", "build again")
    contents[LOCK_NAME] = dump_lock(lock).encode()
    # AGENTS.md shares its folder with the project, so its own entries are swapped one by one.
    shared = lock.target == "agents"
    staging = (
        folder if shared else folder.parent
    ) / f".{'agents' if shared else folder.name}{STAGING_SUFFIX}"
    try:
        with _sole_writer(folder):
            _finish_interrupted(staging, folder)
            previous = _previous(output, shared)
            if previous == lock and all((folder / name).exists() for name in contents):
                return previous, False
            try:
                _stage(staging / "new", contents, {x.name for x in lock.outputs if x.executable})
                if shared:
                    (staging / "new").rename(staging / "ready")
                else:
                    _swap(staging / "new", folder, staging / "old")
                _finish_interrupted(staging, folder)
            finally:
                shutil.rmtree(staging / "new", ignore_errors=True)
                if staging.is_dir() and not any(staging.iterdir()):
                    staging.rmdir()
    except OSError as error:
        raise SkillcError(f"{output}: cannot write the output: {error.strerror or error}") from None
    return previous, True


def _source(folder: Path, path: str) -> Path:
    # The output folder may not exist yet, so `..` cannot be left to the file system.
    return Path(os.path.normpath(folder / path))


@contextmanager
def _sole_writer(folder: Path) -> Iterator[None]:
    from filelock import FileLock

    with FileLock(
        Path(tempfile.gettempdir(), f"skillc-{cache_key(str(folder), str(Path.home()))[:32]}.lock")
    ):
        yield


def _previous(output: Path, shared: bool) -> Lock | None:
    if output.exists() and not output.is_dir():
        raise SkillcError(f"{output}: not a folder", "-o names the folder to write into")
    entries = [output / name for name in _AGENTS_ENTRIES] if shared else [output]
    present = {relative(path, output) for entry in entries for path in _files(entry)}
    if not present:
        return None
    if LOCK_NAME not in present:
        message = f"{output}: skillc did not write {min(present)}, so it will not write over it"
        raise SkillcError(message, "choose another folder with -o, or move what is there")
    lock = read_lock(output)
    if shared and lock.target != "agents":
        raise SkillcError(
            f"{output}: this folder holds a merged skill", "choose another folder, or delete it"
        )
    written = {file.name: file.digest for file in lock.outputs}
    for name in sorted(present - {LOCK_NAME}):
        if (
            name not in written
            or not (output / name).is_file()
            or digest(read_bytes(output / name)) != written[name]
        ):
            what = "was edited" if name in written else "was added"
            message = f"{output / name} {what} after the last build, and building again would lose it"
            raise SkillcError(
                message, "make the change in a source instead, then delete this file and build again"
            )
    return lock


def _files(path: Path) -> Iterator[Path]:
    """Unlike a search for sources, this hides nothing that a person could have put there."""
    if path.is_dir():
        for entry in path.iterdir():
            if entry.name not in _LITTER:
                yield from [entry] if entry.is_symlink() else _files(entry)
    elif os.path.lexists(path):
        yield path


def _stage(folder: Path, contents: Mapping[str, bytes], executable: set[str]) -> None:
    for name, content in contents.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
        with os.fdopen(os.open(path, flags, 0o777 if name in executable else 0o666), "wb") as file:
            file.write(content)


def _finish_interrupted(staging: Path, folder: Path) -> None:
    """Complete or undo a swap that was under way, and clear the staging folder."""
    ready = staging / "ready"
    if (staging / "old").exists() and not folder.exists():
        (staging / "old").rename(folder)
    if (ready / LOCK_NAME).exists():
        if (ready / "AGENTS.md").exists() and not (ready / "placed").exists():
            if (folder / AGENTS_FILES).exists():
                (folder / AGENTS_FILES).rename(ready / "replaced")
            (ready / "placed").touch()
        for name in _AGENTS_ENTRIES:
            if (ready / name).exists():
                (ready / name).replace(folder / name)
    if staging.exists():
        shutil.rmtree(staging)


def _swap(new: Path, folder: Path, aside: Path) -> None:
    if folder.exists() and not _exchange(new, folder):
        folder.rename(aside)
    if not folder.exists():
        new.rename(folder)


def _exchange(first: Path, second: Path) -> bool:
    """Swap two folders in one step. Python has no call for it, and not every system can."""
    if sys.platform == "win32":
        return False
    libc, names = ctypes.CDLL(None), (os.fsencode(first), os.fsencode(second))
    if hasattr(libc, "renameat2"):
        return bool(libc.renameat2(_AT_FDCWD, names[0], _AT_FDCWD, names[1], _RENAME_EXCHANGE) == 0)
    return hasattr(libc, "renamex_np") and libc.renamex_np(*names, _RENAME_EXCHANGE) == 0
