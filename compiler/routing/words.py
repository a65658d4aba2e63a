"""Text as search terms."""

import re
from functools import lru_cache
from threading import Lock

import Stemmer

# Splits camelCase and snake_case. Chinese and Japanese have no spaces, so each character is a word.
_WORD = re.compile(
    r"[A-Z]{2,}s?(?![a-z])\d*|[A-Z]?[a-zß-ɏ]+\d*|[\u3040-\u30ff\u4e00-\u9fff]|[^\W\d_a-zA-Z]+|\d+[a-z]+"
)
_STOP = frozenset(
    """a an the and or but of for to in on at by with from into as is are was were be been being it its this
    that these those i me my we us our you your he she they them their his her do does did can could would
    should will shall may might must have has had not no if then than so such also please about e g eg etc
    s t m d ll re ve there here which what who whom whose where when how some any each via like want need
    help given specific specified particular certain""".split()  # noqa: SIM905
)
_SAME = {
    "info": "information",
    "identifier": "id",
    "ids": "id",
    "docs": "documentation",
    "repo": "repository",
}
_stemmer = Stemmer.Stemmer("english", 0)
_stemmer_lock = Lock()

words = _WORD.findall


@lru_cache(maxsize=1 << 16)
def term(word: str) -> str:
    """Empty for a word that says nothing."""
    lower = word.lower()
    if lower in _STOP:
        return ""
    with _stemmer_lock:
        return str(_stemmer.stemWord(_SAME.get(lower, lower)))


def terms(text: str) -> list[str]:
    return [found for found in map(term, words(text)) if found]


def spaced(name: str) -> str:
    """ "getUserID" as "get user id"."""
    return " ".join(words(name)).lower()
