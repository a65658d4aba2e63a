"""What users have decided: priorities, and rulings on single findings."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, JsonValue, model_validator

from solver.terms import Frozen


def _as_chains(value: Any) -> Any:
    is_one_chain = isinstance(value, list | tuple) and value and all(isinstance(name, str) for name in value)
    return [value] if is_one_chain else value


Chains = Annotated[tuple[tuple[str, ...], ...], BeforeValidator(_as_chains)]
"""Lists of source names, each from the strongest down. A listed source beats every unlisted one."""

Target = Literal["skill", "claude", "agents"]


class Quote(Frozen):
    """A rule, named by its words so that it survives edits elsewhere in its file."""

    source: str
    quote: str = Field(pattern=r"\S")
    wins: bool = False


class Decision(Frozen):
    about: str = ""
    action: Literal["pick", "route", "replace", "dismiss"]
    when: str = ""
    """For "route": the winners apply when this holds, and the others when it does not."""
    text: str = ""
    """For "replace": the rule that stands for all of the quoted ones."""
    reason: str = ""
    rules: tuple[Quote, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        needed = {"route": "when", "replace": "text", "dismiss": "reason"}.get(self.action)
        if needed and not getattr(self, needed).strip():
            raise ValueError(f"a `{self.action}` decision needs `{needed}`")
        if self.action in ("pick", "route") and len({rule.wins for rule in self.rules}) < 2:
            raise ValueError(f"a `{self.action}` decision needs a rule with `wins = true`, and one without")
        return self


class Policy(Frozen):
    """The part of the config and the command line that bears on one pool."""

    prefer: Chains = ()
    prefer_for: dict[str, Chains] = {}
    """Priorities for single decisions, which come before `prefer`."""
    decisions: tuple[Decision, ...] = ()
    catalogue: tuple[dict[str, JsonValue], ...] = ()


class Step(Frozen):
    """One step of a routed plan, and the source that does it."""

    text: str
    path: str
