"""The stretches of a task that could each be one step."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from compiler.routing.words import terms
from grammar.tasks.clauses import Clause
from grammar.tasks.lexicon import PRONOUNS
from grammar.tasks.literals import gist, mask

MAX_SPANS = 40


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    clause: int
    shape: Literal["clause", "part", "task"]
    verb: str = ""


def spans_of(clauses: Sequence[Clause]) -> list[Span]:
    """Each clause, and each thing that a request lists. A long task keeps its requests first."""
    useful = [(n, c) for n, c in enumerate(clauses) if c.kind != "courtesy" and gist(c.text)]
    useful.sort(key=lambda pair: (not pair[1].asks, len(pair[1].text.split()) < 4))
    whole = [Span(clause.text, n, "clause", clause.verb) for n, clause in useful]
    parts = [Span(part, n, "part", c.verb) for n, c in useful if c.asks for part in c.parts]
    return sorted((whole + parts)[:MAX_SPANS], key=lambda span: span.clause)


def refers_back(text: str) -> bool:
    """It has a pronoun, or too few words to stand alone: "show me the reviews"."""
    plain = mask(text).lower()
    return not PRONOUNS.isdisjoint(plain.split()) or len(terms(plain)) <= 2


def passages(clauses: Sequence[Clause]) -> list[int]:
    """For each clause, the request that it belongs to: the one before it, or else the first."""
    current = next((n for n, clause in enumerate(clauses) if clause.asks), 0)
    owners = []
    for n, clause in enumerate(clauses):
        if clause.asks:
            current = n
        elif clause.link in ("then", "also") or clause.kind == "premise":
            current = next((m for m in range(n, len(clauses)) if clauses[m].asks), current)
        owners.append(current)
    return owners
