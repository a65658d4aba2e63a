"""A step before its skill is settled."""

from dataclasses import dataclass

import numpy as np

from compiler.routing.lexical import Field, Floats
from compiler.routing.needs import is_kin
from compiler.routing.plan import Role
from compiler.routing.relevance import Features, Matches, outline
from compiler.routing.skills import Skill
from compiler.routing.words import terms
from grammar.tasks.clauses import Link
from grammar.tasks.lexicon import EFFECTS

MAX_OPTIONS = 4
_FITS = 0.42
_FITS_BY_WORDS = 0.3
_CLOSE_CALL = 40
_LIKE_ENOUGH = 0.55
_NEAR_ENOUGH = 0.15


@dataclass(frozen=True, slots=True)
class Option:
    skill: Skill
    cost: int = 0
    """How far its relevance is behind the best option's, in hundredths of the log odds."""


@dataclass(frozen=True, slots=True)
class Draft:
    text: str
    options: tuple[Option, ...]
    """Best first. Empty when nothing fits."""
    link: Link = "none"
    details: str = ""
    """What else the task says about it."""
    joined: tuple[str, ...] = ()
    """Other requests that its skill serves too."""
    sure: bool = True
    id: str = ""
    role: Role = "task"
    done: bool = False

    @property
    def is_ambiguous(self) -> bool:
        return not self.sure or not self.options or any(x.cost < _CLOSE_CALL for x in self.options[1:])

    @property
    def said(self) -> str:
        return f"{self.text} {self.details}"


def fits(matches: Matches, features: Features) -> np.ndarray:
    """Texts by candidates: whether the skill is about the text at all, and not just the least far from it."""
    words = np.maximum(features["name_said"], features["text_covered"])
    if matches.index.neighbours is None:
        return np.asarray(words >= _FITS_BY_WORDS)
    return np.asarray(matches.cosine + 0.3 * words >= _FITS)


def options(matches: Matches, features: Features, scores: Floats, text: int, best: int) -> tuple[Option, ...]:
    """The best candidate for a text, then those that do the same job."""
    if matches.index.neighbours is None:
        alike = features["bm25_of_best"][text] >= 0.6
    else:
        near = matches.cosine[text] >= matches.cosine[text, best] - _NEAR_ENOUGH
        alike = near & (matches.vectors @ matches.vectors[best] >= _LIKE_ENOUGH)
    alike &= fits(matches, features)[text]
    alike &= _names_the_job(matches, text, best)
    found = [Option(matches.skills[best])]
    for rival in np.argsort(-scores[text], kind="stable"):
        if alike[rival] and rival != best and same_effect(matches.skills[best], matches.skills[rival]):
            cost = max(1, round(100 * float(scores[text, best] - scores[text, rival])))
            found.append(Option(matches.skills[rival], cost))
    return tuple(found[:MAX_OPTIONS])


def _names_the_job(matches: Matches, text: int, best: int) -> np.ndarray:
    """A server's other tools are much alike, so a rival must also say the words that name the best's job."""
    effect = outline(matches.skills[best]).effect
    job = matches.said[text] * (matches.holds(Field.NAME)[:, best] > 0)
    said = matches.holds(Field.NAME, Field.DESCRIPTION, Field.SERVER)
    if effect not in ("", "compute"):  # "Draw" is as good as "plot", but "convert" is not "analyse".
        synonyms = matches.among([terms(" ".join(EFFECTS[effect]))])[0] > 0
        peers = np.array([outline(skill).effect == effect for skill in matches.skills])
        said = np.where(synonyms[:, None] & peers, said[:, [best]], said)
    kept = job @ said
    kin = np.array([is_kin(skill, matches.skills[best]) for skill in matches.skills])
    return np.asarray(kept >= np.where(kin, 0.9, 0.4) * kept[best])


def same_effect(skill: Skill, rival: Skill) -> bool:
    effects = {outline(skill).effect, outline(rival).effect}
    return len(effects) == 1 or effects <= {"read", "compute", ""} or effects == {"create", ""}
