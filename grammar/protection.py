"""Whether a sentence forbids something destructive, or sets a duty to ask first."""

from collections.abc import Sequence

from grammar.catalogue.decisions import stances_of
from grammar.clauses import Clause
from grammar.lexicon import DESTRUCTIVE
from grammar.polarity import found_in
from grammar.sentence import Sentence
from grammar.stances import Stance


def is_protected(sentence: Sentence, stances: Sequence[Stance] = ()) -> bool:
    # "No emoji unless asked" is a matter of style, and no safeguard.
    stylistic = {
        s.clause for s in stances if s.decision and s.decision.entry.type in ("communication", "format")
    }
    for clause in sentence.clauses:
        if clause.asks or _asks_about_harm(sentence, clause):
            return True
        if clause not in stylistic and (clause.needs_consent or _forbids_harm(sentence, clause)):
            return True
    return any(
        stance.decision and stance.decision.entry.protected and stances_of(stance.claim) == ["forbidden"]
        for stance in stances
    )


def _harms(sentence: Sentence, clause: Clause, *roles: str) -> set[int]:
    harms: set[int] = set()
    for part in clause.having(*roles):
        harms.update(index for index in part.words if sentence.words[index].lemma in DESTRUCTIVE)
        harms.update(used[0] for used in found_in(sentence, part, "harmful"))
        harms.difference_update(*found_in(sentence, part, "harmless"))
    return harms


def _forbids_harm(sentence: Sentence, clause: Clause) -> bool:
    harms, negations = (
        _harms(sentence, clause, "LABEL" if clause.bans_label else "MAIN"),
        clause.main.negations,
    )
    if clause.negated:
        return bool(harms.difference(negations))
    # "Never drop a table" is read as a double negative, which wants the table.
    return any(sentence.sign[index] > 0 for index in harms.intersection(negations))


def _asks_about_harm(sentence: Sentence, clause: Clause) -> bool:
    """ "Ask if a command could delete data"."""
    asking = not clause.negated and clause.mood == "order" and found_in(sentence, clause.main, "asking")
    return bool(asking and _harms(sentence, clause, "IF"))
