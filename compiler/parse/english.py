"""Whether a text is in the one language that the grammar reads."""

import re

from grammar.lexicon import FUNCTION_WORDS, VERBS, word_class
from grammar.words import CODE_SPAN

_LETTERS = re.compile(r"[^\W\d_]+")
_NOT_PROSE = re.compile(rf"{CODE_SPAN}|://\S+")
_SAMPLE = 20_000
_FOREIGN = word_class("foreign")


def is_english(prose: str) -> bool:
    words = _LETTERS.findall(_NOT_PROSE.sub(" ", prose[:_SAMPLE]).lower())
    other_script = sum(len(word) for word in words if max(word) > "\u036f")
    if other_script * 4 > sum(map(len, words)):
        return False
    foreign = _FOREIGN.intersection(words)
    english = sum(word in FUNCTION_WORDS or word in VERBS for word in words)
    return len(foreign) < 3 or sum(word in foreign for word in words) <= english
