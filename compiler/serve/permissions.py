"""Which upstream tools the user allowed. The agent's own permissions see only skillc's `call`."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from compiler.errors import SkillcError


@dataclass(frozen=True)
class Permissions:
    """Patterns are SERVER.TOOL, each half a shell pattern. They come from the command line alone."""

    allow: Sequence[str] = ()
    deny: Sequence[str] = ()
    retry: Sequence[str] = ()

    def allows(self, server: str, tool: str) -> bool:
        return _matches(self.allow, server, tool) and not _matches(self.deny, server, tool)

    def retries(self, server: str, tool: str) -> bool:
        return _matches(self.retry, server, tool)

    def check(self, servers: Collection[str]) -> None:
        """A misspelt `--deny` would leave a tool allowed, so no pattern may be void."""
        for flag, patterns in (("--allow", self.allow), ("--deny", self.deny), ("--retry", self.retry)):
            for pattern in patterns:
                if not any(fnmatchcase(label, own) for own, _ in _halves(pattern) for label in servers):
                    known = f"the servers are {', '.join(servers)}" if servers else "--servers names none"
                    hint = f"write SERVER.TOOL, 'SERVER.*' or '*.TOOL'; {known}"
                    raise SkillcError(f"{flag} {pattern}: it matches no server", hint)


def _matches(patterns: Sequence[str], server: str, tool: str) -> bool:
    halves = (half for pattern in patterns for half in _halves(pattern))
    return any(fnmatchcase(server, left) and fnmatchcase(tool, right) for left, right in halves)


def _halves(pattern: str) -> Iterator[tuple[str, str]]:
    """Both names may hold dots, and `git.*` must not reach the server `git.internal`."""
    if pattern == "*":
        yield "*", "*"
    yield from ((pattern[:at], pattern[at + 1 :]) for at, mark in enumerate(pattern[:-1]) if mark == ".")
