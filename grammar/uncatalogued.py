"""Claims that need no catalogue entry: their key is made from the words."""

import re
from collections.abc import Iterator

from grammar.clauses import Clause, Part
from grammar.lexicon import (
    AUXILIARIES,
    CONJUNCTIONS,
    DETERMINERS,
    EMPTY_WORDS,
    PLAIN_VERBS,
    PREPOSITIONS,
    VERBS,
    word_class,
)
from grammar.orderings import precedence
from grammar.quantities import Quantity
from grammar.sentence import Sentence
from grammar.stances import Stance
from grammar.units import UNITS
from solver.terms import Act, Bound, Choice, Order

MAX_KEY_WORDS = 8
_SILENT = word_class("silent")
_USING = word_class("using")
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
    if len(own) == 1 and (bound := _bound(sentence, clause, own[0], known)):
        yield bound
    elif stance := _location(sentence, clause) or _labelled_choice(sentence, clause):
        yield stance
    elif orders := list(_orders(sentence, clause)):
        yield from orders
    elif clause.removes:
        return
    elif clause.mood in ("order", "modal") or clause.negated or clause.having("CONTRAST"):
        for part in (clause.main, *clause.having("CONTRAST")):
            yield from _acts(sentence, clause, part)


def _lemmas(sentence: Sentence, indices: list[int]) -> str:
    words = [sentence.words[index] for index in indices]
    text = ""
    for previous, word in zip([None, *words], words, strict=False):
        touches = previous is None or (word.code and previous.end == word.start)
        text += " " * (not touches) + (word.low if word.code else word.lemma)
    return text


def _acts(sentence: Sentence, clause: Clause, part: Part) -> Iterator[Stance]:
    plain = sentence.plain
    signed = [index for index in part.words if sentence.sign[index]]
    if not signed or len({sentence.sign[index] for index in signed if index not in sentence.cue_words}) != 1:
        return
    said = [
        index
        for index in part.words
        if not (index in sentence.cue_words or index in part.negations or plain[index] in _SILENT)
        and not (index in sentence.verbs and sentence.words[index].lemma in _USING)
        and not (plain[index] == "using" and index - 1 in sentence.verbs)
        and not (plain[index] == "only" and clause.restricted)
        and (
            sentence.words[index].code
            or sentence.words[index].low[0].isalnum()
            or plain[index] in CONJUNCTIONS
        )
    ]
    while said and plain[said[-1]] in CONJUNCTIONS:
        said.pop()
    if not 0 < len(said) <= MAX_KEY_WORDS or not any(map(sentence.is_content, said)):
        return
    required = sentence.sign[signed[-1]] > 0
    if plain[said[0]] == "only" and said[1] in sentence.verbs:
        said[:2] = said[1], said[0]
    verb = [said[0]] if said[0] in sentence.verbs else []
    if part.role == "CONTRAST" and not verb and clause.verb is not None and plain[clause.verb] not in _USING:
        verb = [clause.verb]
        said = verb + said
    prefix = "act:" if verb or clause.mood == "modal" else "act:use "
    # "Access control" may be a topic and not an order.
    doubtful = (
        required and verb and plain[verb[0]] not in PLAIN_VERBS and plain[verb[0] + 1] not in DETERMINERS
    )
    contrasted = bool(clause.having("CONTRAST"))
    explained = set(part.words)
    cut = next((n for n, index in enumerate(said) if plain[index] in PREPOSITIONS and n), len(said))
    items: list[list[int]] = [[]]
    for index in said[len(verb) :]:
        items += [[]] if plain[index] in CONJUNCTIONS else []
        items[-1] += [index] * (plain[index] not in CONJUNCTIONS)
    if not required and cut == len(said) and len(items) > 1 and all(len(item) < 2 for item in items[1:]):
        # A ban on a list of single things bans each of them.
        keys = [verb + item for item in items if item]
    else:
        keys = [said]
    for key in keys:
        telling = [i for i in key if sentence.is_content(i) and sentence.words[i].lemma not in _VAGUE]
        named = any(sentence.words[index].code for index in key)
        if telling and (len(telling) > 1 or prefix == "act:use " or not required):
            claim = Act(
                decision=prefix + _lemmas(sentence, key),
                required=required,
                sure=(named or contrasted or len(telling) > 1) and not doubtful,
            )
            yield Stance(claim, clause, explained)
    head = said[:cut]
    if (
        required
        and cut < len(said)
        and not doubtful
        and (len(head) > 1 or not verb)
        and any(map(sentence.is_content, head))
    ):
        # Whoever must use X for Y must use X.
        named = all(sentence.words[index].code for index in head[len(verb) :])
        yield Stance(
            Act(decision=prefix + _lemmas(sentence, head), required=True, sure=named, implied=True),
            clause,
            set(),
        )


def _bound(sentence: Sentence, clause: Clause, quantity: Quantity, known: set[int]) -> Stance | None:
    indices = [index for part in (*clause.having("LABEL"), clause.main) for index in part.words]
    subject = [
        index
        for index in indices
        if sentence.is_content(index)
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
    low, high = quantity.low, quantity.high
    # "Juniors: 6-8 weeks" reports a figure as often as it sets one.
    described = low is not None and high is not None and clause.mood in ("fragment", "statement")
    claim = Bound(
        decision=f"bound:{' '.join(nouns)} ({quantity.units[0]}s)",
        unit=quantity.units[0],
        low=low,
        high=high,
        low_open=quantity.open and low is not None,
        high_open=quantity.open and high is not None,
        sure=not (quantity.bare or quantity.rough or _VAGUE.issuperset(nouns) or described),
    )
    verb = "" if clause.verb is None else sentence.words[clause.verb].lemma
    idle = {index for index in indices if index != clause.verb or verb in _MEASURES}
    return Stance(claim, clause, idle)


def _orders(sentence: Sentence, clause: Clause) -> Iterator[Stance]:
    for found in precedence(sentence):
        sides = [
            [index for index in side if sentence.is_content(index)] for side in (found.earlier, found.later)
        ]
        before, after = (_lemmas(sentence, side) for side in sides)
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
    name = _lemmas(sentence, thing)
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
        Choice(decision=f"choice:{_lemmas(sentence, label)}", allowed=values, sure=len(label) > 1),
        clause,
        set(),
    )
