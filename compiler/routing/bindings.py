"""Which output of one skill goes into which input of another."""

import re
from dataclasses import dataclass
from functools import lru_cache

from compiler.routing.datatypes import Fit, describe, fit
from compiler.routing.media import is_within
from compiler.routing.ports import Port, signature
from compiler.routing.skills import Skill
from compiler.routing.words import terms

SAME_THING = 0.8
"""From this strength on, the two ports name one thing, and a mismatch of types is a clash."""

GENERIC = frozenset(terms("id name title type status result data value code key number text description"))
_PLACE = frozenset(terms("latitude longitude lat lon lng coordinates"))
_COORDINATES = re.compile(
    r"\b(?:to|into|returns?|gets?)\b[\w ]{0,30}\b(?:coordinates|latitude)", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Binding:
    output: Port
    input: Port
    strength: float

    @property
    def fit(self) -> Fit:
        found = fit(self.output.type, self.input.type)
        return "unknown" if self.output.inferred or self.input.inferred else found

    @property
    def mismatch(self) -> str:
        gives, takes = describe(self.output.type), describe(self.input.type)
        return f"`{self.output.name}` is {gives}, and `{self.input.name}` takes {takes}"


@lru_cache(maxsize=1 << 14)
def bindings(producer: Skill, consumer: Skill) -> tuple[Binding, ...]:
    """For each input that some output looks like, the best such output. Strongest first."""
    gives, takes = signature(producer), signature(consumer)
    found = []
    for wanted in takes.inputs:
        said = terms(wanted.description[:300])
        scored = [
            Binding(port, wanted, strength)
            for port in gives.outputs
            if (strength := _strength(port, wanted, gives.subject, takes.subject, said))
        ]
        if scored:
            found.append(max(scored, key=lambda b: (b.strength >= SAME_THING, b.fit != "clash", b.strength)))
    return tuple(sorted(found, key=lambda b: (-b.strength, not b.input.required)))


def _strength(port: Port, wanted: Port, of: frozenset[str], for_: frozenset[str], said: list[str]) -> float:
    if port.media and wanted.media and media_agree(port.media, wanted.media):
        return 1.0
    have, want = set(port.terms), set(wanted.terms)
    if not have or not want:
        return 0.0
    if have == want:
        return 1.0 if want - GENERIC or of & for_ else 0.3
    if port.inferred:
        if want <= _PLACE:
            return 0.9 if _COORDINATES.search(port.description) else 0.0
        thing = want - GENERIC or for_
        return 0.85 if thing and thing <= have and want & GENERIC else 0.0
    # "id" from search_orders is "order_id", and "order_id" is the "id" of cancel_order.
    owners = of | set(terms(port.name.rpartition(".")[0]))
    if (have < want and have <= GENERIC and want - have <= owners) or (
        want < have and want <= GENERIC and have - want <= for_
    ):
        return 0.9
    if len(have) > 1 and have - GENERIC and f" {' '.join(port.terms)} " in f" {' '.join(said)} ":
        return 0.8 if port.terms[-1] == wanted.terms[-1] else 0.5
    shared = (have & want) - GENERIC
    return 0.7 * len(have & want) / len(have | want) if shared else 0.0


def media_agree(produced: tuple[str, ...], wanted: tuple[str, ...]) -> bool:
    return any(is_within(a, b) or is_within(b, a) for a in produced for b in wanted)


def media_mismatch(producer: Skill, consumer: Skill) -> Binding | None:
    """The consumer must have a file of some format, and the producer gives only others."""
    outputs = [port for port in signature(producer).outputs if port.media]
    inputs = [port for port in signature(consumer).inputs if port.media and port.required]
    if not outputs or not inputs or any(media_agree(o.media, i.media) for o in outputs for i in inputs):
        return None
    return Binding(outputs[0], inputs[0], 1.0)


def clash(producer: Skill, consumer: Skill) -> Binding | None:
    """Why the producer's result cannot be passed on, if the declared types show that it cannot."""
    if (formats := media_mismatch(producer, consumer)) and formats.fit == "clash":
        return formats
    same = [b for b in bindings(producer, consumer) if b.strength >= SAME_THING]
    if any(b.fit != "clash" and b.input.required for b in same):
        return None
    return next((b for b in same if b.fit == "clash" and b.input.required), None)
