"""The output is one skill, and every link that worked in a source works in it."""

import os
import posixpath
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from compiler.ir.findings import Notice
from compiler.load.discover import AGENTS_FILES
from compiler.load.files import real_path
from compiler.outline import outline
from compiler.validate.merge import Merge


def check_files(merge: Merge) -> Iterator[Notice]:
    """From the lock alone, with no Markdown parser."""
    for file in merge.lock.outputs:
        if file is not merge.lock.outputs[0] and posixpath.basename(file.name).lower() == "skill.md":
            yield merge.problem("nested-skill", "an agent would load this as a second skill", file.name)
        for link in (link for link in file.links if not _exists(merge.folder, file.name, link)):
            text = merge.outputs.get(file.name) or merge.documents.get(file.copy_of, "")
            yield _broken(merge, file.name, link, text, max(0, text.find(link)))


def check_new_links(merge: Merge) -> Iterator[Notice]:
    names = [file.name for file in merge.lock.outputs]
    ours = {*names, *(folder.as_posix() for name in names for folder in PurePosixPath(name).parents)}
    mains = {path: source.path for source in merge.lock.sources for path in source.documents}
    already_broken = {
        link.target
        for path in merge.homes
        for link in outline(merge.documents[path]).links
        if not any(_exists(merge.folder, base, link.target) for base in (path, mains[path]))
    }
    for name, text in merge.outputs.items():
        for link in outline(text).links:
            known = _join(name, link.target) in ours or link.target in already_broken
            if not known and not _exists(merge.folder, name, link.target):
                yield _broken(merge, name, link.target, text, link.start)


def outside_links(folder: Path, name: str, text: str, *, shared: bool) -> tuple[str, ...]:
    """The working links to files that are no part of the merge. `shared`: the folder is the project's."""
    targets = {link.target for link in outline(text).links}
    tops = {target: _join(name, target).split("/")[0] for target in sorted(targets)}
    leaving = (
        x for x, top in tops.items() if top == ".." or (shared and top not in (AGENTS_FILES, "AGENTS.md"))
    )
    return tuple(target for target in leaving if _exists(folder, name, target))


def _broken(merge: Merge, name: str, link: str, text: str, offset: int) -> Notice:
    line = text.count("\n", 0, offset) + 1
    return merge.problem("broken-link", f"the link to {link} leads nowhere", name, line)


def _exists(folder: Path, file: str, link: str) -> bool:
    # The folder may not exist yet, so `..` cannot be left to the file system.
    return os.path.exists(os.path.normpath(real_path(folder) / _join(file, link)))  # noqa: PTH110


def _join(file: str, target: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), unquote(target)))
