"""Compare the sources on disk with those that the lock describes."""

import os.path
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from compiler.errors import SkillcError
from compiler.ir.directives import Directive
from compiler.ir.findings import Notice
from compiler.ir.lock import Lock, LockedSource
from compiler.ir.sources import Document
from compiler.load.discover import find_sources
from compiler.load.files import SECRETS, digest, read_bytes, read_text, real_path, repository_of, walk
from compiler.terminal import one_line
from compiler.validate.merge import Merge
from compiler.validate.text import lost_lines, words

_RULES_NAMED = 3
_MAY_IMPORT = re.compile(r"@[\w./-]+\.md")


def located(folder: Path, path: str) -> Path:
    return Path(os.path.relpath(real_path(folder) / path))


def read_documents(folder: Path, lock: Lock) -> dict[str, str]:
    """The text of each locked document that can still be read."""
    texts = {}
    for path in (path for source in lock.sources for path in source.documents):
        with suppress(SkillcError, FileNotFoundError, NotADirectoryError):
            texts[path] = read_text(located(folder, path))
    return texts


def check_sources(merge: Merge) -> Iterator[Notice]:
    for source in merge.lock.sources:
        if not located(merge.folder, source.path).is_file():
            yield merge.problem(
                "source-deleted", f"the source `{source.name}` was deleted or moved", source.path
            )
            continue
        for path, locked in ({x.path: x.digest for x in source.files} | source.documents).items():
            file = located(merge.folder, path)
            if not file.is_file():
                yield merge.problem("source-deleted", f"this file of `{source.name}` was deleted", path)
            elif path in merge.documents and digest(merge.documents[path]) != locked:
                yield from _edited(merge, path)
            elif path not in merge.documents and (
                path in source.documents or digest(read_bytes(file)) != locked
            ):
                yield merge.problem("source-edited", "this file was changed after the last build", path)
        for file in _new_files(merge, source):
            yield Notice(
                code="source-added", path=str(file), message=f"this file was added to `{source.name}`"
            )
    yield from _searched_again(merge)


def is_markdown(path: Path) -> bool:
    """A lock can name any file, so only what is truly Markdown is ever quoted."""
    return real_path(path).suffix.lower() in (".md", ".mdc")


def _edited(merge: Merge, path: str) -> Iterator[Notice]:
    """The old text is not kept, but the lock has its rules and the output has the rest."""
    text = merge.documents[path]
    lines = text.split("\n")
    rules = [rule for rule in merge.lock.directives if rule.path == path]
    gone = _gone(rules, text)
    for rule in gone[:_RULES_NAMED]:
        more = f", as were {len(gone) - _RULES_NAMED} more" * (
            gone.index(rule) + 1 == _RULES_NAMED < len(gone)
        )
        yield merge.about(rule, "source-edited", f"this rule was changed, moved or removed{more}")
    if gone:
        return
    if merge.homes.get(path) in merge.outputs and is_markdown(located(merge.folder, path)):
        known = " ".join(words("\n".join([merge.outputs[merge.homes[path]], *(rule.text for rule in rules)])))
        for lost in lost_lines(merge, path):
            line = lines[lost.line - 1]
            if " ".join(words(line)) not in known:
                message = f"“{one_line(line, 80)}”: this line is not in the merged text"
                yield merge.problem("source-edited", message, path, lost.line)
                return
    yield merge.problem("source-edited", "this file was edited after the last build", path)


def _gone(rules: list[Directive], text: str) -> list[Directive]:
    gone, position = [], 0
    for rule in rules:
        found = text.find(rule.text, position)
        if found < 0:
            gone.append(rule)
        elif text.count(rule.text) == 1:
            position = found
    return gone


def _new_files(merge: Merge, source: LockedSource) -> Iterator[Path]:
    main = located(merge.folder, source.path)
    mains = {real_path(located(merge.folder, each.path)) for each in merge.lock.sources}
    if source.format != "skill":
        yield from _new_imports(merge, source)
        return
    folder = real_path(main.parent)
    known = {main, *(located(merge.folder, file.path) for file in source.files)}
    homes = {path.parent for path in mains}

    def enter(path: Path) -> bool:
        return real_path(path).is_relative_to(folder) and real_path(path) not in homes

    for path in walk(main.parent, enter):
        is_new = path not in known and path.is_file() and real_path(path) not in mains
        if is_new and not SECRETS.fullmatch(path.name) and real_path(path).is_relative_to(folder):
            yield path


def _new_imports(merge: Merge, source: LockedSource) -> Iterator[Path]:
    """An `@` import that led nowhere at the last build, and now leads to a file."""
    if not _MAY_IMPORT.search(merge.documents.get(source.path, "")):
        return
    from compiler.load.bundle import read_imports

    main = located(merge.folder, source.path)
    known = {real_path(located(merge.folder, path)) for x in merge.lock.sources for path in x.documents}
    document = Document(
        path=str(main), name=main.name, role="main", text=merge.documents.get(source.path, "")
    )
    for imported in read_imports(
        document, source.format, repository_of(main) or main.parent, known
    ).documents:
        yield Path(imported.path)


def _searched_again(merge: Merge) -> Iterator[Notice]:
    lock = merge.lock
    known = {real_path(located(merge.folder, source.path)): source for source in lock.sources}
    given = (located(merge.folder, path) for path in (*lock.inputs, *lock.against))
    found = {real_path(x.path): x for x in find_sources(path for path in given if path.exists())}
    for path, new in found.items():
        if path not in known and path != real_path(merge.folder / lock.outputs[0].name):
            message = f"the source `{new.name}` was added after the last build"
            yield Notice(code="source-added", path=str(new.path), message=message)
    for path, source in known.items():
        if path not in found and path.is_file():
            message = f"a search of the build's inputs no longer finds the source `{source.name}`"
            yield merge.problem("source-deleted", message, source.path)
