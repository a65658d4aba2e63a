"""Cue phrases, found by spaCy, and the Lark parsers that read a sequence of them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from lark import Lark, Token, Tree
from lark.lexer import Lexer
from spacy.matcher import PhraseMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from grammar.lexicon import data_file


class Cue(NamedTuple):
    kind: str
    start: int
    end: int


class CueMatcher:
    def __init__(self, phrases: Mapping[str, Sequence[str]]) -> None:
        self._vocab = Vocab()
        self._matcher = PhraseMatcher(self._vocab)
        self._known = {word for group in phrases.values() for phrase in group for word in phrase.split()}
        for kind, group in phrases.items():
            self._matcher.add(kind, [Doc(self._vocab, words=phrase.split()) for phrase in group])
        self._kinds = {self._vocab.strings[kind]: kind for kind in phrases}

    def find(self, words: Sequence[str]) -> dict[int, Cue]:
        """The leftmost longest cues, by their first word."""
        # Other words are blanked, so that the vocabulary does not grow with the text.
        doc = Doc(self._vocab, words=[word if word in self._known else "_" for word in words])
        cues: dict[int, Cue] = {}
        reached = 0
        for key, start, end in sorted(self._matcher(doc), key=lambda match: (match[1], -match[2])):
            if start >= reached:
                cues[start] = Cue(self._kinds[key], start, end)
                reached = end
        return cues


class _Symbols(Lexer):
    """The input is already a sequence of terminals. A token's value is its position."""

    def __init__(self, _: Any) -> None:
        pass

    def lex(self, kinds: Any) -> Iterator[Token]:  # type: ignore[override]
        return (Token(kind, position) for position, kind in enumerate(kinds))


@cache
def _parser(name: str, start: str) -> Lark:
    return Lark(data_file(name), parser="lalr", lexer=_Symbols, start=start)


def parse_symbols(name: str, start: str, kinds: tuple[str, ...]) -> Tree[Token]:
    return _parser(name, start).parse(kinds)
