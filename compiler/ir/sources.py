"""What was loaded: skills and rule files, and the files that they carry."""

from typing import Literal

from pydantic import JsonValue

from solver.terms import Frozen

Format = Literal["skill", "agents", "claude", "gemini", "claude-rule", "cursor", "copilot", "markdown"]


class Activation(Frozen):
    """When an agent loads a source."""

    mode: Literal["always", "paths", "description", "manual"]
    globs: tuple[str, ...] = ()
    """The files it is limited to, from the project's root. Empty when it is for all files."""


class Document(Frozen):
    """A file that is read for directives. Offsets count characters of `text`, whose line ends are LF."""

    path: str
    """As the user gave it."""
    name: str
    """Its place inside its source: "SKILL.md", "references/api.md"."""
    role: Literal["main", "import", "reference", "script"]
    text: str
    body_start: int = 0
    """Where the frontmatter ends."""


class BundledFile(Frozen):
    """A file that travels with its source, whether or not it is also read as a document."""

    path: str
    name: str
    digest: str
    executable: bool = False


class Source(Frozen):
    name: str
    """Unique in its pool: the skill's folder, or the file name up to its first dot."""
    path: str
    """The main file, as the user gave it."""
    format: Format
    digest: str
    activation: Activation
    description: str = ""
    frontmatter: dict[str, JsonValue] = {}
    documents: tuple[Document, ...] = ()
    """The main document comes first."""
    files: tuple[BundledFile, ...] = ()
    against: bool = False
    """A project's own rules: checked, not merged, and they win."""

    @property
    def main(self) -> Document:
        return self.documents[0]
