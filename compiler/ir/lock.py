"""The lock: all that is needed to replay a merge and to prove it again. Paths are relative to its folder."""

from typing import Any

from pydantic import Field

from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction
from compiler.ir.outcomes import Disposition, Edit, Resolution
from compiler.ir.policy import Chains, Policy, Step, Target
from compiler.ir.report import SourceSummary
from compiler.ir.sources import BundledFile
from solver.terms import Facts, Frozen

LOCK_VERSION = 1


class LockedSource(SourceSummary):
    documents: dict[str, str]
    """The digest of each document's text, by path."""
    files: tuple[BundledFile, ...] = ()


class Piece(Frozen):
    """Part of an output: a whole document with its edits applied, or text that skillc wrote."""

    document: str = ""
    text: str = ""
    directives: tuple[str, ...] = ()
    """The directives that the text quotes or stands for."""


class Output(Frozen):
    """A file of the merged skill: put together from pieces, or a copy of a bundled file."""

    name: str
    digest: str = ""
    executable: bool = False
    copy_of: str = ""
    pieces: tuple[Piece, ...] = ()
    links: tuple[str, ...] = ()
    """Its working links to files outside the merge."""


class Clash(Frozen):
    """Rules that, as parsed, cannot all be obeyed on one decision."""

    decision: str
    directives: tuple[str, ...]


class Lock(Frozen):
    version: int = LOCK_VERSION
    name: str
    target: Target
    inputs: tuple[str, ...]
    """The paths that were given to the build. Searching them again shows sources that were added."""
    against: tuple[str, ...] = ()
    config: str = ""
    settings: dict[str, Any] = {}
    """What the config said about this output, apart from the policy."""
    verdicts: str = ""
    verdicts_used: dict[str, str] = {}
    """The digest of each recorded LLM verdict that the build used, by its key."""
    prefer_flag: Chains = ()
    """Priorities from the command line, which took the place of the config's."""
    description: str = ""
    """The description that the user set, if any."""
    generated_description: str = ""
    """The description that an LLM wrote, if it is the one in use."""
    steps: tuple[Step, ...] = ()
    policy: Policy
    facts: Facts
    sources: tuple[LockedSource, ...]
    directives: tuple[Directive, ...]
    interactions: tuple[Interaction, ...]
    advisory: tuple[Clash, ...] = ()
    """Firm rules that clash as parsed, where the build had cause to doubt the parse and only advised."""
    resolutions: tuple[Resolution, ...]
    dispositions: tuple[Disposition, ...]
    edits: tuple[Edit, ...]
    outputs: tuple[Output, ...] = Field(min_length=1)
    """The main file comes first."""
