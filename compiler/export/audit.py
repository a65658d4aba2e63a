"""The whole IR of a pool or of a merged skill. Paths are as they read from the working folder."""

from collections.abc import Iterable
from functools import cached_property
from itertools import permutations
from typing import Literal

from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction, Notice
from compiler.ir.lock import Clash, Output
from compiler.ir.outcomes import Disposition, Edit, Resolution
from compiler.ir.policy import Policy
from compiler.ir.report import Coverage
from compiler.ir.sources import Document, Source
from compiler.resolve.quotes import bind
from solver.terms import Facts, Frozen


class Audit(Frozen):
    """What `skillc export --format json` writes."""

    version: Literal[1] = 1
    name: str
    subject: Literal["merge", "preview", "pool"]
    """A verified merge; a pool with the merge that a build would give; or a pool that cannot be built."""
    coverage: Coverage
    undecided: tuple[str, ...]
    """The directives about which the findings say nothing."""
    policy: Policy
    facts: Facts
    sources: tuple[Source, ...]
    directives: tuple[Directive, ...]
    interactions: tuple[Interaction, ...]
    left_open: tuple[Clash, ...]
    """Rules that clash as parsed, and were not settled."""
    resolutions: tuple[Resolution, ...]
    dispositions: tuple[Disposition, ...]
    edits: tuple[Edit, ...] = ()
    folder: str = ""
    """Where the merged skill is. Empty unless the subject is a merge."""
    outputs: tuple[Output, ...] = ()
    generated_description: str = ""
    """The merged skill's description, if an LLM wrote it."""
    notices: tuple[Notice, ...] = ()


def paths_of(source: Source) -> list[str]:
    return [*(document.path for document in source.documents), *(file.path for file in source.files)]


class Index:
    """An audit's records by their keys."""

    def __init__(self, audit: Audit) -> None:
        self.audit = audit
        self.rules = {directive.id: directive for directive in audit.directives}
        self.fates = {disposition.directive: disposition for disposition in audit.dispositions}
        self.documents: dict[str, Document] = {
            x.path: x for source in audit.sources for x in source.documents
        }
        self.undecided = frozenset(audit.undecided)
        self._own_rules = {source.name for source in audit.sources if source.against}

    @cached_property
    def findings(self) -> dict[str, list[Interaction]]:
        found: dict[str, list[Interaction]] = {each: [] for each in self.rules}
        for interaction in self.audit.interactions:
            for each in interaction.directives:
                found[each].append(interaction)
        return found

    @cached_property
    def verdicts(self) -> dict[str, list[Resolution]]:
        found: dict[str, list[Resolution]] = {each: [] for each in self.rules}
        for resolution in self.audit.resolutions:
            for each in (*resolution.winners, *resolution.losers):
                # One verdict is recorded again for each decision that its rules only imply.
                if all(
                    x.model_copy(update={"decision": resolution.decision}) != resolution for x in found[each]
                ):
                    found[each].append(resolution)
        return found

    def reasons(self, rules: Iterable[Directive]) -> list[str]:
        """What users gave as the reason for their decisions on these rules."""
        own = {rule.id: rule for rule in rules}
        stated = (x for x in self.audit.policy.decisions if x.reason and x.action != "dismiss")
        return [x.reason for x in stated if len(bind(x, "user", own).named) >= min(2, len(own))]

    def rival_sources(self, found: Interaction) -> list[tuple[str, str]]:
        """Each two of its sources, in both orders. A source can be its own rival."""
        names = sorted({self.rules[each].source for each in found.directives})
        return list(permutations(names, 2)) or [(names[0], names[0])]

    def outcome(self, rule: Directive) -> str:
        """Its fate, or why it has none."""
        if rule.source in self._own_rules:
            return "project rule"
        fate = self.fates[rule.id].fate
        return (
            "unresolved" if any(x.blocks for x in self.findings[rule.id]) and not self.audit.outputs else fate
        )
