"""Whether a text is in the one language that the grammar reads."""

import re

from grammar.lexicon import FUNCTION_WORDS

_LETTERS = re.compile(r"[^\W\d_]+")
_SAMPLE = 20_000
# The commonest words of other languages that are written in Latin letters.
_FOREIGN = frozenset(
    [
        "de",
        "la",
        "el",
        "los",
        "las",
        "que",
        "en",
        "un",
        "una",
        "por",
        "para",
        "con",
        "del",
        "se",
        "es",
        "le",
        "les",
        "des",
        "du",
        "et",
        "est",
        "pour",
        "dans",
        "une",
        "pas",
        "sur",
        "der",
        "die",
        "das",
        "und",
        "ist",
        "nicht",
        "mit",
        "den",
        "zu",
        "ein",
        "eine",
        "für",
        "von",
        "da",
        "dos",
        "não",
        "com",
        "uma",
        "os",
        "em",
        "il",
        "di",
        "che",
        "per",
        "non",
        "sono",
        "het",
        "een",
        "van",
        "voor",
        "niet",
        "yang",
        "dan",
        "untuk",
        "và",
        "của",
        "không",
        "ve",
        "bir",
        "için",
        "nie",
        "się",
        "jest",
        "och",
        "att",
    ]
)


def is_english(prose: str) -> bool:
    words = _LETTERS.findall(prose[:_SAMPLE].lower())
    other_script = sum(len(word) for word in words if max(word) > "\u036f")
    if other_script * 4 > sum(map(len, words)):
        return False
    foreign = sum(word in _FOREIGN for word in words)
    return foreign < 3 or foreign <= sum(word in FUNCTION_WORDS for word in words)
