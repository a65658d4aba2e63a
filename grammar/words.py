"""Inline Markdown to words."""

import re
from dataclasses import dataclass
from functools import lru_cache

from grammar.lexicon import lemma

CODE_SPAN = r"``[^\n]{1,300}?``|`[^`]{1,300}`"
QUOTATION = r"\"[^\"\n]{1,300}\"|“[^”]{1,300}”|(?<!\w)['‘][^'’\n]{1,60}['’](?!\w)"

_STRETCH = re.compile(rf"(?P<code>{CODE_SPAN})|(?P<link>\]\([^()\s]{{1,500}}\))|(?P<quote>{QUOTATION})")
_WORD = re.compile(
    # An address or a link to a page is one word: what it holds is not what the rule says.
    r"https?://[^\s)>`]{1,300}|[\w-]{1,40}/[\w/-]{1,99}\.md\b"
    r"|[cCfF](?:\+\+|#)|[^\W\d_][^\W_]*(?:['’][a-zA-Z]{1,2}\b)?|\d+(?:,\d{3})*(?:\.\d+)*"
    r"|--|->|=>|[<>]=|[=!]==?|\.\.\.|[^\s\ufe0f]"
)
_INTERJECTION = re.compile(
    r"\W{0,4}(?:(?:you|we) (?:must|should) )?(?:never|not|do not|don['’]t)(,[^,]{1,40},)", re.I
)
_EMPHASIS = re.compile(r" (?:ever|even .*|under any circumstances?|for any reason|at any (?:time|point))")
_MARKUP = frozenset("*_[]`\\")
_CONTRACTED = {"re": "are", "ll": "will", "ve": "have", "m": "am", "d": "would"}
_NEGATED = {"can": "can", "won": "will", "shan": "shall"}
_PRONOUNS = frozenset({"it", "that", "there", "here", "what"})


@dataclass(slots=True)
class Word:
    text: str
    low: str
    lemma: str
    start: int
    end: int
    code: bool = False
    quoted: bool = False
    """In backticks or quotation marks: mentioned, and so never a cue."""
    joined: bool = False
    """Part of a compound such as "read-only" or "next.js"."""

    @property
    def plain(self) -> str:
        """The word as the grammar sees it: empty when it can have no grammatical role."""
        return "" if self.quoted or self.joined else self.low


def close_interjection(text: str) -> str:
    """In "Never, ever, delete it" the commas do not end the ban. Every other word keeps its place."""
    if not (found := _INTERJECTION.match(text)):
        return text
    aside = found.group(1)[1:-1]
    closed = " " * (len(aside) + 2) if _EMPHASIS.fullmatch(aside) else f"({aside})"
    return text[: found.start(1)] + closed + text[found.end(1) :]


def split_words(text: str) -> list[Word]:
    words: list[Word] = []
    position = 0
    for stretch in _STRETCH.finditer(text):
        _scan(text, position, stretch.start(), words, code=False, quoted=False)
        if stretch.lastgroup != "link":
            code = stretch.lastgroup == "code"
            _scan(text, stretch.start() + 1, stretch.end() - 1, words, code=code, quoted=True)
        position = stretch.end()
    _scan(text, position, len(text), words, code=False, quoted=False)
    return words


@lru_cache(maxsize=1 << 14)
def literal_words(text: str) -> tuple[Word, ...]:
    """The words of text that holds no markup, such as a command or a catalogue phrase."""
    words: list[Word] = []
    _scan(text, 0, len(text), words, code=True, quoted=True)
    return tuple(words)


def _scan(text: str, start: int, end: int, words: list[Word], *, code: bool, quoted: bool) -> None:
    joined = False
    for match in _WORD.finditer(text, start, end):
        token = match.group()
        left, right = match.span()
        if len(token) == 1 and not token.isalnum():
            inside = start < left < end - 1 and text[left - 1].isalnum() and text[right].isalnum()
            if inside and token in "-–" and text[left - 1].isdigit() and text[right].isdigit():
                words.append(Word(token, "to", "to", left, right, code, quoted, joined=True))
                continue
            if inside and token in "-_.:" and words:
                joined = words[-1].joined = True
            if (inside and token in "-_") or token == "`" or (token in _MARKUP and not code):
                continue
            glued = joined or (token in ".-:" and right < end and text[right].isalpha())
            words.append(Word(token, token, token, left, right, code, quoted, glued))
            joined = glued
            continue
        for low in _expand(token.lower()):
            words.append(Word(token, low, lemma(low), left, right, code, quoted, joined))
        joined = token == "--" and right < end and text[right].isalpha()
        if joined:
            words[-1].joined = True


def _expand(low: str) -> tuple[str, ...]:
    """Spell out a contraction, and drop a possessive."""
    if low.isalnum() or "/" in low:
        return {"cannot": ("must", "not"), "dont": ("do", "not")}.get(low) or (low,)
    stem, _, ending = low.replace("’", "'").partition("'")
    if ending == "t":
        return (_NEGATED.get(stem, stem[:-1]), "not")
    if ending in _CONTRACTED:
        return (stem, _CONTRACTED[ending])
    return (stem, "is") if ending == "s" and stem in _PRONOUNS else (stem,)


def spell(words: list[Word], text: str) -> str:
    """The author's text for a run of words, without markup."""
    if not words:
        return ""
    return " ".join(re.sub(r"[*`\"“”]", "", text[words[0].start : words[-1].end]).split()).strip(" .,:;")
