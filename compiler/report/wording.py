"""Scopes and witnesses in plain words, for messages and for the merged text alike."""

import re
from collections.abc import Iterable

from solver.terms import LANGUAGE, PATH, PROCEDURE, Limit, Situation

_SPELLINGS = {
    "csharp": "C#",
    "cpp": "C++",
    "fsharp": "F#",
    "javascript": "JavaScript",
    "typescript": "TypeScript",
    "powershell": "PowerShell",
    "shell": "shell",
    **{name: name.upper() for name in ("css", "scss", "html", "json", "php", "sql", "toml", "xml", "yaml")},
}
# How a facet reads when it holds, and when it does not.
_PHRASES = {
    PATH: ("in files matching {}", "outside {}"),
    LANGUAGE: ("in {} files", "outside {} files"),
    PROCEDURE: ("while following {}", "unless following {}"),
    "situation": ("in this case: {}", "except in this case: {}"),
    "step": ("in step {}", "outside step {}"),
    "artifact": ("for {}", "except for {}"),
    "task": ("for {}", "except for {}"),
    "phase": ("during {}", "except during {}"),
    "tool": ("with {}", "without {}"),
    "condition": ("when {}", "unless {}"),
}
_DIMENSION_OF = {"phase": "phase", "tool": "tool", "when": "condition"}


def listed(words: Iterable[str], last: str = "and") -> str:
    *first, final = list(dict.fromkeys(words)) or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def code(text: str) -> str:
    """A Markdown code span, whatever backticks the text has."""
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    pad = " " * (len(fence) > 1)
    return f"{fence}{pad}{' '.join(text.split())}{pad}{fence}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def describe_limits(limits: Iterable[Limit]) -> str:
    return ", ".join(
        dict.fromkeys(_phrase(x.facet, x.dimension, x.values, negated=x.negated) for x in limits)
    )


def describe_witness(witness: Situation) -> str:
    facets = {**{facet: (value,) for facet, value in witness.values.items()}, **witness.atoms}
    phrases = [
        f"in {value}" if facet == PATH else _phrase(facet, _DIMENSION_OF.get(facet, "task"), [value])
        for facet, values in facets.items()
        for value in values
    ]
    return ", ".join(phrases) or "in any task"


def _phrase(facet: str, dimension: str, values: Iterable[str], *, negated: bool = False) -> str:
    if facet == LANGUAGE:
        values = [_SPELLINGS.get(value) or capitalised(value) for value in values]
    elif facet in (PATH, PROCEDURE):
        values = map(code, values)
    return _PHRASES.get(facet, _PHRASES[dimension])[negated].format(listed(values, "or"))
