"""One catalogue entry applied to one sentence."""

from dataclasses import dataclass
from typing import Self

from grammar.catalogue.decisions import STEM, Decision
from grammar.clauses import Clause
from grammar.phrases import Used, find_all
from grammar.sentence import Sentence
from grammar.stances import Context, Stance, mentions
from solver.terms import Claim

NAMING_ROLES = ("MAIN", "LABEL", "SETTING", "CONTRAST")


@dataclass(slots=True)
class Match:
    decision: Decision
    sentence: Sentence
    context: Context
    explained: set[int]
    tolerated: set[int]
    is_near: bool

    @classmethod
    def admit(cls, decision: Decision, sentence: Sentence, context: Context, known: set[int]) -> Self | None:
        """None unless the entry's `languages`, `near`, `topic` and `unless` let it apply."""
        passage, languages = sentence.passage, decision.entry.languages
        if languages and context.languages and context.languages.isdisjoint(languages):
            return None
        near = find_all(decision.near, passage)
        is_near = bool(near) or mentions(decision.near, context.near)
        if decision.near and not is_near and not decision.has_weak_phrases:
            return None
        topic = find_all(decision.topic, passage)
        if decision.topic and not topic and not mentions(decision.topic, context.near + context.far):
            return None
        if find_all(decision.unless, passage):
            return None
        extra = set[int]().union(*topic, *find_all(decision.about, passage)).difference(known, *near)
        extra = {index for index in extra if sentence.is_content(index)}
        tolerated = {index for index in extra if sentence.words[index].lemma[:STEM] not in decision.stems}
        return cls(decision, sentence, context, known.union(extra, *near), tolerated, is_near)

    def account(self, *phrases: Used) -> None:
        self.explained.update(*phrases)
        self.tolerated.difference_update(*phrases)

    def stance(self, claim: Claim, clause: Clause, qualifiers: list[list[int]], used: Used = ()) -> Stance:
        tolerated = frozenset(self.tolerated)
        # "Use pip to install packages" only says what a package manager is for.
        entry = self.decision.entry
        if (entry.type == "tool" or entry.repository_wide) and not claim.implied and len(tolerated) < 3:
            tolerated = frozenset()
        return Stance(claim, clause, self.explained, qualifiers, self.decision, used, tolerated)

    def keys(self, used: Used, places: list[Used]) -> list[tuple[str, Used]]:
        """The decision or, with `per`, one for each kind of thing that the value at `used` is given to.

        `places` are all of the sentence's values."""
        decision, sentence = self.decision, self.sentence
        key = decision.entry.id
        if not decision.per:
            return [(key, ())]
        subjects = self._subjects(set[int]().union(*places))
        if not subjects:
            return [(f"{key}/{name}", ()) for name in self._inherited_subjects()]
        low, high = -1, len(sentence.words)
        rivals = [other[0] for other in places if other != used and sentence.stance(other)[0] > 0]
        if rivals and sentence.stance(used)[0] > 0:
            # "Classes are A and functions B", or "A for classes and B for functions".
            if min(at[0] for _, at in subjects) < min(other[0] for other in places):
                low, high = max((rival for rival in rivals if rival < used[0]), default=low), used[0]
            else:
                low, high = used[0], min((rival for rival in rivals if rival > used[0]), default=high)
        return [(f"{key}/{name}", at) for name, at in subjects if low < at[0] < high]

    def _subjects(self, taken: set[int]) -> list[tuple[str, Used]]:
        home, passage = self.sentence.home, self.sentence.passage
        found = [
            (name, at) for name, phrases in self.decision.per.items() for at in find_all(phrases, passage)
        ]
        subjects = [
            (name, at)
            for name, at in found
            if taken.isdisjoint(at)
            and at[0] in home
            and home[at[0]][1].role in NAMING_ROLES
            and not any(set(at) < set(other) or other[0] == at[-1] + 1 for _, other in found)
        ]
        self.account(*(at for _, at in subjects))
        return subjects

    def _inherited_subjects(self) -> list[str]:
        for text in self.context.near:
            if names := [name for name, phrases in self.decision.per.items() if mentions(phrases, [text])]:
                return names if len(names) < 3 else []
        return []
