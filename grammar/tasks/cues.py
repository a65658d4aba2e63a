"""Turns a sentence into the cues that task.lark reads."""

from collections.abc import Callable, Container
from dataclasses import dataclass, replace
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING

from grammar.tasks.lexicon import (
    ALSO_NOUNS,
    CUES,
    DETERMINERS,
    NEVER_VERBS,
    NOUN_FOLLOWERS,
    OBJECT_OPENERS,
    VERBS,
)

if TYPE_CHECKING:
    from spacy.matcher import PhraseMatcher
    from spacy.tokens import Doc

_CONNECTORS = {"AND", "COMMA"}
_LEADS = {"THEN", "ALSO", "FRAME", "COMMA", "AND"}
_LOOKAHEAD = 10
_vocabulary_lock = Lock()


@dataclass(frozen=True, slots=True)
class Cue:
    kind: str
    word: str
    start: int
    end: int


@cache
def _tools() -> "tuple[Callable[[str], Doc], PhraseMatcher]":
    import spacy
    from spacy.matcher import PhraseMatcher

    english = spacy.blank("en")
    matcher = PhraseMatcher(english.vocab, attr="LOWER")
    for kind, phrases in CUES.items():
        matcher.add(kind, [english.make_doc(phrase) for phrase in phrases])
    return english.make_doc, matcher


def find_cues(sentence: str, verbs: Container[str]) -> list[Cue]:
    """`verbs` are more words to read as verbs: those that the library's own skills begin with."""
    with _vocabulary_lock:
        tokenizer, matcher = _tools()
        doc = tokenizer(sentence)
        longest = {
            start: (doc.vocab.strings[kind], end)
            for kind, start, end in sorted(matcher(doc), key=lambda found: found[2])
        }
        tokens = [(token.lower_, token.idx, token.idx + len(token)) for token in doc]
    cues, position = [], 0
    while position < len(tokens):
        word, start, _ = tokens[position]
        is_verb = word in VERBS or word in verbs
        kind, position = longest.get(position, ("VERB" if is_verb else "WORD", position + 1))
        if word.strip(" \t\n*_#>"):
            cues.append(Cue(kind, word, start, tokens[position - 1][2]))
    return _mark_joins(cues)


def _mark_joins(cues: list[Cue]) -> list[Cue]:
    """A comma or an "and" joins two clauses if a new request follows it, and two things otherwise."""
    cues = [replace(cue, kind="VERB") if _acts_as_verb(cues, n) else cue for n, cue in enumerate(cues)]
    marked: list[Cue] = []
    head, depth = "", 0
    for position, cue in enumerate(cues):
        depth = max(0, depth + (cue.word == "(") - (cue.word == ")"))
        may_join = head and not depth and (cue.kind in _CONNECTORS or cue.word in ("then", "before", "after"))
        shares_object = (
            head == "VERB"
            and marked[-1].kind == "VERB"
            and (len(marked) == 1 or marked[-2].kind in _LEADS | {"JOIN"})
            and cue.word == "and"
        )
        if may_join and not shares_object and _opens_clause(cues[position : position + _LOOKAHEAD], head):
            marked.append(replace(cue, kind="JOIN", end=cue.start))
            head = ""
        if not head and cue.kind not in _LEADS:
            head = cue.kind
        marked.append(cue)
    return marked


def _acts_as_verb(cues: list[Cue], position: int) -> bool:
    """A word that no list has, going by its place: "please geocode", "then water my plants"."""
    cue, following = cues[position], "".join(each.word for each in cues[position + 1 : position + 2])
    before = cues[position - 1].kind if position else "THEN"
    if cue.kind != "WORD" or not cue.word.isalpha() or cue.word in NEVER_VERBS or before not in _LEADS:
        return False
    inflected = cue.word.endswith(("ing", "ed", "ly", "s")) and not cue.word.endswith("ss")
    return not inflected and (before == "FRAME" or following in DETERMINERS)


def _opens_clause(cues: list[Cue], current: str) -> bool:
    leads = 0
    while leads < len(cues) and cues[leads].kind in _LEADS:
        leads += 1
    if leads + 1 >= len(cues):
        return False
    head, following = cues[leads], cues[leads + 1]
    kinds = {cue.kind for cue in cues[:leads]}
    if "FRAME" in kinds or head.kind in ("WANT", "THANKS") or any(c.word == "then" for c in cues[:leads]):
        return True
    if head.word in ("before", "after"):
        return following.word.endswith("ing") or following.word in ("you", "i", "we")
    if head.kind in ("ASK", "LIMIT", "NEVER"):
        return head.word not in ("no", "only", "note", "without") and ("AND" in kinds or head.word != "which")
    if head.kind != "VERB" or (
        current == "NEVER" and not kinds & {"THEN", "ALSO"} and cues[0].word not in ("but", ";")
    ):
        return False  # a prohibition covers all that it lists: "do not delete, move or rename it"
    if following.word in OBJECT_OPENERS or current in ("GIVEN", "BEFORE") or kinds & {"THEN", "ALSO"}:
        return following.word != "of"
    if head.word in ALSO_NOUNS or head.word not in VERBS:
        return following.word in ("for", "to", "into", "about") and head.word not in ("date", "order")
    return following.word not in NOUN_FOLLOWERS
