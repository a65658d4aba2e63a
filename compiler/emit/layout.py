"""Lay the merged skill out, moving sources into files of their own until the body is short enough."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from compiler.emit import preamble
from compiler.emit.edits import without_overlaps
from compiler.emit.exceptions import Exceptions
from compiler.emit.fitting import MAX_TOKENS, cannot_share_the_body, is_too_long, order_of_leaving, size
from compiler.emit.framing import framing_edits
from compiler.emit.header import CODEX_POLICY, codex_policy, header, loading_notices
from compiler.emit.paths import broken_links, path_edits
from compiler.emit.places import Places
from compiler.emit.quoting import Quoter
from compiler.emit.revisions import Reviser
from compiler.emit.settled import settled_section
from compiler.errors import SkillcError
from compiler.ir.findings import Notice
from compiler.ir.lock import Output, Piece
from compiler.ir.outcomes import Edit
from compiler.ir.policy import Step, Target
from compiler.ir.sources import Source
from compiler.job import DEFAULT_OUTPUT, Job
from compiler.load.files import real_path
from compiler.load.names import slug
from compiler.load.remerged import BUILT_BY_SKILLC
from compiler.pool import Pool
from compiler.replay import render
from compiler.report.wording import capitalised, code, listed
from compiler.resolve.settle import Settlement
from compiler.resolve.steps import steps_of


@dataclass(frozen=True)
class Inline:
    """For a text that is handed straight to an agent: it has no frontmatter, and no limit on its length."""

    head: str
    folders: Mapping[str, str]
    """The folder of each source's files, by the source's name."""


@dataclass(frozen=True)
class Plan:
    """What is to be built."""

    output: Path
    name: str
    target: Target
    description: str
    steps: Sequence[Step]
    inline: Inline | None = None


@dataclass(frozen=True)
class Layout:
    outputs: tuple[Output, ...]
    edits: dict[str, list[Edit]]
    texts: dict[str, str]
    """The text of each output that is made of pieces, by name."""
    moved: tuple[str, ...]
    notices: tuple[Notice, ...]

    @property
    def main_text(self) -> str:
        return self.texts[self.outputs[0].name]


def plan_for(job: Job) -> Plan:
    output, target = job.output or DEFAULT_OUTPUT, job.target or "skill"
    name = real_path(output).name
    if target != "agents" and name != slug(name):
        message = (
            f"{output}: a skill is named after its folder, and a name is 1 to "
            "64 lower-case letters, digits and hyphens"
        )
        raise SkillcError(message, f"use -o {output.parent / (slug(name) or DEFAULT_OUTPUT)}")
    return Plan(output, "AGENTS" if target == "agents" else name, target, job.description, job.steps)


def lay_out(pool: Pool, settlement: Settlement, plan: Plan) -> Layout:
    if plan.inline:
        return _lay_out(pool, settlement, plan, [], [])
    apart = dict(cannot_share_the_body(_in_order(pool, plan), plan.target))
    moved = list(apart)
    next_out = order_of_leaving([source for source in pool.merged if source.name not in apart])
    while sum(map(size, next_out)) > 2 * MAX_TOKENS:
        moved.append(next_out.pop(0).name)
    layout = _lay_out(pool, settlement, plan, moved, list(apart.values()))
    while next_out and is_too_long(layout.main_text):
        moved.append(next_out.pop(0).name)
        layout = _lay_out(pool, settlement, plan, moved, list(apart.values()))
    return layout


def _in_order(pool: Pool, plan: Plan) -> list[Source]:
    return sorted(pool.merged, key=lambda x: (steps_of(x, plan.steps), x.activation.mode != "always"))


def _lay_out(
    pool: Pool, settlement: Settlement, plan: Plan, moved: Sequence[str], notices: list[Notice]
) -> Layout:
    places = Places(pool, plan.output, plan.target, moved, plan.inline.folders if plan.inline else None)
    quoter = Quoter(pool, places)
    exceptions = Exceptions(quoter, settlement)
    reviser = Reviser(exceptions)
    edits: dict[str, list[Edit]] = {}
    pieces: dict[str, list[Piece]] = {places.main: []}
    for source in _in_order(pool, plan):
        for document in (document for document in source.documents if document.role != "script"):
            name = places.names[document.path]
            framed = document.role != "reference"
            own = without_overlaps(
                [
                    *reviser.edits(document),
                    *(framing_edits(source, document, places, plan.steps) if framed else ()),
                    *path_edits(source, document, places, name),
                ]
            )
            notices += broken_links(source, document)
            if own:
                edits[document.path] = own
                gap = [Piece(text="\n")] * (name in pieces)
                pieces.setdefault(name, []).extend([*gap, Piece(document=document.path)])
    head, remarks = _head(pool.merged, plan, places)
    pieces[places.main][:0] = [
        *head,
        *preamble.steps_section(quoter, plan.steps),
        *settled_section(exceptions),
        *preamble.shared_section(quoter, settlement.resolutions),
        *preamble.protected_section(quoter, edits, plan.steps),
        *preamble.routing_table(quoter, plan.steps),
    ]
    if policy := codex_policy(pool.merged, plan.target):
        pieces[CODEX_POLICY] = [Piece(text=policy)]
    sources = {path: document.text for path, document in pool.documents.items()}
    files = {places.names[file.path]: file for source in pool.merged for file in source.files}
    outputs = [
        *(
            Output(name=name, pieces=tuple(parts), executable=name in files and files[name].executable)
            for name, parts in pieces.items()
        ),
        *(
            Output(name=name, digest=x.digest, executable=x.executable, copy_of=x.path)
            for name, x in files.items()
            if name not in pieces
        ),
    ]
    return Layout(
        outputs=tuple(outputs),
        edits=edits,
        texts={name: render(parts, sources, edits) for name, parts in pieces.items()},
        moved=tuple(sorted(moved)),
        notices=(*loading_notices(pool.merged, plan.target), *remarks, *notices),
    )


def _head(sources: Sequence[Source], plan: Plan, places: Places) -> tuple[list[Piece], list[Notice]]:
    if plan.inline:
        return [Piece(text=plan.inline.head)], []
    frontmatter, remarks = header(sources, plan.name, plan.target, places, plan.description)
    return [Piece(text=frontmatter), Piece(text=_introduction(sources, plan))], remarks


def _introduction(sources: Sequence[Source], plan: Plan) -> str:
    title = "Instructions for agents" if plan.target == "agents" else capitalised(plan.name.replace("-", " "))
    whole = "These instructions take" if plan.target == "agents" else "This skill takes"
    return (
        f"# {title}\n\n"
        f"{BUILT_BY_SKILLC} To change it, edit its sources and build again. -->\n\n"
        f"{whole} the place of {listed(code(source.name) for source in sources)}. "
        "Each source’s part applies only in the case given for it.\n"
    )
