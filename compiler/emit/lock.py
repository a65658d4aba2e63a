"""Record a merge, with every path relative to the output so that the lock survives a clone."""

from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from compiler.detect.prove import prove
from compiler.emit.layout import Layout, Plan
from compiler.ir.lock import Clash, Lock, LockedSource, Output
from compiler.ir.report import SourceSummary
from compiler.ir.sources import Source
from compiler.job import Job
from compiler.load.files import digest, real_path, relative
from compiler.pool import Pool
from compiler.resolve.settle import Settlement
from compiler.validate.files import outside_links
from compiler.validate.obligations import Obligations
from compiler.verify.settings import settings_for, verdict_digests
from solver.terms import LANGUAGE, Facts


def make_lock(job: Job, plan: Plan, pool: Pool, settlement: Settlement, layout: Layout) -> Lock:
    here = Locator(plan.output, pool.sources)

    def locked_source(source: Source) -> LockedSource:
        return LockedSource(
            **{key: getattr(source, key) for key in SourceSummary.model_fields} | {"path": here(source.path)},
            documents={here(document.path): digest(document.text) for document in source.documents},
            files=tuple(file.model_copy(update={"path": here(file.path)}) for file in source.files),
        )

    def locked_output(output: Output) -> Output:
        pieces = tuple(x.model_copy(update={"document": here(x.document)}) for x in output.pieces)
        content = output.digest or digest(layout.texts[output.name])
        copied = pool.documents.get(output.copy_of)
        text = copied.text if copied and copied.role != "script" else layout.texts.get(output.name, "")
        links = outside_links(plan.output, output.name, text, shared=plan.target == "agents")
        return output.model_copy(
            update={"pieces": pieces, "copy_of": here(output.copy_of), "digest": content, "links": links}
        )

    verdicts = job.bridge and job.bridge.verdicts
    used = verdict_digests(verdicts, verdicts.consulted) if verdicts else {}
    lock = Lock(
        name=plan.name,
        target=plan.target,
        # `build skills/* -o skills/all` names its own output the second time that it is run.
        inputs=tuple(x for x in here.all(job.sources) if x != "." or plan.target == "agents"),
        against=here.all(job.against),
        config=here(job.config.path or ""),
        settings=settings_for(job.config, plan.output, pool.by_name, reviewed=bool(used)),
        verdicts=here(verdicts.path or "") if verdicts and used else "",
        verdicts_used=used,
        prefer_flag=job.prefer,
        description=job.description,
        generated_description="" if job.description else plan.description,
        steps=tuple(step.model_copy(update={"path": here(step.path)}) for step in job.steps),
        policy=pool.policy,
        facts=_facts_used(pool),
        sources=tuple(map(locked_source, pool.sources)),
        directives=tuple(x.model_copy(update={"path": here(x.path)}) for x in pool.directives.values()),
        interactions=tuple(x for x in settlement.interactions if x.basis != "heuristic"),
        resolutions=tuple(settlement.resolutions),
        dispositions=tuple(map(settlement.of, pool.directives)),
        edits=tuple(
            x.model_copy(update={"path": here(path)}) for path, own in layout.edits.items() for x in own
        ),
        outputs=tuple(map(locked_output, layout.outputs)),
    )
    return lock.model_copy(update={"advisory": tuple(_advisory(lock, pool))})


def _advisory(lock: Lock, pool: Pool) -> Iterator[Clash]:
    """How much a clash weighs may change with an upgrade, so the lock keeps what this build made of it."""
    for clash in Obligations(lock, pool.reasoner).unsettled():
        found = (
            *lock.interactions,
            *prove((pool.directives[x] for x in clash.directives), pool.reasoner).interactions,
        )
        same = (x for x in found if x.decision == clash.decision and {*x.directives} == {*clash.directives})
        if not any(x.blocks or x.settled for x in same):
            yield clash


class Locator:
    """Turns a path as the user gave it into the lock's name for it."""

    def __init__(self, output: Path, sources: Iterable[Source]) -> None:
        self._output = real_path(output)
        self._known: dict[str, str] = {"": ""}
        for source in sources:
            # Two names for one bundled file, through a linked folder, must stay two.
            folder = PurePosixPath(self(source.path)).parent
            self._known |= {file.path: str(folder / file.name) for file in source.files}

    def __call__(self, path: Path | str) -> str:
        if str(path) not in self._known:
            # A link keeps its own name, since a source is named after it.
            whole = Path(path).absolute()
            place = real_path(whole) if whole.name in ("", "..") else real_path(whole.parent) / whole.name
            self._known[str(path)] = relative(place, self._output)
        return self._known[str(path)]

    def all(self, paths: Iterable[Path]) -> tuple[str, ...]:
        return tuple(sorted(set(map(self, paths))))


def _facts_used(pool: Pool) -> Facts:
    directives = pool.directives.values()
    decisions = {claim.decision for directive in directives for claim in directive.claims}
    languages = {
        name
        for x in directives
        for limit in x.scope.limits
        if limit.facet == LANGUAGE
        for name in limit.values
    }
    return Facts(
        languages={
            name: pool.facts.languages[name] for name in sorted(languages & pool.facts.languages.keys())
        },
        decisions={
            name: pool.facts.decisions[name] for name in sorted(decisions & pool.facts.decisions.keys())
        },
    )
