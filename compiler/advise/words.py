"""How much a word says, and how well one list of words is matched by another."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from compiler.advise.sketch import Sketch
from compiler.embedding import DIMENSIONS

RARITY_FILE = Path(__file__).with_name("rarity.json")
RAREST = 9
# Unrelated words have about this cosine.
_UNRELATED = 0.35


@cache
def _rarities() -> dict[str, int]:
    levels: dict[str, str] = json.loads(RARITY_FILE.read_text("utf-8"))
    return {word: int(level) for level, words in levels.items() for word in words.split()}


def rarity(word: str) -> float:
    """From 0 to 1: the log of how many lines of instructions go by between two uses of the word."""
    return _rarities().get(word, RAREST) / RAREST


@cache
def _opposites() -> dict[str, set[str]]:
    opposites: dict[str, set[str]] = {}
    for line in Path(__file__).with_name("opposites.txt").read_text("utf-8").splitlines()[1:]:
        ends = [end.split() for end in line.split("|")]
        for own, other in (ends, ends[::-1]):
            for word in own:
                opposites.setdefault(word, set()).update(other)
    return opposites


def opposites_between(first: Sequence[str], second: Sequence[str]) -> list[tuple[str, str]]:
    """Words from the two ends of an axis, each of them in one list only."""
    return [
        (ours, theirs)
        for ours in first
        if ours in _opposites() and ours not in second
        for theirs in second
        if theirs in _opposites()[ours] and theirs not in first
    ]


class Alignment:
    """How alike each word of one directive is to each word of another."""

    def __init__(self, own: Sketch, other: Sketch) -> None:
        rows, columns = (
            np.array([x.lexicon[word] for word in x.gist.words]).reshape(-1, DIMENSIONS) for x in (own, other)
        )
        alike = ((rows @ columns.T - _UNRELATED) / (1 - _UNRELATED)).clip(0, 1).tolist()
        self._alike: dict[str, dict[str, float]] = {
            word: dict(zip(other.gist.words, row, strict=True))
            for word, row in zip(own.gist.words, alike, strict=True)
        }

    def best(self, word: str, others: Sequence[str]) -> float:
        row = self._alike.get(word, {})
        return max((row.get(other, 0.0) for other in others), default=0.0)

    def matched(self, words: Sequence[str], others: Sequence[str]) -> float:
        return sum(rarity(word) * self.best(word, others) ** 2 for word in words)

    def missed(self, words: Sequence[str], others: Sequence[str]) -> float:
        return sum(rarity(word) * (1 - self.best(word, others)) for word in words)

    def share(self, words: Sequence[str], others: Sequence[str]) -> float:
        """The part of `words` that `others` has too, rare words counting for more."""
        return 1 - self.missed(words, others) / sum(map(rarity, words)) if words else 0.0
