"""What routing returns."""

from typing import Literal

from pydantic import Field

from solver.terms import Frozen

Role = Literal["task", "lookup", "converter"]
Retrieval = Literal["hybrid", "bm25"]


class Hit(Frozen):
    name: str
    score: float
    """From 0 to 1. It orders the hits of one search."""
    description: str
    kind: Literal["tool", "skill"]
    source: str
    path: str


class Step(Frozen):
    id: str
    text: str = ""
    skill: str | None = None
    """None where nothing in the library fits."""
    needs: tuple[str, ...] = ()
    """The steps whose results it takes."""
    after: tuple[str, ...] = ()
    """The steps that only have to come first."""
    role: Role = "task"
    """A look-up or a converter is a step that the task left unsaid."""
    arguments: tuple[str, ...] = ()
    """The required inputs that no edge fills, so that the caller has to."""
    fallbacks: tuple[str, ...] = ()
    """Skills that can take its place with no clash of types, best first."""
    done: bool = False


class Edge(Frozen):
    source: str
    target: str
    status: Literal["proved", "unknown", "order"] = "unknown"
    """Proved: by the declared types, the input accepts every value of the output."""
    output: str | None = None
    """None for the result as a whole."""
    input: str | None = None
    """None where the agent has to see which input it belongs in."""
    type: str | None = None
    inferred: bool = False
    """A port or a type was inferred from the skill's words."""


class Problem(Frozen):
    kind: Literal["no-skill", "missing-input", "unread", "clash", "conflict", "invalid"]
    steps: tuple[str, ...]
    message: str

    @property
    def blocks(self) -> bool:
        return self.kind in ("clash", "conflict", "invalid")


class Tokens(Frozen):
    plan: int = 0
    """The steps and the definitions of their skills."""
    library: int = 0
    """The definitions of all skills."""


class Plan(Frozen):
    version: Literal[1] = 1
    task: str = ""
    steps: tuple[Step, ...] = Field(max_length=200)
    """Each comes after all that it waits for."""
    edges: tuple[Edge, ...] = ()
    stages: tuple[tuple[str, ...], ...] = ()
    """The steps of one stage can run at the same time."""
    problems: tuple[Problem, ...] = ()
    context: tuple[str, ...] = ()
    """The task's clauses that are in no step: constraints, details and background."""
    failed: tuple[str, ...] = ()
    """Skills that failed, which no later repair brings back."""
    ambiguous: bool = False
    """The rules were unsure of a step or a skill, so a model's reading may do better."""
    basis: Literal["rules", "llm"] = "rules"
    retrieval: Retrieval = "hybrid"
    tokens: Tokens = Tokens()

    @property
    def ok(self) -> bool:
        return not any(problem.blocks for problem in self.problems)
