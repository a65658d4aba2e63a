"""Numbers with their comparisons and units, read by `quantity.lark`."""

import re
from dataclasses import dataclass
from functools import cache

from lark import Token, Tree

from grammar.cues import Cue, CueMatcher, parse_symbols
from grammar.lexicon import EMPTY_WORDS
from grammar.sentence import Sentence
from grammar.units import UNITS
from solver.terms import Bound

_SMALLER = "less fewer shorter smaller lower narrower"
_LARGER = "more longer larger greater higher bigger deeper wider older"
_CUES = {
    "AT_MOST": "at most, up to, max, maximum, maximum of, max of, within, <=, ≤, cap of, limit of, capped at",
    "AT_LEAST": "at least, min, minimum, minimum of, >=, ≥",
    "BELOW": ", ".join(["under, below, <", *(f"{word} than" for word in _SMALLER.split())]),
    "ABOVE": ", ".join(
        [
            "over, above, beyond, past, exceed, exceeds, exceeding, >",
            *(f"{word} than" for word in _LARGER.split()),
        ]
    ),
    "ABOUT": "about, around, roughly, approximately, ~",
    "OR_LESS": ", ".join(["or under, or below", *(f"or {word}" for word in _SMALLER.split())]),
    "OR_MORE": ", ".join(["+, or above, and above, and up", *(f"or {word}" for word in _LARGER.split())]),
    "_BETWEEN": "between",
}
_TRAILING = {"AT_MOST": "OR_LESS", "AT_LEAST": "OR_MORE", "OR_LESS": "OR_LESS", "OR_MORE": "OR_MORE"}
_COMPARISONS = ("AT_MOST", "AT_LEAST", "BELOW", "ABOVE", "ABOUT")
_NAMES = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {name: value for value, name in enumerate(_NAMES.split())} | {
    "fifteen": 15,
    "twenty": 20,
    "thirty": 30,
}
_DIGITS = re.compile(r"[0-9]{1,9}(?:,[0-9]{3}){0,3}(?:\.[0-9]{1,6})?")
_CEILINGS = frozenset({"limit", "cap", "max", "maximum", "restrict"})
_SPAN_CEILINGS = frozenset({"most", "max", "maximum", "under", "than"})
_FLOORS = frozenset({"minimum", "min"})
# "Split functions over 50 lines" names what is wrong, not what is wanted.
_REMEDIES = frozenset(
    {"split", "break", "flag", "reject", "refactor", "extract", "decompose", "shorten", "wrap"}
)


@dataclass(slots=True)
class Quantity:
    words: tuple[int, ...]
    number: int
    units: tuple[str, ...]
    """The base unit, or each noun that it might count: "3 focused tests"."""
    low: float | None
    high: float | None
    open: bool = False
    bare: bool = False
    """No comparison was given."""
    rough: bool = False

    def bound(self, decision: str, unit: str, bare: str, *, sure: bool) -> Bound:
        """`bare` says what a number with no comparison is: "max", "min" or "exact"."""
        low = None if self.bare and bare == "max" else self.low
        high = None if self.bare and bare == "min" else self.high
        return Bound(
            decision=decision,
            unit=unit,
            low=low,
            high=high,
            low_open=self.open and low is not None,
            high_open=self.open and high is not None,
            sure=sure and not self.rough,
        )


@cache
def _matcher() -> CueMatcher:
    return CueMatcher({kind: phrases.split(", ") for kind, phrases in _CUES.items()})


def _value(low: str) -> float | None:
    return float(low.replace(",", "")) if _DIGITS.fullmatch(low) else _NUMBERS.get(low)


def find_quantities(sentence: Sentence) -> list[Quantity]:
    lows = [word.low for word in sentence.words]
    numbers = [
        i for i, low in enumerate(lows) if sentence.sign[i] and lows[i - 1] != "#" and _value(low) is not None
    ]
    if not numbers:
        return []
    cues = _matcher().find(lows)
    found = []
    reached = 0
    for number in numbers:
        if number >= reached:
            symbols = _symbols(sentence, cues, number)
            reached = symbols[-1].end
            if quantity := _quantity(sentence, symbols):
                found.append(quantity)
    return found


def _symbols(sentence: Sentence, cues: dict[int, Cue], number: int) -> list[Cue]:
    words = sentence.words
    lows = [word.low for word in words] + [""] * 3
    before = next((c for c in cues.values() if c.end == number - (lows[number - 1] in (":", "~"))), None)
    before = before or next((c for c in cues.values() if c.end == number), None)
    symbols = [Cue("NUMBER", number, number + 1)]
    at = number + 1
    joint = at + (lows[at] in UNITS)
    between = before is not None and before.kind == "_BETWEEN"
    ranged = (
        lows[joint] in ("to", "-", "–", "and" if between else "to") and _value(lows[joint + 1]) is not None
    )
    if ranged:
        symbols += [Cue("_TO", joint, joint + 1), Cue("NUMBER", joint + 1, joint + 2)]
        at = joint + 2
    early = cues.get(at) if at in cues and cues[at].kind.startswith("OR_") else None
    start = end = early.end if early else at
    while end < min(start + 3, len(words)) and (end not in cues or lows[end] in UNITS):
        word = words[end]
        if word.lemma in UNITS:
            end += 1
            break
        if not word.low.isalpha() or word.low in EMPTY_WORDS or end in sentence.cue_words:
            break
        end += 1
        if word.low != word.lemma and word.low.endswith("s"):
            break
    symbols += [Cue("UNIT", start, end)] * (end > start)
    after = early or cues.get(end)
    if ranged:
        return [before, *symbols] if before and between else symbols
    if before and before.kind in _COMPARISONS:
        return [before, *symbols]
    if after and after.kind in _TRAILING:
        symbols.append(Cue(_TRAILING[after.kind], after.start, max(after.end, end)))
    return symbols


@cache
def _shape(kinds: tuple[str, ...]) -> tuple[str, dict[str, list[int]]]:
    tree: Tree[Token] = parse_symbols("quantity.lark", "quantity", kinds)
    places: dict[str, list[int]] = {}
    for token in tree.scan_values(lambda value: isinstance(value, Token)):
        places.setdefault(token.type, []).append(token.value)
    return str(tree.data), places


def _quantity(sentence: Sentence, symbols: list[Cue]) -> Quantity | None:
    rule, places = _shape(tuple(symbol.kind for symbol in symbols))
    words = sentence.words
    nouns = [words[i].lemma for p in places.get("UNIT", ()) for i in range(symbols[p].start, symbols[p].end)]
    base, size = UNITS.get(nouns[-1], ("", 1)) if nouns else ("", 1)
    indices = [symbols[place].start for place in places["NUMBER"]]
    values = [round((_value(words[index].low) or 0) * size, 6) for index in indices]
    used = tuple(sorted({i for symbol in symbols for i in range(symbol.start, symbol.end)}))
    units = (base,) if base else tuple(reversed(nouns))
    quantity = Quantity(used, indices[0], units, min(values), max(values), rough="ABOUT" in places)
    clause, part = sentence.home[indices[0]]
    negated = sentence.sign[indices[0]] < 0
    if rule == "span":
        ceiling = not _SPAN_CEILINGS.isdisjoint(sentence.plain[max(used[0] - 2, 0) : used[0]])
        quantity.low = None if ceiling else quantity.low
        return None if negated and not ceiling else quantity
    if rule == "plain" or quantity.rough:
        lemmas = {words[i].lemma for p in clause.parts if p is part or p.role == "LABEL" for i in p.words}
        quantity.bare = lemmas.isdisjoint(_CEILINGS | _FLOORS)
        if not quantity.bare:
            quantity.low, quantity.high = (values[0], None) if lemmas & _FLOORS else (None, values[0])
        return None if negated else quantity
    upper = not places.keys().isdisjoint({"AT_MOST", "BELOW", "OR_LESS"})
    quantity.open = "BELOW" in places or "ABOVE" in places
    verb = "" if clause.verb is None else words[clause.verb].lemma
    if negated or (not upper and verb in _REMEDIES):
        upper, quantity.open = not upper, not quantity.open
    quantity.low, quantity.high = (None, values[0]) if upper else (values[0], None)
    return quantity
