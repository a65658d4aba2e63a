"""Where each source's files go in the merged skill."""

from collections.abc import Collection, Iterator, Mapping
from itertools import count
from pathlib import Path, PurePosixPath

from compiler.ir.policy import Target
from compiler.ir.sources import Source
from compiler.load.discover import AGENTS_FILES
from compiler.load.files import real_path
from compiler.load.names import slug
from compiler.pool import Pool


class Places:
    """Names are relative to the output folder. `moved` sources have their main text in a file of its own."""

    def __init__(
        self,
        pool: Pool,
        output: Path,
        target: Target,
        moved: Collection[str],
        folders: Mapping[str, str] | None = None,
    ) -> None:
        self.output = real_path(output)
        self.main = "AGENTS.md" if target == "agents" else "SKILL.md"
        self.moved = moved
        self.folders: dict[str, str] = {}
        self.names: dict[str, str] = {}
        """The output that holds each document and bundled file, by its path as given."""
        for source in pool.merged:
            base = f"{AGENTS_FILES}/" * (target == "agents") + (slug(source.name) or "source")
            free = next(x for x in _variants(base, "") if x not in self.folders.values())
            self.folders[source.name] = folders[source.name] if folders else free
            self._place(source)
        self._by_real_path = {real_path(path): name for path, name in self.names.items()}
        for source in pool.merged:
            for file in source.files:
                for folder in PurePosixPath(file.name).parents:
                    inside = PurePosixPath(self.folders[source.name], folder).as_posix()
                    self._by_real_path.setdefault(real_path(Path(source.path).parent / folder), inside)

    def name_of(self, path: Path) -> str | None:
        """Where a file or folder of some source is now."""
        return self._by_real_path.get(real_path(path))

    def _place(self, source: Source) -> None:
        folder = self.folders[source.name]
        taken = {file.name.lower() for file in source.files}

        def guide(within: PurePosixPath) -> str:
            name = next(x for x in _variants(str(within / "GUIDE"), ".md") if x.lower() not in taken)
            taken.add(name.lower())
            return name

        own = f"{folder}/{guide(PurePosixPath())}" if source.name in self.moved else self.main
        self.names.update((x.path, own) for x in source.documents if x.role in ("main", "import"))
        for file in source.files:
            # An agent would load a nested SKILL.md as a skill of its own.
            name = PurePosixPath(file.name)
            self.names[file.path] = (
                f"{folder}/{guide(name.parent) if name.name.lower() == 'skill.md' else name}"
            )


def _variants(stem: str, suffix: str) -> Iterator[str]:
    yield stem + suffix
    yield from (f"{stem}-{number}{suffix}" for number in count(2))
