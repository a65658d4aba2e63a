"""Load skills and rule files into the IR."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from compiler.errors import SkillcError
from compiler.ir.findings import Notice
from compiler.ir.sources import Document, Source
from compiler.load.activation import read_activation
from compiler.load.bundle import read_folder, read_imports
from compiler.load.discover import Found, agents_load, find_sources, skill_file, unique_names
from compiler.load.files import digest, read_markdown, real_path, relative, repository_of, walk
from compiler.load.frontmatter import read_frontmatter

_FIRST_PARAGRAPH = re.compile(r"^[^\W\d].*(?:\n[^\W\d].*)*", re.MULTILINE)


class Loaded(NamedTuple):
    sources: tuple[Source, ...]
    """Sorted by name."""
    notices: tuple[Notice, ...]


def load_sources(paths: Iterable[Path | str], against: Iterable[Path | str] = ()) -> Loaded:
    own_rules = find_sources(against)
    not_merged = {real_path(rule.path) for rule in own_rules}
    found = [
        *(source for source in find_sources(paths) if real_path(source.path) not in not_merged),
        *own_rules,
    ]
    return load_found(found, against=own_rules)


def load_found(found: Sequence[Found], against: Sequence[Found] = ()) -> Loaded:
    """Every file that cannot be read is named in one error, so that they can be fixed in one go."""
    loaded = {real_path(source.path) for source in found}
    tops = {_governed(source) for source in found if source.format in ("agents", "claude", "gemini")}
    sources: list[Source] = []
    notices: list[Notice] = []
    failures: list[SkillcError] = []
    for each, name in zip(found, unique_names(found), strict=True):
        try:
            source, remarks = _load(each, name, _nested_folder(each, tops), loaded)
        except SkillcError as error:
            failures.append(error)
        except OSError as error:
            failures.append(SkillcError(f"{error.filename or each.path}: {error.strerror}"))
        else:
            sources.append(source.model_copy(update={"against": True}) if each in against else source)
            notices.extend(remarks)
    if failures:
        heading = [f"{len(failures)} files could not be read"] * (len(failures) > 1)
        raise SkillcError("\n  ".join([*heading, *map(str, failures)]), failures[0].hint)
    sources.sort(key=lambda source: (source.name.casefold(), source.name))
    return Loaded(tuple(sources), (*notices, *_collisions(sources)))


def _load(found: Found, name: str, folder: str, loaded: set[Path]) -> tuple[Source, list[Notice]]:
    path = str(found.path)
    text = read_markdown(found.path)
    fields, body_start = read_frontmatter(text, path)
    main = Document(path=path, name=found.path.name, role="main", text=text, body_start=body_start)
    if found.format == "skill":
        bundle = read_folder(found.path, loaded)
    else:
        project = Path() if real_path(found.root).is_relative_to(real_path(".")) else found.root
        bundle = read_imports(main, found.format, project, loaded)
    description = " ".join(_words(fields.get(key)) for key in ("description", "when_to_use")).strip()
    if not description and found.format == "skill" and (first := _FIRST_PARAGRAPH.search(text, body_start)):
        description = _words(first[0])
    source = Source(
        name=name,
        path=path,
        format=found.format,
        digest=digest(text),
        activation=read_activation(found.format, fields, folder, path),
        description=description,
        frontmatter=fields,
        documents=(main, *bundle.documents),
        files=tuple(bundle.files),
    )
    return source, bundle.notices


def _words(value: object) -> str:
    """YAML reads an indented `Use when: x` as a mapping, and its author meant a sentence."""
    if isinstance(value, dict):
        return " ".join(f"{key}: {_words(item)}" for key, item in value.items())
    return ", ".join(map(_words, value)) if isinstance(value, list) else " ".join(str(value or "").split())


def _governed(found: Found) -> Path:
    """The folder whose files a rule file speaks of."""
    folder = found.path.absolute().parent
    return next((x.parent for x in (folder, *folder.parents) if x.name in (".claude", ".cursor")), folder)


def _nested_folder(found: Found, tops: set[Path]) -> str:
    """Where a nested AGENTS.md and its like apply, from the search's root or the topmost such file."""
    if found.format not in ("agents", "claude", "gemini") and ".cursor" not in found.path.parts:
        return ""
    own = _governed(found)
    roots = [folder for folder in own.parents if folder in tops or folder == found.root.absolute()]
    if roots:
        return own.relative_to(roots[-1]).as_posix()
    repository = repository_of(found.path)
    is_live = repository and repository != real_path(own) and agents_load(found.path, found.format)
    return relative(real_path(own), repository or "") if is_live and _holds_code(own) else ""


def _holds_code(folder: Path) -> bool:
    """A package of the project, as opposed to a folder that only stores rule files."""
    files = (path for path in walk(folder, lambda below: not skill_file(below)) if path.is_file())
    return any(path.suffix not in ("", ".md", ".mdc", ".txt", ".toml", ".json", ".jsonl") for path in files)


def _collisions(sources: Sequence[Source]) -> Iterator[Notice]:
    by_name = defaultdict(list)
    for source in sources:
        if source.format == "skill":
            by_name[_words(source.frontmatter.get("name")) or source.name.rpartition("/")[2]].append(source)
    for name, group in by_name.items():
        if len(group) > 1:
            places = " and ".join(f"{source.path} (here `{source.name}`)" for source in group)
            message = f"{len(group)} skills are named `{name}`, and an agent may load only one: {places}"
            yield Notice(code="name-collision", path=group[0].path, message=message)
