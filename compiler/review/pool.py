"""Review a pool: ask about what is not yet recorded, then add the verdicts to what the solver found."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction, Notice
from compiler.ir.sources import Source
from compiler.pool import Pool
from compiler.reading import read_rule
from compiler.review.classify import classify
from compiler.review.coverage import Coverage
from compiler.review.places import Places
from compiler.review.records import FINDINGS, OPINIONS, READINGS, Allegation, Compared, Opinion, Verdict
from compiler.review.rejudge import rejudge
from compiler.review.sections import Section, cut_sources
from compiler.review.settings import ReviewSettings
from compiler.review.standing import may_overlap, standing
from compiler.terminal import one_line, plural
from llm_bridge.bridge import Bridge
from solver.terms import PATH, Limit, Scope

_SECTIONS_NAMED = 5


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
    sources, directives, reasoner = pool.sources, list(pool.directives.values()), pool.reasoner
    places = _places(sources, directives)
    files = {source.name: _files(source) for source in sources}
    coverage = Coverage(
        list(places.sections.values()), lambda a, b: not may_overlap(reasoner, files[a], files[b])
    )
    for reading in bridge.verdicts.all(READINGS, Compared).values():
        coverage.add(reading)
    if bridge.transport:
        classify(coverage, bridge, settings.request_tokens)
    verdicts = [v for v in bridge.verdicts.all(FINDINGS, Verdict).values() if _applies(v, places)]
    verdicts.sort(key=lambda verdict: (verdict.kind == "redundant", -verdict.confidence))
    cited = [(v, places.directive_at(v.first), places.directive_at(v.second)) for v in verdicts]
    by_id = pool.directives
    listed = {(frozenset((a.id, b.id)), verdict.kind == "redundant") for verdict, a, b in cited}

    def was_read(interaction: Interaction) -> bool:
        ends = [places.section_of(by_id[name]) for name in interaction.directives if name in by_id]
        return len(ends) == 2 and bool(ends[0] and ends[1] and coverage.compared(ends[0], ends[1]))

    # A guess gives way to a model that read both lines in context. A proof never does.
    kept = [i for i in interactions if i.basis != "heuristic" or not was_read(i)]
    unseen = [
        allegation
        for proof in kept
        if proof.basis == "solver" and not proof.settled and was_read(proof)
        if (frozenset(proof.directives), not proof.is_conflict) not in listed
        if (allegation := _alleged(proof, by_id, places))
    ]
    unreviewed = coverage.unreviewed()
    waiting = bool(bridge.pending and unreviewed)
    if bridge.transport and not waiting:
        doubtful = (
            v for v in verdicts if removing or v.kind == "redundant" or v.confidence < settings.rejudge_below
        )
        waiting = (
            not rejudge(doubtful, places.sections, bridge, settings.request_tokens) and bridge.pending > 0
        )
        rejudge(unseen, places.sections, bridge, settings.request_tokens)

    notices = list(_disputes(unseen, places, bridge))
    taken = {frozenset(interaction.directives) for interaction in kept}
    for verdict, first, second in cited:
        opinion = bridge.verdicts.get(OPINIONS, verdict.key, Opinion)
        whole = places.quotes_all_of(verdict.second, second)
        found = standing(verdict, opinion, (first.id, second.id), settings, whole=whole)
        if not found or frozenset(found.directives) in taken:
            continue
        taken.add(frozenset(found.directives))
        if found.is_conflict and not may_overlap(reasoner, first.scope, second.scope):
            found = found.model_copy(update={"basis": "heuristic"})
            notices.append(_question(first, second, "never apply together", verdict.reason))
        kept.append(found)

    used = {name for interaction in kept for name in interaction.directives}
    added = tuple(_guarded(directive, pool) for directive in places.added if directive.id in used)
    read = {section for section in places.sections.values() if coverage.is_done(section)}
    reviewed = frozenset(d.id for d in (*directives, *added) if places.section_of(d) in read)
    return Review(added, tuple(kept), (*notices, *_changes(unreviewed)), reviewed, tuple(unreviewed), waiting)


def _places(sources: Sequence[Source], directives: Sequence[Directive]) -> Places:
    """Reference files are long and mostly not rules, so only their sections that hold one are read."""
    sections = cut_sources(sources)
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


def _applies(verdict: Verdict, places: Places) -> bool:
    if not (places.span(verdict.first) and places.span(verdict.second)):
        return False
    return places.sections[verdict.first.section].source != places.sections[verdict.second.section].source


def _alleged(proof: Interaction, directives: dict[str, Directive], places: Places) -> Allegation | None:
    first, second = (places.anchor_of(directives[name]) for name in proof.directives)
    if not (first and second):
        return None
    return Allegation(kind=proof.kind, first=first, second=second, reason="A parser read them so.")


def _disputes(proofs: Sequence[Allegation], places: Places, bridge: Bridge) -> Iterator[Notice]:
    """Both readings missed what the solver proved. The proof stands, but its parse may be wrong."""
    for proof in proofs:
        opinion = bridge.verdicts.get(OPINIONS, proof.key, Opinion)
        if opinion and opinion.label == "compatible":
            first, second = places.directive_at(proof.first), places.directive_at(proof.second)
            yield _question(
                first, second, "repeat" if proof.kind == "redundant" else "conflict", opinion.reason
            )


def _question(first: Directive, second: Directive, parsed_as: str, reason: str) -> Notice:
    return Notice(
        code="disputed-parse",
        path=first.path,
        line=first.line,
        message=f"as parsed, this line and {second.location} {parsed_as}; the LLM disagrees: {reason}",
        hint=f"who is right? See `skillc explain {first.location}`, and record it with `skillc resolve`",
    )


def _changes(unreviewed: Sequence[Section]) -> Iterator[Notice]:
    by_file: dict[str, list[Section]] = {}
    for section in unreviewed:
        by_file.setdefault(section.document.path, []).append(section)
    for path, sections in sorted(by_file.items()):
        names = [
            f"{one_line(s.headings[-1], 40) if s.headings else 'the opening'} (line {s.lines[0].number})"
            for s in sections[:_SECTIONS_NAMED]
        ]
        more = ", …" if len(sections) > _SECTIONS_NAMED else ""
        yield Notice(
            code="unreviewed",
            path=path,
            line=sections[0].lines[0].number,
            message=f"{plural(len(sections), 'section')} not reviewed by an LLM: {', '.join(names)}{more}",
            hint="run with --llm MODEL or --ask FILE",
        )
