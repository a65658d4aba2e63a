"""What is known about a pool's sources as wholes."""

from solver.terms import Frozen


class Likeness(Frozen):
    sources: tuple[str, str]
    similarity: float


class Rivalry(Frozen):
    """A source with unsettled hard conflicts."""

    source: str
    decisions: tuple[str, ...]
    rivals: tuple[str, ...]
    """Sources that it is unsafe to load with. In a library, a sample of them."""


class Group(Frozen):
    sources: tuple[str, ...]
    conflicts: int
    repeats: int
    listing: int
    """The characters that their names and descriptions take now."""


class Survey(Frozen):
    listing: int = 0
    """The characters of every skill's name and description, which an agent keeps in its context."""
    listing_budget: int = 8_000
    """About what Claude Code (1% of a 200,000-token window) and Codex allow before they drop descriptions."""
    unsafe: tuple[Rivalry, ...] = ()
    near_copies: tuple[Likeness, ...] = ()
    competing: tuple[Likeness, ...] = ()
    """Skills whose descriptions fit the same tasks."""
    groups: tuple[Group, ...] = ()
    """The sources that are worth merging, best first."""

    @property
    def overflows(self) -> bool:
        return self.listing > self.listing_budget
