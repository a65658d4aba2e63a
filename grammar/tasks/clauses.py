"""A task as a list of clauses."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import dropwhile, groupby
from typing import Any, Literal, cast

from lark import Lark, Token, Tree
from lark.lexer import Lexer

from grammar.tasks.cues import Cue, find_cues
from grammar.tasks.lexicon import EFFECT_OF, PREPOSITIONS, VERBS
from grammar.tasks.literals import destination_in, mask

Kind = Literal[
    "request", "wish", "question", "premise", "sequel", "constraint", "prohibition", "courtesy", "statement"
]
Link = Literal["then", "also", "and", "none"]

_ITEM = r"[ \t]*(?:[-*+•]|\#{1,6}|(?P<number>(?:[Ss]tep )?\d{1,2}[.):]))[ \t]+"
_ABBREVIATIONS = "".join(
    rf"(?<!\b{re.escape(short)})" for short in ("e.g", "i.e", "vs", "Dr", "Mr", "Mrs", "Ms", "St", "No")
)
_TIMED_DEED = re.compile(
    r"(?:after|before|prior to) (?:you |(?=\w+ing\b))(?!have\b|are\b)(\w+)", re.IGNORECASE
)
_BOUNDARY = re.compile(
    rf"(?:\A|\n){_ITEM}|{_ABBREVIATIONS}(?<!\b[A-Z])[.?!]+(?=\s|\Z)"
    r"(?! [a-z]{2,}ed\b)(?:(?<![ap]\.m\.)|(?! [a-z]))"
    r"|[。？！]|\n(?![ \t]*[a-z])|\s(?:->|→)\s"
)


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    """Without "then", "could you" and the like."""
    kind: Kind
    link: Link
    """How it follows the clause before it."""
    sentence: int
    verb: str = ""
    parts: tuple[str, ...] = ()
    """The things that it lists, each with the verb: "get the reviews", "get the price"."""

    @property
    def asks(self) -> bool:
        return self.kind in ("request", "wish", "question")


class _CueLexer(Lexer):
    def __init__(self, _: object) -> None:
        pass

    def lex(self, cues: list[Cue]) -> Iterator[Token]:  # type: ignore[override]
        return (Token(cue.kind, cue.word, cue.start, end_pos=cue.end) for cue in cues)


@cache
def _parser() -> Lark:
    return Lark.open("task.lark", rel_to=__file__, parser="lalr", lexer=_CueLexer)


def read_task(task: str, verbs: Container[str] = ()) -> list[Clause]:
    """In the order in which they are to be done, which "before" and "after" can change."""
    clauses: list[Clause] = []
    masked = mask(task)
    for number, (start, end, numbered) in enumerate(_sentences(masked)):
        if cues := find_cues(masked[start:end], verbs):
            trees = cast(list[Tree[Token]], _parser().parse(cast(Any, cues)).children[::2])
            read = (_clause(tree, task[start:end], number, numbered) for tree in trees)
            clauses += _in_time_order([clause for clause in read if clause])
    return clauses


def _sentences(masked: str) -> Iterator[tuple[int, int, bool]]:
    start, numbered = 0, False
    for boundary in _BOUNDARY.finditer(masked):
        yield start, boundary.start(), numbered
        start, numbered = boundary.end(), bool(boundary["number"]) or boundary[0].strip() in ("->", "→")
    yield start, len(masked), numbered


def _clause(tree: Tree[Token], sentence: str, number: int, numbered: bool) -> Clause | None:
    body = tree.children[-1]
    if not isinstance(body, Tree):
        return None
    leads = {lead.type for lead in tree.children if isinstance(lead, Token)}
    tokens = cast(list[Token], body.children)
    kind = cast(Kind, str(body.data))
    if kind == "statement" and any(token.type == "MODAL" for token in tokens):
        kind = "constraint"
    if kind == "statement" and numbered:
        kind = "request"
    if kind == "constraint" and any(token.type == "NEVER" for token in tokens):
        kind = "prohibition"

    def words(run: list[Token]) -> str:
        return " ".join(sentence[run[0].start_pos : run[-1].end_pos].split())

    if not any(character.isalnum() for character in words(tokens)):
        return None
    link: Link = "also" if "ALSO" in leads else "and" if leads & {"AND", "COMMA"} else "none"
    if "THEN" in leads or numbered:
        link = "then"
    verb = str(tokens[0]) if kind == "request" and tokens[0].type == "VERB" else ""
    parts = tuple(" ".join(words(run) for run in part if run) for part in _parts(tokens, bool(verb)))
    if EFFECT_OF.get(verb) == "create" and (path := destination_in(words(tokens))):
        parts += (f"write it to {path}",)
    return Clause(words(tokens), kind, link, number, verb, parts)


def _parts(tokens: list[Token], has_verb: bool) -> list[tuple[list[Token], ...]]:
    """Listed things share the verb, and bare ones the last one's complement: "reviews and price of X"."""
    runs = [list(run) for joins, run in groupby(tokens, lambda x: x.type in ("AND", "COMMA")) if not joins]
    if len(runs) < 2:
        return []
    parts: list[tuple[list[Token], ...]] = []
    complement: list[Token] = []
    for run in reversed(runs):
        own = list(dropwhile(lambda token: token not in PREPOSITIONS, run[1:]))
        parts.append((tokens[:1] if has_verb and run is not runs[0] else [], run, [] if own else complement))
        complement = own or complement
    return parts[::-1]


def _in_time_order(clauses: list[Clause]) -> list[Clause]:
    """Both "deploy after testing" and "before deploying, test" are two requests, with testing first."""
    for position in range(1, len(clauses)):
        first, second = clauses[position - 1 : position + 1]
        afterthought = position == len(clauses) - 1 and second.text.lower().startswith("after ")
        if (first.kind == "sequel" and position == 1) or (afterthought and second.link == "none"):
            pair = replace(_as_deed(second), link=first.link), replace(_as_deed(first), link="then")
            clauses[position - 1 : position + 1] = pair
        elif first.kind == "premise" or second.kind == "sequel":
            # Later in a task, "after creating it" only recalls a step that was already asked for.
            if first.sentence == 0:
                clauses[position - 1] = _as_deed(first)
            clauses[position] = replace(_as_deed(second), link="then")
    return clauses


def _as_deed(clause: Clause) -> Clause:
    found = _TIMED_DEED.match(clause.text)
    if not found:
        return clause
    word = found[1].lower()
    stems = (word, word[:-3], f"{word[:-3]}e", word[:-4])
    verb = next((stem for stem in stems if stem in VERBS), word)
    return replace(clause, kind="request", verb=verb, text=verb + clause.text[found.end() :])
