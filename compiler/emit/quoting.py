"""A directive's words, made to stand away from their place."""

import re
from collections.abc import Sequence

from compiler.emit.framing import inert, title_of
from compiler.emit.paths import path_edits
from compiler.emit.places import Places
from compiler.ir.directives import Directive
from compiler.ir.outcomes import Edit
from compiler.pool import Pool
from compiler.replay import apply_edits
from compiler.report.wording import capitalised, code, describe_limits, listed
from compiler.terminal import one_line
from solver.terms import Choice, Limit, Scope

_RELATIVE_LINK = re.compile(r"!?\[([^\]]*)\]\((?!\w+:)<?([^)>]*)>?\)")
_THIS_SKILL = re.compile(r"\bthis skill\b", re.IGNORECASE)
_LIST_MARKER = re.compile(r"^\s*(?:[-*+]|\d+[.)]|#+|>)\s+(?:\[[ xX]\]\s+)?")


def flat(text: str) -> str:
    """One line of prose, with no marker that would start a block."""
    words = " ".join(_LIST_MARKER.sub("", text).split())
    if words.startswith("|"):
        words = " — ".join(cell.strip() for cell in re.split(r"(?<!\\)\|", words) if cell.strip())
    return inert(words.replace("**", "") if words.count("**") % 2 else words)


def without_links(text: str) -> str:
    """For text that may land in any folder, where a relative link would break."""
    return _RELATIVE_LINK.sub(lambda link: f"{link[1]} ({code(link[2])})", text)


def best_quote(directives: Sequence[Directive], decision: str) -> Directive:
    """Of several statements of one stance, the one that reads best away from its place."""

    def awkwardness(rule: Directive) -> tuple[bool, ...]:
        implied = all(claim.implied for claim in rule.claims if claim.decision == decision)
        return implied, not rule.standalone, rule.origin != "prose", not rule.complete

    return min(directives, key=awkwardness)


class Quoter:
    def __init__(self, pool: Pool, places: Places) -> None:
        self.pool = pool
        self.places = places
        self._paths: dict[str, list[Edit]] = {}

    def excerpt(self, directive: Directive, start: int, end: int) -> str:
        """Part of its document, with its paths and its name as they read from the main file."""
        document = self.pool.documents[directive.path]
        if self.pool.is_project_rule(directive) or document.role == "script":
            return without_links(document.text[start:end])
        if directive.path not in self._paths:
            source = self.pool.by_name[directive.source]
            self._paths[directive.path] = path_edits(source, document, self.places, self.places.main)
        text = apply_edits(document.text, self._paths[directive.path], start, end)
        return _THIS_SKILL.sub(lambda _: code(directive.source), text)

    def words(self, directive: Directive) -> str:
        """With its lead-in or heading when it needs them, since a bullet under "Avoid:" is a ban."""
        text = self.excerpt(directive, directive.start, directive.end)
        if directive.place == "code":
            lines = [
                line for line in text.split("\n") if line.strip() and not line.lstrip().startswith("```")
            ]
            words = inert(code(one_line(lines[0]) if lines else "")) + " …" * (len(lines) > 1)
        else:
            words = flat(text)
        if directive.standalone:
            return capitalised(words) if words.partition(" ")[0].isalpha() and words[:3].islower() else words
        return f"{self.context(directive)}{words}"

    def answer(self, directive: Directive, decision: str) -> str:
        """What it chooses, such as "FastAPI", when its own words do not put that plainly."""
        claims = [claim for claim in directive.claims if claim.decision == decision]
        is_plain = directive.standalone and directive.complete and len(directive.text.split()) > 1
        has_own_limits = directive.scope.uncertain or not all(x.inherited for x in directive.scope.limits)
        if is_plain or has_own_limits or decision not in self.pool.facts.decisions:
            return ""
        return listed(
            (value for x in claims if isinstance(x, Choice) and x.sure for value in x.allowed), "or"
        )

    def context(self, directive: Directive) -> str:
        document = self.pool.documents[directive.path]
        under_title = len(directive.headings) == 1 and document.role == "main" and title_of(document)
        heading = () if under_title else directive.headings[-1:]
        parts = [flat(part).strip("*_: ") for part in (*heading, directive.lead_in)]
        named = " › ".join(
            part.replace("**", "") for part in dict.fromkeys(parts) if part and part != directive.text
        )
        return f"{without_links(named)}: " if named else ""

    def where(self, *scopes: Scope) -> str:
        """The inherited part of the scopes, which a quote would lose. Empty for everywhere."""
        phrases = [describe_limits(self.needed([x for x in scope.limits if x.inherited])) for scope in scopes]
        return "; or ".join(dict.fromkeys(phrases)) if all(phrases) else ""

    def needed(self, limits: list[Limit]) -> list[Limit]:
        """Without the limits that follow from the rest, as Python does from `**/*.py`."""
        for limit in reversed(limits):
            rest = [other for other in limits if other is not limit]
            if self.pool.reasoner.covers(Scope(limits=(limit,)), Scope(limits=tuple(rest))):
                limits = rest
        return limits
