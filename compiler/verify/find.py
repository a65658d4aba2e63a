"""Find a project's merged skills, including those that have lost their lock or their text."""

from collections.abc import Iterator
from pathlib import Path

from compiler.config.read import Config
from compiler.load.discover import AGENTS_FILES, LOCK_NAME
from compiler.load.files import real_path, relative, walk
from compiler.load.remerged import BUILT_BY_SKILLC

_MAIN_FILES = ("SKILL.md", "AGENTS.md")
_STAMP = BUILT_BY_SKILLC.encode()
_STAMP_WITHIN = 16_384


def project_outputs(config: Config) -> list[Path]:
    """The config's targets, built or not, and every merged output below the project's root."""
    targets = (config.root / target.output for target in config.settings.targets)
    folders = {real_path(folder): folder for folder in (*_outputs_below(_root(config)), *targets)}
    return sorted(Path(relative(folder)) for folder in folders.values())


def named_folder(path: Path) -> Path:
    """A merged skill may be named by its main file or its lock."""
    return path.parent if path.name in (LOCK_NAME, *_MAIN_FILES) else path


def was_built(folder: Path) -> bool:
    return (folder / LOCK_NAME).exists() or any(_is_stamped(folder / name) for name in _MAIN_FILES)


def _root(config: Config) -> Path:
    return config.root if config.path else repository_root()


def repository_root() -> Path:
    here = real_path(".")
    return next((folder for folder in (here, *here.parents) if (folder / ".git").exists()), here)


def _outputs_below(root: Path) -> Iterator[Path]:
    def enter(folder: Path) -> bool:
        # What a skill bundles is its own, and a submodule is another project.
        return not (
            folder.is_symlink()
            or (folder / "SKILL.md").exists()
            or (folder / ".git").exists()
            or (folder.name == AGENTS_FILES and was_built(folder.parent))
        )

    for path in walk(root, enter):
        if path.name in (LOCK_NAME, *_MAIN_FILES):
            yield from [path.parent] * was_built(path.parent)
        elif path.is_dir() and not path.is_symlink() and not (path / ".git").exists() and was_built(path):
            yield path


def _is_stamped(main: Path) -> bool:
    if main.is_symlink() or not main.is_file():
        return False
    with main.open("rb") as file:
        return b"\n" + _STAMP in file.read(_STAMP_WITHIN)
