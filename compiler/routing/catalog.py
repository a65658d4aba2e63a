"""Reads skill folders and MCP tool lists into skills."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from compiler.cache import cache_key
from compiler.errors import SkillcError
from compiler.ir.findings import Notice
from compiler.load.discover import Found, find_sources, skill_file
from compiler.load.files import real_path
from compiler.load.sources import load_found
from compiler.routing.datatypes import KINDS
from compiler.routing.media import MEDIA_OF
from compiler.routing.skills import Schema, Skill

Tools = Sequence[Mapping[str, Any]]
Stamp = tuple[int, int, int]

_MAX_LIST_BYTES = 256 << 20
_LIST_HINT = 'a tool list is the JSON result of MCP\'s tools/list: {"tools": [{"name": ...}, ...]}'
_LIST_OPENING = re.compile(rb'(?:\A\W*|"result"\s*:\s*)\{\s*"tools"\s*:\s*\[')
_DECLARED_PORT = re.compile(r"(?:(?P<name>[\w -]+):)?\s*(?P<types>[^:?]+)(?P<optional>\?)?")


@dataclass
class Part:
    """What one file or one server gave."""

    digest: str
    skills: list[Skill] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


def find_files(paths: Sequence[Path]) -> dict[Path, Found | None]:
    """Each skill's main file, and each tool list (None): those named, and those at the top of a folder."""
    named = [path for path in paths if path.is_file() and path.suffix.lower() not in (".md", ".mdc")]
    folders = [path for path in paths if path.is_dir() and not skill_file(path)]
    saved = [file for folder in folders for file in folder.glob("*.json") if _opens_as_list(file)]
    lists = {real_path(path): path for path in (*saved, *named)}
    found = find_sources(path for path in paths if real_path(path) not in lists)
    skills = {each.path: each for each in found if each.format == "skill" or each.path in paths}
    return {**dict.fromkeys(sorted(lists.values())), **skills}


def _opens_as_list(path: Path) -> bool:
    """A folder holds other JSON too, such as package.json."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return bool(_LIST_OPENING.search(file.read(256)))


def read_files(
    paths: Sequence[Path], known: Mapping[Path, tuple[Stamp, Part]]
) -> dict[Path, tuple[Stamp, Part]]:
    """Those in `known` that were not touched are not read again. One error names all that cannot be read."""
    files, failures = {}, []
    for path, found in find_files(paths).items():
        try:
            status = path.stat()
            stamp = status.st_mtime_ns, status.st_ctime_ns, status.st_size
            untouched = path in known and known[path][0] == stamp
            files[path] = (
                known[path] if untouched else (stamp, read_skill(found) if found else read_list(path))
            )
        except SkillcError as error:
            failures.append(error)
        except OSError as error:
            failures.append(SkillcError(f"{path}: {error.strerror}"))
    if failures:
        raise SkillcError("\n  ".join(map(str, failures)), failures[0].hint)
    return files


def read_skill(found: Found) -> Part:
    source = load_found([found]).sources[0]
    metadata = source.frontmatter.get("metadata")
    declared = metadata if isinstance(metadata, dict) else {}
    part = Part(source.digest)
    takes, gives = (_declared(declared.get(key), key, source.path, part) for key in ("inputs", "outputs"))
    folder = next((x.name for x in found.home.absolute().parents if x.name != "skills"), "")
    body = source.main.text[source.main.body_start :]
    part.skills.append(
        Skill(
            found.name,
            found.name,
            "skill",
            folder.lstrip("."),
            source.description,
            source.path,
            takes,
            gives,
            body,
        )
    )
    return part


def _declared(ports: object, key: str, path: str, part: Part) -> Schema:
    """ "table: text/csv | xlsx, title: string?" as a JSON Schema."""
    if isinstance(ports, dict):
        ports = [f"{name}: {types}" for name, types in ports.items()]
    written = ",".join(map(str, ports)) if isinstance(ports, list) else str(ports or "")
    named: dict[str, Schema] = {}
    required = []
    for entry in filter(None, map(str.strip, written.split(","))):
        found = _DECLARED_PORT.fullmatch(entry)
        options = (
            [_declared_type(word.strip().lower()) for word in found["types"].split("|")] if found else []
        )
        if not found or not all(options):
            message = f"metadata.{key}: `{entry}` is not a JSON type or a media type, so its type is unknown"
            part.notices.append(Notice(code="broken-schema", message=message, path=path))
            continue
        name = (found["name"] or f"{key[:-1]}{len(named) + 1 if named else ''}").strip()
        named[name] = options[0] if len(options) == 1 else {"anyOf": options}
        required += [] if found["optional"] else [name]
    return {"type": "object", "properties": named, "required": required} if named else {}


def _declared_type(word: str) -> Schema:
    if word in KINDS:
        return {"type": word}
    media = word if re.fullmatch(r"[\w*]+/[\w.+*-]+", word) else MEDIA_OF.get(word.lstrip("."))
    return {"type": "string", "contentMediaType": media} if media else {}


def read_list(path: Path) -> Part:
    if path.stat().st_size > _MAX_LIST_BYTES:
        raise SkillcError(f"{path}: a tool list may be at most {_MAX_LIST_BYTES >> 20} MB")
    try:
        text = path.read_text("utf-8-sig")
        saved = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise SkillcError(f"{path}: not JSON: {error}", _LIST_HINT) from error
    result = saved.get("result", saved) if isinstance(saved, dict) else saved
    tools = result.get("tools") if isinstance(result, dict) else result
    if not isinstance(tools, list):
        raise SkillcError(f"{path}: it has no list of tools", _LIST_HINT)
    part = read_tools(tools, path.stem, str(path), cache_key(text))
    if isinstance(result, dict) and result.get("nextCursor") is not None:
        message = "this is one page of a longer list: the tools after `nextCursor` are missing"
        part.notices.append(Notice(code="partial-list", message=message, path=str(path)))
    return part


def read_tools(tools: Tools, label: str, path: str, digest: str) -> Part:
    part = Part(digest)
    for number, tool in enumerate(tools, 1):
        name = tool.get("name") if isinstance(tool, Mapping) else None
        if not isinstance(name, str) or not name.strip():
            raise SkillcError(f"{path or label}: tool {number} has no name", _LIST_HINT)
        schemas = []
        for key in ("inputSchema", "outputSchema"):
            schema = {} if tool.get(key) is None else tool[key]
            if fault := _fault(schema):
                message = f"the {key} of `{name}` is broken ({fault}), so its types are unknown"
                part.notices.append(Notice(code="broken-schema", message=message, path=path or label))
            schemas.append({} if fault else schema)
        description = str(tool.get("description") or tool.get("title") or "").strip()
        part.skills.append(Skill(name, name, "tool", label, description, path, schemas[0], schemas[1]))
    return part


def _fault(schema: object) -> str:
    if not isinstance(schema, dict):
        return "it is not an object"
    named = schema.get("properties", {})
    if not isinstance(named, dict):
        return "`properties` is not an object"
    if not isinstance(schema.get("required", []), list):
        return "`required` is not a list"
    for name, inner in named.items():
        if not isinstance(inner, dict | bool):
            return f"`{name}` is not a schema"
        if isinstance(inner, dict) and isinstance(kind := inner.get("type"), str) and kind not in KINDS:
            return f"`{name}` has the type `{kind}`"
    return ""


def with_unique_names(skills: Sequence[Skill]) -> list[Skill]:
    """Names that collide are qualified by their source, and then numbered if that is not enough."""
    owners = Counter(skill.own_name for skill in skills)
    taken = {name for name, count in owners.items() if count == 1}
    named = []
    for skill in skills:
        if owners[skill.own_name] > 1:
            name = qualified = f"{skill.source}.{skill.own_name}"
            number = 1
            while name in taken:
                number += 1
                name = f"{qualified}-{number}"
            taken.add(name)
            skill = replace(skill, name=name)
        named.append(skill)
    return named
