"""Copy the files that bear on a check out of a git revision. No filter or hook of the repository is run."""

import io
import os
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePosixPath

from compiler.config.read import CONFIG_NAME
from compiler.errors import SkillcError
from compiler.load.discover import LOCK_NAME
from compiler.load.files import real_path, relative

_NAMES = (CONFIG_NAME, LOCK_NAME, "pyproject.toml", ".cursorrules")
_LINK = b"120000"


class Revision:
    def __init__(self, name: str) -> None:
        top = _git("rev-parse", "--show-toplevel")
        if top is None:
            raise SkillcError("--since needs a git repository, and the working folder is not in one")
        self.root = real_path(os.fsdecode(top.rstrip(b"\r\n")))
        found = _git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}")
        if found is None and name != "HEAD":
            raise SkillcError(
                f"--since {name}: no such git revision", "in CI, fetch it first (`fetch-depth: 0`)"
            )
        self.commit = (found or b"").decode().strip()
        """Empty before the first commit."""

    def extract(self, copy: Path, named: Sequence[Path]) -> None:
        entries = {}
        for row in (_git("ls-tree", "-r", "-z", "--full-tree", self.commit) or b"").split(b"\0")[:-1]:
            about, _, name = row.partition(b"\t")
            mode, kind, key = about.split()
            if kind == b"blob" and (copy / os.fsdecode(name)).resolve().is_relative_to(copy):
                entries[PurePosixPath(os.fsdecode(name))] = mode, key
        skills = {path.parent for path in entries if path.name.lower() == "skill.md"}
        asked = {PurePosixPath(relative(real_path(path), self.root)) for path in named}
        wanted = [
            path
            for path, (mode, _) in entries.items()
            if path.suffix.lower() in (".md", ".mdc")
            or (path.suffix in (".py", ".sh", ".bash") and not skills.isdisjoint(path.parents))
            or path.name in _NAMES
            or path in asked
            or mode == _LINK
        ]
        # Links come last, so that no file is written through one.
        wanted.sort(key=lambda path: entries[path][0] == _LINK)
        blobs = io.BytesIO(
            _git("cat-file", "--batch", given=b"".join(entries[x][1] + b"\n" for x in wanted)) or b""
        )
        for path in wanted:
            size = blobs.readline().split()[-1:]
            if not size or not size[0].isdigit():
                raise SkillcError(f"git cannot read {path} in {self.commit[:12]}")
            content = blobs.read(int(size[0]) + 1)[:-1]
            if (file := copy / path).parent.resolve().is_relative_to(copy):
                file.parent.mkdir(parents=True, exist_ok=True)
                if entries[path][0] == _LINK and os.name != "nt":
                    file.symlink_to(os.fsdecode(content))
                else:
                    file.write_bytes(content)

    def add_unversioned(self, copy: Path, paths: Iterable[str]) -> None:
        """Ignored files and those in submodules are in no commit, so they count as unchanged."""
        inside = {x for x in map(real_path, paths) if x.is_relative_to(self.root)}
        nested = {
            x for x in inside if any((y / ".git").exists() for y in x.parents if self.root in y.parents)
        }
        asked = b"".join(os.fsencode(path) + b"\0" for path in inside - nested)
        ignored = (_git("check-ignore", "-z", "--stdin", given=asked) or b"").split(b"\0")[:-1]
        for path in (*nested, *(Path(os.fsdecode(name)) for name in ignored)):
            file = self.place_in(copy, path)
            if file.resolve().is_relative_to(copy) and not file.exists():
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(path.read_bytes())

    def place_in(self, copy: Path, path: Path) -> Path:
        """A file outside the repository has no history, and stays where it is."""
        whole = Path(os.path.normpath(real_path(".") / path))
        whole = whole if whole.is_relative_to(self.root) else real_path(whole)
        return copy / whole.relative_to(self.root) if whole.is_relative_to(self.root) else whole

    def seen_from(self, here: Path, copy: Path, path: Path) -> Path:
        return Path(relative(self.place_in(copy, path), here))


def _git(*arguments: str, given: bytes = b"") -> bytes | None:
    done = subprocess.run(["git", *arguments], input=given, capture_output=True, check=False)
    return None if done.returncode else done.stdout
