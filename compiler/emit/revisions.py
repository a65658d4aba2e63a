"""Edits to the authors' words: cut a clause, narrow it, or state the override beside it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from compiler.emit.edits import edit
from compiler.emit.exceptions import Exceptions
from compiler.emit.framing import inert
from compiler.emit.quoting import best_quote, without_links
from compiler.ir.directives import Directive
from compiler.ir.outcomes import Authority, Edit
from compiler.ir.sources import Document
from compiler.outline import outline
from compiler.report.wording import capitalised, code, listed
from compiler.resolve.clauses import Cut, cut_for, indent_of, line_span

SETTLED, SHARED = "Settled decisions", "Shared rules"
_LIST_ITEM = re.compile(r"\s*(?:[-*+•]|\d+[.)])\s")


class Reviser:
    def __init__(self, exceptions: Exceptions) -> None:
        self.exceptions = exceptions
        self.quoter = exceptions.quoter
        self.pool = exceptions.pool
        self.settlement = settlement = exceptions.settlement
        repeats = [x for x in settlement.resolutions if x.how == "repeat"]
        self._shared = {each: x.basis for x in repeats for each in (*x.winners, *x.losers)}
        self._unconfirmed = {
            each for x in settlement.interactions if not x.confirmed for each in x.directives
        }
        self._expendable = {
            (each, rival) for x in settlement.interactions for each in x.expendable for rival in x.directives
        }

    def edits(self, document: Document) -> list[Edit]:
        touched = (self.pool.directives[each] for each in {*self.settlement.changed, *self._shared})
        own = sorted((x for x in touched if x.path == document.path), key=lambda x: (x.start, x.id))
        summaries = list(self._summaries(document))
        own = [x for x in own if not any(x.id in summary.directives for summary in summaries)]
        cuts = _cut_runs(document.text, [directive for directive in own if self._leaves(directive)])
        edits = [self._cut(document, cut, run) for cut, run in cuts]
        gone = {directive.id for _, run in cuts for directive in run}
        for directive in own:
            if directive.id not in gone and directive.id in self.settlement.changed:
                edits.append(self._narrow(document, directive) or self._note(document, directive))
        return [*edits, *summaries]

    def _summaries(self, document: Document) -> Iterator[Edit]:
        for summary in (x for x in self.settlement.resolutions if x.is_summary):
            first, last = (self.pool.directives[summary.losers[place]] for place in (0, -1))
            if first.path == document.path:
                end = line_span(document.text, last.start, last.end)[1]
                text = inert(f"{summary.text} <!-- generated -->")
                yield edit(document, first.start, end, text, "summary", summary.basis, summary.losers)

    def _leaves(self, directive: Directive) -> bool:
        disposition = self.settlement.of(directive.id)
        if directive.id in self._shared or disposition.fate == "abstracted":
            return True
        return disposition.fate == "overridden" and self._is_clear(directive)

    def _is_clear(self, directive: Directive) -> bool:
        """Words that were not understood, on either side, may say something that must not be lost."""
        carveouts = self.settlement.of(directive.id).carveouts
        doubted = directive.id in self._unconfirmed or any(x.scope.uncertain for x in carveouts)
        beaten_by = (winner for carveout in carveouts for winner in carveout.by)
        judged = any((directive.id, winner) in self._expendable for winner in beaten_by)
        return (
            (directive.complete or judged)
            and not doubted
            and not self.exceptions.has_uncontested_part(directive)
        )

    def _basis(self, directive: Directive) -> Authority | None:
        return self._shared.get(directive.id) or self.settlement.of(directive.id).basis

    def _cut(self, document: Document, cut: Cut, run: Sequence[Directive]) -> Edit:
        text, (start, end, replacement) = document.text, cut
        reason: Literal["moved", "cut"] = "moved" if all(x.id in self._shared for x in run) else "cut"
        if text[start - 1 : start] in ("\n", "") and text[end - 1] == "\n":
            if _leaves_orphan(text, start, end):
                section = listed(f"“{SHARED if x.id in self._shared else SETTLED}”" for x in run)
                inline = self.quoter.places.names[document.path] == self.quoter.places.main
                home = "above" if inline else f"in {code(self.quoter.places.main)}"
                replacement = f"{text[start : run[0].start]}*(See {section} {home}.)*\n"
            elif text[start - 2 : start] == "\n\n" and text[end : end + 1] == "\n":
                end += 1
        return edit(document, start, end, replacement, reason, self._basis(run[0]), (x.id for x in run))

    def _narrow(self, document: Document, directive: Directive) -> Edit | None:
        """ "Use tabs (except in Python files)." when the whole rule gives way in part of its scope."""
        carveouts = self.exceptions.of(directive)
        decisions = {claim.decision for claim in directive.claims if not claim.implied}
        if not (self._is_clear(directive) and cut_for(document.text, [directive])):
            return None
        if not all(
            self.exceptions.where(directive, x) and all(x.touches(directive, d) for d in decisions)
            for x in carveouts
        ):
            return None
        at = directive.start + len(directive.text.rstrip(".!;"))
        phrases = "; ".join(
            dict.fromkeys(self.exceptions.phrase(directive, carveout) for carveout in carveouts)
        )
        return edit(
            document, at, at, inert(f" ({phrases})"), "narrowed", self._basis(directive), [directive.id]
        )

    def _statements(self, directive: Directive) -> Iterator[str]:
        disposition = self.settlement.of(directive.id)
        if disposition.fate == "subsumed":
            yield f"**Shared:** see “{SHARED}”."
        grouped: dict[tuple[str, str], list[Directive]] = defaultdict(list)
        for carveout in self.exceptions.of(directive):
            if carveout.by:
                winners = [self.pool.directives[each] for each in carveout.by]
                grouped[carveout.decision, self.exceptions.where(directive, carveout)].extend(winners)
            elif carveout.scope.limits:
                yield f"**Applies {self.exceptions.phrase(directive, carveout)}.**"
            else:
                new = next(
                    x for x in self.settlement.resolutions if x.how == "replace" and directive.id in x.losers
                )
                yield f"**Replaced** by: “{new.text}”"
        rulings: dict[str, list[str]] = defaultdict(list)
        for (decision, where), winners in grouped.items():
            if not where or (decision, "") not in grouped:
                rulings[where].append(self._ruling(best_quote(winners, decision), decision))
        for where, own in rulings.items():
            is_partial = self.exceptions.says_more(directive)
            verdict = f"Overridden {where}" if where else "Partly overridden" if is_partial else "Overridden"
            yield f"**{verdict}.** {' '.join(own)}"

    def _ruling(self, winner: Directive, decision: str) -> str:
        title = capitalised(self.pool.facts.about(decision).title)
        if answer := self.quoter.answer(winner, decision):
            return f"{title}: {answer}, as {code(winner.source)} says."
        return f"{title}: follow {code(winner.source)}, “{without_links(self.quoter.words(winner))}”"

    def _note(self, document: Document, directive: Directive) -> Edit:
        text, note = document.text, inert(" ".join(dict.fromkeys(self._statements(directive))))
        at = directive.end
        if block := outline(text, document.body_start).code_at(directive.start):
            at = block.start
            margin = re.findall(r"\A[\s>]*", text[at : line_span(text, at, at)[1]])[0]
            inserted = f"{margin}> {note}\n{margin.rstrip()}\n"
        elif directive.place == "heading":
            at, inserted = line_span(text, at, at)[1], f"\n\n> {note}\n"
        elif directive.place == "table":
            at = directive.start + len(directive.text.rstrip("| "))
            inserted = " ({})".format(note.replace("|", "\\|"))
        else:
            at = _after_closing_marks(text, directive)
            inserted = f" ({note})"
        return edit(document, at, at, inserted, "note", self._basis(directive), [directive.id])


def _after_closing_marks(text: str, directive: Directive) -> int:
    """A note must not land inside the code span or emphasis in which its directive ends."""
    line_start, line_end = line_span(text, directive.end, directive.end)
    before, after = text[line_start : directive.end], text[directive.end : line_end]
    if any(before.count(mark) % 2 for mark in ("`", "**")):
        return directive.end + len(after.rstrip())
    return directive.end + after.startswith((".", "!"))


def _cut_runs(text: str, leaving: Sequence[Directive]) -> list[tuple[Cut, list[Directive]]]:
    """Neighbouring clauses go in one cut, so that a line with nothing left goes whole."""
    runs: list[list[Directive]] = []
    for directive in leaving:
        if runs and not text[runs[-1][-1].end : directive.start].strip(" \t.;"):
            runs[-1].append(directive)
        else:
            runs.append([directive])
    cuts: list[tuple[Cut, list[Directive]]] = []
    for run in runs:
        for part in [run] if cut_for(text, run) else [[directive] for directive in run]:
            cut = cut_for(text, part)
            if not cut or (cuts and cut.start < cuts[-1][0].end):
                continue
            if cuts and cut.start == cuts[-1][0].end and text[cut.end - 1] == text[cut.start - 1] == "\n":
                earlier, removed = cuts.pop()
                cut, part = Cut(earlier.start, cut.end), [*removed, *part]
            cuts.append((cut, part))
    return cuts


def _leaves_orphan(text: str, start: int, end: int) -> bool:
    """Whether a heading or lead-in would be left with nothing under it."""
    above = text[:start].rstrip().rpartition("\n")[2]
    below = text[end:].lstrip("\n").partition("\n")[0]
    if above.startswith("#"):
        return not below.strip() or below.startswith("#")
    is_sibling = _LIST_ITEM.match(below) and indent_of(below) >= indent_of(text[start:end].partition("\n")[0])
    return above.rstrip("*_ ").endswith(":") and not is_sibling
