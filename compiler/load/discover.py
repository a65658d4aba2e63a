"""Which files are skills and rule files, and what each is called."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from compiler.errors import SkillcError
from compiler.ir.sources import Format
from compiler.load.files import real_path, walk

LOCK_NAME = "skillc.lock.json"
AGENTS_FILES = "agent-rules"
"""Where an AGENTS.md build keeps its sources' files, since it does not own the folder around it."""

_BY_STEM: dict[str, Format] = {"AGENTS": "agents", "CLAUDE": "claude", "GEMINI": "gemini"}
_AGENT_FOLDERS = (".agents", ".claude", ".codex", ".cursor", ".gemini", ".github")


class Found(NamedTuple):
    path: Path
    """The main file."""
    format: Format
    root: Path
    """The folder that the search began in, or the file's own folder if it was named."""

    @property
    def home(self) -> Path:
        """The whole source: a skill's folder, or the rule file."""
        return self.path.parent if self.format == "skill" else self.path

    @property
    def name(self) -> str:
        own = Path(os.path.abspath(self.home)).name  # noqa: PTH100 (a link keeps its own name)
        return own if self.format == "skill" else own.lstrip(".").partition(".")[0]


def find_sources(paths: Iterable[Path | str]) -> list[Found]:
    """Each source once, however many paths or links lead to it, in an order that ignores theirs."""
    found = [source for path in paths for source in _find(Path(path))]
    distinct: dict[Path, Found] = {}
    for source in sorted(found, key=lambda x: (x.home.is_symlink(), str(x.path), len(x.root.parts))):
        distinct.setdefault(real_path(source.path), source)
    return sorted(distinct.values(), key=lambda source: str(source.path))


def find_loaded(project: Path) -> list[Path]:
    """What agents load by themselves in this project, merged skills included."""
    found = _search(project, with_merged=True)
    return [source.path for source in found if agents_load(source.path.relative_to(project), source.format)]


def find_merged(folder: Path) -> list[Path]:
    """The folders below this one that hold a merged skill or AGENTS.md."""
    if (folder / LOCK_NAME).exists() and skill_file(folder):
        return [folder]
    return [source.path.parent for source in _search(folder, with_merged=True) if is_merged(source.path)]


def agents_load(path: Path, kind: Format) -> bool:
    """Whether an agent finds a source at this place by itself."""
    if kind in _BY_STEM.values():
        return path.name.partition(".")[2] in ("md", "local.md", "override.md")
    if kind == "skill":
        return any(_under(path, folder, "skills") for folder in _AGENT_FOLDERS)
    if kind == "cursor":
        return _under(path, ".cursor", "rules") or path.name == ".cursorrules"
    if kind == "copilot":
        return _under(path, ".github", "instructions") or path.parts[-2:] == (
            ".github",
            "copilot-instructions.md",
        )
    return _under(path, ".claude", "rules")


def format_of(path: Path) -> Format | None:
    name = path.name.lower()
    if name == "skill.md":
        return "skill"
    if name.endswith(".mdc") or name == ".cursorrules":
        return "cursor"
    if name.endswith(".instructions.md") or name == "copilot-instructions.md":
        return "copilot"
    if not name.endswith(".md"):
        return None
    if name.endswith(".rule.md") or _under(path, ".claude", "rules"):
        return "claude-rule"
    return _BY_STEM.get(path.name.partition(".")[0])


def skill_file(folder: Path) -> Path | None:
    names = sorted(name for name in os.listdir(folder) if name.lower() == "skill.md")  # noqa: PTH208
    return folder / names[0] if names else None


def is_merged(main: Path) -> bool:
    """Whether skillc wrote this main file."""
    return main.name in ("SKILL.md", "AGENTS.md") and (main.parent / LOCK_NAME).exists()


def unique_names(found: Sequence[Found]) -> list[str]:
    """Sources that share a name are told apart by the nearest folder in which they differ."""
    rivals = defaultdict(list)
    for source in found:
        rivals[source.name.casefold()].append(source)
    names: dict[Found, str] = {}
    for group in rivals.values():
        spellings = zip(*(_spellings(source, group) for source in group), strict=False)
        distinct = next(option for option in spellings if len({x.casefold() for x in option}) == len(group))
        names.update(zip(group, distinct, strict=True))
    return [names[source] for source in found]


def _spellings(source: Found, group: Sequence[Found]) -> Iterator[str]:
    yield source.name
    homes = {other: Path(os.path.abspath(other.home)) for other in group}  # noqa: PTH100
    yield homes[source].name
    # Only folders below the one they share count, so that a clone elsewhere gives the same names.
    below = homes[source].relative_to(os.path.commonpath(list(homes.values()))).parts
    for depth in range(2, max(len(home.parts) for home in homes.values())):
        yield "/".join([*below[-depth:][:1][: len(below) - 1], source.name])
    yield "/".join(below)
    yield f"{'/'.join(below)}-{group.index(source) + 1}"


def _find(path: Path) -> list[Found]:
    if not path.exists():
        raise SkillcError(f"{path}: no such file or folder")
    if not path.is_dir():
        return [Found(path, format_of(path) or "markdown", path.parent)]
    if main := skill_file(path):
        return [Found(main, "skill", path)]
    return list(_search(path, with_merged=False))


def _search(root: Path, *, with_merged: bool) -> Iterator[Found]:
    seen: set[Path] = set()

    def enter(folder: Path) -> bool:
        if real_path(folder) in seen or skill_file(folder):
            return False
        seen.add(real_path(folder))
        return not (folder.name == AGENTS_FILES and (folder.parent / LOCK_NAME).exists())

    for path in walk(root, enter):
        main = skill_file(path) if path.is_dir() else path
        if main and (kind := format_of(main)) and (with_merged or not is_merged(real_path(main))):
            yield Found(main, kind, root)


def _under(path: Path, *folders: str) -> bool:
    return f"/{'/'.join(folders)}/" in f"/{path.as_posix()}"
