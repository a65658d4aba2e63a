"""The section that says how each disagreement ended."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from compiler.detect.echoes import without_echoes
from compiler.detect.index import scope_on
from compiler.emit.exceptions import Exceptions
from compiler.emit.framing import inert
from compiler.emit.preamble import labelled, section, sources_of
from compiler.emit.quoting import best_quote
from compiler.emit.revisions import SETTLED
from compiler.ir.directives import Directive
from compiler.ir.lock import Piece
from compiler.ir.outcomes import Resolution
from compiler.report.wording import capitalised, code, listed

_LEAD = "The sources disagree on these points. Each ruling holds wherever a source named with it applies.\n"

Line = tuple[str, tuple[str, ...]]
"""A ruling, and the directives that it quotes or stands for."""


def settled_section(exceptions: Exceptions) -> list[Piece]:
    pool, resolutions = exceptions.pool, exceptions.settlement.resolutions
    by_decision = defaultdict(list)
    for resolution in without_echoes(resolutions, lambda x: (*x.winners, *x.losers), pool.directives):
        if resolution.how not in ("repeat", "dismiss") and not resolution.is_summary:
            by_decision[resolution.decision].append(resolution)
    items = []
    for decision, settled in by_decision.items():
        rules = dict([*_replacements(exceptions, settled), *_standing(exceptions, decision, settled)])
        title = f"- **{capitalised(pool.facts.about(decision).title)}.**"
        if len(rules) > 1:
            items.append(Piece(text=inert(f"{title}\n")))
        for rule, ids in rules.items():
            items.append(
                Piece(text=inert(f"  - {rule}\n" if len(rules) > 1 else f"{title} {rule}\n"), directives=ids)
            )
    return section(SETTLED, _LEAD, items)


def _replacements(exceptions: Exceptions, settled: Sequence[Resolution]) -> Iterator[Line]:
    for resolution in (x for x in settled if x.how == "replace"):
        losers = [exceptions.pool.directives[each] for each in resolution.losers]
        # A compromise states its own conditions.
        made = "generated, " * (resolution.basis == "llm")
        rule = labelled("" if made else exceptions.quoter.where(*(x.scope for x in losers)), resolution.text)
        yield f"{rule} ({made}in place of the rules in {sources_of(losers)})", resolution.losers


def _standing(exceptions: Exceptions, decision: str, settled: Sequence[Resolution]) -> Iterator[Line]:
    """Each side that is left, with the limits that it ended up with."""
    pool, quoter = exceptions.pool, exceptions.quoter
    stances: dict[tuple[str, str, object], list[Directive]] = defaultdict(list)
    beaten: dict[str, list[Directive]] = defaultdict(list)
    for resolution in (x for x in settled if x.how != "route"):
        for winner in resolution.winners:
            beaten[pool.directives[winner].source] += (pool.directives[each] for each in resolution.losers)
    sides = dict.fromkeys(each for x in settled for each in (*x.winners, *x.losers * (x.how == "route")))
    for rule in (pool.directives[each] for each in sides):
        ceded = [carveout for carveout in exceptions.of(rule) if carveout.touches(rule, decision)]
        if all(exceptions.where(rule, carveout) for carveout in ceded):
            limits = [
                quoter.where(scope_on(rule, decision, pool.facts)),
                *(exceptions.phrase(rule, x) for x in ceded),
            ]
            on_it = (claim for claim in rule.claims if claim.decision == decision)
            claims = frozenset(claim.model_dump_json(exclude={"sure", "implied"}) for claim in on_it)
            stances[rule.source, ", ".join(filter(None, dict.fromkeys(limits))), claims or rule.id].append(
                rule
            )
    for (source, where, _), same in stances.items():
        rule = best_quote(same, decision)
        words, answer = quoter.words(rule), quoter.answer(rule, decision)
        words = f"{answer}: “{words}”" if answer else words
        origin = "the project’s " * pool.is_project_rule(rule) + code(source)
        over = f", over {sources_of(beaten[source])}" if beaten[source] else ""
        scripts = listed(code(quoter.places.names[x.path]) for x in beaten[source] if x.origin == "script")
        unchanged = f"; {scripts} still does otherwise" * bool(scripts)
        yield f"{labelled(where, words)} (from {origin}{over}{unchanged})", (rule.id,)
