"""Catalogue entries with their phrases compiled, and the notation for a stance."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from grammar.catalogue.entries import Entry, joined
from grammar.lexicon import word_class
from grammar.phrases import PhraseIndex, PhraseReader
from grammar.words import literal_words
from solver.terms import Act, Bound, Choice, Claim, DecisionFact, Facts, Lean, Order

STEM = 5


class Decision:
    def __init__(self, entry: Entry, reader: PhraseReader) -> None:
        self.entry = entry
        self.kind = entry.kind
        self.values = tuple(entry.values)
        self.near = reader.read(joined(entry.near))
        self.topic = reader.read(joined(entry.topic))
        self.about = reader.read(joined(entry.about))
        self.unless = reader.read(joined(entry.unless))
        self.per = {name: reader.read(joined(text)) for name, text in entry.per.items()}
        self.of = reader.read(joined(entry.bound.of)) if entry.bound else ()
        self.stems = {word.lemma[:STEM] for word in literal_words(" ".join((entry.title, *self.values)))}
        self.stems |= {word[:STEM] for word in word_class("measures") if entry.bound}
        """Words that begin like these only say what the decision is."""
        self.has_weak_phrases = any(value.weak for value in entry.values.values())

    def other(self, value: str) -> str:
        """The opposite of one of two values."""
        return self.values[self.values[0] == value]

    def facts(self) -> dict[str, DecisionFact]:
        entry = self.entry
        titles = {f"{entry.id}/{name}": f"{entry.title} ({name})" for name in entry.per}
        return {
            key: DecisionFact(title=title, soft=entry.soft, repository_wide=entry.repository_wide)
            for key, title in (titles or {entry.id: entry.title}).items()
        }

    def claim(self, key: str, stance: str) -> Claim:
        """The claim that `stance_of` writes as `stance`."""
        value = stance.removeprefix("not ").removesuffix(" first")
        if self.kind == "act" and stance in ("required", "forbidden"):
            return Act(decision=key, required=stance == "required")
        if self.kind == "choice" and stance.removeprefix("not ") in self.values:
            if stance.startswith("not "):
                return Choice(decision=key, banned=(stance.removeprefix("not "),))
            return Choice(decision=key, allowed=(stance,))
        if self.kind == "lean" and stance in self.values:
            return Lean(decision=key, toward=stance)
        if self.kind == "order" and value in self.values:
            return Order(decision=key, before=value, after=self.other(value))
        raise ValueError(f"{stance!r} is not a stance on {key}")


class Trigger(NamedTuple):
    decision: Decision
    value: str
    force: Literal["say", "weak", "implied_by", "if_banned"]


@dataclass(frozen=True, eq=False)
class Catalogue:
    decisions: dict[str, Decision]
    index: PhraseIndex[Trigger]
    bounds: dict[str, list[Decision]]
    """By unit."""
    implications: dict[tuple[str, str], list[Claim]]
    """By decision and stance."""
    facts: Facts


def stances_of(claim: Claim) -> list[str]:
    """A claim in the short form that `examples` and `implies` use."""
    match claim:
        case Choice():
            allowed = [" or ".join(sorted(claim.allowed))] if claim.allowed else []
            return allowed + [f"not {value}" for value in claim.banned]
        case Act():
            return ["required" if claim.required else "forbidden"]
        case Order():
            return [f"{claim.before} first"]
        case Lean():
            return [claim.toward]
        case Bound():
            if claim.high is None:
                return [f"{'>' if claim.low_open else '>='}{claim.low:.12g}"]
            if claim.low is None:
                return [f"{'<' if claim.high_open else '<='}{claim.high:.12g}"]
            return [
                f"={claim.low:.12g}" if claim.low == claim.high else f"{claim.low:.12g}..{claim.high:.12g}"
            ]
