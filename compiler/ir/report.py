"""What `check` returns, and `--format json` prints."""

from collections.abc import Iterable

from pydantic import Field

from compiler.ir import SCHEMA_VERSION
from compiler.ir.directives import Directive
from compiler.ir.findings import GateCounts, Interaction, Notice
from compiler.ir.sources import Activation, Format
from compiler.ir.survey import Survey
from solver.terms import DecisionFact, Frozen

# Nobody reads every pair among more sources than this, and listing them all would take quadratic time.
LIBRARY_SIZE = 40


class SourceSummary(Frozen):
    name: str
    path: str
    format: Format
    activation: Activation
    description: str = ""
    against: bool = False


class Coverage(Frozen):
    """Silence is not proof: this is how much of the pool the findings can speak for."""

    directives: int
    decided: int
    """Directives that take a stance on a known decision, or are in a finding that is not heuristic."""
    undecided: int


def undecided_among(directives: Iterable[Directive], interactions: Iterable[Interaction]) -> tuple[str, ...]:
    judged = {each for found in interactions if found.basis != "heuristic" for each in found.directives}
    return tuple(x.id for x in directives if not x.is_understood and x.id not in judged)


class Report(Frozen):
    version: int = SCHEMA_VERSION
    sources: tuple[SourceSummary, ...]
    coverage: Coverage
    gate: GateCounts
    decisions: dict[str, DecisionFact]
    interactions: tuple[Interaction, ...]
    notices: tuple[Notice, ...]
    survey: Survey = Field(default_factory=Survey)
    directives: tuple[Directive, ...]

    @property
    def fails(self) -> bool:
        return any(interaction.blocks for interaction in self.interactions)
