"""Two rules whose scopes the solver cannot tell apart may still plainly be about different cases."""

import re
from functools import lru_cache

from compiler.ir.directives import Directive
from grammar.headings import read_heading
from grammar.lexicon import ASKED, CASE, CUES, EMPTY_WORDS, USE_VERBS, WHEN, word_class
from grammar.words import split_words
from solver.terms import Act

_CUE_WORDS = {phrase for phrases in CUES.values() for phrase in phrases}
_UNIVERSAL = re.compile(r"\b(?:all|every|always|each)\b", re.I)
_SECTION_WORDS = word_class("sections")


def are_different_cases(first: Directive, second: Directive, decision: str) -> bool:
    """Each is for a case of its own, or one is for a case and the other makes an exception."""
    (ours, our_exceptions), (theirs, their_exceptions) = _conditions(first), _conditions(second)
    if ours and theirs and 2 * len(ours & theirs) <= max(len(ours), len(theirs)):
        return True
    if (ours and their_exceptions) or (theirs and our_exceptions):
        return True
    # "Commit your work" can be obeyed beside "Never commit to main".
    narrow, wide = (first, second) if ours else (second, first)
    if bool(ours) != bool(theirs) and _forbids(narrow, decision) and not _UNIVERSAL.search(wide.text):
        case = ours or theirs
        if 2 * len(case.intersection(_lemmas(wide.text))) < len(case):
            return True
    return _are_siblings(first.headings[-1:], second.headings[-1:])


def may_be_different_cases(first: Directive, second: Directive) -> bool:
    """Each stands under a heading of its own that names a thing: "Published libraries" and "Applications"."""
    if first.standalone and second.standalone:
        return False
    titles = ["".join(directive.headings[-1:]) for directive in (first, second)]
    ours, theirs = (read_heading(title).unread for title in titles)
    said = {*_lemmas(first.text), *_lemmas(second.text)}
    named = bool(ours and theirs) and ours.isdisjoint(theirs) and said.isdisjoint(ours | theirs)
    return named and any(title.endswith("s") for title in titles)


def _forbids(directive: Directive, decision: str) -> bool:
    return any(isinstance(c, Act) and c.decision == decision and not c.required for c in directive.claims)


@lru_cache(maxsize=1 << 12)
def _lemmas(text: str) -> tuple[str, ...]:
    return tuple(
        word.lemma for word in split_words(text) if word.low.isalnum() and word.low not in EMPTY_WORDS
    )


def topic_words(text: str) -> set[str]:
    return set(_lemmas(text)) - USE_VERBS - _CUE_WORDS


def _conditions(directive: Directive) -> tuple[set[str], bool]:
    """The words of its free conditions, and whether it has an exception."""
    free = [limit for limit in directive.scope.limits if limit.facet == WHEN and limit.values != (ASKED,)]
    words = {
        word for limit in free if not limit.negated for word in _lemmas(limit.values[0].removeprefix(CASE))
    }
    return words, any(limit.negated for limit in free)


def _are_siblings(ours: tuple[str, ...], theirs: tuple[str, ...]) -> bool:
    """ "Line charts" and "Bar charts"."""
    first, second = (_lemmas(" ".join(heading)) for heading in (ours, theirs))
    if len(first) != 2 or len(second) != 2 or first[1] != second[1] or first[0] == second[0]:
        return False
    return _SECTION_WORDS.isdisjoint(first + second) and ours[0].endswith("s")
