"""The commands that a script runs, whatever its language."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

UNKNOWN = "$_"
"""Stands for any part of a command that is known only at run time."""


class UnreadableError(Exception):
    """The script does not parse."""


class Site(NamedTuple):
    function: str = ""
    """The function around it. Empty at the top level."""
    guarded: bool = False
    """It lies in a branch of that function."""


class Command(NamedTuple):
    words: tuple[str, ...]
    start: int
    end: int
    site: Site


def with_callers(commands: list[Command], calls: Iterable[tuple[str, Site]]) -> list[Command]:
    """A command is also guarded when no unguarded chain of calls leads to its function."""
    callees = defaultdict(set)
    for name, site in calls:
        if not site.guarded:
            callees[site.function].add(name)
    reached, waiting = {""}, [""]
    while waiting:
        new = callees[waiting.pop()] - reached
        reached |= new
        waiting += new
    return [x if x.site.function in reached else x._replace(site=Site(guarded=True)) for x in commands]


def character_offsets(data: bytes, offsets: Iterable[int]) -> dict[int, int]:
    """Both parsers count bytes, and the IR counts characters."""
    characters, last = {0: 0}, 0
    for offset in sorted(set(offsets)):
        characters[offset] = characters[last] + len(data[last:offset].decode())
        last = offset
    return characters
