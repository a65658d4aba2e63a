"""What a skill takes and gives: declared in a schema, or else inferred from its words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from compiler.routing.datatypes import Shape, Type, read_type, resolve
from compiler.routing.media import MEDIA_NAME, MEDIA_OF
from compiler.routing.skills import Schema, Skill
from compiler.routing.words import spaced, terms
from grammar.tasks.lexicon import EFFECT_OF, VERBS

_MAX_DEPTH = 3
_MAX_PORTS = 120
_ROLE_CUE = re.compile(r"[a-z]+", re.IGNORECASE)
_GIVES = frozenset({"to", "into", "as", "return", "output", "produce", "emit", "render", "download", "fetch"})
_TAKES = frozenset({"from", "of", "in", "on", "for", "read", "take", "accept", "given", "load", "open"})


@dataclass(frozen=True, slots=True)
class Port:
    name: str
    """A path for a nested output: "items[].id"."""
    type: Type
    description: str = ""
    required: bool = False
    inferred: bool = False
    terms: tuple[str, ...] = ()
    """Those of the last part of its name."""

    @property
    def media(self) -> tuple[str, ...]:
        return tuple(shape.media for shape in self.type if shape.media)


@dataclass(frozen=True, slots=True)
class Signature:
    inputs: tuple[Port, ...]
    outputs: tuple[Port, ...]
    subject: frozenset[str]
    """The terms of its name, less the verb: what a bare "id" or "name" is of."""


@lru_cache(maxsize=1 << 13)
def signature(skill: Skill) -> Signature:
    inputs = tuple(_declared(skill.input_schema, skill.input_schema, "", _MAX_DEPTH))
    outputs = tuple(_declared(skill.output_schema, skill.output_schema, "", 1))[:_MAX_PORTS]
    takes, gives = _media_in_words(skill)
    nouns = [word for word in spaced(skill.short_name).partition(" by ")[0].split() if word not in EFFECT_OF]
    if skill.kind == "skill" and not inputs and takes:
        inputs = (Port("input", takes, required=True, inferred=True),)
    if not outputs and gives:
        outputs = (Port("output", gives, inferred=True),)
    subject = tuple(terms(" ".join(nouns)))
    if skill.kind == "tool" and all(port.inferred or port.name == "result" for port in outputs) and subject:
        outputs += (Port(" ".join(nouns), (), skill.first_sentence, inferred=True, terms=subject),)
    return Signature(
        tuple(map(_with_named_media, inputs)), tuple(map(_with_named_media, outputs)), frozenset(subject)
    )


def _declared(raw: object, root: Schema, prefix: str, depth: int) -> Iterator[Port]:
    schema = resolve(raw, root)
    if "items" in schema:
        schema, prefix = resolve(schema["items"], root), f"{prefix}[]"
    named, required = schema.get("properties"), schema.get("required")
    if not isinstance(named, dict):
        return
    paths = {name: f"{prefix}.{name}".removeprefix(".") for name in named}
    for name, inner in named.items():
        description = str(resolve(inner, root).get("description") or "")
        needed = isinstance(required, list) and name in required
        yield Port(paths[name], read_type(inner, root), description, needed, terms=tuple(terms(name)))
    if depth < _MAX_DEPTH:
        for name, inner in named.items():
            yield from _declared(inner, root, paths[name], depth + 1)


def _with_named_media(port: Port) -> Port:
    """A string called "pdf_path" is presumably a PDF."""
    named = MEDIA_NAME.findall(spaced(port.name))
    if port.media or len(named) != 1 or [shape.kind for shape in port.type] != ["string"]:
        return port
    if not {"path", "file", "data", "content", "url", "document"}.issuperset(
        set(port.terms) - set(terms(named[0]))
    ):
        return port
    return replace(port, type=(replace(port.type[0], media=MEDIA_OF[named[0]], guessed=True),))


def _media_in_words(skill: Skill) -> tuple[Type, Type]:
    """The nearest cue before a format says which way it goes: "convert PDF files to CSV"."""
    takes: dict[str, Shape] = {}
    gives: dict[str, Shape] = {}
    sentence = skill.first_sentence
    side = takes
    for found in _ROLE_CUE.finditer(sentence if MEDIA_NAME.search(sentence) else spaced(skill.short_name)):
        word = found[0].lower()
        stem = word if word in _GIVES | _TAKES else word.removesuffix("s")
        if media := MEDIA_OF.get(stem):
            side[media] = Shape("string", media, guessed=True)
        elif stem in _GIVES or EFFECT_OF.get(stem) == "create":
            side = gives
        elif stem in _TAKES or (stem in VERBS and stem in EFFECT_OF):
            side = takes
    return _most_exact(takes), _most_exact(gives)


def _most_exact(shapes: dict[str, Shape]) -> Type:
    """ "PNG image" names one type, not two."""
    exact = {media.partition("/")[0] for media in shapes if not media.endswith("*")}
    return tuple(shape for media, shape in shapes.items() if media.removesuffix("/*") not in exact)
