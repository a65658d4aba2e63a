"""Reads the files that come with skills, and nothing else."""

import base64
import mimetypes
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from mcp.types import ImageContent, TextContent

from compiler.emit.layout import Layout
from compiler.errors import SkillcError
from compiler.load.discover import format_of
from compiler.load.files import read_bytes, read_text, real_path
from compiler.routing.library import Library
from compiler.routing.skills import Skill
from compiler.terminal import one_line

VIRTUAL_FOLDER = Path(".skillc-loaded")
"""Where a loaded text would be. It is never made, but links that leave a skill are relative to it."""
PAGE_CHARACTERS = 40_000

_IMAGES = ("image/png", "image/jpeg", "image/gif", "image/webp")
_MAX_IMAGE_BYTES = 3 << 20
_PRIVATE = (".git", ".env", ".env.local", ".env.production")


class _Loaded(NamedTuple):
    path: Path
    modified: int
    text: str | None
    """With the merge's edits, so that a rule which lost does not come back in a reference."""


def folder_of(skill: Skill) -> Path | None:
    """A rule file has none: the folder around it is the user's project."""
    path = Path(skill.path)
    return real_path(path.parent) if skill.kind == "skill" and format_of(path) == "skill" else None


class Bundles:
    def __init__(self, roots: Sequence[Path], mask: Callable[[str], str]) -> None:
        self._roots = roots
        self._mask = mask
        self._loaded: dict[str, dict[str, _Loaded]] = {}

    def remember(self, skills: Sequence[Skill], layout: Layout | None) -> None:
        """What each skill's files are called, and say, in its latest load."""
        self._loaded |= {skill.name: {} for skill in skills}
        for output in layout.outputs[1:] if layout else ():
            owner, _, name = output.name.partition("/")
            source = output.copy_of or next((x.document for x in output.pieces if x.document), "")
            if layout and source and owner in self._loaded:
                path = Path(source)
                self._loaded[owner][name] = _Loaded(
                    path, path.stat().st_mtime_ns, layout.texts.get(output.name)
                )

    def read(self, library: Library, wanted: str, offset: int) -> TextContent | ImageContent:
        path, loaded = self._locate(library, wanted)
        if not path.exists() and unquote(wanted) != wanted:
            path, loaded = self._locate(library, unquote(wanted))
        if not path.exists():
            raise SkillcError(f"{wanted}: no such file", "read the skill's name alone to list its folder")
        if path.is_dir():
            names = (x.name + "/" * x.is_dir() for x in path.iterdir() if x.name not in _PRIVATE)
            text = "\n".join(sorted(names))
        elif (
            media := mimetypes.guess_type(path)[0] or ""
        ) in _IMAGES and path.stat().st_size <= _MAX_IMAGE_BYTES:
            return ImageContent(data=base64.b64encode(read_bytes(path)).decode(), mime_type=media)
        elif loaded and loaded.text is not None and loaded.modified == path.stat().st_mtime_ns:
            text = loaded.text
        else:
            text = read_text(path)
        return TextContent(text=_page(self._mask(text), offset))

    def _locate(self, library: Library, wanted: str) -> tuple[Path, _Loaded | None]:
        outside = SkillcError(
            f"{one_line(wanted)}: not a file of a skill in the library", "a path is SKILL/FILE"
        )
        if "\0" in wanted:
            raise outside
        owner, _, name = Path(os.path.normpath(wanted)).as_posix().partition("/")
        skill = library.get(owner)
        home = folder_of(skill) if skill else None
        loaded = self._loaded.get(owner, {}).get(name) if home else None
        linked = os.path.normpath(real_path(VIRTUAL_FOLDER) / wanted)
        path = real_path(loaded.path if loaded else home / name if home else linked)
        if (home and _is_inside(path, home)) or self._is_shared(library, path):
            return path, loaded
        raise outside

    def _is_shared(self, library: Library, path: Path) -> bool:
        """A library may be a whole project, so between its skills only Markdown is read."""
        if path.suffix.lower() == ".md" and any(_is_inside(path, real_path(x)) for x in self._roots):
            return True
        return any(_is_inside(path, home) for home in map(folder_of, library.skills) if home)


def _is_inside(path: Path, folder: Path) -> bool:
    return path.is_relative_to(folder) and not any(
        x.lower() in _PRIVATE for x in path.relative_to(folder).parts
    )


def _page(text: str, offset: int) -> str:
    if offset > len(text):
        raise SkillcError(f"the file has only {len(text):,} characters")
    end = offset + PAGE_CHARACTERS
    more = f"\n[{len(text) - end:,} more characters: read again with offset {end}]" * (end < len(text))
    return text[offset:end] + more
