"""Review a pool: ask about what is not yet recorded, then add the verdicts to what the solver found."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from compiler.detect.index import scope_on
from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction, Notice
from compiler.ir.sources import Source
from compiler.pool import Pool
from compiler.reading import read_rule
from compiler.review.cited import cite, pair_of
from compiler.review.classify import classify
from compiler.review.coverage import Coverage
from compiler.review.notices import not_reviewed, question
from compiler.review.places import Places
from compiler.review.records import FINDINGS, OPINIONS, READINGS, Allegation, Compared, Opinion, Verdict
from compiler.review.rejudge import rejudge
from compiler.review.sections import Section, cut_sources
from compiler.review.settings import ReviewSettings
from compiler.review.standing import CONFLICTS, is_doubtful, may_overlap, standing
from compiler.terminal import plural
from llm_bridge.bridge import Bridge
from solver.terms import PATH, Limit, Scope


@dataclass(frozen=True)
class Review:
    directives: tuple[Directive, ...]
    """New ones, for cited lines that the parser had passed over."""
    interactions: tuple[Interaction, ...]
    """All of them: the given ones that still stand, then the LLM's."""
    notices: tuple[Notice, ...]
    reviewed: frozenset[str]
    """The ids of the directives that the LLM has compared with every other source."""
    unreviewed: tuple[Section, ...]
    waiting: bool
    """Answers that may change the interactions are still pending."""


def review(
    pool: Pool,
    interactions: Sequence[Interaction],
    bridge: Bridge,
    settings: ReviewSettings,
    *,
    removing: bool,
) -> Review:
    """`removing`: this run may remove text, so every verdict gets a second opinion."""
    places = _places(pool)
    coverage = _coverage(pool, places, bridge)
    if bridge.transport:
        classify(coverage, bridge, settings.request_tokens)
    unreviewed = tuple(coverage.unreviewed())
    cited = cite(bridge.verdicts.all(FINDINGS, Verdict).values(), places, interactions)

    def was_read(interaction: Interaction) -> bool:
        ends = [places.section_of(pool.directives[x]) for x in interaction.directives if x in pool.directives]
        return len(ends) == 2 and bool(ends[0] and ends[1] and coverage.compared(ends[0], ends[1]))

    # A guess gives way to a model that read both lines in context. A proof never does.
    kept = [x for x in interactions if x.basis != "heuristic" or not was_read(x)]
    listed = {x.pair for x in cited}
    missed = [x for x in kept if x.basis == "solver" and was_read(x) and pair_of(x) not in listed]
    proofs = {allegation: x.decision for x in missed if (allegation := _alleged(x, pool, places))}
    waiting = bool(bridge.pending and unreviewed)
    if bridge.transport and not waiting:
        doubtful = (x.verdict for x in cited if removing or is_doubtful(x.verdict, settings))
        answered = rejudge(doubtful, places.sections, bridge, settings.request_tokens)
        waiting = bool(bridge.pending and not answered)
        rejudge(proofs, places.sections, bridge, settings.request_tokens)

    notices = [*_disputes(proofs, places, bridge), *not_reviewed(unreviewed, asked=bool(bridge.transport))]
    taken = {frozenset(interaction.directives) for interaction in kept}
    for each in cited:
        found = standing(each, bridge.verdicts.get(OPINIONS, each.verdict.key, Opinion), settings)
        if not found or frozenset(found.directives) in taken:
            continue
        taken.add(frozenset(found.directives))
        scopes = (scope_on(rule, found.decision, pool.facts) for rule in (each.first, each.second))
        if found.is_conflict and not may_overlap(pool.reasoner, *scopes):
            found = found.model_copy(update={"basis": "heuristic"})
            notices.append(question(each.first, each.second, "never apply together", found.reason))
        kept.append(found)

    used = {name for interaction in kept for name in interaction.directives}
    added = tuple(_guarded(directive, pool) for directive in places.added if directive.id in used)
    read = set(filter(coverage.is_done, places.sections.values()))
    reviewed = frozenset(x.id for x in (*pool.directives.values(), *added) if places.section_of(x) in read)
    return Review(added, tuple(kept), tuple(notices), reviewed, unreviewed, waiting)


def _coverage(pool: Pool, places: Places, bridge: Bridge) -> Coverage:
    files = {source.name: _files(source) for source in pool.sources}
    sections = list(places.sections.values())
    coverage = Coverage(sections, lambda a, b: not may_overlap(pool.reasoner, files[a], files[b]))
    for reading in bridge.verdicts.all(READINGS, Compared).values():
        coverage.add(reading)
    return coverage


def _places(pool: Pool) -> Places:
    """Reference files are long and mostly not rules, so only their sections that hold one are read."""
    sections, directives = cut_sources(pool.sources), list(pool.directives.values())
    with_rules = set(map(Places(sections, ()).section_of, directives))
    return Places([s for s in sections if s.document.role != "reference" or s in with_rules], directives)


def _guarded(directive: Directive, pool: Pool) -> Directive:
    """A prohibition keeps its protection, even where only the heading above it says "Never"."""
    wordings = (directive.text, *(f"{heading} {directive.text}" for heading in directive.headings[-1:]))
    protected = any(rule.protected for words in wordings for rule in read_rule(words, pool.policy))
    return directive.model_copy(update={"protected": protected})


def _files(source: Source) -> Scope:
    globs = source.activation.globs
    return Scope(limits=(Limit(dimension="artifact", facet=PATH, values=globs),) if globs else ())


def _alleged(proof: Interaction, pool: Pool, places: Places) -> Allegation | None:
    first, second = (places.anchor_of(pool.directives[name]) for name in proof.directives)
    if not (first and second):
        return None
    return Allegation(kind=proof.kind, first=first, second=second, reason="A parser read them so.")


def _disputes(proofs: dict[Allegation, str], places: Places, bridge: Bridge) -> Iterator[Notice]:
    """Neither reading saw what the solver proved. The proof stands, but its parse may be wrong."""
    by_decision = defaultdict(list)
    for proof, decision in proofs.items():
        is_repeat = proof.kind == "redundant"
        opinion = bridge.verdicts.get(OPINIONS, proof.key, Opinion)
        if opinion and opinion.label not in (["redundant"] if is_repeat else CONFLICTS):
            by_decision[decision, "repeat" if is_repeat else "conflict"].append((proof, opinion))
    for (_, parsed_as), [(proof, opinion), *others] in by_decision.items():
        first, second = places.directive_at(proof.first), places.directive_at(proof.second)
        more = f" (and {plural(len(others), 'more pair')} on this decision)" if others else ""
        yield question(first, second, parsed_as + more, opinion.reason)
