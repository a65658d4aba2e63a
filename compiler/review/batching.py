"""Many questions in one request."""

from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")


def pack(items: Iterable[T], size: Callable[[T], int], limit: int) -> list[list[T]]:
    """In order. An item past the limit stands alone."""
    batches: list[list[T]] = []
    room = -1
    for item in items:
        if size(item) > room:
            batches.append([])
            room = limit
        batches[-1].append(item)
        room -= size(item)
    return batches


def require_each_once(numbers: Iterable[int], count: int) -> None:
    if sorted(numbers) != list(range(1, count + 1)):
        raise ValueError(f"each number from 1 to {count} needs exactly one answer")
