"""The output is one skill, and every link that worked in a source works in it."""

import os
import posixpath
from collections.abc import Iterator
from pathlib import PurePosixPath
from urllib.parse import unquote

from compiler.ir.findings import Notice
from compiler.load.files import real_path
from compiler.outline import outline
from compiler.validate.merge import Merge


def check_files(merge: Merge) -> Iterator[Notice]:
    names = [file.name for file in merge.lock.outputs]
    for name in names[1:]:
        if posixpath.basename(name).lower() == "skill.md":
            yield merge.problem("nested-skill", "an agent would load this as a second skill", name)
    ours = {*names, *(folder.as_posix() for name in names for folder in PurePosixPath(name).parents)}
    root = real_path(merge.folder)

    def exists(path: str) -> bool:
        return os.path.exists(os.path.normpath(root / path))  # noqa: PTH110 (the root may not exist yet)

    mains = {path: source.path for source in merge.lock.sources for path in source.documents}
    already_broken = {
        link.target
        for path in merge.homes
        for link in outline(merge.documents[path]).links
        if not any(exists(_join(base, link.target)) for base in (path, mains[path]))
    }
    for name, text in merge.outputs.items():
        for link in outline(text).links:
            target = _join(name, link.target)
            if target not in ours and link.target not in already_broken and not exists(target):
                line = text.count("\n", 0, link.start) + 1
                yield merge.problem("broken-link", f"the link to {link.target} leads nowhere", name, line)


def _join(file: str, target: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), unquote(target)))
