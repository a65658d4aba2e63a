"""Reading and walking files, within stated limits."""

import hashlib
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from compiler.errors import SkillcError

MAX_TEXT_BYTES = 4 * 2**20
MAX_BUNDLED_BYTES = 100 * 2**20
MAX_LINE_LENGTH = 20_000
MAX_FOLDER_DEPTH = 40

SECRETS = re.compile(r"\.env(\.(?!example|sample|template|dist)[\w.-]+)?")
STAGING_SUFFIX = ".skillc-staging"
_NEVER_READ = frozenset(
    {
        ".mypy_cache",
        ".pytest_cache",
        ".ruff_cache",
        ".git",
        ".hg",
        ".svn",
        "node_modules",
        "__pycache__",
        ".DS_Store",
        "Thumbs.db",
    }
)


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    """The file's text without a BOM, and with LF line ends however it was saved."""
    _check_size(path, limit)
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise SkillcError(f"{path}:{line}: not UTF-8 text", "if it is text, save it as UTF-8") from None
    if "\0" in text:
        raise SkillcError(f"{path}: a binary file, not UTF-8 text", "if it is text, save it as UTF-8")
    return text


def read_markdown(path: Path) -> str:
    text = read_text(path)
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE_LENGTH:
            raise SkillcError(f"{path}:{number}: the line is longer than {MAX_LINE_LENGTH:,} characters")
    return text


def read_bytes(path: Path) -> bytes:
    _check_size(path, MAX_BUNDLED_BYTES)
    return path.read_bytes()


def digest(content: bytes | str) -> str:
    """A hash that survives a checkout which converts line ends. As in git, a NUL marks a binary file."""
    data = content.encode() if isinstance(content, str) else content
    if b"\0" not in data[:8000]:
        data = data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
    return hashlib.sha256(data).hexdigest()


def walk(root: Path, enter: Callable[[Path], bool], above: tuple[str, ...] = ()) -> Iterator[Path]:
    """Every entry below `root` in name order, going into the folders that `enter` accepts."""
    real = os.path.realpath(root)
    if real in above:
        return
    if len(above) > MAX_FOLDER_DEPTH:
        raise SkillcError(f"{root}: folders are nested more than {MAX_FOLDER_DEPTH} deep")
    for entry in sorted(os.scandir(root), key=lambda entry: entry.name):
        path = root / entry.name
        if entry.name in _NEVER_READ or entry.name.endswith(STAGING_SUFFIX):
            continue
        if path.is_dir() and not (path / "pyvenv.cfg").exists() and enter(path):
            yield from walk(path, enter, (*above, real))
        else:
            yield path


def real_path(path: Path | str) -> Path:
    return Path(os.path.realpath(path))


def repository_of(path: Path | str) -> Path | None:
    return next((folder for folder in real_path(path).parents if (folder / ".git").exists()), None)


def relative(path: Path | str, start: Path | str = ".") -> str:
    return Path(os.path.relpath(path, start)).as_posix()


def _check_size(path: Path, limit: int) -> None:
    size = path.stat().st_size
    if not path.is_file():
        raise SkillcError(f"{path}: not a regular file")
    if size > limit:
        raise SkillcError(f"{path}: {size / 2**20:.1f} MiB is past the limit of {limit // 2**20} MiB")
