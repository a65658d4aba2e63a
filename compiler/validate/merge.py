"""A merge as the checks see it: the lock, the sources' text and the output's text."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from compiler.ir.directives import Directive
from compiler.ir.findings import Notice
from compiler.ir.lock import Lock
from compiler.ir.outcomes import Disposition
from compiler.load.files import real_path, relative
from compiler.terminal import one_line


@dataclass(frozen=True)
class Merge:
    folder: Path
    lock: Lock
    documents: Mapping[str, str]
    """The text of each source document, by its path in the lock."""
    outputs: Mapping[str, str]
    """The text of each output that is made of pieces, by name."""

    @cached_property
    def directives(self) -> dict[str, Directive]:
        return {directive.id: directive for directive in self.lock.directives}

    @cached_property
    def dispositions(self) -> dict[str, Disposition]:
        return {disposition.directive: disposition for disposition in self.lock.dispositions}

    @cached_property
    def project_rules(self) -> set[str]:
        """The ids of the rules that were checked, but not merged."""
        own = {source.name for source in self.lock.sources if source.against}
        return {directive.id for directive in self.lock.directives if directive.source in own}

    @cached_property
    def homes(self) -> dict[str, str]:
        """The output into which each document was written."""
        return {x.document: file.name for file in self.lock.outputs for x in file.pieces if x.document}

    def shown(self, path: str) -> str:
        """A path in the lock, as it reads from the working folder."""
        return relative(real_path(self.folder) / path)

    def problem(self, code: str, message: str, path: str, line: int = 0) -> Notice:
        return Notice(code=code, message=message, path=self.shown(path), line=line)

    def about(self, directive: Directive, code: str, message: str) -> Notice:
        return self.problem(
            code, f"“{one_line(directive.text, 80)}”: {message}", directive.path, directive.line
        )
