"""The limits that a clause's own conditions and exceptions put on it."""

import re

from grammar.clauses import Clause, Part
from grammar.facets import Sign, find_signs
from grammar.lexicon import ASKED, CASE, CONJUNCTIONS, PREPOSITIONS, WHEN, word_class
from grammar.phrases import Used
from grammar.sentence import Sentence
from grammar.words import spell
from solver.terms import LANGUAGE, Limit

_PLACING = frozenset({"in", "for", "during", "within", "inside", "on"})
_HOLDERS = frozenset({"file", "source", "script", "program"})
_WRITTEN = frozenset({"line", "code", "string", "comment", "keyword", "identifier", "indentation"})
_NO_NOUN = PREPOSITIONS | CONJUNCTIONS | {".", "only"}


def free_condition(words: str, *, negated: bool = False, inherited: bool = False) -> Limit:
    """A condition that is kept in the author's words, and of which the solver knows nothing more."""
    values = (words.lower(),)
    return Limit(dimension="condition", facet=WHEN, values=values, negated=negated, inherited=inherited)


def case_condition(title: str) -> Limit:
    """The case that a heading, a label or a table's row names."""
    return free_condition(f"{CASE} {re.sub(r'[*`]', '', title).strip(' :')}", inherited=True)


def clause_limits(sentence: Sentence, clause: Clause, explained: set[int]) -> list[Limit]:
    limits = [free_condition(ASKED, negated=True)] * clause.needs_consent
    for part in clause.parts:
        if not _narrows(clause, part):
            continue
        negated = part.role in ("UNLESS", "WITHOUT") or (clause.restricted and part.role in ("IF", "AFTER"))
        if part.consent:
            limits.append(free_condition(ASKED, negated=negated))
        elif any(_tells(sentence, index) for index in part.words if index not in explained):
            shown = part.words if part.role in ("IF", "UNLESS") else [*part.link, *part.words]
            limits.append(
                free_condition(spell([sentence.words[i] for i in shown], sentence.text), negated=negated)
            )
    return list(dict.fromkeys(limits))


def _tells(sentence: Sentence, index: int) -> bool:
    return sentence.is_content(index) and sentence.words[index].lemma not in word_class("everywhere")


def _narrows(clause: Clause, part: Part) -> bool:
    if part.role in ("IF", "UNLESS", "SETTING") or (part.role == "AFTER" and part.consent):
        return True
    if part.role == "PURPOSE":
        return part.fronted or clause.negated
    # A duty that is due at some moment is still a duty. A ban for some moment is a smaller ban.
    return clause.negated and part.role in ("BEFORE", "AFTER", "WITHOUT", "RELATIVE")


def scope_signs(sentence: Sentence) -> list[tuple[Sign, Used]]:
    """The languages, phases and kinds of thing that a sentence limits itself to."""
    found = []
    for sign, used in find_signs(sentence.passage):
        if sign.hint or used[-1] not in sentence.home or sentence.plain[used[0] - 1] in ("after", "before"):
            continue
        clause, part = sentence.home[used[-1]]
        opener = sentence.plain[sentence.chunk[used[-1]]]
        if part.role in ("LABEL", "SETTING") or (part.role == "IF" and sign.facet != LANGUAGE):
            counts = not clause.restricted and not any(sentence.plain[index] == "not" for index in part.words)
        elif part is not clause.main and part.role != "CONTRAST":
            counts = False
        elif sign.facet == LANGUAGE:
            # "Indent Go code" and "in Python" narrow a rule. "Use Python" does not.
            modifies = used[-1] + 1 in part.words and sentence.plain[used[-1] + 1] not in _NO_NOUN
            # "Markdown lines" are in Markdown. "CSS modules" are a tool.
            written = modifies and sentence.words[used[-1] + 1].lemma in _WRITTEN
            counts = opener in _PLACING or written or (modifies and (sign.named or len(used) > 1))
        else:
            counts = opener in _PLACING and "only" not in sentence.plain
        if counts and not (sentence.words[used[0]].low == "go" and used[0] in sentence.verbs):
            holder = used[-1] + 1 in part.words and sentence.words[used[-1] + 1].lemma in _HOLDERS
            found.append((sign, used + (used[-1] + 1,) * holder))
    return found
