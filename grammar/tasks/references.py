"""The words by which a step points at an earlier step's result."""

import re
from dataclasses import dataclass

from grammar.tasks.lexicon import POINTERS, PREPOSITIONS, PRONOUNS
from grammar.tasks.literals import mask

_PHRASE = re.compile(r"(?=\b(the|that|this|these|those|each|both) ((?:[\w-]+(?:'s)? ?){1,4}))")
_PHRASE_ENDS = PREPOSITIONS | {"and", "or", "as", "using", "is", "are", "that", "which", "the", "a", "an"}
_VALUE = re.compile(r"x{3,}|\d.*")
_RESULTS = frozenset({"amount", "value", "values", "number", "data", "information", "text", "file", "output"})


@dataclass(frozen=True, slots=True)
class References:
    definite: tuple[str, ...]
    """Noun phrases that come without a value: "the lyrics", but not "the song 'Help'"."""
    made: tuple[str, ...]
    """Participles: "the translated text"."""
    to_last: bool
    """ "It", "the result", "that amount"."""


def references_in(text: str) -> References:
    plain = mask(text).lower()
    spoken = re.findall(r"[\w'-]+", plain)
    definite, made = [], []
    # A pronoun far into a clause is mostly about that clause's own object: "get the book and its price".
    to_last = not PRONOUNS.isdisjoint(spoken[:4]) or not {"it", "them", "each"}.isdisjoint(spoken[-1:])
    for opener, rest in _PHRASE.findall(plain):
        phrase = []
        for word in rest.split():
            if word in _PHRASE_ENDS:
                break
            phrase.append(word)
        if phrase and not any(map(_VALUE.fullmatch, phrase)):
            definite.append(" ".join(phrase))
            made += [word for word in phrase[:1] if word.endswith("ed")]
            to_last |= not POINTERS.isdisjoint(phrase) or (opener != "the" and phrase[-1] in _RESULTS)
            to_last |= opener == "both"
    return References(tuple(definite), tuple(made), to_last)
