"""Glob syntax, parsed once for both the plain matcher and the solver."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

MAX_EXPANSIONS = 1_000
MAX_LENGTH = 1_000

_INNERMOST_BRACES = re.compile(r"\{([^{}]*)\}")
_PART = re.compile(
    r"(?P<folders>(?<![^/])(?:\*\*/)+)|(?P<anything>\*{2,})|(?P<name>\*)|(?P<character>\?)"
    r"|\[(?P<set>[!^]?[^\]/!^][^\]/]*)\]|\\?(?P<text>.)",
    re.DOTALL,
)
_SET_MEMBER = re.compile(r"(.)(?:-(.))?", re.DOTALL)


class GlobError(ValueError):
    """The glob is past a stated limit."""


class Part(NamedTuple):
    kind: Literal["text", "folders", "anything", "name", "character", "set", "other"]
    text: str = ""
    ranges: tuple[tuple[str, str], ...] = ()
    """For "set", the characters in it; for "other", the characters that it leaves out."""


def split_globs(text: str) -> list[str]:
    """Split a comma-separated list, but not inside braces."""
    globs, depth, start = [], 0, 0
    for at, character in enumerate(text):
        depth = max(0, depth + (character == "{") - (character == "}"))
        if character in ",\n" and not depth:
            globs.append(text[start:at])
            start = at + 1
    return [glob.strip() for glob in (*globs, text[start:]) if glob.strip()]


@cache
def parse_glob(glob: str) -> tuple[tuple[Part, ...], ...]:
    """One sequence of parts for each expansion of the braces."""
    if len(glob) > MAX_LENGTH:
        raise GlobError(f"a glob is longer than {MAX_LENGTH:,} characters")
    return tuple(tuple(_parts(pattern)) for pattern in _expand(glob))


@lru_cache(maxsize=2**16)
def matches(glob: str, path: str) -> bool:
    return path.endswith(_endings(glob)) and any(_consumes(parts, path) for parts in parse_glob(glob))


@cache
def sample_paths(glob: str) -> tuple[str, ...]:
    """Natural-looking paths shaped like the glob. Callers check that they match."""
    filler = {"anything": "example", "name": "example", "character": "x", "other": "x"}
    return tuple(
        "".join(
            part.ranges[0][0] if part.kind == "set" else filler.get(part.kind, part.text) for part in parts
        )
        for parts in parse_glob(glob)
    )


def end_differently(first: Sequence[str], second: Sequence[str]) -> bool:
    """Whether their literal endings, such as ".py" and ".ts", show that no path matches both lists."""
    ours, theirs = ([end for glob in globs for end in _endings(glob)] for globs in (first, second))
    return not any(a.endswith(b) or b.endswith(a) for a in ours for b in theirs)


def plainly_within(inner: Sequence[str], outer: Sequence[str]) -> bool:
    """Whether each inner pattern is an outer one, or has the ending that an outer `**/*.py` asks for."""
    patterns = {parts for glob in outer for parts in parse_glob(glob)}
    anywhere = (x[2].text for x in patterns if [part.kind for part in x] == ["folders", "name", "text"])
    endings = tuple(anywhere)
    return all(
        parts in patterns or (bool(parts) and parts[-1].text.endswith(endings))
        for glob in inner
        for parts in parse_glob(glob)
    )


@cache
def _endings(glob: str) -> tuple[str, ...]:
    return tuple(parts[-1].text if parts else "" for parts in parse_glob(glob))


def _expand(glob: str) -> list[str]:
    patterns = [glob]
    while any(_INNERMOST_BRACES.search(pattern) for pattern in patterns):
        expanded: dict[str, None] = {}
        for pattern in patterns:
            braces = _INNERMOST_BRACES.search(pattern)
            for option in braces[1].split(",") if braces else [""]:
                start, end = braces.span() if braces else (0, 0)
                expanded[pattern[:start] + option.strip() + pattern[end:]] = None
            if len(expanded) > MAX_EXPANSIONS:
                raise GlobError(f"a glob's braces expand to more than {MAX_EXPANSIONS:,} patterns")
        patterns = list(expanded)
    return patterns


def _parts(pattern: str) -> Iterator[Part]:
    text = ""
    for found in _PART.finditer(pattern):
        if found["text"]:
            text += found["text"]
            continue
        if text:
            yield Part("text", text)
            text = ""
        if members := found["set"]:
            negated = members[0] in "!^"
            ranges = tuple(
                (min(low, high or low), max(low, high or low))
                for low, high in _SET_MEMBER.findall(members[negated:])
            )
            yield Part("other" if negated else "set", ranges=ranges)
        else:
            yield Part(found.lastgroup)  # type: ignore[arg-type]
    if text:
        yield Part("text", text)


def _consumes(parts: tuple[Part, ...], path: str) -> bool:
    """Track every reachable position, since a regular expression would backtrack on `*a*a*a*...`."""
    reached = {0}
    for part in parts:
        reached = {end for start in reached for end in _ends(part, path, start)}
        if not reached:
            return False
    return len(path) in reached


def _ends(part: Part, path: str, start: int) -> Iterator[int]:
    rest = path[start:]
    segment = rest.partition("/")[0]
    match part.kind:
        case "text":
            yield from [start + len(part.text)] * rest.startswith(part.text)
        case "anything":
            yield from range(start, len(path) + 1)
        case "name":
            yield from range(start, start + len(segment) + 1)
        case "folders":
            yield start
            yield from (start + at + 1 for at, character in enumerate(rest) if character == "/")
        case _:
            if segment and any(low <= segment[0] <= high for low, high in part.ranges) == (
                part.kind == "set"
            ):
                yield start + 1
