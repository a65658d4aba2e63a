"""Rewrite the paths in a document, so that each still leads to the file that its author meant."""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote, unquote

from compiler.emit.edits import edit, without_overlaps
from compiler.emit.places import Places
from compiler.ir.findings import Notice
from compiler.ir.outcomes import Edit
from compiler.ir.sources import Document, Source
from compiler.load.bundle import import_mentions, imported_path
from compiler.load.files import real_path, relative, repository_of
from compiler.outline import Link, line_at, outline

# Commands must find their scripts. Code in any other language is left exactly as it is.
_COMMAND_FENCES = {
    "",
    "!",
    "bash",
    "sh",
    "shell",
    "zsh",
    "console",
    "text",
    "powershell",
    "pwsh",
    "cmd",
    "bat",
}
_SKILL_FOLDER = r"(?:\$\{?\w*SKILL\w*\}?|\{\{?\s*(?:\w*skill\w*|baseDir)\s*\}\}?|<[\w -]*skill[\w -]*>)\"?/"
# A bare mention of one of these means the project's file, even when the skill has one too.
_ANY_PROJECT_HAS = re.compile(
    r"(readme|agents|claude|gemini|changelog|contributing|license)(\.md)?|package(-lock)?\.json|requirements\.txt"
    r"|pyproject\.toml|tsconfig\.json|\..*|[^.]*",
    re.IGNORECASE,
)


def path_edits(source: Source, document: Document, places: Places, written_in: str) -> list[Edit]:
    """Links are relative to the output `written_in`, and other mentions to the merged skill's root."""
    links = outline(document.text, document.body_start).links
    relinked = (_relink(link, source, document, places, posixpath.dirname(written_in)) for link in links)
    edits = without_overlaps(
        [*relinked, *_imports(source, document, places), *_mentions(source, document, places)]
    )
    return [x for x in edits if x.replacement != document.text[x.start : x.end]]


def broken_links(source: Source, document: Document) -> Iterator[Notice]:
    broken = [
        x for x in outline(document.text, document.body_start).links if not _locate(x, source, document)
    ]
    for link in {link.target: link for link in reversed(broken)}.values():
        line = line_at(document.text, link.start)
        message = f"the link to {link.target} was already broken, and is left as it is"
        yield Notice(code="broken-link", path=document.path, line=line, message=message)


def _locate(link: Link, source: Source, document: Document) -> Path | None:
    """Authors write links from the file, and sometimes from the skill's or the repository's root."""
    bases = [Path(document.path).parent, Path(source.path).parent]
    if source.format != "skill" and (root := repository_of(source.path)):
        bases.append(root)
    paths = (base / unquote(link.target) for base in bases)
    return next((path for path in paths if posixpath.exists(path)), None)


def _relink(link: Link, source: Source, document: Document, places: Places, folder: str) -> Edit:
    target = link.target
    if found := _locate(link, source, document):
        now = places.output / name if (name := places.name_of(found)) else real_path(found)
        moved = relative(now, places.output / folder)
        if moved != posixpath.normpath(unquote(target)):
            target = quote(moved) + "/" * target.endswith("/")
    return edit(document, link.start, link.end, target, "path")


def _imports(source: Source, document: Document, places: Places) -> Iterator[Edit]:
    for mention in import_mentions(document) if source.format != "skill" else ():
        if places.name_of(imported_path(document, mention["target"])):
            yield edit(
                document, *mention.span(), f"`{mention['target']}` (included in these instructions)", "path"
            )


def _mentions(source: Source, document: Document, places: Places) -> Iterator[Edit]:
    if not source.files:
        return
    now = {file.name: places.names[file.path] for file in source.files}
    names = "|".join(map(re.escape, sorted(now, key=len, reverse=True)))
    installed = rf"(?:[\w.~${{}}-]*/)*?skills/{re.escape(Path(source.path).absolute().parent.name)}/"
    pattern = (
        rf"(?P<root>{_SKILL_FOLDER})(?=(?P<top>[\w.-]*\w))"
        rf"|(?<![\w./~$-])(?P<prefix>{installed}|\./)?(?P<name>{names})(?![\w/-]|\.\w)"
    )
    tops = {name.partition("/")[0] for name in now}
    blocks = outline(document.text, document.body_start)
    for found in re.compile(pattern, re.IGNORECASE).finditer(document.text, document.body_start):
        code = blocks.code_at(found.start())
        if code and code.language not in _COMMAND_FENCES:
            continue
        if found["root"] and found["top"] in tops:
            yield edit(document, found.end(), found.end(), f"{places.folders[source.name]}/", "path")
        elif found["name"] in now and ("/" in found[0] or not _ANY_PROJECT_HAS.fullmatch(found[0])):
            line = document.text[document.text.rfind("\n", 0, found.start()) + 1 : found.start()]
            if not re.search("[├└]─", line):
                yield edit(
                    document, *found.span(), "./" * (found["prefix"] == "./") + now[found["name"]], "path"
                )
