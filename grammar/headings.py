"""Whether a heading names a topic, which limits nothing, or a case, which limits every rule below it."""

import re
from functools import lru_cache
from typing import NamedTuple

from grammar.facets import find_signs
from grammar.lexicon import EMPTY_WORDS, lemma, word_class
from grammar.phrases import passage_of

_TOPICS = frozenset(map(lemma, word_class("topics") | word_class("sections"))) | EMPTY_WORDS
_MAX_CASE_WORDS = 6
_CASE = re.compile(
    r"^\W*(?:before|after|old|new|existing|web|browser|client|server|internal|external|public|generated|admin)"
    r"(?:.side)?(?: code| projects?| apps?| files?| tools?)?\W*$"
    r"|(?<![\w-])only\W*$|^\W*only (?:in|on|for)\b"
    r"|(?<![\w/])(?:packages|apps|services|src|libs?|crates|cmd|internal|modules|tests?|docs)/|\w/(?:\*|\W*$)"
    r"|^\W*(?:service|app|project|team|package|module|client|customer|repo|case|scenario) [a-z]\W*$",
    re.I,
)


class Heading(NamedTuple):
    unread: frozenset[str]
    """Its words that neither name a plain topic nor became a limit."""
    is_case: bool


@lru_cache(maxsize=1 << 12)
def read_heading(title: str, facets: frozenset[str] = frozenset()) -> Heading:
    """`facets` are those on which the title was taken as a limit."""
    passage = passage_of(title)
    signs = [used for sign, used in find_signs(passage) if sign.facet in facets and not sign.hint]
    known = set[int]().union(*signs)
    words = [word.lemma for index, word in enumerate(passage.words) if index not in known]
    words = [word for word in words if word[0].isalpha()]
    unread = frozenset(words) - _TOPICS
    is_case = len(words) <= _MAX_CASE_WORDS and (
        not unread.isdisjoint(word_class("cases"))
        or (bool(unread) and unread <= word_class("places"))
        or (len(unread) > 1 and len(words) < 4 and words[-1] in word_class("components"))
        or (bool(_CASE.search(title)) and bool(unread or not signs))
    )
    return Heading(unread, is_case)


def are_topics(titles: tuple[str, ...]) -> bool:
    return not any(heading.unread or heading.is_case for heading in map(read_heading, titles))
