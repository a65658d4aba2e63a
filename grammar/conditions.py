"""The limits that a clause's own conditions and exceptions put on it."""

from grammar.clauses import Clause, Part
from grammar.sentence import Sentence
from grammar.words import spell
from solver.terms import Limit

WHEN = "when"
ASKED = "the user asks or agrees"


def free_condition(words: str, *, negated: bool = False, inherited: bool = False) -> Limit:
    """A condition that is kept in the author's words, and of which the solver knows nothing more."""
    values = (words.lower(),)
    return Limit(dimension="condition", facet=WHEN, values=values, negated=negated, inherited=inherited)


def clause_limits(sentence: Sentence, clause: Clause, explained: set[int]) -> tuple[list[Limit], set[int]]:
    """The limits, and the words that they account for."""
    limits = [free_condition(ASKED, negated=True)] * clause.needs_consent
    accounted: set[int] = set()
    for part in clause.parts:
        if not _narrows(clause, part):
            continue
        accounted.update(part.words)
        negated = part.role in ("UNLESS", "WITHOUT") or (clause.restricted and part.role in ("IF", "AFTER"))
        if part.consent:
            limits.append(free_condition(ASKED, negated=negated))
        elif any(index not in explained and sentence.is_content(index) for index in part.words):
            shown = part.words if part.role in ("IF", "UNLESS") else [*part.link, *part.words]
            limits.append(free_condition(spell([sentence.words[i] for i in shown], sentence.text), negated=negated))
    return list(dict.fromkeys(limits)), accounted


def _narrows(clause: Clause, part: Part) -> bool:
    if part.role in ("IF", "UNLESS", "SETTING", "RELATIVE") or (part.role == "AFTER" and part.consent):
        return True
    if part.role == "PURPOSE":
        return part.fronted or clause.negated
    # A duty that is due at some moment is still a duty. A ban for some moment is a smaller ban.
    return clause.negated and part.role in ("BEFORE", "AFTER", "WITHOUT")
