"""Make an audit of a verified merge, or of a pool."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from compiler.detect.prove import prove
from compiler.errors import SkillcError
from compiler.export.audit import Audit, paths_of
from compiler.ir.findings import Interaction, Notice
from compiler.ir.lock import Lock, LockedSource
from compiler.ir.report import Coverage, SourceSummary, undecided_among
from compiler.ir.sources import Document, Source
from compiler.job import DEFAULT_OUTPUT
from compiler.load.files import real_path, relative
from compiler.load.frontmatter import read_frontmatter
from compiler.validate.merge import Merge
from compiler.validate.obligations import Obligations
from solver.reasoner import Reasoner

if TYPE_CHECKING:
    from compiler.analysis import Analysis


def audit_of_merge(merge: Merge) -> Audit:
    """From the lock and the sources' text. The parser is not run, so this is the merge as it was built."""
    lock, shown = merge.lock, cache(merge.shown)
    undecided = undecided_among(lock.directives, lock.interactions)
    count = len(lock.directives)
    return Audit(
        name=lock.name,
        subject="merge",
        coverage=Coverage(directives=count, decided=count - len(undecided), undecided=len(undecided)),
        undecided=undecided,
        policy=lock.policy,
        facts=lock.facts,
        sources=tuple(_source(source, merge) for source in lock.sources),
        directives=tuple(x.model_copy(update={"path": shown(x.path)}) for x in lock.directives),
        interactions=(*lock.interactions, *_advice(merge)),
        folder=relative(merge.folder),
        **_merged(lock, shown),
    )


def audit_of_pool(analysis: "Analysis") -> Audit:
    pool, report, settlement = analysis.pool, analysis.report, analysis.settlement
    merged, notices = _preview(analysis)
    used = {claim.decision for directive in report.directives for claim in directive.claims}
    audit = Audit(
        name=", ".join(source.name for source in pool.sources[:4]) + ", …" * (len(pool.sources) > 4),
        subject="preview" if merged else "pool",
        coverage=report.coverage,
        undecided=analysis.undecided,
        policy=pool.policy,
        facts=pool.facts.model_copy(update={"decisions": {x: pool.facts.about(x) for x in sorted(used)}}),
        sources=pool.sources,
        directives=report.directives,
        interactions=report.interactions,
        notices=(*report.notices, *notices),
        **merged
        or {
            "left_open": (),
            "resolutions": tuple(settlement.resolutions),
            "dispositions": tuple(map(settlement.of, pool.directives)),
        },
    )
    if merged:
        return audit
    return audit.model_copy(update={"left_open": tuple(Obligations(audit, pool.reasoner).unsettled())})


def _preview(analysis: "Analysis") -> tuple[dict[str, Any], list[Notice]]:
    from compiler.emit.lock import Locator
    from compiler.pipeline import draft

    if analysis.obstacles or analysis.sampled:
        return {}, []
    try:
        lock, _ = draft(analysis)
    except SkillcError as error:
        return {}, [
            Notice(code="no-preview", message=f"these sources cannot be merged: {error}", hint=error.hint)
        ]
    in_lock = Locator(analysis.job.output or DEFAULT_OUTPUT, analysis.pool.sources)
    given = {in_lock(path): path for source in analysis.pool.sources for path in paths_of(source)}
    return _merged(lock, given.__getitem__), []


def _merged(lock: Lock, shown: Callable[[str], str]) -> dict[str, Any]:
    def moved(record: Any, field: str) -> Any:
        path = getattr(record, field)
        return record.model_copy(update={field: path and shown(path)})

    outputs = (
        x.model_copy(update={"pieces": tuple(moved(y, "document") for y in x.pieces)}) for x in lock.outputs
    )
    return {
        "left_open": lock.advisory,
        "generated_description": lock.generated_description,
        "resolutions": lock.resolutions,
        "dispositions": lock.dispositions,
        "edits": tuple(moved(edit, "path") for edit in lock.edits),
        "outputs": tuple(moved(output, "copy_of") for output in outputs),
    }


def _source(source: LockedSource, merge: Merge) -> Source:
    main = merge.shown(source.path)
    bundled = {file.path for file in source.files}
    fields, body_start = read_frontmatter(merge.documents[source.path], main)

    def document(path: str) -> Document:
        other = "import" if path not in bundled else "reference" if path.lower().endswith(".md") else "script"
        return Document(
            path=merge.shown(path),
            name=relative(merge.shown(path), real_path(".") / main / ".."),
            role="main" if path == source.path else other,
            text=merge.documents[path],
            body_start=body_start * (path == source.path),
        )

    return Source(
        **{key: getattr(source, key) for key in SourceSummary.model_fields} | {"path": main},
        digest=source.documents[source.path],
        frontmatter=fields,
        documents=tuple(map(document, source.documents)),
        files=tuple(file.model_copy(update={"path": merge.shown(file.path)}) for file in source.files),
    )


def _advice(merge: Merge) -> Iterator[Interaction]:
    """A lock keeps no guesses, but an auditor should see those that nobody has ruled on."""
    lock = merge.lock
    ruled = [{*x.winners, *x.losers} for x in lock.resolutions] + [
        set(x.directives) for x in lock.interactions
    ]
    standing = (x for x in lock.directives if merge.dispositions[x.id].fate in ("kept", "narrowed"))
    for found in () if lock.verdicts_used else prove(standing, Reasoner(lock.facts)).interactions:
        if found.basis == "heuristic" and not any(ids.issuperset(found.directives) for ids in ruled):
            yield found
