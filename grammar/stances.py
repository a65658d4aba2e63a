"""What the readers of a sentence share: its surroundings, and a claim with the words that made it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from grammar.catalogue.decisions import Decision
from grammar.clauses import Clause
from grammar.lexicon import (
    AUXILIARIES,
    CONJUNCTIONS,
    DETERMINERS,
    NEGATIVE_VERBS,
    PREPOSITIONS,
    USE_VERBS,
    word_class,
)
from grammar.phrases import Phrase, passage_of
from grammar.sentence import Sentence
from solver.terms import Claim

_INSTRUMENTAL = frozenset({"with", "using", "via", "through", "in", "into", "on", "as", "by", "under", ":"})
_PLACING = frozenset({"for", "in", "on", "during", "within", "inside", "outside", "under", "between", "of"})
_ASIDE = frozenset({"for", "of", "from", "about", "between", "against"})


@dataclass(frozen=True, slots=True)
class Context:
    near: tuple[str, ...] = ()
    """The item's label, its lead-in and its own heading, nearest first."""
    far: tuple[str, ...] = ()
    """The outer headings, the description and the name."""
    languages: frozenset[str] = frozenset()
    faulting: bool = False
    """It stands in a list of faults, where an item's title names the fault and not the rule."""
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
    tolerated: frozenset[int] = frozenset()
    """Explained words that still say something of their own, which removing the rule would lose."""


def mentions(phrases: Sequence[Phrase], texts: Iterable[str]) -> bool:
    return any(phrase.find(passage_of(text)) for text in texts for phrase in phrases)


def leftovers(
    sentence: Sentence, used: Iterable[int], explained: set[int]
) -> tuple[list[int], list[list[int]]]:
    """The unexplained words right beside a phrase, and the unexplained subject and "for X" around it."""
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
            reason = opener == "for" and sentence.plain[indices[0] + 1] in word_class("comparatives")
            # "With typed clauses" adds to a duty. It is a ban that any further word makes smaller.
            narrows = opener in _PLACING or (opener in PREPOSITIONS and clause.negated)
            qualifying = narrows and not reason
        elif key != min(chunks) and (opener not in CONJUNCTIONS or _starts_order(sentence, indices)):
            qualifying = False
        left = [index for index in indices if index not in explained and sentence.is_content(index)]
        if key in own:
            beside += left
        elif left and qualifying:
            qualifiers.append(indices)
    return beside, qualifiers


def _starts_order(sentence: Sentence, chunk: list[int]) -> bool:
    """ "... and update the docs" is a second order, and no part of the qualifier before it."""
    return len(chunk) > 2 and sentence.plain[chunk[0]] == "and" and sentence.plain[chunk[2]] in DETERMINERS


def endorsement(
    sentence: Sentence, used: Sequence[int], explained: set[int], *, adjective: bool
) -> Literal["chosen", "handled", "mentioned"]:
    """Whether a rule is for or against a thing ("Use enums"), does something to it ("Document enums"),
    or only names it ("Use PascalCase for enums", "Enums must be documented")."""
    clause, part = sentence.home[used[0]]
    plain, verb = sentence.plain, clause.verb
    if part is not clause.main or any(index in sentence.verbs for index in used):
        return "chosen"
    first = min(index for index in used if index in part.words)
    opener = next((i for i in reversed(part.words) if i < first and plain[i] in PREPOSITIONS), None)
    rest = [index for index in part.words if index not in explained and sentence.is_content(index)]
    if not rest:
        return "chosen"
    unwanted = sentence.sign[first] < 0
    if opener is not None and (unwanted or plain[opener] in _ASIDE) and any(index < opener for index in rest):
        # "Use swift-log for structured logging" wants that too.
        served = plain[opener] == "for" and len(set(used)) > 1 and not unwanted
        return "handled" if adjective or served else "mentioned"
    finite = next((index for index in part.words if plain[index] in AUXILIARIES), verb)
    if clause.mood in ("modal", "statement") and finite is not None and max(used) < finite:
        return "mentioned" if any(index > finite for index in rest) and sentence.sign[first] > 0 else "chosen"
    if (
        verb is None
        or verb in explained
        or adjective
        or sentence.words[verb].lemma in USE_VERBS | NEGATIVE_VERBS
    ):
        return "chosen"
    if opener is not None and plain[opener] in _INSTRUMENTAL and sentence.sign[first] > 0:
        return "chosen"
    return "handled"
