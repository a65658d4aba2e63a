"""Stances on the decisions in the catalogue."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from grammar.catalogue.decisions import STEM, Catalogue, Decision, Trigger
from grammar.clauses import Clause
from grammar.lexicon import word_class
from grammar.orderings import precedence
from grammar.phrases import Used, find_all
from grammar.quantities import Quantity
from grammar.sentence import Sentence
from grammar.stances import Context, Stance, endorsement, leftovers, mentions
from solver.terms import Act, Bound, Choice, Claim, Lean, Order

_Hit = tuple[Trigger, Used]


def read_catalogued(
    sentence: Sentence, quantities: list[Quantity], context: Context, catalogue: Catalogue, known: set[int]
) -> Iterator[Stance]:
    """`known` are words that the scope accounts for."""
    hits: dict[Decision, list[_Hit]] = {}
    for trigger, used in catalogue.index.find(sentence.passage):
        hits.setdefault(trigger.decision, []).append((trigger, used))
    for decision, found in hits.items():
        if reader := _Reader.admit(decision, sentence, context, known):
            yield from reader.read_values(found)
    for quantity in quantities:
        units = quantity.units or catalogue.bounds
        for decision in dict.fromkeys(d for unit in units for d in catalogue.bounds.get(unit, ())):
            if not quantity.units and not _names_number(decision, sentence, quantity):
                continue
            if reader := _Reader.admit(decision, sentence, context, known):
                yield from reader.read_bound(quantity)


def _names_number(decision: Decision, sentence: Sentence, quantity: Quantity) -> bool:
    """A number with no unit counts only straight after what it measures: "Line length: 88"."""
    digits = sentence.words[quantity.number].low[0].isdigit()
    gaps = (range(used[-1] + 1, quantity.words[0]) for used in find_all(decision.of, sentence.passage))
    return digits and any(
        0 <= gap.stop - gap.start < 3 and not any(map(sentence.is_content, gap)) for gap in gaps
    )


def _longest(hits: list[_Hit]) -> list[_Hit]:
    """Drop a phrase that lies inside a longer one: "snake case" in "upper snake case"."""
    ranked = sorted(hits, key=lambda hit: (-len(hit[1]), hit[0].force != "say", hit[1], hit[0].value))
    kept: list[_Hit] = []
    for hit in ranked:
        if not any(set(hit[1]) <= set(used) for _, used in kept):
            kept.append(hit)
    return sorted(kept, key=lambda hit: hit[1])


def _has_way_out(sentence: Sentence, clause: Clause) -> bool:
    """ "X or similar", "X (or the team's default)"."""
    words = [sentence.plain[index] for part in clause.having("MAIN", "ASIDE") for index in part.words]
    return any(first == "or" and second in word_class("ways_out") for first, second in pairwise(words))


@dataclass(slots=True)
class _Reader:
    decision: Decision
    sentence: Sentence
    context: Context
    explained: set[int]
    tolerated: set[int]
    is_near: bool

    @classmethod
    def admit(
        cls, decision: Decision, sentence: Sentence, context: Context, known: set[int]
    ) -> "_Reader | None":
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
        extra = set().union(*topic, *find_all(decision.about, passage)).difference(known, *near)
        extra = {index for index in extra if sentence.is_content(index)}
        tolerated = {index for index in extra if sentence.words[index].lemma[:STEM] not in decision.stems}
        return cls(decision, sentence, context, known.union(extra, *near), tolerated, is_near)

    def _account(self, *phrases: Used) -> None:
        self.explained.update(*phrases)
        self.tolerated.difference_update(*phrases)

    def read_values(self, found: list[_Hit]) -> Iterator[Stance]:
        hits = _longest([hit for hit in found if hit[0].force != "weak" or self.is_near])
        self._account(*(used for _, used in hits))
        if self.decision.kind == "order":
            yield from self._read_order(hits)
            hits = [hit for hit in hits if hit[0].force == "implied_by"]
        places = [used for _, used in hits]
        for trigger, used in hits:
            sign, anchor = self.sentence.stance(used)
            if sign > 0 or (sign < 0 and trigger.force != "implied_by"):
                for key, subject in self._keys(used, places):
                    if stance := self._stance(
                        self._claim(key, trigger, sign), sign, (anchor, *used), subject
                    ):
                        yield stance

    def _claim(self, key: str, trigger: Trigger, sign: int) -> Claim:
        decision, value = self.decision, trigger.value
        implied = trigger.force == "implied_by"
        if decision.kind == "choice":
            allowed, banned = ((value,), ()) if sign > 0 else ((), (value,))
            return Choice(decision=key, allowed=allowed, banned=banned, implied=implied)
        if decision.kind == "act":
            return Act(decision=key, required=(value == "do") == (sign > 0), implied=implied)
        if decision.kind == "lean":
            return Lean(decision=key, toward=value if sign > 0 else decision.other(value), implied=implied)
        return Order(decision=key, before=value, after=decision.other(value))

    def _stance(self, claim: Claim, sign: int, used: Used, subject: Used) -> Stance | None:
        sentence, entry = self.sentence, self.decision.entry
        clause, part = sentence.home[used[0]]
        beside, qualifiers = leftovers(sentence, used, self.explained)
        if sign < 0 and beside and part.role != "CONTRAST":
            return None  # "Never commit secrets" does not forbid commits.
        if entry.only and isinstance(claim, Act) and claim.required != (entry.only == "required"):
            return None
        topical = clause.mood in ("fragment", "statement") and sign > 0 and claim.kind in ("act", "lean")
        if topical and (beside or qualifiers) and not entry.only:
            return None
        pervasive = claim.kind == "choice" and sign > 0 and (entry.repository_wide or claim.implied)
        grip = endorsement(sentence, used, self.explained, adjective=claim.kind == "lean" or bool(subject))
        if grip == "mentioned" and not (pervasive and claim.implied):
            return None
        if sign < 0 and grip == "handled":
            return None  # Nor does "Don't mock the store" forbid the store.
        if grip == "handled" and claim.kind != "choice" and not entry.only:
            return None
        sure = (grip == "chosen" or claim.implied) and (pervasive or len(beside) < (3 if sign > 0 else 1))
        if claim.kind == "act" and sign > 0 and clause.mood == "fragment" and not entry.only:
            sure = sure and bool(clause.having("LABEL", "CONTRAST") or "only" in sentence.plain)
        if _has_way_out(sentence, clause):
            sure = False
        if clause.removes and not set(clause.main.negations) <= set(used):
            sure = False
        if subject:
            chunk = sentence.chunk[subject[0]]
            sure = sure and not any(sentence.chunk[run[0]] == chunk for run in qualifiers)
        # "Use Flask-Login" presupposes Flask, and says something else.
        following = max(used) + 1
        compound = following in part.words and (following in beside or following in self.tolerated)
        possessive = sentence.words[max(used)].text.endswith(("'s", "’s"))
        incidental = compound or grip == "handled" or (pervasive and bool(beside)) or possessive
        implied = claim.implied or (sign > 0 and entry.type == "tool" and incidental)
        claim = claim.model_copy(update={"sure": sure, "implied": implied})
        narrowing = [] if pervasive else qualifiers
        return Stance(
            claim, clause, self.explained, narrowing, self.decision, used, frozenset(self.tolerated)
        )

    def _keys(self, used: Used, places: list[Used]) -> list[tuple[str, Used]]:
        """The decision, or with `per` one decision for each kind of thing that this value is given to."""
        decision, sentence = self.decision, self.sentence
        key = decision.entry.id
        if not decision.per:
            return [(key, ())]
        found = [
            (name, at) for name, phrases in decision.per.items() for at in find_all(phrases, sentence.passage)
        ]
        taken = set().union(*places)
        found = [
            (name, at)
            for name, at in found
            if taken.isdisjoint(at)
            and at[0] in sentence.home
            and sentence.home[at[0]][1].role in ("MAIN", "LABEL", "SETTING", "CONTRAST")
            and not any(set(at) < set(other) or other[0] == at[-1] + 1 for _, other in found)
        ]
        self._account(*(at for _, at in found))
        if not found:
            for text in self.context.near:
                if names := [name for name, phrases in decision.per.items() if mentions(phrases, [text])]:
                    return [(f"{key}/{name}", ()) for name in names if len(names) < 3]
            return []
        rivals = [other[0] for other in places if other != used and sentence.stance(other)[0] > 0]
        if sentence.stance(used)[0] < 0:
            rivals = []
        if min(at[0] for _, at in found) < min(other[0] for other in places):
            low, high = max((r for r in rivals if r < used[0]), default=-1), used[0] if rivals else 999
        else:
            low, high = used[0] if rivals else -1, min((r for r in rivals if r > used[0]), default=999)
        return [(f"{key}/{name}", at) for name, at in found if low < at[0] < high]

    def _read_order(self, hits: list[_Hit]) -> Iterator[Stance]:
        decision = self.decision
        events = [(trigger.value, used[-1]) for trigger, used in hits if trigger.force != "implied_by"]
        for clause, earlier, later, cues in precedence(self.sentence):
            before = {value for value, index in events if index in earlier}
            after = {value for value, index in events if index in later}
            if not later and len(before) == 1:
                after = {decision.other(min(before))}
            elif not earlier and len(after) == 1:
                before = {decision.other(min(after))}
            if len(before - after) == 1 and after - before:
                first = min(before - after)
                left = [
                    i for i in (*earlier, *later) if i not in self.explained and self.sentence.is_content(i)
                ]
                if len(left) > (4 if earlier and later else 1):
                    continue
                claim = Order(
                    decision=decision.entry.id, before=first, after=decision.other(first), sure=len(left) < 3
                )
                yield Stance(
                    claim, clause, self.explained | cues, [], decision, (), frozenset(self.tolerated)
                )

    def read_bound(self, quantity: Quantity) -> Iterator[Stance]:
        decision, sentence, measure = self.decision, self.sentence, self.decision.entry.bound
        assert measure is not None
        clause = sentence.home[quantity.number][0]
        named = [
            used
            for used in find_all(decision.of, sentence.passage)
            if used[0] in sentence.home
            and sentence.home[used[0]][1].role in ("MAIN", "LABEL", "SETTING")
            and (sentence.home[used[0]][0] is clause or len(sentence.clauses) == 2)
        ]
        self._account(quantity.words, *named)
        beside, qualifiers = leftovers(sentence, (quantity.number, *quantity.words), self.explained)
        if (
            decision.of
            and not named
            and (beside or qualifiers or not mentions(decision.of, self.context.near))
        ):
            return
        low, high = quantity.low, quantity.high
        if quantity.bare:
            low, high = None if measure.bare == "max" else low, None if measure.bare == "min" else high
        for key, _ in self._keys(quantity.words, [quantity.words]):
            beside, qualifiers = leftovers(sentence, (quantity.number, *quantity.words), self.explained)
            claim = Bound(
                decision=key,
                unit=measure.unit.partition("|")[0].strip(),
                low=low,
                high=high,
                low_open=quantity.open and low is not None,
                high_open=quantity.open and high is not None,
                sure=len(beside) < 2 and not quantity.rough,
            )
            yield Stance(claim, clause, self.explained, qualifiers, decision, (), frozenset(self.tolerated))
