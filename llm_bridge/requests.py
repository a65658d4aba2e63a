"""A typed question for a model, and the two ways it can end: a typed answer, or undecided."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Literal, Protocol, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

Log = Callable[[str], None]
Cause = Literal["not-asked", "pending", "too-long", "budget", "refused", "invalid", "unavailable"]


class BridgeError(Exception):
    """The run cannot go on: a rejected key, an unreachable endpoint, a damaged file."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.hint = hint


class Answer(BaseModel):
    """The base of every answer type. Give fields no defaults: a missing field must not read as "none"."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)


A = TypeVar("A", bound=Answer)


@dataclass(frozen=True)
class Undecided:
    cause: Cause
    detail: str = ""


def content_key(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]


def estimate_tokens(text: str) -> int:
    """A little high for English prose, about right for Markdown with code."""
    return len(text.encode(errors="replace")) * 2 // 7 + 1


@dataclass(frozen=True)
class Request(Generic[A]):
    kind: str
    instructions: str
    """Ours. They are no part of the key, so rewording them keeps what users have recorded."""
    input: str
    """The data to judge. Users' text goes here and nowhere else."""
    answer_type: type[A]
    check: Callable[[A], object] | None = None
    """Raises ValueError for an answer that is well formed but unusable, such as one with an unknown id."""

    @cached_property
    def key(self) -> str:
        return content_key(self.kind, self.input)

    @property
    def tokens(self) -> int:
        return estimate_tokens(self.instructions + self.input)

    def read(self, reply: str) -> A | Undecided:
        try:
            answer = self.answer_type.model_validate_json(reply)
            if self.check:
                self.check(answer)
        except ValidationError as error:
            first = error.errors()[0]
            return Undecided("invalid", f"{'.'.join(map(str, first['loc'])) or 'answer'}: {first['msg']}")
        except ValueError as error:
            return Undecided("invalid", str(error))
        return answer


class Transport(Protocol):
    name: str
    """Who answers. It is recorded beside each verdict."""

    def send(self, requests: Sequence[Request[Any]]) -> Iterator[tuple[Request[Any], Answer | Undecided]]:
        """Yield every request once with its outcome, as soon as that is known."""
