"""Scopes and claims: plain data, with no solver behind it until a question is asked."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field


class Frozen(BaseModel):
    # Validators are built on first use: most commands need only a few of the models.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


Dimension = Literal["artifact", "task", "phase", "tool", "condition"]

PATH = "path"
LANGUAGE = "language"
PROCEDURE = "procedure"


class Limit(Frozen):
    """One restriction on where a rule applies: some of `values` holds or, negated, none does.

    `facet` names what is restricted. Two facets are linked by the file's extension: PATH, whose values
    are globs, and LANGUAGE. PROCEDURE holds source names, for "this skill never...". Any other name
    ("kind", "phase", "tool", "when", "audience") is independent of the rest.
    """

    dimension: Dimension
    facet: str
    values: tuple[str, ...]
    negated: bool = False
    exclusive: bool = False
    """The facet has one value at a time, as a phase does. Otherwise each value is a free atom."""
    inherited: bool = False
    """It comes from frontmatter, a heading or a lead-in, not from the rule's own words."""

    def opposite(self) -> "Limit":
        return self.model_copy(update={"negated": not self.negated})


class Scope(Frozen):
    """Where all of the limits hold. With none, everywhere."""

    limits: tuple[Limit, ...] = ()
    uncertain: bool = False
    """A cue was not understood, so the true scope may be narrower. Findings on it are heuristic."""

    def without(self, dimension: Dimension) -> "Scope":
        kept = tuple(limit for limit in self.limits if limit.dimension != dimension)
        return Scope(limits=kept, uncertain=self.uncertain)


class Situation(Frozen):
    """A witness: the value of each exclusive facet, and the atoms that are true. All else is false."""

    values: dict[str, str] = {}
    atoms: dict[str, tuple[str, ...]] = {}


class _Claim(Frozen):
    decision: str
    """A catalogue id, or a key that the grammar made from the words."""
    sure: bool = True
    """False when the reading is a guess or a qualifier was left unparsed. Findings are then heuristic."""
    implied: bool = False
    """It follows from what was said without being said, as `pnpm-lock.yaml` implies pnpm."""


class Choice(_Claim):
    """The decision takes one value: among `allowed` if any are given, and never among `banned`."""

    kind: Literal["choice"] = "choice"
    allowed: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()


class Bound(_Claim):
    """The quantity lies in an interval, in the base unit of its kind."""

    kind: Literal["bound"] = "bound"
    unit: str = ""
    low: float | None = None
    high: float | None = None
    low_open: bool = False
    high_open: bool = False


class Act(_Claim):
    """Something is required, or forbidden."""

    kind: Literal["act"] = "act"
    required: bool


class Order(_Claim):
    """One event precedes another. Events are shared between decisions, so orders can form a cycle."""

    kind: Literal["order"] = "order"
    before: str
    after: str


class Lean(_Claim):
    """A direction on an axis such as brevity. Opposite leans are a soft conflict."""

    kind: Literal["lean"] = "lean"
    toward: str


Claim = Annotated[Choice | Bound | Act | Order | Lean, Field(discriminator="kind")]


class DecisionFact(Frozen):
    title: str
    """What is being decided, as a person would say it: "JavaScript package manager"."""
    soft: bool = False
    """Rival answers can live side by side at some cost, even when both are stated firmly."""
    repository_wide: bool = False
    """One answer holds for the whole project, so file scope does not keep rivals apart."""


class Facts(Frozen):
    """What the catalogue tells the solver. A lock keeps the facts that its proofs used."""

    languages: dict[str, tuple[str, ...]] = {}
    """The globs of each language's files. No path matches two languages."""
    decisions: dict[str, DecisionFact] = {}

    def about(self, decision: str) -> DecisionFact:
        return self.decisions.get(decision) or DecisionFact(title=decision.partition(":")[2] or decision)
