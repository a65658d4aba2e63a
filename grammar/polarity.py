"""Which words of a clause name something wanted (+1), unwanted (-1), or neither (0)."""

from functools import cache
from typing import TYPE_CHECKING

from grammar.clauses import Clause, Part
from grammar.lexicon import NEGATIVE_VERBS, PHRASES
from grammar.phrases import Phrase, PhraseReader, find_all

if TYPE_CHECKING:
    from grammar.sentence import Sentence

_BAD_LABELS = frozenset({"bad", "wrong", "incorrect", "forbidden", "banned", "prohibited", "❌"})
_REMOVALS = (["remove"], ["drop"], ["strip"], ["exclude"])
_REPLACING = {"replace": "with", "swap": "for", "migrate": "to", "convert": "to"}


@cache
def _phrases(name: str) -> tuple[Phrase, ...]:
    return PhraseReader({}).read(PHRASES[name])


def _says(sentence: "Sentence", part: Part, name: str) -> bool:
    return any(used[0] in part.words for used in find_all(_phrases(name), sentence.passage))


def sign_clause(sentence: "Sentence", clause: Clause, *, inverted: bool) -> None:
    main = clause.main
    labels = clause.having("LABEL")
    inverted = inverted or any(sentence.plain[i] in _BAD_LABELS for part in labels for i in part.words[:1])
    _sign_main(sentence, clause, inverted)
    for part in clause.having("IF", "UNLESS", "WITHOUT", "AFTER"):
        part.consent = len(part.words) < 9 and _says(sentence, part, "consent")
    limited = any(
        sentence.plain[index] == "only" for part in clause.parts for index in (*part.link, *part.words)
    )
    conditions = clause.having("IF") + [part for part in clause.having("AFTER") if part.consent]
    if limited and conditions and not clause.negated and not _only_limits_object(sentence, clause):
        clause.restricted = clause.negated = True
        for index in main.words:
            sentence.sign[index] *= -1
    exceptions = conditions if clause.restricted else clause.having("UNLESS", "WITHOUT")
    clause.needs_consent = clause.negated and any(part.consent for part in exceptions)

    sign = -1 if clause.negated else 1
    asks = _says(sentence, main, "asking") and not any(sentence.plain[i] == "yourself" for i in main.words)
    clause.asks = (
        asks and not clause.negated and (bool(clause.having("BEFORE")) or _says(sentence, main, "permission"))
    )
    for part in clause.parts:
        own = 0
        if part.role == "WITHOUT":
            own, part.negations = -sign, [part.link[-1]]
        elif part.role == "CONTRAST":
            own = 1 if inverted else 0 if clause.negated else -1
        elif part.role == "FAVOURING" or (part.role == "ASIDE" and sentence.plain[part.words[0]] == "use"):
            own = 1
        elif part.role == "BEFORE" and asks:
            # "Ask before X" forbids X unless the user agrees.
            own, clause.needs_consent = -sign, not clause.negated
        elif part.role == "LABEL" and clause.mood == "fragment" and not main.negations:
            own = sign
        if part is not main:
            for index in (*part.link, *part.words):
                sentence.sign[index] = own


def _only_limits_object(sentence: "Sentence", clause: Clause) -> bool:
    """In "When X, use only Y" the word "only" does not touch the condition."""
    conditions = clause.having("IF", "AFTER")
    return all(part.fronted and sentence.plain[part.link[0]] != "only" for part in conditions)


def _sign_main(sentence: "Sentence", clause: Clause, inverted: bool) -> None:
    main, lexer = clause.main, sentence.lexer
    banned = False
    for index in main.words:
        kind = lexer.kind(index)
        verb = index in sentence.verbs and sentence.words[index].lemma in NEGATIVE_VERBS
        if kind == "BANNED" or verb or (kind == "NEG" and sentence.plain[index + 1] not in ("only", "just")):
            symbol = not sentence.words[index].low.isalpha()
            inverted = inverted or symbol
            banned = banned or kind == "BANNED"
            main.negations += [index] * (not symbol)
    negations = main.negations
    if len(negations) > 1 and not all(index in sentence.verbs for index in negations[1:]):
        del negations[1:]  # "No X and no Y" is no double negative, as "never skip X" is.
    flipped = inverted and (not negations or sentence.words[negations[0]].lemma in ("skip", "omit", "forget"))
    clause.negated = (len(negations) + flipped) % 2 == 1
    clause.removes = clause.negated and [sentence.words[index].lemma for index in negations] in _REMOVALS
    for index in main.words:
        passed = sum(negation <= index for negation in negations)
        if banned:
            sentence.sign[index] = -1
        elif passed or not negations or index in sentence.verbs:
            sentence.sign[index] = (-1) ** (passed + flipped)
    if clause.verb is not None and not clause.negated:
        divider = _REPLACING.get(sentence.plain[clause.verb])
        later = [index for index in main.words if index > clause.verb]
        for index in later[: next((n for n, i in enumerate(later) if sentence.plain[i] == divider), 0)]:
            sentence.sign[index] = -1
