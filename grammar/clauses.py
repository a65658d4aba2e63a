"""A sentence as clauses, each with a main part and the parts that qualify it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from lark import Token, Tree

from grammar.cues import parse_symbols
from grammar.symbols import Lexer

Mood = Literal["order", "modal", "statement", "fragment"]
Strength = Literal["must", "should", "may"]


@dataclass(slots=True, eq=False)
class Part:
    role: str
    """MAIN, LABEL, ASIDE, or the link that opens it in `clause.lark`."""
    link: range
    words: list[int]
    fronted: bool = False
    negations: list[int] = field(default_factory=list)
    consent: bool = False
    """It speaks of the user's asking or agreeing."""


@dataclass(slots=True, eq=False)
class Clause:
    parts: list[Part]
    main: Part
    opener: str = ""
    """The words that join it to the clause before."""
    mood: Mood = "fragment"
    strength: Strength = "must"
    verb: int | None = None
    negated: bool = False
    removes: bool = False
    """Its only negation is a verb such as "remove", which is an act as much as a ban."""
    bans_label: bool = False
    """ "Force push: never"."""
    restricted: bool = False
    """ "Only when X": what it names is forbidden everywhere else."""
    asks: bool = False
    """It sets a duty to get the user's agreement."""
    needs_consent: bool = False
    """What it names is forbidden unless the user asks or agrees."""

    def having(self, *roles: str) -> list[Part]:
        return [part for part in self.parts if part.role in roles]


# A role, the position of its link, the positions of its text, and whether it is fronted.
_Shape = tuple[str, int | None, tuple[int, ...], bool]


def _shapes(node: Tree[Token]) -> Iterator[_Shape]:
    if node.data == "label":
        yield "LABEL", None, (node.children[0].value,), False  # type: ignore[union-attr]
        return
    tokens = [child for child in node.children if isinstance(child, Token)]
    phrase, *tails = (child for child in node.children if isinstance(child, Tree))
    text = tuple(child.value for child in phrase.children if isinstance(child, Token))
    if node.data in ("core", "aside"):
        yield "MAIN" if node.data == "core" else "ASIDE", None, text, False
    else:
        link = tokens[node.data == "front"]
        yield link.type, link.value, text, node.data == "front"
    for inner in (*phrase.children, *tails):
        if isinstance(inner, Tree):
            yield from _shapes(inner)


@lru_cache(maxsize=1 << 14)
def _parse(kinds: tuple[str, ...]) -> list[tuple[int | None, list[_Shape]]]:
    """Sentences differ in their words far more than in their shape, so each shape is parsed once."""
    clauses = []
    joint = None
    for child in parse_symbols("clause.lark", "sentence", kinds).children:
        if isinstance(child, Token):
            joint = child.value
        else:
            nodes = (node for node in child.children if isinstance(node, Tree))
            clauses.append((joint, [shape for node in nodes for shape in _shapes(node)]))
    return clauses


def split_clauses(lexer: Lexer) -> list[Clause]:
    symbols = lexer.run()
    spans = [range(symbol.start, symbol.end) for symbol in symbols]
    clauses = []
    for joint, shapes in _parse(tuple(symbol.kind for symbol in symbols)):
        parts: list[Part] = []
        main = Part("MAIN", range(0), [])
        for role, link, texts, fronted in shapes:
            words = [index for text in texts for index in spans[text]]
            if role in ("MAIN", "RESUME"):
                main.words += words
                parts += [main] * (role == "MAIN")
            elif words or link is not None:
                parts.append(Part(role, range(0) if link is None else spans[link], words, fronted))
        opener = "" if joint is None else " ".join(lexer.plain[index] for index in spans[joint])
        clauses.append(Clause(parts, main, opener))
    return clauses
