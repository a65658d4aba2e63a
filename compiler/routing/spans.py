"""The stretches of a task that could each be one step."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log, log1p
from typing import Literal

from compiler.routing.words import terms
from grammar.tasks.clauses import Clause
from grammar.tasks.lexicon import EFFECT_OF, PRONOUNS
from grammar.tasks.literals import gist, mask, values_in

MAX_SPANS = 60
_MANY_CLAUSES = 16


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    clause: int
    shape: Literal["clause", "part", "task"]
    verb: str = ""


def spans_of(clauses: Sequence[Clause]) -> list[Span]:
    """Each clause, and each thing that a request lists. A long task keeps its requests first."""
    useful = [
        (n, c) for n, c in enumerate(clauses) if c.kind not in ("courtesy", "prohibition") and gist(c.text)
    ]
    useful.sort(key=lambda pair: (not pair[1].asks, len(pair[1].text.split()) < 4))
    whole = [Span(clause.text, n, "clause", clause.verb) for n, clause in useful]
    parts = [Span(part, n, "part", c.verb) for n, c in useful if c.asks for part in c.parts]
    return sorted((whole + parts)[:MAX_SPANS], key=lambda span: span.clause)


def passages(clauses: Sequence[Clause]) -> list[int]:
    """For each clause, the request that it belongs to: the one before it, unless it leads up to the next."""
    current = next((n for n, clause in enumerate(clauses) if clause.asks), 0)
    owners = []
    for n, clause in enumerate(clauses):
        if clause.asks:
            current = n
        elif clause.link in ("then", "also") or clause.kind == "premise":
            following = next((m for m in range(n, len(clauses)) if clauses[m].asks), None)
            current = following if following is not None else current if clause.kind == "premise" else n
        owners.append(current)
    return owners


def cues(span: Span, clauses: Sequence[Clause]) -> dict[str, float]:
    """What the wording alone says of whether the span is a step."""
    clause, plain = clauses[span.clause], mask(span.text).lower()
    own = {
        "is_part": span.shape == "part",
        "is_request": clause.kind == "request",
        "is_question": clause.kind == "question",
        "is_wish": clause.kind == "wish",
        "is_linked": clause.link in ("then", "also"),
        "is_preamble": span.clause == 0 and len(clauses) > 2 and clauses[1].sentence > clause.sentence,
        "has_values": bool(values_in(span.text)),
        "refers_back": not PRONOUNS.isdisjoint(plain.split()) or len(terms(plain)) <= 2,
        "only_reads": EFFECT_OF.get(span.verb, "read") == "read",
        "length": log1p(len(plain.split())) / 3,
    }
    is_task = span.shape == "task"
    return {
        **(dict.fromkeys(own, 0.0) if is_task else own),
        "is_task": is_task,
        "clauses": log(min(len(clauses), _MANY_CLAUSES)) / 2,
    }
