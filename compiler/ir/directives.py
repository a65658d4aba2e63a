"""What the sources say."""

from typing import Literal

from pydantic import Field

from solver.terms import Claim, Frozen, Scope

Strength = Literal["must", "should", "may"]
DirectiveType = Literal["tool", "format", "process", "quality", "safety", "communication"]
Origin = Literal["prose", "template", "script", "example"]
Place = Literal["paragraph", "bullet", "step", "checklist", "values", "table", "heading", "code"]


class Directive(Frozen):
    """One instruction. A line can hold several, and their spans never overlap."""

    id: str
    """From the source's name, the file, the heading path, the words and their occurrence."""
    source: str
    path: str
    line: int
    end_line: int
    start: int
    end: int
    text: str
    """The author's words: exactly `document.text[start:end]`, with no list marker."""
    headings: tuple[str, ...] = ()
    lead_in: str = ""
    """The line that introduces its list, or its parent item."""
    origin: Origin = "prose"
    place: Place = "paragraph"
    """ "step" is anything inside a numbered procedure; "values" an item in a list of allowed values."""
    strength: Strength = "must"
    type: DirectiveType = "process"
    scope: Scope = Field(default_factory=Scope)
    claims: tuple[Claim, ...] = ()
    """With none, the directive is opaque: it is kept and counted, never guessed at."""
    protected: bool = False
    """It forbids something destructive, or sets a duty to ask first."""
    complete: bool = False
    """Its claims and scope account for all of its words, so removing it loses nothing else."""
    standalone: bool = False
    """It means the same when quoted away from its heading, lead-in and neighbours."""
    inverted: bool = False
    """A lead-in or a heading such as "Never:" makes a ban of its words."""

    @property
    def is_understood(self) -> bool:
        """An act that is known only by its words meets only the same words, so its silence says little."""
        return any(not claim.decision.startswith("act:") for claim in self.claims)

    @property
    def location(self) -> str:
        return f"{self.path}:{self.line}"


class Block(Frozen):
    """A top-level stretch of a document. A document's blocks cover all of its text."""

    kind: Literal["frontmatter", "heading", "paragraph", "list", "table", "quote", "code", "html", "other"]
    start: int
    end: int


class Reading(Frozen):
    """All that was read from one document."""

    path: str
    blocks: tuple[Block, ...] = ()
    directives: tuple[Directive, ...] = ()
    examples: tuple[Directive, ...] = ()
    """Samples that take a stance. They are not rules, but can break the rule that wins."""
    unread: str = ""
    """Why the text could not be read for directives, such as "not English"."""
