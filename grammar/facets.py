"""The languages and other facets that narrow a scope, from `facets.yaml`."""

from functools import cache, lru_cache
from typing import NamedTuple

from grammar.lexicon import data_file, load_yaml
from grammar.phrases import Passage, PhraseIndex, PhraseReader, Used, passage_of
from solver.terms import LANGUAGE, Limit

_DATA = load_yaml(data_file("facets.yaml"))

LANGUAGE_GLOBS: dict[str, tuple[str, ...]] = {
    name: (
        *(f"**/*.{extension}" for extension in language["files"].split()),
        *(f"**/{file}" for file in language.get("names", "").split()),
    )
    for name, language in _DATA["languages"].items()
}

Facets = dict[str, frozenset[str]]


class Sign(NamedTuple):
    """What a phrase says about scope."""

    facet: str
    values: tuple[str, ...]
    hint: bool = False
    """It is a tool of the language, which says nothing inside a rule: the rule may be choosing it."""
    named: bool = True
    """It is to be trusted in a description."""


@cache
def _index() -> PhraseIndex[Sign]:
    index: PhraseIndex[Sign] = PhraseIndex()
    read = PhraseReader({}).read
    for name, language in _DATA["languages"].items():
        values = (name, *language.get("with", "").split())
        index.add(read(language["say"]), Sign(LANGUAGE, values, named=not language.get("incidental")))
        index.add(read(language.get("hints", "")), Sign(LANGUAGE, values, hint=True))
    for stack in _DATA["stacks"]:
        index.add(read(stack["say"]), Sign(LANGUAGE, tuple(stack["languages"].split()), hint=True))
    for facet, content in _DATA["facets"].items():
        for value, phrases in content["values"].items():
            index.add(read(phrases), Sign(facet, (value,), named=value in content.get("named", ())))
    return index


def find_signs(passage: Passage) -> list[tuple[Sign, Used]]:
    return _index().find(passage)


@lru_cache(maxsize=1 << 10)
def signs_in(text: str) -> tuple[Sign, ...]:
    passage = passage_of(text)
    verbs = {0, *(index + 1 for index, word in enumerate(passage.words) if word.low in ("to", "when", "."))}
    verbs = {index for index in verbs if passage.words[index:] and passage.words[index].low != "go"}
    return tuple(sign for sign, _ in find_signs(Passage(passage.words, verbs)))


def gather(signs: tuple[Sign, ...] | list[Sign]) -> Facets:
    facets: Facets = {}
    for sign in signs:
        facets[sign.facet] = facets.get(sign.facet, frozenset()).union(sign.values)
    return facets


def languages_of(globs: tuple[str, ...]) -> frozenset[str]:
    """The languages that globs are limited to. Empty when one of them may match any file."""
    found: set[str] = set()
    for glob in globs:
        endings = glob.rpartition("/")[2].rpartition(".")[2].strip("{}").split(",")
        own = {
            name for name, known in LANGUAGE_GLOBS.items() for e in endings if f"**/*.{e.strip()}" in known
        }
        if not own:
            return frozenset()
        found |= own
    return frozenset(found)


@lru_cache(maxsize=1 << 10)
def facet_limit(facet: str, values: frozenset[str], *, inherited: bool) -> Limit:
    dimension = "artifact" if facet == LANGUAGE else _DATA["facets"][facet]["dimension"]
    return Limit(
        dimension=dimension, facet=facet, values=tuple(sorted(values)), exclusive=True, inherited=inherited
    )
