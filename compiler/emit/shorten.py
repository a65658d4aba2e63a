"""Shorten descriptions phrase by phrase, so that they still read as prose and trigger as they did."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_SENTENCES = re.compile(r"(?<!\be\.g\.)(?<!\bi\.e\.)(?<=[.!?。])\s+(?=[^a-z])")
_PHRASE = re.compile(
    r"""(?:[,;:]| —| –)?\s*(?:\((?!\d\))[^()]*\)|(?:"[^"]*"|“[^”]*”|\{[^{}]*\}|(?![,;:] "
    r"| [—–] | \((?!\d\))).)+)"""
)
_TRIGGER = re.compile(r"\b(?:used?|invoke|load|appl\w+)\b.{0,25}\b(?:when|whenever|for|if)\b|\btrigger", re.I)
_REFUSAL = re.compile(r"\b(?:not|never|don't|skip)\b", re.IGNORECASE)
_LEADS_IN = re.compile(
    r"\b(?:when|for|on|includes?|including|like|supports|covers|triggers?|keywords)$", re.I
)
_WORD = re.compile(r"\w[\w+#]+")
_FILLER_WORDS = (
    "about after all also an and any are as ask asked asks at based "
    "be before best by can comprehensive do does "
    "etc for from guide guidelines has have how if in including into "
    "is it its like mentions need needs new of "
    "on or other practices provides rules should skill skills such "
    "than that the their them these they this to "
    "trigger triggers use used user users uses using via want wants "
    "when whenever where which will with you your"
)
_FILLER = frozenset(_FILLER_WORDS.split())


class Phrase(NamedTuple):
    sentence: int
    place: int
    text: str
    """With the punctuation that joins it to the phrase before."""
    terms: frozenset[str]
    essential: bool
    """It names a trigger, or says what the skill is."""


def shorten(texts: Sequence[str], limit: int) -> list[str]:
    """The texts, which together take at most `limit` characters once joined by spaces."""
    if len(" ".join(texts)) <= limit:
        return list(texts)
    phrases = [list(_phrases(text)) for text in texts]
    kept: list[set[Phrase]] = [set() for _ in texts]
    share = (limit + 1) // len(texts) - 1
    for offered in ([[x for x in own if x.essential] for own in phrases], phrases):
        _take_turns(offered, kept, limit, share)
    written = [_written(own) or _opening(text, share // 2) for own, text in zip(kept, texts, strict=True)]
    return [text for text in written if text] or [texts[0][:limit]]


def _take_turns(offered: Sequence[Sequence[Phrase]], kept: list[set[Phrase]], limit: int, share: int) -> None:
    """The text that has had the least room so far chooses next, so that none is crowded out."""
    waiting = list(range(len(offered)))
    while waiting:
        lengths = [len(_written(own)) for own in kept]
        turn = min(waiting, key=lengths.__getitem__)
        room = limit + 1 - sum((length or share // 2) + 1 for length in lengths)
        said = {term for own in kept for phrase in own for term in phrase.terms}
        allowed = lengths[turn] + room if lengths[turn] else min(room + share // 2, 2 * share)
        if chosen := _best(offered[turn], kept[turn], said, allowed):
            kept[turn] |= chosen
        else:
            waiting.remove(turn)


def _phrases(text: str) -> Iterator[Phrase]:
    for number, sentence in enumerate(_SENTENCES.split(text)):
        refuses = _REFUSAL.search(sentence[:30])
        triggers = bool(_TRIGGER.search(sentence)) and not refuses
        parts = _PHRASE.findall(sentence.rstrip(".。"))
        while len(parts) > 1 and _LEADS_IN.search(parts[0]):
            parts[:2] = [parts[0] + parts[1]]
        for place, part in enumerate(parts):
            terms = {
                word.lower().removesuffix("s") for word in _WORD.findall(part) if word.lower() not in _FILLER
            }
            yield Phrase(number, place, part, frozenset(terms), triggers or number == place == 0)


def _best(phrases: Sequence[Phrase], kept: set[Phrase], said: set[str], allowed: int) -> set[Phrase]:
    """The phrase that says most that is new for its length, with the opening of its sentence."""

    def worth(option: set[Phrase]) -> float:
        gain = sum(len(x.terms - said) + len(x.terms) / 4 for x in option)
        return gain / sum(len(phrase.text) + 10 for phrase in option)

    openings = {phrase.sentence: phrase for phrase in phrases if phrase.place == 0}
    options = ({phrase, openings[phrase.sentence]} - kept for phrase in phrases if phrase not in kept)
    return max((x for x in options if len(_written(kept | x)) <= allowed), key=worth, default=set())


def _written(phrases: set[Phrase]) -> str:
    sentences: dict[int, str] = {}
    for phrase in sorted(phrases, key=lambda x: (x.sentence, x.place)):
        sentences[phrase.sentence] = sentences.get(phrase.sentence, "") + phrase.text
    return " ".join(x if x.endswith(("!", "?")) else f"{x}." for x in map(str.strip, sentences.values()))


def _opening(text: str, limit: int) -> str:
    """For a text with no phrase short enough."""
    start = text[: max(0, limit - 1)]
    return f"{start.rpartition(' ')[0] or start}…" if start else ""
