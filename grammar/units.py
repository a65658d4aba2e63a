"""Units of measure. A noun that is not listed here is a unit of its own: slides, questions, lines."""

from grammar.lexicon import lemma

_DAY = 86400
_SIZES: dict[str, dict[str, float]] = {
    "second": {
        "ms millisecond msec": 0.001,
        "s sec second": 1,
        "min minute": 60,
        "h hr hour": 3600,
        "day": _DAY,
        "week": 7 * _DAY,
        "month": 30 * _DAY,
        "year": 365 * _DAY,
    },
    "byte": {"byte": 1, "kb kib ki": 2**10, "mb mib mi": 2**20, "gb gib gi": 2**30, "tb tib": 2**40},
    "point": {"pt point": 1, "inch": 72, "cm": 72 / 2.54, "mm": 72 / 25.4},
    "pixel": {"px pixel": 1},
    "percent": {"% percent": 1},
    "character": {"character char column col": 1},
    "line": {"line loc": 1},
    "parameter": {"parameter param argument arg": 1},
}
UNITS = {
    name: (base, size)
    for base, sizes in _SIZES.items()
    for names, size in sizes.items()
    for name in names.split()
}


def base_unit(word: str) -> str:
    noun = lemma(word.lower())
    return UNITS[noun][0] if noun in UNITS else noun
