"""Words to the terminals of `clause.lark`. The neighbours of a comma or a "that" settle what it does."""

from functools import cache

from grammar.cues import Cue, CueMatcher
from grammar.lexicon import AUXILIARIES, CUES, DETERMINERS, PLAIN_VERBS, PREPOSITIONS, VERBS, word_class
from grammar.words import Word

LINKS = frozenset(
    {"IF", "UNLESS", "WITHOUT", "BEFORE", "AFTER", "CONTRAST", "FAVOURING", "REASON", "EXAMPLE", "RELATIVE"}
)
MAX_LABEL = 8
_ADVERBS = frozenset(
    {"always", "just", "simply", "also", "please", "only", "first", "instead", "then", "now"}
)
_SETTINGS = frozenset({"for", "in", "on", "with", "under", "during", "within", "inside", "at", "throughout"})
_PREFERRING = frozenset({"prefer", "favor", "choose", "prioritize", "use", "pick", "preferable", "value"})
_TAKES_INFINITIVE = word_class("before_infinitives")
_TAKES_CLAUSE = frozenset({"ensure", "sure", "verify", "check", "confirm", "note", "remember", "require"})
_AWAITING_OBJECT = frozenset({"not", "never", "always", "use", "avoid", "prefer"})
_OBJECTS = DETERMINERS | {"it", "them", "only", "up", "out", "me"}


@cache
def _matcher() -> CueMatcher:
    return CueMatcher(CUES)


class Lexer:
    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.plain = [word.plain for word in words] + ["", ""]
        self.cues = _matcher().find([w.low if w.low in "e.gi" and not w.quoted else w.plain for w in words])
        self.symbols: list[Cue] = []

    def kind(self, index: int) -> str:
        cue = self.cues.get(index)
        return cue.kind if cue else ""

    def skip_adverbs(self, index: int) -> int:
        while self.plain[index] in _ADVERBS or (
            self.plain[index].endswith("ly") and self.plain[index] not in VERBS
        ):
            index += 1
        return index

    def opens_order(self, index: int) -> bool:
        """Whether a new imperative clause plainly starts here."""
        index = self.skip_adverbs(index)
        word, following = self.plain[index], self.plain[index + 1]
        if word in ("never", "not"):
            return word == "never" and self.plain[self.skip_adverbs(index + 1)] in VERBS
        if word in PLAIN_VERBS:
            return following not in ("", ",", "and", "or", "of", ".", "/") or self._is_quoted(index + 1)
        return word in VERBS and (following in _OBJECTS or self._is_quoted(index + 1))

    def _is_quoted(self, index: int) -> bool:
        return index < len(self.words) and not self.plain[index]

    def run(self) -> list[Cue]:
        end = len(self.words)
        at = self._clause(self._label(), end)
        while at < end:
            at = self._clause(at, end)
        return self.symbols

    def _emit(self, kind: str, start: int, end: int) -> int:
        if kind == "TEXT" and self.symbols and self.symbols[-1].kind == "TEXT":
            start = self.symbols.pop().start
        self.symbols.append(Cue(kind, start, end))
        return end

    def _label(self) -> int:
        """A few words before a colon name the subject, unless they give an order or a condition."""
        head = self.plain[: MAX_LABEL + 1]
        if ":" not in head or head.index(":") + 1 == len(self.words):
            return 0
        colon = head.index(":")
        first = self.skip_adverbs(0)
        orders = self.opens_order(0) or self.kind(first) == "NEG" or self.plain[0] in _SETTINGS
        orders = orders or head[colon - 1] in PREPOSITIONS or (head[0] == "you" and colon > 1)
        if orders or any(self.kind(index) in LINKS | {"MUST", "SHOULD"} for index in range(colon)):
            return 0
        return self._emit("LABEL", 0, colon + 1)

    def _fronts(self, at: int, end: int) -> int:
        """Conditions that stand before the main clause: "When X, ...", "For X, ..."."""
        while at < end:
            start = at + (self.plain[at] == "only")
            kind, opened = self.kind(start), start + 1
            if kind in LINKS - {"RELATIVE"}:
                opened = self.cues[start].end
            elif not kind and self.plain[start] in _SETTINGS:
                kind = "SETTING"
            elif self.plain[start] == "to" and self.plain[start + 1] in VERBS:
                kind = "PURPOSE"
            else:
                break
            marks = [i for i in range(opened, end) if self.plain[i] in (",", ":", "then", "→", "->", "—")]
            closes = [i for i in marks if self.opens_order(i + 1)] or marks
            verbs = (i for i in range(opened + 1, end) if self.opens_order(i) and self.plain[i - 1] != "to")
            subjects = (
                i
                for i in range(opened + 2, end)
                if self.plain[i] in ("you", "we") and self.plain[i + 1] in AUXILIARIES
            )
            close = closes[0] if closes else min(next(verbs, end), next(subjects, end))
            self._emit("FRONT", at, at)
            self._emit(kind, at, opened)
            self._emit("TEXT", opened, close)
            at = self._emit("CLOSE", close, close + bool(closes))
            at += self.plain[at] == "then"
        return at

    def _clause(self, at: int, end: int) -> int:
        start = at = self._fronts(at, end)
        link = ""
        negated = False
        while at < end:
            word = self.plain[at]
            if word == "(" and ")" in self.plain[at:end] and self.words[at - 1].end < self.words[at].start:
                at = self._aside(at, self.plain.index(")", at))
                continue
            if at > start and (after := self._break(at, start, negated, link)):
                return self._emit("BREAK", at, after) if after < end else end
            cue = self._link(at, start, link) if at > start else None
            if cue:
                link = "" if cue.kind == "RESUME" else cue.kind
                at = self._emit(*cue)
                continue
            negated = negated or self.kind(at) == "NEG" or word == "avoid"
            at = self._emit("TEXT", at, self.cues[at].end if at in self.cues else at + 1)
        return max(at, end)

    def _aside(self, at: int, close: int) -> int:
        start = at = self._emit("OPEN", at, at + 1)
        while at < close:
            if self.symbols[-1].kind in ("EXAMPLE", "REASON"):
                self._emit("TEXT", at, close)
                break
            rejects = self.plain[at] in ("not", "never", "no", "avoid") and at == start
            cue = Cue("CONTRAST", at, at + 1) if rejects else self._link(at, start, "ASIDE")
            at = self._emit(*cue) if cue and at < cue.end <= close else self._emit("TEXT", at, at + 1)
        return self._emit("SHUT", close, close + 1)

    def _break(self, at: int, start: int, negated: bool, link: str) -> int:
        """Where the next clause starts, if this word ends one."""
        word = self.plain[at]
        if self.kind(at) == "BREAK":
            return 0 if word == "but" and self.plain[at + 1] == "not" else self.cues[at].end
        if word == ":":
            # "Avoid: npm" and "Branch from: main" are one clause each.
            last = self.plain[at - 1]
            goes_on = last in PREPOSITIONS or (last in _AWAITING_OBJECT and at - start < 5 and not link)
            return 0 if goes_on else at + 1
        if word not in (",", "and"):
            return 0
        if word == "," and self.plain[at + 1] == "so" and self.opens_order(at + 2):
            return at + 2
        if word == "," and self.kind(at + 1) == "BREAK":
            return self._break(at + 1, start, negated, link)
        after = at + 1 + (word == "," and self.plain[at + 1] == "and")
        following = self.plain[self.skip_adverbs(after)]
        if following == "no" or (following == "do" and "not" in self.plain[after : after + 3]):
            return after
        if not self.opens_order(after):
            return 0
        if following in ("never", "avoid"):
            return after
        if negated:
            # "Do not create, change or delete": the ban runs through the list.
            listed = "or" in self.plain[at:] or "nor" in self.plain[at:]
            return after if not listed and (word == "," or following == "use") else 0
        return after if word == "," or link in ("", "CONTRAST", "EXAMPLE") else 0

    def _link(self, at: int, start: int, link: str) -> Cue | None:
        word, before, following = self.plain[at], self.words[at - 1].lemma, self.plain[at + 1]
        kind = self.kind(at)
        if link in ("RELATIVE", "EXAMPLE", "WITHOUT") and word in ("must", "should", "shall"):
            return Cue("RESUME", at, at)
        if link == "CONTRAST" and word in ("for", "in") and kind not in LINKS:
            return Cue("RESUME", at, at)  # "X, not Y, for Z": Z narrows both.
        if link == "REASON" and kind != "UNLESS":
            return None  # A condition inside a reason belongs to the reason.
        if kind in LINKS:
            if word == "that" and (before in _TAKES_CLAUSE or before in PREPOSITIONS):
                return None
            if word == "once" and (following in ("", ".", ",", "per", "and") or before == "at"):
                return None
            if word == "except" and before in ("/", "bare", "try", "broad"):
                return None
            if word == "after" and following[:1].isdigit():
                return None
            return self.cues[at]
        if word == "than" and {"better", "rather"} & set(self.plain[start:at]) and not link:
            return Cue("CONTRAST", at, at + 1)
        if word in (",", "and", "but") and following in ("not", "never") and self.kind(at + 1) == "NEG":
            return Cue("CONTRAST", at, at + 2)
        if word == "," and following in ("so", "as", "even") and not self.kind(at + 1):
            return Cue("REASON", at, at + 2)
        if (
            word == "so"
            and before not in ("do", "if", "or")
            and following not in ("much", "many", "far", "on")
        ):
            return Cue("REASON", at, at + 1)
        if (word, link) in (("over", ""), ("to", ""), ("over", "RELATIVE")) and not following[:1].isdigit():
            verbs = {other.lemma for other in self.words[start:at]} & _PREFERRING
            if word == "over":
                bare = (
                    not link
                    and self.plain[start] not in VERBS
                    and AUXILIARIES.isdisjoint(self.plain[start:at])
                )
                return Cue("CONTRAST", at, at + 1) if verbs or (bare and at - start < 4) else None
            if verbs & {"prefer", "preferable"} and before != "prefer" and following not in VERBS:
                return Cue("CONTRAST", at, at + 1)
        if word == "to" and before not in _TAKES_INFINITIVE and following in VERBS:
            purpose = self.opens_order(at + 1) or self.plain[start] == "use"
            return Cue("PURPOSE", at, at + 1) if purpose else None
        return None
