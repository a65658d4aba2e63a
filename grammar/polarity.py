"""Which words of a clause name something wanted (+1), unwanted (-1), or neither (0)."""

from functools import cache
from typing import TYPE_CHECKING

from grammar.clauses import Clause, Part
from grammar.frames import frame_of
from grammar.lexicon import NEGATIVE_VERBS, PHRASES, word_class
from grammar.phrases import Phrase, PhraseReader, Used, find_all

if TYPE_CHECKING:
    from grammar.sentence import Sentence

_REMOVALS = (["flag"], ["remove"], ["drop"], ["strip"], ["exclude"])
# Under "Never:" these are the act that is banned, and not a ban of their own.
OMISSIONS = frozenset({"skip", "omit", "forget", "neglect", "remove", "drop", "strip", "disable", "exclude"})
_EXCLUDING = {("leave", "out"), ("leave", "off"), ("keep", "out"), ("stay", "out"), ("turn", "off")}
_PREVENTING = NEGATIVE_VERBS | {"prevent", "reduce", "catch", "detect", "find", "replace", "fix", "limit"}
_REPLACING = {"replace": "with", "swap": "for", "migrate": "to", "convert": "to"}


@cache
def _phrases(name: str) -> tuple[Phrase, ...]:
    return PhraseReader({}).read(PHRASES[name])


def found_in(sentence: "Sentence", part: Part, name: str) -> list[Used]:
    return [used for used in find_all(_phrases(name), sentence.passage) if used[0] in part.words]


def _says(sentence: "Sentence", part: Part, name: str) -> bool:
    return bool(found_in(sentence, part, name))


def _is_consent(sentence: "Sentence", part: Part) -> bool:
    """ "Unless the user asks", but not "while approving its neighbour"."""
    found = found_in(sentence, part, "consent")
    personal = any(sentence.words[index].lemma in word_class("people") for index in part.words)
    rest = [i for i in part.words if sentence.is_content(i) and not any(i in used for used in found)]
    return bool(found) and len(rest) <= (3 if personal else 0 if part.role == "IF" else 1)


def sign_clause(sentence: "Sentence", clause: Clause, *, inverted: bool) -> None:
    main = clause.main
    labels = clause.having("LABEL")
    titles = (
        " ".join(sentence.plain[i] or sentence.words[i].low for i in part.words[:-1]) for part in labels
    )
    kinds = {frame_of(title).kind for title in titles}
    inverted = (
        inverted or bool(kinds & {"banning", "shaming"}) or ("warning" in kinds and clause.mood != "order")
    )
    _sign_main(sentence, clause, inverted)
    for part in clause.having("IF", "UNLESS", "WITHOUT", "AFTER"):
        part.consent = _is_consent(sentence, part)
    limited = any(
        sentence.plain[index] == "only" and sentence.lexer.kind(index) != "SELDOM"
        for part in clause.parts
        for index in (*part.link, *part.words)
    )
    conditions = clause.having("IF") + [part for part in clause.having("AFTER") if part.consent]
    if limited and conditions and not clause.negated and not _only_limits_object(sentence, clause):
        clause.restricted = clause.negated = True
        for index in main.words:
            sentence.sign[index] *= -1
    on_request = limited and not clause.negated and _says(sentence, main, "on_request")
    if on_request:
        clause.negated = True
        sentence.cue_words.update(*found_in(sentence, main, "on_request"))
        for index in main.words:
            sentence.sign[index] *= -1
    exceptions = conditions if clause.restricted else clause.having("UNLESS", "WITHOUT")
    clause.needs_consent = on_request or (clause.negated and any(part.consent for part in exceptions))

    sign = -1 if clause.negated else 1
    asks = (
        _says(sentence, main, "asking")
        and "yourself" not in sentence.plain
        and not (main.words and sentence.plain[main.words[-1] + 1] == ":")
    )
    clause.asks = (
        asks and not clause.negated and (bool(clause.having("BEFORE")) or _says(sentence, main, "permission"))
    )
    for used in found_in(sentence, main, "asking_leave")[:1]:
        # "Get permission to X" forbids X unless the user agrees.
        clause.needs_consent = not clause.negated
        sentence.cue_words.update(used)
        main.negations = [index for index in main.negations if index < used[0]]
        for index in main.words:
            sentence.sign[index] = -sign if index > used[-1] else sentence.sign[index]
    if clause.asks and (subject := _guarded_subject(sentence, clause)):
        clause.needs_consent = True
        for index in main.words:
            sentence.sign[index] = -(index in subject)
        sentence.cue_words.update(index for index in main.words if index not in subject)
    clause.bans_label = (
        clause.negated
        and all(
            sentence.lexer.kind(index) in ("NEG", "BANNED")
            or index in sentence.cue_words
            or sentence.plain[index] == "."
            for index in main.words
        )
        and len(clause.parts) == 2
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
        elif part.role == "LABEL" and clause.bans_label:
            own = -1
        elif part.role == "LABEL" and clause.mood == "fragment" and not main.negations:
            own = sign
        elif part.role in ("LABEL", "PURPOSE") and clause.mood == "order" and not clause.negated:
            # A title or an aim is wanted too, unless it is what the rule prevents.
            own = int(
                not any(sentence.lexer.kind(i) or sentence.words[i].lemma in _PREVENTING for i in part.words)
            )
        if part is not main:
            for index in (*part.link, *part.words):
                sentence.sign[index] = own


def _guarded_subject(sentence: "Sentence", clause: Clause) -> list[int]:
    """ "Pushing requires approval" forbids pushing unless the user agrees."""
    words = clause.main.words
    verb = next((i for i in words if sentence.words[i].lemma in ("require", "need")), 0)
    subject = [index for index in words if index < verb]
    return subject if subject and sentence.plain[subject[0]].endswith("ing") else []


def _only_limits_object(sentence: "Sentence", clause: Clause) -> bool:
    """In "When X, use only Y" the word "only" does not touch the condition."""
    conditions = clause.having("IF", "AFTER")
    return all(part.fronted and sentence.plain[part.link[0]] != "only" for part in conditions)


def _find_negations(sentence: "Sentence", clause: Clause) -> bool:
    """Returns whether one of them reaches back: "X is forbidden", "leave X out"."""
    plain, main = sentence.plain, clause.main
    backward = False
    verb = "" if clause.verb is None else sentence.words[clause.verb].lemma
    for index in main.words:
        kind = sentence.lexer.kind(index)
        if kind in ("BANNED", "SELDOM") or (verb, plain[index]) in _EXCLUDING:
            backward = True
        elif kind == "NEG":
            if plain[index + 1] in ("only", "just") or not plain[index].isalpha():
                continue
        elif plain[index] == "zero" and index == main.words[0] and clause.mood == "fragment":
            if not any(sentence.plain[i].endswith("s") for i in main.words[1:4]):
                continue
        elif index not in sentence.verbs or sentence.words[index].lemma not in NEGATIVE_VERBS:
            continue
        if main.negations and plain[index] == "flag":
            continue  # Not to flag a thing is not to want it.
        # "Never skip X" is a double negative. "No X and no Y" is not.
        if (
            kind in ("BANNED", "SELDOM")
            and main.negations
            and plain[main.negations[0]] in ("no", "not", "never")
        ):
            continue
        if not main.negations or index in sentence.verbs or plain[index] in ("out", "off"):
            main.negations.append(index)
    return backward


def _sign_main(sentence: "Sentence", clause: Clause, inverted: bool) -> None:
    main, verb, words = clause.main, clause.verb, sentence.words
    backward = _find_negations(sentence, clause)
    negations = main.negations
    inverted = inverted or any(
        sentence.lexer.kind(i) == "NEG" and not words[i].low.isalpha() for i in main.words
    )
    flipped = inverted and (not negations or words[negations[0]].lemma in OMISSIONS)
    # In "Keep a shim, lest callers are not served" the order itself is not negated.
    late = (
        clause.mood == "order" and verb is not None and not backward and min(negations, default=0) > verb + 2
    )
    clause.negated = (len(negations) * (not late) + flipped) % 2 == 1
    clause.removes = clause.negated and [words[index].lemma for index in negations] in _REMOVALS
    # "Single quotes, no semicolons, trailing commas": the ban ends with its item.
    listed = clause.mood == "fragment" and clause.opener in (",", "and") and not backward
    stop = next((index for index in main.words if listed and sentence.plain[index] == ","), len(words))
    for index in (index for index in main.words if index < stop):
        passed = len(negations) if backward else sum(negation <= index for negation in negations)
        if passed or late or not negations or index in sentence.verbs:
            sentence.sign[index] = (-1) ** (passed + flipped)
    if verb is None:
        return
    later = [index for index in main.words if index > verb]
    divider = _REPLACING.get(sentence.plain[verb])
    if divider and not clause.negated:
        for index in later[: next((n for n, i in enumerate(later) if sentence.plain[i] == divider), 0)]:
            sentence.sign[index] = -1
