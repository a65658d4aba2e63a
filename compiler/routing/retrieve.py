"""Search: retrieve by meaning and by words, then rerank the shortlist."""

from collections.abc import Sequence

import numpy as np

from compiler.routing.drafts import Option, fits, options
from compiler.routing.index import Index
from compiler.routing.plan import Hit
from compiler.routing.relevance import Matches
from compiler.routing.weights import Models, chance, weigh
from compiler.routing.words import words
from grammar.tasks.literals import gist

_DEPTH = 25
_NAMED = 20.0


class Ranking:
    """The shortlist for one text."""

    def __init__(self, index: Index, text: str, depth: int = _DEPTH, without: Sequence[int] = ()) -> None:
        plain = gist(text) or text
        self.text = text
        self.matches = Matches(index, [plain], index.encode([plain]), depth, without)
        self.features = self.matches.features(["".join(words(plain)[:1]).lower()])

    def scores(self, models: Models) -> np.ndarray:
        """A skill that the text names in full comes first."""
        name = self.text.strip()
        named = [name in (skill.name, skill.own_name, skill.short_name) for skill in self.matches.skills]
        return weigh(self.features, models["search"]) + np.where([named], _NAMED, 0.0)

    def options(self, models: Models) -> tuple[Option, ...]:
        scores = self.scores(models)
        fitting = np.flatnonzero(fits(self.matches, self.features)[0])
        if not len(fitting):
            return ()
        return options(self.matches, self.features, scores, 0, fitting[scores[0, fitting].argmax()])


def search(index: Index, models: Models, text: str, count: int, without: Sequence[int] = ()) -> list[Hit]:
    ranking = Ranking(index, text, max(_DEPTH, count), without)
    scores = ranking.scores(models)[0]
    best = [(ranking.matches.skills[n], scores[n]) for n in np.argsort(-scores, kind="stable")[:count]]
    return [
        Hit(
            name=skill.name,
            score=round(chance(score), 3),
            description=skill.description,
            kind=skill.kind,
            source=skill.source,
            path=skill.path,
        )
        for skill, score in best
    ]
