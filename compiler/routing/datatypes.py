"""Types read from JSON Schema, and whether a value of one can be passed as another."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import Any, Literal

from compiler.routing.media import is_within
from compiler.routing.skills import Schema

Fit = Literal["proved", "unknown", "clash"]

KINDS = ("string", "integer", "number", "boolean", "array", "object", "null")
_MAX_DEPTH = 4
_MAX_ALTERNATIVES = 16
_READ = frozenset(
    {"type", "items", "properties", "required", "enum", "const", "format", "contentMediaType"}
    | {"minimum", "maximum"}
)
_ANNOTATIONS = frozenset(
    {"title", "description", "default", "examples", "example", "deprecated", "readOnly", "writeOnly"}
    | {"$schema", "$id", "$comment", "$defs", "definitions"}
)
# A value cannot be two of these at once. Any other pair of formats may overlap.
_RIVAL_FORMATS = frozenset({"date", "time", "date-time", "duration", "email", "uuid", "ipv4", "ipv6", "uri"})
_KIND_OF = {str: "string", bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}


@dataclass(frozen=True, slots=True)
class Shape:
    """One alternative of a type."""

    kind: str
    media: str = ""
    format: str = ""
    values: frozenset[str] = frozenset()
    low: float = -inf
    high: float = inf
    item: "Type" = ()
    fields: tuple[tuple[str, "Type"], ...] = ()
    required: frozenset[str] = frozenset()
    unread: frozenset[str] = frozenset()
    """Other constraints. One that a consumer has and a producer lacks leaves the fit unknown."""
    guessed: bool = False
    """The media type was inferred from words, so it neither proves nor refutes anything."""


Type = tuple[Shape, ...]
"""With no alternatives, nothing is known."""


def resolve(schema: Any, root: Schema) -> Schema:
    """Follows a reference inside the same schema. Anything malformed says nothing."""
    for _ in range(_MAX_DEPTH):
        if not isinstance(schema, dict):
            break
        if isinstance(parts := schema.get("allOf"), list) and len(parts) == 1:
            schema = _both(schema, "allOf", parts[0])
        elif isinstance(reference := schema.get("$ref"), str):
            target: Any = root if reference == "#" or reference.startswith("#/") else None
            for key in reference.split("/")[1:]:
                target = (
                    target.get(key.replace("~1", "/").replace("~0", "~"))
                    if isinstance(target, dict)
                    else None
                )
            schema = _both(schema, "$ref", target)
        else:
            return schema
    return {}


def _both(outer: Schema, keyword: str, inner: Any) -> Schema:
    """One schema for what a keyword leads to and what stands beside it. Where they differ, nothing."""
    beside = {key: value for key, value in outer.items() if key != keyword}
    if not isinstance(inner, dict) or any(
        beside[k] != inner[k] for k in (beside.keys() & inner) - _ANNOTATIONS
    ):
        return {}
    return {**inner, **beside}


def read_type(raw: Any, root: Schema, depth: int = 0) -> Type:
    schema = resolve(raw, root) if depth < _MAX_DEPTH else {}
    for keyword in ("anyOf", "oneOf"):
        if isinstance(options := schema.get(keyword), list) and len(options) <= _MAX_ALTERNATIVES:
            shared = {**schema, "exactlyOne": options} if keyword == "oneOf" else schema
            types = [
                read_type(_both(shared, keyword, resolve(each, root)), root, depth + 1) for each in options
            ]
            return tuple(shape for each in types for shape in each) if all(types) else ()
    values = [schema["const"]] if "const" in schema else _listed(schema.get("enum"))
    kinds = _listed(schema.get("type")) or [_KIND_OF.get(type(value), "null") for value in values]
    if not kinds and "contentMediaType" in schema:
        kinds = ["string"]
    if not all(kind in KINDS for kind in kinds):
        return ()
    named = schema.get("properties")
    fields = named.items() if isinstance(named, dict) else ()
    unread = {f"{k}={v}" for k, v in schema.items() if k not in _READ | _ANNOTATIONS and k[:2] != "x-"}
    return tuple(
        Shape(
            kind,
            media=str(schema.get("contentMediaType", "")).partition(";")[0].strip().lower(),
            format=str(schema.get("format", "")),
            values=frozenset(
                json.dumps(int(v) if isinstance(v, float) and v.is_integer() else v) for v in values
            ),
            low=_number(schema.get("minimum"), -inf),
            high=_number(schema.get("maximum"), inf),
            item=read_type(schema.get("items"), root, depth + 1) if kind == "array" else (),
            fields=tuple((name, read_type(inner, root, depth + 1)) for name, inner in fields),
            required=frozenset(map(str, _listed(schema.get("required")))),
            unread=frozenset(unread),
        )
        for kind in dict.fromkeys(kinds)
    )


def fit(produced: Type, wanted: Type) -> Fit:
    """Proved if every value produced is accepted, and a clash if none can be."""
    if not produced or not wanted:
        return "unknown"
    each = {best_fit(_fit_shape(shape, option) for option in wanted) for shape in produced}
    if "proved" not in each and (real := [shape for shape in produced if shape.kind != "null"]):
        each = {best_fit(_fit_shape(shape, option) for option in wanted) for shape in real}
    return each.pop() if len(each) == 1 else "unknown"


def best_fit(fits: Iterable[Fit]) -> Fit:
    found = set(fits)
    return "proved" if "proved" in found else "unknown" if "unknown" in found else "clash"


def _fit_shape(have: Shape, want: Shape) -> Fit:
    fits: set[Fit] = {"proved" if want.unread <= have.unread else "unknown"}
    if have.kind != want.kind and (have.kind, want.kind) != ("integer", "number"):
        fits.add("unknown" if (have.kind, want.kind) == ("number", "integer") else "clash")
    if want.guessed or (have.guessed and want.media):
        fits.add("unknown")
    elif want.media and not is_within(have.media, want.media):
        fits.add("unknown" if not have.media or is_within(want.media, have.media) else "clash")
    if want.format and have.format != want.format:
        fits.add("clash" if {have.format, want.format} <= _RIVAL_FORMATS else "unknown")
    if want.values and not (have.values and have.values <= want.values):
        fits.add("clash" if have.values and have.values.isdisjoint(want.values) else "unknown")
    if have.low < want.low or have.high > want.high:
        fits.add("clash" if have.low > want.high or have.high < want.low else "unknown")
    if want.kind == "array":
        fits.add(fit(have.item, want.item))
    if want.kind == "object":
        offered = dict(have.fields)
        # Keywords such as additionalProperties mean something else beside other properties.
        same_fields = not want.unread or offered.keys() == dict(want.fields).keys()
        fits.add("proved" if want.required <= have.required and same_fields else "unknown")
        for name, inner in want.fields:
            found = fit(offered.get(name, ()), inner)
            fits.add("unknown" if found == "clash" and name not in want.required else found)
    return "clash" if "clash" in fits else "unknown" if "unknown" in fits else "proved"


def describe(type_: Type) -> str:
    def one(shape: Shape) -> str:
        if shape.values and len(shape.values) <= 4:
            return " | ".join(sorted(shape.values))
        if shape.item:
            return f"array of {describe(shape.item)}"
        if shape.guessed:
            return f"{shape.media}, inferred"
        return shape.media or (f"{shape.kind} ({shape.format})" if shape.format else shape.kind)

    return " | ".join(dict.fromkeys(map(one, type_))) or "any"


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if isinstance(value, str) else []


def _number(value: Any, default: float) -> float:
    return value if isinstance(value, int | float) else default
