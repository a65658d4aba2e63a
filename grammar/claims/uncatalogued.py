"""Claims that need no catalogue entry: their key is made from the words."""

import re
from collections.abc import Iterator

from grammar.claims.acts import read_acts, spell_key
from grammar.clauses import Clause
from grammar.lexicon import (
    AUXILIARIES,
    EMPTY_WORDS,
    VERBS,
    word_class,
)
from grammar.orderings import precedence
from grammar.quantities import Quantity
from grammar.sentence import Sentence
from grammar.stances import Stance
from grammar.units import UNITS
from solver.terms import Choice, Order

_POINTERS = word_class("pointers")
_MEASURES = word_class("measures")
_SLOTS = word_class("slots")
_VAGUE = word_class("vague")
_SAVING = frozenset({"save", "write", "store", "put", "place", "keep", "create", "live", "go"})
_DIRECTORY = re.compile(r"(?:\./)?((?:[~.\w-]+/)+)\S*")


def read_uncatalogued(
    sentence: Sentence, clause: Clause, quantities: list[Quantity], known: set[int]
) -> Iterator[Stance]:
    main = clause.main.words
    compared = {index for quantity in quantities for index in quantity.words}
    if any(sentence.plain[index] in _POINTERS for index in main if index not in compared):
        return  # What "it" or "below" stands for is not known here.
    own = [quantity for quantity in quantities if sentence.home[quantity.number][1] is clause.main]
    own = [quantity for quantity in own if not quantity.bare] or own
    if clause.needs_consent and not clause.negated:
        for part in clause.having("BEFORE"):
            yield from read_acts(sentence, clause, part)
    elif len(own) == 1 and (bound := _bound(sentence, clause, own[0], known)):
        yield bound
    elif stance := _location(sentence, clause) or _labelled_choice(sentence, clause):
        yield stance
    elif orders := list(_orders(sentence, clause)):
        yield from orders
    elif clause.removes:
        return
    elif clause.mood in ("order", "modal") or clause.negated or clause.having("CONTRAST"):
        for part in (clause.main, *clause.having("CONTRAST")):
            yield from read_acts(sentence, clause, part)


def _bound(sentence: Sentence, clause: Clause, quantity: Quantity, known: set[int]) -> Stance | None:
    indices = [index for part in (*clause.having("LABEL"), clause.main) for index in part.words]
    end = next((i for i in indices if i > quantity.number and sentence.plain[i] == ","), len(sentence.words))
    subject = [
        index
        for index in indices
        if sentence.is_content(index)
        and index < end
        and index not in (*quantity.words, *known, clause.verb)
        and sentence.words[index].lemma not in _MEASURES
    ]
    nouns = sorted({sentence.words[index].lemma for index in subject} | set(quantity.units[1:]))
    if not quantity.units or not 0 < len(nouns) < 4 or not all(noun.isalpha() for noun in nouns):
        return None
    last = sentence.words[quantity.words[-1]]
    counted = last.lemma in UNITS or last.low != last.lemma
    if quantity.bare and (quantity.low == 1 or not counted or quantity.number == indices[0]):
        return None
    if sentence.words[quantity.number].joined and not counted:
        return None
    # "Juniors: 6-8 weeks" reports a figure as often as it sets one.
    described = None not in (quantity.low, quantity.high) and clause.mood in ("fragment", "statement")
    sure = not (quantity.bare or described or _VAGUE.issuperset(nouns))
    unit = quantity.units[0]
    claim = quantity.bound(f"bound:{' '.join(nouns)} ({unit}s)", unit, "exact", sure=sure)
    verb = "" if clause.verb is None else sentence.words[clause.verb].lemma
    idle = {index for index in indices if index < end and (index != clause.verb or verb in _MEASURES)}
    return Stance(claim, clause, idle)


def _orders(sentence: Sentence, clause: Clause) -> Iterator[Stance]:
    for found in precedence(sentence):
        sides = [
            [index for index in side if sentence.is_content(index)] for side in (found.earlier, found.later)
        ]
        before, after = (spell_key(sentence, side) for side in sides)
        sequence = not found.cues and clause.mood != "order"
        if (
            found.clause is clause
            and not sequence
            and all(0 < len(side) < 4 for side in sides)
            and before != after
        ):
            claim = Order(
                decision=f"order:{' and '.join(sorted((before, after)))}", before=before, after=after
            )
            yield Stance(claim, clause, {*sides[0], *sides[1], *found.cues})


def _location(sentence: Sentence, clause: Clause) -> Stance | None:
    """ "Save the plan to `docs/plans/`": one kind of thing has one home."""
    words, main = sentence.words, clause.main.words
    path = [index for index in main if words[index].quoted]
    if not path or clause.negated or clause.verb is None or words[clause.verb].lemma not in _SAVING:
        return None
    place = _DIRECTORY.fullmatch(sentence.text[words[path[0]].start : words[path[-1]].end])
    before = [index for index in main if index < path[0] and sentence.plain[index] not in (":", "the", "a")]
    thing = [
        i for i in before if i != clause.verb and sentence.is_content(i) and words[i].lemma not in _VAGUE
    ]
    if (
        not place
        or not 0 < len(thing) < 3
        or sentence.plain[before[-1]] not in ("to", "in", "under", "at", "as")
    ):
        return None
    name = spell_key(sentence, thing)
    claim = Choice(
        decision=f"location:place of the {name}",
        allowed=(place.group(1),),
        sure=name in word_class("documents"),
    )
    return Stance(claim, clause, set())


def _labelled_choice(sentence: Sentence, clause: Clause) -> Stance | None:
    """ "Message broker: NATS"."""
    label = [index for part in clause.having("LABEL") for index in part.words[:-1]]
    words = sentence.words
    if not label or clause.mood != "fragment" or clause.negated or words[label[-1]].low not in _SLOTS:
        return None
    names = [index for index in clause.main.words if words[index].low.isalpha() and not words[index].joined]
    names = [i for i in names if words[i].low not in EMPTY_WORDS | AUXILIARIES and words[i].low not in VERBS]
    if not 0 < len(names) < 3 or not all(words[i].code or words[i].text[0].isupper() for i in names):
        return None
    values = tuple(sorted({words[index].low for index in names}))
    return Stance(
        Choice(decision=f"choice:{spell_key(sentence, label)}", allowed=values, sure=len(label) > 1),
        clause,
        set(),
    )
