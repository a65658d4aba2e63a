"""The shape of a catalogue entry. docs/catalogue.md explains each field."""

from typing import Literal, Self

from pydantic import Field, model_validator

from solver.terms import Frozen

Kind = Literal["choice", "act", "bound", "order", "lean"]
RuleType = Literal["tool", "format", "process", "quality", "safety", "communication"]
Text = str | tuple[str, ...]


class Value(Frozen):
    say: Text = ""
    weak: Text = ""
    """Phrases that count only where `near` words stand by."""
    implied_by: Text = ""
    if_banned: Text = ""
    """Names of a fault, which count only when they are unwanted."""


class Measure(Frozen):
    of: Text = ""
    unit: str
    bare: Literal["max", "min", "exact"] = "exact"


class Entry(Frozen):
    id: str = Field(pattern=r"^[a-z0-9][a-z0-9.+-]*$")
    title: str
    type: RuleType = "process"
    soft: bool = False
    repository_wide: bool = False
    protected: bool = False
    only: Literal["required", "forbidden"] | None = None
    """For an act that nobody argues about: a reading with the other stance is a misreading."""
    languages: tuple[str, ...] = ()

    choice: dict[str, Text | Value] = {}
    act: dict[Literal["do", "dont"], Text | Value] = {}
    lean: dict[str, Text | Value] = {}
    order: dict[str, Text | Value] = {}
    bound: Measure | None = None

    per: dict[str, Text] = {}
    near: Text = ""
    topic: Text = ""
    about: Text = ""
    unless: Text = ""
    implies: dict[str, tuple[str, ...]] = {}
    examples: dict[str, tuple[str, ...]] = {}

    @model_validator(mode="after")
    def _has_one_kind(self) -> Self:
        if sum(map(bool, (self.choice, self.act, self.lean, self.order, self.bound))) != 1:
            raise ValueError("it needs exactly one of choice, act, bound, order and lean")
        if len(self.lean or self.order or "ab") != 2:
            raise ValueError(f"a {self.kind} needs exactly two values")
        return self

    @property
    def kind(self) -> Kind:
        if self.choice or self.act:
            return "choice" if self.choice else "act"
        return "lean" if self.lean else "order" if self.order else "bound"

    @property
    def values(self) -> dict[str, Value]:
        given = [*self.choice.items(), *self.act.items(), *self.lean.items(), *self.order.items()]
        return {name: value if isinstance(value, Value) else Value(say=value) for name, value in given}


def joined(text: Text) -> str:
    return text if isinstance(text, str) else "; ".join(text)
