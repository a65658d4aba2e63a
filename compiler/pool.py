"""The sources of one run, and all that was read from them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from compiler.ir.directives import Directive, Reading
from compiler.ir.policy import Policy
from compiler.ir.sources import Document, Source
from solver.reasoner import Reasoner
from solver.terms import Facts


@dataclass(frozen=True)
class Pool:
    sources: tuple[Source, ...]
    readings: tuple[Reading, ...]
    facts: Facts
    policy: Policy

    @cached_property
    def directives(self) -> dict[str, Directive]:
        """By id, in the order of their sources' names and then of the text."""
        return {x.id: x for reading in self.readings for x in reading.directives}

    @cached_property
    def documents(self) -> dict[str, Document]:
        return {document.path: document for source in self.sources for document in source.documents}

    @cached_property
    def by_name(self) -> dict[str, Source]:
        return {source.name: source for source in self.sources}

    @cached_property
    def merged(self) -> tuple[Source, ...]:
        return tuple(source for source in self.sources if not source.against)

    @cached_property
    def reasoner(self) -> Reasoner:
        return Reasoner(self.facts)

    def is_project_rule(self, directive: Directive) -> bool:
        return self.by_name[directive.source].against

    def with_directives(self, more: Sequence[Directive]) -> "Pool":
        def extended(reading: Reading) -> Reading:
            own = [directive for directive in more if directive.path == reading.path]
            merged = tuple(sorted((*reading.directives, *own), key=lambda directive: directive.start))
            return reading.model_copy(update={"directives": merged}) if own else reading

        return replace(self, readings=tuple(map(extended, self.readings)))
