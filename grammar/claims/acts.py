"""An act that the catalogue does not know. Its key is its own words, so it meets only the same words."""

from collections.abc import Iterator

from grammar.clauses import Clause, Part
from grammar.lexicon import CONJUNCTIONS, DETERMINERS, PLAIN_VERBS, PREPOSITIONS, word_class
from grammar.sentence import Sentence
from grammar.stances import Stance
from solver.terms import Act

MAX_KEY_WORDS = 8
_SILENT = word_class("silent")
_USING = word_class("using")
_VAGUE = word_class("vague")


def spell_key(sentence: Sentence, indices: list[int]) -> str:
    words = [sentence.words[index] for index in indices]
    text = ""
    for previous, word in zip([None, *words], words, strict=False):
        touches = previous is None or (word.code and previous.end == word.start)
        text += " " * (not touches) + (word.low if word.code else word.lemma)
    return text


def read_acts(sentence: Sentence, clause: Clause, part: Part) -> Iterator[Stance]:
    plain, words = sentence.plain, sentence.words
    signs = {sentence.sign[index] for index in part.words if index not in sentence.cue_words} - {0}
    said = _said(sentence, clause, part)
    if len(signs) != 1 or len(said) > MAX_KEY_WORDS or not any(map(sentence.is_content, said)):
        return
    if clause.verb is not None and plain[clause.verb] == "be" and clause.mood == "order":
        return  # "Don't be generic" names a manner, not a thing.
    required = signs == {1}
    if part.role == "CONTRAST" and clause.verb is not None and plain[clause.verb] not in _USING:
        said = said if said[0] in sentence.verbs else [clause.verb, *said]
    verb = [said[0]] if said[0] in sentence.verbs else []
    prefix = "act:" if verb or clause.mood == "modal" else "act:use "
    # "Access control" may be a topic and not an order.
    doubtful = required and any(plain[i] not in PLAIN_VERBS and plain[i + 1] not in DETERMINERS for i in verb)
    head = said[: next((n for n, index in enumerate(said) if n and plain[index] in PREPOSITIONS), len(said))]

    for key in _listed(sentence, said, verb) if not required and head == said else [said]:
        telling = [index for index in key if sentence.is_content(index) and words[index].lemma not in _VAGUE]
        if telling and (len(telling) > 1 or prefix == "act:use " or not required):
            exact = len(telling) > 1 or bool(clause.having("CONTRAST")) or any(words[i].code for i in key)
            claim = Act(
                decision=prefix + spell_key(sentence, key), required=required, sure=exact and not doubtful
            )
            yield Stance(claim, clause, set(part.words))
    if required and not doubtful and head not in (said, verb) and any(map(sentence.is_content, head)):
        # Whoever must use X for Y must use X.
        named = all(words[index].code for index in head[len(verb) :])
        claim = Act(decision=prefix + spell_key(sentence, head), required=True, sure=named, implied=True)
        yield Stance(claim, clause, set())
    if (
        required
        and verb
        and len(head) > 2
        and all(map(sentence.is_content, head[1:]))
        and words[head[-1]].plain
    ):
        # Whoever deletes unused files deletes files.
        wider = prefix + spell_key(sentence, [*verb, head[-1]])
        yield Stance(Act(decision=wider, required=True, sure=False, implied=True), clause, set())


def _said(sentence: Sentence, clause: Clause, part: Part) -> list[int]:
    """The words that say what the act is, without those that say whether to do it."""
    plain, words = sentence.plain, sentence.words
    said = [
        index
        for index in part.words
        if not (index in sentence.cue_words or index in part.negations or plain[index] in _SILENT)
        and not (words[index].lemma in _USING and not sentence.verbs.isdisjoint((index - 1, index)))
        and not (plain[index] == "only" and clause.restricted)
        and (words[index].code or words[index].low[0].isalnum() or plain[index] in CONJUNCTIONS)
    ]
    if said and plain[said[0]] in ("to", "from"):
        del said[0]  # "Try not to X", "Refrain from X".
    while said and plain[said[-1]] in CONJUNCTIONS:
        said.pop()
    if len(said) > 1 and plain[said[0]] == "only" and said[1] in sentence.verbs:
        said[:2] = said[1], said[0]
    return said


def _listed(sentence: Sentence, said: list[int], verb: list[int]) -> list[list[int]]:
    """A ban on a list of single things bans each of them."""
    items: list[list[int]] = [[]]
    for index in said[len(verb) :]:
        if sentence.plain[index] in CONJUNCTIONS:
            items.append([])
        else:
            items[-1].append(index)
    if len(items) > 1 and items[0] and all(len(item) < 2 for item in items[1:]):
        return [verb + item for item in items if item]
    return [said]
