"""The last pass of a build: nothing is written unless the merge holds up."""

from collections.abc import Mapping
from pathlib import Path

from compiler.ir.lock import Lock
from compiler.pool import Pool
from compiler.validate.files import check_files, check_new_links
from compiler.validate.merge import Merge
from compiler.validate.rules import check_rules
from compiler.validate.structure import structural_faults
from compiler.validate.text import check_text


class InvalidMergeError(Exception):
    """A bug in skillc, caught before it reached the disk."""


def validate_build(folder: Path, lock: Lock, pool: Pool, outputs: Mapping[str, str]) -> None:
    for fault in structural_faults(lock):
        raise InvalidMergeError(f"{fault}; nothing was written")
    paths = (path for source in lock.sources for path in source.documents)
    texts = (document.text for source in pool.sources for document in source.documents)
    merge = Merge(folder, lock, dict(zip(paths, texts, strict=True)), outputs)
    for problem in (*check_text(merge), *check_rules(merge), *check_files(merge), *check_new_links(merge)):
        raise InvalidMergeError(f"{problem.path}:{problem.line}: {problem.message}; nothing was written")
