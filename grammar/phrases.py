"""The phrase language of the catalogue (docs/catalogue.md), and an index that finds phrases in words."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Generic, TypeVar

from grammar.lexicon import DETERMINERS, lemma
from grammar.words import Word, literal_words, split_words

MAX_GAP = 4
_PIECE = re.compile(r"\s+|\)\?|[()|;?]|(?:\\.|[^\s()|;?\\])+")
_SKIPPED = DETERMINERS | {":"}

Used = tuple[int, ...]
Tag = TypeVar("Tag")


@dataclass(slots=True)
class Passage:
    """Words to search, with what the clause grammar knows about them."""

    words: Sequence[Word]
    verbs: Container[int] = ()
    barriers: Container[int] = ()
    """Words that a gap may not pass over."""
    places: dict[str, list[int]] = field(init=False)

    def __post_init__(self) -> None:
        self.places = {}
        for index, word in enumerate(self.words):
            self.places.setdefault(word.lemma, []).append(index)


@lru_cache(maxsize=1 << 10)
def passage_of(text: str) -> Passage:
    return Passage(split_words(text))


@dataclass(frozen=True, slots=True)
class _Atom:
    low: str
    lemma: str
    mark: str

    def fits(self, passage: Passage, index: int) -> bool:
        word = passage.words[index]
        if word.lemma != self.lemma:
            return False
        if self.mark == "~":
            return index in passage.verbs
        if self.mark == "&":
            return word.quoted and not word.joined and word.low == self.low
        if self.mark == "^":
            capital = word.text[0].isupper() and index not in passage.verbs
            return word.low == self.low and (word.code or capital)
        return self.mark != "=" or word.low == self.low


@dataclass(frozen=True, slots=True)
class _Group:
    options: tuple[tuple["_Node", ...], ...]
    optional: bool = False


_Node = _Atom | _Group | None  # None is a gap.


def _openers(nodes: Sequence[_Node]) -> set[str]:
    """The lemmas that a match can start with."""
    found: set[str] = set()
    for node in nodes:
        if isinstance(node, _Atom):
            return found | {node.lemma}
        if node:
            found.update(*map(_openers, node.options))
            if not node.optional:
                break
    return found


def _match(nodes: Sequence[_Node], passage: Passage, at: int, used: Used) -> Iterator[Used]:
    if not nodes:
        yield used
        return
    node, words = nodes[0], passage.words
    if node is None:
        for index in range(at, min(at + MAX_GAP + 1, len(words))):
            yield from _match(nodes[1:], passage, index, used)
            if index in passage.barriers:
                return
    elif isinstance(node, _Group):
        for option in node.options:
            head = option[0]
            if not isinstance(head, _Atom) or head.lemma in passage.places:
                yield from _match((*option, *nodes[1:]), passage, at, used)
        if node.optional:
            yield from _match(nodes[1:], passage, at, used)
    else:
        for index in range(at, min(at + 3, len(words))):
            if node.fits(passage, index):
                yield from _match(nodes[1:], passage, index + 1, (*used, index))
            if not used or words[index].low not in _SKIPPED:
                return


class Phrase:
    __slots__ = ("needs", "nodes", "openers")

    def __init__(self, nodes: tuple[_Node, ...]) -> None:
        self.nodes = nodes
        self.openers = _openers(nodes)
        self.needs = [
            _openers([node]) for node in nodes if node and not (isinstance(node, _Group) and node.optional)
        ]
        if not self.needs or nodes[0] is None or nodes[-1] is None:
            raise ValueError("a phrase needs a word that is not optional, and no gap at either end")

    def find(self, passage: Passage) -> list[Used]:
        """For each place where the phrase starts, the words of its fullest match."""
        places = passage.places
        for need in self.needs:
            if places.keys().isdisjoint(need):
                return []
        starts = sorted(index for opener in places.keys() & self.openers for index in places[opener])
        matches = (max(_match(self.nodes, passage, at, ()), key=len, default=()) for at in starts)
        return [used for used in matches if used]


def find_all(phrases: Sequence[Phrase], passage: Passage) -> list[Used]:
    return [used for phrase in phrases for used in phrase.find(passage)]


@lru_cache(maxsize=1 << 14)
def _word_node(piece: str) -> _Node:
    if piece == "...":
        return None
    mark = piece[0] if piece[0] in "~^=&" and piece[1:2].isalpha() else ""
    words = literal_words(re.sub(r"\\(.)", r"\1", piece[len(mark) :]))
    if not words:
        raise ValueError(f"{piece!r} is not a word")
    atoms = tuple(_Atom(w.low, lemma(w.low), mark if w is words[0] else "") for w in words)
    return atoms[0] if len(atoms) == 1 else _Group((atoms,))


class PhraseReader:
    """Compiles phrase text. `sets` are the named alternatives that `$name` stands for."""

    def __init__(self, sets: Mapping[str, str]) -> None:
        self._sets: dict[str, _Group] = {}
        for name, text in sets.items():
            self._sets[name] = _Group(tuple(phrase.nodes for phrase in self.read(text)))

    def read(self, text: str) -> tuple[Phrase, ...]:
        pieces = [*reversed(_PIECE.findall(text))]
        phrases = []
        try:
            while pieces:
                if nodes := self._sequence(pieces, nested=False):
                    phrases.append(Phrase(nodes))
                if pieces and pieces.pop() != ";":
                    raise ValueError("a bracket is closed but never opened")
        except ValueError as error:
            raise ValueError(f"in {text!r}: {error}") from None
        return tuple(phrases)

    def _sequence(self, pieces: list[str], *, nested: bool) -> tuple[_Node, ...]:
        """Outside brackets `|` is between single words. Inside, it is between whole options."""
        nodes: list[_Node] = []
        while pieces and pieces[-1] not in (";", ")", ")?") and not (nested and pieces[-1] == "|"):
            if pieces[-1].isspace():
                pieces.pop()
                continue
            options = [self._item(pieces)]
            while not nested and len(pieces) > 1 and pieces[-1] == "|":
                pieces.pop()
                options.append(self._item(pieces))
            optional = bool(pieces) and pieces[-1] == "?" and bool(pieces.pop())
            plain = len(options) == 1 and not optional
            nodes.append(options[0] if plain else _Group(tuple((option,) for option in options), optional))
        return tuple(nodes)

    def _item(self, pieces: list[str]) -> _Node:
        piece = pieces.pop()
        if piece == "(":
            options = [self._sequence(pieces, nested=True)]
            while pieces and pieces[-1] == "|":
                pieces.pop()
                options.append(self._sequence(pieces, nested=True))
            if not pieces or pieces[-1] == ";" or not all(options):
                raise ValueError("a bracket is not closed, or has an empty option")
            return _Group(tuple(options), optional=pieces.pop() == ")?")
        if piece.isspace() or piece in ("|", "?", ";", ")", ")?"):
            raise ValueError(f"a word is missing before {piece!r}")
        if piece[0] == "$" and piece[1:2].isalpha():
            if piece[1:] not in self._sets:
                raise ValueError(f"no set of words is named {piece}")
            return self._sets[piece[1:]]
        return _word_node(piece)


class PhraseIndex(Generic[Tag]):
    """Many phrases, each filed under its most telling word, so that few are tried on a sentence."""

    def __init__(self) -> None:
        self._by_lemma: defaultdict[str, list[tuple[int, Phrase, Tag]]] = defaultdict(list)
        self._count = 0

    def add(self, phrases: Sequence[Phrase], tag: Tag) -> None:
        for phrase in phrases:
            self._count += 1
            for key in max(phrase.needs, key=lambda need: min(map(len, need)) - len(need) / 2):
                self._by_lemma[key].append((self._count, phrase, tag))

    def find(self, passage: Passage) -> list[tuple[Tag, Used]]:
        filed = self._by_lemma
        candidates = {row[0]: row for key in passage.places if key in filed for row in filed[key]}
        return [(tag, used) for _, phrase, tag in candidates.values() for used in phrase.find(passage)]
