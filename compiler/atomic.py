"""Replace a file in one step, so that a reader never sees half of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Write to the draft that this yields. It takes the file's place unless the block fails."""
    with TemporaryDirectory(dir=path.parent, prefix=".skillc-") as scratch:
        draft = Path(scratch, path.name)
        yield draft
        draft.replace(path)
