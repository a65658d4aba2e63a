"""A merge helps only if agents stop loading its sources. Say when they still do, and how to move them."""

import os
import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path

from compiler.ir.findings import Notice
from compiler.ir.lock import Lock
from compiler.ir.report import SourceSummary
from compiler.load.discover import agents_load, find_merged
from compiler.load.files import real_path, relative
from compiler.lockfile import read_lock
from compiler.terminal import plural

SAFE_FOLDER = "skill-sources"


def still_loaded(folder: Path, lock: Lock) -> Iterator[Notice]:
    places = [(x, Path(relative(real_path(folder) / x.path))) for x in lock.sources if not x.against]
    loaded = [(source, path) for source, path in places if path.exists() and agents_load(path, source.format)]
    if not loaded:
        return
    moves = [_move(source, path) for source, path in loaded]
    folders = dict.fromkeys(str(target.parent) for _, target in moves)
    commands = [["mkdir", "-p", *folders], *(["mv", str(origin), str(target)] for origin, target in moves)]
    yield Notice(
        code="originals-load",
        path=str(folder / lock.outputs[0].name),
        message=(
            f"agents still load {plural(len(loaded), 'source')} of this merge, "
            "so they would get those rules twice"
        ),
        hint="\n".join(
            ["move them where agents do not look, then build from there:", *map(shlex.join, commands)]
        ),
    )


def merged_beside_sources(searched: Iterable[Path]) -> Iterator[Notice]:
    folders = (x for path in searched for x in (find_merged(path) if path.is_dir() else ()))
    for folder in dict.fromkeys(folders):
        lock = read_lock(folder)
        if agents_load(
            folder.absolute() / lock.outputs[0].name, "agents" if lock.target == "agents" else "skill"
        ):
            yield from still_loaded(folder, lock)


def _move(source: SourceSummary, path: Path) -> tuple[Path, Path]:
    origin = path.parent if source.format == "skill" else path
    within = Path(SAFE_FOLDER, *source.name.split("/")[:-1])
    if source.format in ("agents", "claude", "gemini"):
        # Agents find these in any folder by their name, and the folder of a nested one is its scope.
        nested = (
            Path(os.path.normpath(path.parent)) if source.activation.globs and ".." not in path.parts else ""
        )
        return origin, Path(SAFE_FOLDER, nested, f"{path.stem}.source.md")
    # Outside its folder, a Claude Code rule is known by this ending.
    return origin, within / (f"{path.stem}.rule.md" if source.format == "claude-rule" else origin.name)
