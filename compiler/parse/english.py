"""Whether a text is in the one language that the grammar reads."""

import re

from grammar.lexicon import FUNCTION_WORDS, word_class

_LETTERS = re.compile(r"[^\W\d_]+")
_SAMPLE = 20_000
_FOREIGN = word_class("foreign")


def is_english(prose: str) -> bool:
    words = _LETTERS.findall(prose[:_SAMPLE].lower())
    other_script = sum(len(word) for word in words if max(word) > "\u036f")
    if other_script * 4 > sum(map(len, words)):
        return False
    foreign = sum(word in _FOREIGN for word in words)
    return foreign < 3 or foreign <= sum(word in FUNCTION_WORDS for word in words)
