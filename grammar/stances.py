"""What the readers of a sentence share: its surroundings, and a claim with the words that made it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from grammar.catalogue.decisions import Decision
from grammar.clauses import Clause
from grammar.lexicon import AUXILIARIES, CONJUNCTIONS, PREPOSITIONS
from grammar.phrases import Phrase, passage_of
from grammar.sentence import Sentence
from solver.terms import Claim


@dataclass(frozen=True, slots=True)
class Context:
    near: tuple[str, ...] = ()
    """The item's label, its lead-in and its own heading, nearest first."""
    far: tuple[str, ...] = ()
    """The outer headings, the description and the name."""
    languages: frozenset[str] = frozenset()
    scoped: bool = True
    """False turns the reading of scope off."""


@dataclass(slots=True)
class Stance:
    claim: Claim
    clause: Clause
    explained: set[int]
    """The words that the claim accounts for."""
    qualifiers: list[list[int]] = field(default_factory=list)
    """Runs of words that narrow it in a way that was not understood."""
    decision: Decision | None = None
    used: tuple[int, ...] = ()
    """The words that name the value."""


def mentions(phrases: Sequence[Phrase], texts: Iterable[str]) -> bool:
    return any(phrase.find(passage_of(text)) for text in texts for phrase in phrases)


def leftovers(
    sentence: Sentence, used: Iterable[int], explained: set[int]
) -> tuple[list[int], list[list[int]]]:
    """The unexplained words right beside a phrase, and the unexplained subject and "for X" phrases around it."""
    own = {sentence.chunk[index] for index in used if index in sentence.home}
    clause, part = sentence.home[next(index for index in used if index in sentence.home)]
    chunks: dict[int, list[int]] = {}
    for index in part.words if part is clause.main else (*clause.main.words, *part.words):
        chunks.setdefault(sentence.chunk[index], []).append(index)
    beside: list[int] = []
    qualifiers: list[list[int]] = []
    qualifying = clause.mood in ("modal", "statement")
    for key, indices in chunks.items():
        opener = sentence.plain[indices[0]]
        if opener in PREPOSITIONS or opener in AUXILIARIES or indices[0] == clause.verb:
            qualifying = opener in PREPOSITIONS
        elif opener not in CONJUNCTIONS and key != min(chunks):
            qualifying = False
        left = [index for index in indices if index not in explained and sentence.is_content(index)]
        if key in own:
            beside += left
        elif left and qualifying:
            qualifiers.append(indices)
    return beside, qualifiers
