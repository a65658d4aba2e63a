"""Inputs that nobody can make up, such as an ID, and the skills that look them up or convert to them."""

import re
from collections.abc import Collection
from functools import lru_cache

import numpy as np

from compiler.routing.bindings import GENERIC, SAME_THING, bindings, clash, media_agree
from compiler.routing.index import Index
from compiler.routing.media import media_words
from compiler.routing.ports import Port, signature
from compiler.routing.relevance import best_rows, outline
from compiler.routing.skills import Skill
from compiler.routing.words import spaced, terms, words
from grammar.tasks.lexicon import VERBS
from grammar.tasks.literals import mask

_IDENTIFIERS = frozenset(terms("id uuid guid sha latitude longitude"))
_SAYS_ID = re.compile(
    r"\b(?:ids?|identifiers?|uuid|number|code|latitude|coordinates)\b|_id\b|#\d", re.IGNORECASE
)
_LOOKS_LIKE_ID = re.compile(r"[A-Za-z]-?\d{3}|\d[A-Za-z]+\d|[A-Za-z]\d+[A-Za-z]|\b\d{5,}|\d\.\d{4}")
_CONVERTS = re.compile(r"^[^.]* to [^.]*\.|\b(?:conver|transform|transcod)", re.IGNORECASE)
_HARMLESS = ("read", "compute", "create", "")
_NEARBY = 25
_RELATED = 0.45


def is_identifier(port: Port) -> bool:
    return bool(port.terms) and port.terms[-1] in _IDENTIFIERS


def open_needs(skill: Skill, said: str) -> list[Port]:
    """The required inputs that the words of the step, `said`, leave to be found."""
    has_id = bool(_SAYS_ID.search(mask(said)) or _LOOKS_LIKE_ID.search(said))
    return [
        port
        for port in signature(skill).inputs
        if port.required
        and (
            (not has_id and (is_identifier(port) or _names_a_source(port)))
            or _is_indefinite(skill, port, said)
        )
    ]


def _names_a_source(port: Port) -> bool:
    """ "The code from `find-station`"."""
    return bool(re.search(r"[`'\"]\w+[-_][\w-]+[`'\"]", port.description))


def _is_indefinite(skill: Skill, port: Port, said: str) -> bool:
    """ "Book a dentist" has yet to find the `dentist_name`."""
    if len(port.terms) < 2 or port.terms[-1] != "name" or re.search(r"\b(?:named?|called|titled)\b", said):
        return False
    phrases = re.findall(r"(?=\ban? ((?:[\w-]+ ?){1,3}))", said)
    return any(port.terms[-2] in terms(phrase) for phrase in phrases) and "." in skill.own_name


def supplies(producer: Skill, consumer: Skill, need: Port) -> bool:
    """A skill that has to be given the same thing does not supply it."""
    if any(port.required and port.terms == need.terms != ("name",) for port in signature(producer).inputs):
        return False
    if _is_named_by(producer, consumer, need):
        return True
    return any(
        b.input == need and b.strength >= SAME_THING and b.fit != "clash"
        for b in bindings(producer, consumer)
    )


def _is_named_by(producer: Skill, consumer: Skill, need: Port) -> bool:
    if producer.family != consumer.family or len(words(producer.short_name)) < 2:
        return False
    return re.search(rf"(?<![\w-]){re.escape(producer.short_name)}(?![\w-])", need.description) is not None


def find_lookups(index: Index, consumer: Skill, need: Port, without: Collection[str]) -> list[Skill]:
    """Best first. A look-up is a step that the user did not ask for, so it must change nothing."""
    row = np.array([index.row_of[consumer.name]])
    nearby = _by_words(index, f"{need.name} {consumer.name} {need.description[:300]}", without)
    likeness = (
        index.vectors(np.array([index.row_of[s.name] for s in nearby], np.int64)) @ index.vectors(row)[0]
    )
    ranked = []
    for skill, cosine in zip(nearby, likeness, strict=True):
        kin = is_kin(skill, consumer)
        if skill is consumer or not (kin or cosine >= _RELATED) or not only_reads(skill):
            continue
        required = [port for port in signature(skill).inputs if port.required]
        if supplies(skill, consumer, need) and not any(map(is_identifier, required)):
            searches = not {"search", "find", "resolv", "lookup"}.isdisjoint(terms(skill.short_name))
            if kin or searches:
                ranked.append((kin + cosine + searches / 4 + _is_named_by(skill, consumer, need), skill))
    return [skill for _, skill in sorted(ranked, key=lambda pair: -pair[0])]


def is_kin(a: Skill, b: Skill) -> bool:
    return maker(a) == maker(b)


@lru_cache(maxsize=1 << 13)
def maker(skill: Skill) -> str:
    """The server that a name shows, by a dot or by a first word that is no verb. Else it stands alone."""
    first = "".join(words(skill.own_name)[:1]).lower()
    if "." in skill.own_name or not skill.path:
        return skill.family
    return f"{skill.source}.{first}" if first not in VERBS and set(terms(first)) - GENERIC else skill.name


def only_reads(skill: Skill) -> bool:
    return outline(skill).effect in ("read", "compute")


def find_converters(
    index: Index, have: tuple[str, ...], want: tuple[str, ...], without: Collection[str]
) -> list[tuple[Skill, ...]]:
    """Chains of one skill, or else of two, that turn one of some media types into one of others."""
    nearby = dict.fromkeys(
        skill
        for side in (have + want, have, want)
        for skill in _by_words(index, f"convert {' '.join(map(media_words, side))}", without)
    )
    formats = {skill: found for skill in nearby if (found := _converts(skill))}
    firsts = [skill for skill, (takes, _) in formats.items() if media_agree(have, takes)]
    lasts = [skill for skill, (_, gives) in formats.items() if media_agree(gives, want)]
    direct: list[tuple[Skill, ...]] = [(skill,) for skill in firsts if skill in lasts]
    return direct or [
        (a, b) for a in firsts for b in lasts if media_agree(formats[a][1], formats[b][0]) and not clash(a, b)
    ]


def _converts(skill: Skill) -> tuple[tuple[str, ...], tuple[str, ...]] | None:
    ports = signature(skill)
    takes = tuple(media for port in ports.inputs for media in port.media)
    gives = tuple(media for port in ports.outputs for media in port.media)
    declared = not any(shape.guessed for port in ports.inputs + ports.outputs for shape in port.type)
    # A skill that merely mentions two formats is no converter, and one that sends or deletes is none either.
    converts = _CONVERTS.search(f"{spaced(skill.short_name)}. {skill.first_sentence}") or declared
    return (takes, gives) if takes and gives and converts and outline(skill).effect in _HARMLESS else None


def _by_words(index: Index, text: str, without: Collection[str]) -> list[Skill]:
    scores = index.lexicon.scores(index.lexicon.known(terms(text)))
    rows = sorted(best_rows(scores, _NEARBY), key=lambda row: (-scores[row], row))
    return [index.skills[row] for row in rows if index.skills[row].name not in without]
