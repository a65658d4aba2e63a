"""A parsed sentence: its clauses, and for each word whether it is wanted, unwanted or only mentioned."""

from grammar.clauses import Clause, Part, split_clauses
from grammar.lexicon import (
    AUXILIARIES,
    BENEFITS,
    CONJUNCTIONS,
    DETERMINERS,
    EMPTY_WORDS,
    NEGATIVE_VERBS,
    PLAIN_VERBS,
    PREPOSITIONS,
    USE_VERBS,
    VERBS,
    WEAK_VERBS,
)
from grammar.phrases import Passage, Used
from grammar.polarity import sign_clause
from grammar.symbols import Lexer
from grammar.words import close_interjection, split_words

MAX_WORDS = 120
_SUBJECTS = frozenset({"you", "we", "i", "claude", "agent", "assistant", "copilot", "it", "skill"})
_LEADING = frozenset({"do", "to", "and", "or", "but", "so", "ever", ",", ":", "try", "remember", "please"})
_COMPARING = frozenset({"better", "beats", "than"})
_MODALS = frozenset({"must", "should", "shall", "ought"})
_DIVIDERS = PREPOSITIONS | CONJUNCTIONS | AUXILIARIES | {":"}


class Sentence:
    def __init__(self, text: str, *, inverted: bool = False) -> None:
        """`inverted`: it stands under a lead-in such as "Never:"."""
        self.text = text
        words = split_words(close_interjection(text))
        self.truncated = len(words) > MAX_WORDS
        self.words = words[:MAX_WORDS]
        self.lexer = Lexer(self.words)
        self.plain = self.lexer.plain
        self.clauses = split_clauses(self.lexer)
        self.sign = [0] * len(self.words)
        self.home: dict[int, tuple[Clause, Part]] = {}
        self.chunk = [0] * len(self.words)
        """Words share a chunk until a preposition, a conjunction or the end of their part."""
        self.verbs: set[int] = set()
        self.cue_words = {i for cue in self.lexer.cues.values() for i in range(cue.start, cue.end)}
        inner = {i for c in self.clauses for p in c.parts for i in p.words}
        self.passage = Passage(self.words, self.verbs, set(range(len(self.words))) - inner)
        for clause in self.clauses:
            self._find_mood(clause)
            self._find_strength(clause)
            sign_clause(self, clause, inverted=inverted and clause is self.clauses[0])
            self._map(clause)

    def is_content(self, index: int) -> bool:
        word = self.words[index]
        if not word.low[0].isalnum():
            return word.code and word.low not in "().,/@{}[]<>'\""
        if word.quoted or word.joined:
            return True
        if index in self.cue_words or word.low in EMPTY_WORDS or word.low in BENEFITS:
            return False
        if word.low in _SUBJECTS and self.plain[index + 1] in ("never", "always", "only", *AUXILIARIES):
            return False
        light = word.lemma in USE_VERBS and (index in self.verbs or word.lemma == "use")
        return not light and word.lemma not in EMPTY_WORDS and index not in self.home_negations(index)

    def home_negations(self, index: int) -> list[int]:
        return self.home[index][1].negations if index in self.home else []

    def stance(self, used: Used) -> tuple[int, int]:
        """The sign of a phrase, and the word that carries it. A negation inside the phrase is its own."""
        signed = [index for index in used if self.sign[index]]
        if not signed:
            return 0, used[0]
        part = self.home[signed[0]][1]
        anchor = max(index for index in signed if self.home[index][1] is part)
        own = sum(index in used for index in part.negations)
        return self.sign[anchor] * (-1) ** own, anchor

    def _map(self, clause: Clause) -> None:
        for part in clause.parts:
            chunk = part.words[0] if part.words else 0
            for index in (*part.link, *part.words):
                self.home[index] = clause, part
                if self.plain[index] in _DIVIDERS or (index == clause.verb and clause.mood != "order"):
                    chunk = index
                self.chunk[index] = chunk
            if part is not clause.main and part.role != "LABEL":
                self._find_verb(part.words)

    def _find_verb(self, indices: list[int]) -> int | None:
        """The first word past subject, modal and negation, if it is a verb; and the verbs listed with it."""
        for position, index in enumerate(indices):
            word, low = self.words[index], self.plain[index]
            if (
                low in _LEADING
                or (low in ("this", "the") and self.plain[index + 1] in _SUBJECTS)
                or low in _SUBJECTS
                or self.lexer.skip_adverbs(index) > index
            ):
                continue
            if (
                index in self.cue_words and (low not in VERBS or self.plain[index + 1] == "to")
            ) or not word.low[0].isalpha():
                continue
            compound = word.joined and self.words[min(index + 1, len(self.words) - 1)].low in VERBS
            ordered = self.plain[index - 1] in ("always", "never") or self.plain[index - 2 : index] == [
                "do",
                "not",
            ]
            ordered = (
                ordered
                and word.text.islower()
                and word.low not in EMPTY_WORDS
                and index + 2 < len(self.words)
            )
            if not position and self.plain[index + 1] in ("the", "a", "an", "every", "each", "your", "all"):
                ordered = word.low == word.lemma and word.low not in EMPTY_WORDS
            if word.quoted or (word.lemma not in VERBS and not compound and not ordered):
                return None
            self.verbs.update((index, index + 1) if compound else (index,))
            for previous, later in zip(indices[position:], indices[position + 1 :], strict=False):
                listed = self.plain[previous] in CONJUNCTIONS and self.plain[later] in VERBS
                governed = self.words[previous].lemma in NEGATIVE_VERBS and self.plain[later].endswith("ing")
                if listed or governed or (self.plain[previous] == "to" and self.plain[later] in VERBS):
                    self.verbs.add(later)
            return index
        return None

    def _find_mood(self, clause: Clause) -> None:
        indices, plain = clause.main.words, self.plain
        if clause.having("LABEL") and sum(self.words[index].low.isalpha() for index in indices) < 2:
            return  # "Base: develop" names a value.
        verb = self._find_verb(indices)
        finite = next((i for i in indices if plain[i] in AUXILIARIES and plain[i] not in ("be", "do")), None)
        finite = (
            next((i for i in indices[1:] if plain[i] in ("never", "always", "do")), None)
            if finite is None
            else finite
        )
        if verb is not None and self._is_order(verb, finite):
            clause.mood, clause.verb = "order", verb
            return
        if (
            verb is not None
            and not self.words[verb].low.endswith("ing")
            and plain[indices[0]] not in _SUBJECTS
        ):
            self.verbs.difference_update(indices)
        if finite is not None:
            clause.verb = self._find_verb([i for i in indices if i > finite and plain[i] not in AUXILIARIES])
        kinds = {self.lexer.kind(index) for index in indices}
        if kinds & {"MUST", "BANNED"} or not _MODALS.isdisjoint(plain[i] for i in indices):
            clause.mood = "modal"
        elif finite is not None:
            clause.mood = "modal" if "never" in (plain[i] for i in indices) else "statement"
        elif third := [i for i in indices[1:] if self._is_third_person(i)]:
            clause.mood, clause.verb = "statement", third[0]
            self.verbs.add(third[0])
        if indices and plain[indices[0]] in ("every", "each") and clause.mood in ("statement", "fragment"):
            # "Every commit starts with a tag" is a rule.
            finites = (i for i in indices[2:] if self.words[i].lemma in VERBS and plain[i].endswith("s"))
            if (verb := next(finites, None) if clause.verb is None else clause.verb) is not None:
                clause.mood, clause.verb = "modal", verb
                self.verbs.add(verb)

    def _is_third_person(self, index: int) -> bool:
        word = self.words[index]
        return word.lemma in PLAIN_VERBS and word.plain in (word.lemma + "s", "use")

    def _is_order(self, verb: int, finite: int | None) -> bool:
        word = self.words[verb]
        if self.plain[verb - 1] in ("never", "always") and finite == verb - 1:
            return True
        if word.low != word.lemma and word.low not in ("favour", "analyse") and not word.low.endswith("ise"):
            return False
        if finite is None or finite < verb or self.plain[verb + 1] in DETERMINERS:
            return self.plain[verb + 1] not in ("of", "case", "cases") and self.plain[verb - 1] not in (
                "can",
                "may",
                "will",
                "it",
            )
        return (
            word.low in PLAIN_VERBS and self.plain[verb + 1] not in ("of", "case", "cases")
        ) or finite - verb > 5

    def _permits(self, index: int) -> bool:
        following = self.plain[index + 1]
        if self.plain[index] == "optional" and following not in ("", ".", ":", ",", ")"):
            return False
        if self.plain[index] in AUXILIARIES and following in ("not", "never", "only", ".", ",", ""):
            return False
        return not self.plain[index - 1].endswith("ly")

    def _find_strength(self, clause: Clause) -> None:
        kinds = {self.lexer.kind(i) for part in clause.parts for i in part.words if part.role != "REASON"}
        main = clause.main.words
        weak = any(
            (self.plain[i] in WEAK_VERBS or self.plain[i] in ("favour", "discouraged"))
            and (self.plain[i] != "default" or self.plain[i + 1] in ("to", ":") or i == main[-1])
            for i in main[:3]
        )
        permits = any(self._permits(index) for index in main if self.lexer.kind(index) == "MAY")
        if permits:
            clause.strength = "may"
        elif (
            weak
            or kinds & {"SHOULD", "SELDOM", "YIELDING"}
            or any(self.plain[p.link[0]] in _COMPARING for p in clause.having("CONTRAST"))
        ):
            clause.strength = "should"
