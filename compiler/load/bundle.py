"""The files that come with a source: a skill's folder, and a rule file's `@` imports."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from compiler.errors import SkillcError
from compiler.ir.findings import Notice
from compiler.ir.sources import BundledFile, Document, Format
from compiler.load.discover import format_of, skill_file
from compiler.load.files import (
    SECRETS,
    digest,
    read_bytes,
    read_markdown,
    read_text,
    real_path,
    relative,
    repository_of,
    walk,
)
from compiler.load.frontmatter import read_frontmatter
from compiler.outline import line_at

_SCRIPTS = (".py", ".sh", ".bash")
# Material to copy or to read about, rather than instructions.
_NOT_REFERENCES = re.compile(
    r"(^|/)(assets|templates?)/|(^|/)(licen[cs]e|notice|copying|changelog)[^/]*$", re.I
)
_IMPORT_HOPS: dict[Format, int] = {"claude": 4, "claude-rule": 4, "gemini": 5, "cursor": 1}
_IMPORT_OR_CODE = re.compile(
    r"^ *(?P<fence>`{3,}|~{3,}).*?(?:^ *(?P=fence)|\Z)|`[^`\n]+`|(?<!\S)@(?P<target>[\w./-]+\.mdc?)\b",
    re.M | re.S,
)


class Bundle(NamedTuple):
    documents: list[Document]
    files: list[BundledFile]
    notices: list[Notice]


def read_folder(main: Path, loaded: Collection[Path]) -> Bundle:
    """All of a skill's files, but for those that are sources themselves."""
    folder, bundle = main.parent, Bundle([], [], [])
    real_folder = real_path(folder)

    def inside(path: Path) -> bool:
        return not path.is_symlink() or real_path(path).is_relative_to(real_folder)

    def enter(path: Path) -> bool:
        nested = skill_file(path) if inside(path) else None
        return inside(path) and not (nested and real_path(nested) in loaded)

    for path in walk(folder, enter):
        if path == main or (format_of(path) and real_path(path) in loaded):
            continue
        if not inside(path) or not path.exists():
            message = "this link leads out of the skill's folder or to nothing, so it is not read or copied"
            bundle.notices.append(Notice(code="outside-link", path=str(path), message=message))
        elif SECRETS.fullmatch(path.name):
            message = "this file may hold secrets, so it is not read or copied"
            bundle.notices.append(Notice(code="secret-file", path=str(path), message=message))
        elif not path.is_dir():
            name = path.relative_to(folder).as_posix()
            executable = bool(path.stat().st_mode & 0o100)
            bundle.files.append(
                BundledFile(path=str(path), name=name, digest=digest(read_bytes(path)), executable=executable)
            )
            if path.suffix in _SCRIPTS:
                bundle.documents.append(
                    Document(path=str(path), name=name, role="script", text=read_text(path))
                )
            elif path.suffix.lower() == ".md" and not _NOT_REFERENCES.search(name):
                bundle.documents.append(_markdown(path, name, "reference"))
    return bundle


def read_imports(main: Document, kind: Format, project: Path, loaded: set[Path]) -> Bundle:
    """Markdown that the agent would pull in. Each file is added to `loaded`, and so is read once."""
    bundle, frontier = Bundle([], [], []), [main]
    for _ in range(_IMPORT_HOPS.get(kind, 0)):
        importers, frontier = frontier, []
        for importer in importers:
            for mention in import_mentions(importer):
                path = imported_path(importer, mention["target"])
                if real_path(path) in loaded:
                    continue
                loaded.add(real_path(path))
                if path.is_file() and real_path(path).is_relative_to(real_path(project)):
                    frontier.append(_markdown(path, relative(path, Path(main.path).parent), "import"))
                    continue
                line = line_at(importer.text, mention.start())
                message = f"{mention[0]} is missing or outside the project, so it is not read"
                bundle.notices.append(
                    Notice(code="unread-import", path=importer.path, line=line, message=message)
                )
        bundle.documents.extend(frontier)
    return bundle


def imported_path(importer: Document, target: str) -> Path:
    """From the file or else from the repository's root, where a file that was moved aside used to be."""
    beside, root = Path(importer.path).parent / target, repository_of(importer.path)
    return Path(relative(root / target)) if root and not beside.exists() else beside


def import_mentions(document: Document) -> Iterator[re.Match[str]]:
    return (
        found for found in _IMPORT_OR_CODE.finditer(document.text, document.body_start) if found["target"]
    )


def _markdown(path: Path, name: str, role: Literal["import", "reference"]) -> Document:
    text = read_markdown(path)
    try:
        body_start = read_frontmatter(text, str(path)).end
    except SkillcError:
        # No agent reads a reference's frontmatter, so what only looks like one is text.
        body_start = 0
    return Document(path=str(path), name=name, role=role, text=text, body_start=body_start)
