"""The failures that users are expected to meet, and the exit codes."""

from enum import IntEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError

    from compiler.ir.report import Report


class Exit(IntEnum):
    FINE = 0
    FINDINGS = 1
    BAD_INPUT = 2
    INTERNAL = 3
    INTERRUPTED = 130


class SkillcError(Exception):
    """Bad input or usage. The message names the file and the cause; the hint says what to do."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.hint = hint


class ConflictError(SkillcError):
    """A hard conflict with no route and no priority stopped a build."""

    def __init__(self, message: str, report: "Report") -> None:
        super().__init__(
            message, "state a priority with `prefer`, or record a decision with `skillc resolve`"
        )
        self.report = report


def first_problem(error: "ValidationError") -> str:
    """One of pydantic's complaints, as `targets[0].output: Field required`."""
    problem = error.errors()[0]
    place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in problem["loc"])
    wording = {"extra_forbidden": "unknown key", "tuple_type": "should be a list"}
    message = wording.get(problem["type"], problem["msg"].removeprefix("Value error, "))
    return f"{place.lstrip('.')}: {message}" if place else message
