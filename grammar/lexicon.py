"""Word classes and lemmas, from `lexicon.yaml`."""

from functools import lru_cache
from importlib.resources import files
from typing import Any

import yaml


def load_yaml(text: str) -> Any:
    return yaml.load(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def data_file(name: str) -> str:
    return files("grammar").joinpath(name).read_text("utf-8")


_DATA = load_yaml(data_file("lexicon.yaml"))
_CLASSES = {name: frozenset(words.split()) for name, words in _DATA["classes"].items()}

CUES: dict[str, list[str]] = {
    kind: [phrase.strip() for phrase in phrases.split(", ")] for kind, phrases in _DATA["cues"].items()
}
PHRASES: dict[str, str] = _DATA["phrases"]
PLAIN_VERBS = _CLASSES["verbs"] | _CLASSES["negative_verbs"] - _CLASSES["noun_verbs"]
VERBS = PLAIN_VERBS | _CLASSES["noun_verbs"]
USE_VERBS = _CLASSES["use_verbs"]
NEGATIVE_VERBS = _CLASSES["negative_verbs"]
WEAK_VERBS = _CLASSES["weak_verbs"]
DETERMINERS = _CLASSES["determiners"]
AUXILIARIES = _CLASSES["auxiliaries"]
PREPOSITIONS = _CLASSES["prepositions"]
CONJUNCTIONS = _CLASSES["conjunctions"]
BENEFITS = _CLASSES["benefits"]
DESTRUCTIVE = _CLASSES["destructive"]
FUNCTION_WORDS = DETERMINERS | AUXILIARIES | PREPOSITIONS | CONJUNCTIONS
EMPTY_WORDS = FUNCTION_WORDS | _CLASSES["fillers"]


def word_class(name: str) -> frozenset[str]:
    return _CLASSES[name]


def _inflections(verb: str) -> list[str]:
    if verb.endswith("e"):
        return [verb + "d", verb[:-1] + "ing", verb + "ing"] if len(verb) > 2 else [verb + "ing"]
    return [verb[:-1] + "ied"] * verb.endswith("y") + [
        stem + ending for stem in (verb, verb + verb[-1]) for ending in ("ed", "ing")
    ]


_FORMS: dict[str, str] = {form: verb for verb in sorted(VERBS | USE_VERBS) for form in _inflections(verb)}
_FORMS.update((verb, verb) for verb in VERBS)
_FORMS.update(pair.split(":") for pair in _DATA["irregular"].split())
_ENDINGS = (
    *((old, "ize") for old in ("ized", "izing")),
    *(("ated", "ate"), ("ating", "ate"), ("ified", "ify"), ("ies", "y")),
    *((ending + "es", ending) for ending in ("ss", "sh", "ch", "x")),
    *((ending, ending) for ending in ("ss", "us", "is", "js")),
    ("s", ""),
)


@lru_cache(maxsize=1 << 16)
def lemma(low: str) -> str:
    """The dictionary form of a lower-case word. Rules are enough: both sides of a match get the same."""
    if low in _FORMS:
        return _FORMS[low]
    if low.endswith("ise") and low[:-2] + "ze" in VERBS:
        return low[:-2] + "ze"
    for old, new in _ENDINGS:
        if low.endswith(old) and len(low) > len(old) + 1 and (len(low) > 3 or low in ("prs", "ids")):
            stem = low[: -len(old)] + new
            return _FORMS.get(stem, stem) if stem.endswith("ing") else stem
    return low


# The facet of free conditions, and the one that every "unless the user asks" comes down to.
WHEN = "when"
ASKED = "the user asks or agrees"
# Opens a condition that is only a name: "when it comes to legacy code".
CASE = "it comes to"
