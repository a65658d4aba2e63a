"""A lock is input like any other: before it is used, all that it refers to must be there."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import PureWindowsPath

from compiler.ir.lock import Lock
from compiler.replay import edits_by_path
from solver.evaluate import globs_of
from solver.globs import GlobError, parse_glob


def structural_faults(lock: Lock) -> Iterator[str]:
    yield from _paths(lock)
    yield from _rules(lock)
    yield from _outputs(lock)
    scopes = {*(x.scope for x in lock.directives), *(y.scope for x in lock.dispositions for y in x.carveouts)}
    try:
        for limit in (limit for scope in scopes for limit in scope.limits):
            for glob in globs_of(limit, lock.facts) or ():
                parse_glob(glob)
    except GlobError as error:
        yield str(error)


def _paths(lock: Lock) -> Iterator[str]:
    names = [file.name for file in lock.outputs]
    read = [path for x in lock.sources for path in (*x.documents, *(file.path for file in x.files))]
    links = [link for file in lock.outputs for link in file.links]
    for path in (*names, *read, *links, *lock.inputs, *lock.against, lock.config, lock.verdicts):
        if "\0" in path:
            yield f"{path!r} is not a path"
    for name in names:
        # Windows reads both kinds of slash, so its rules are the stricter ones.
        if not name or name.startswith(("/", "\\")) or ".." in PureWindowsPath(name).parts:
            yield f"the output {name!r} is not inside the merged skill"
    yield from _twice("the output", names)
    yield from _twice("the source", (source.name for source in lock.sources))
    for source in (source for source in lock.sources if source.path not in source.documents):
        yield f"the source {source.name} has no main document"
    for source in lock.sources:
        if (source.format == "skill") != (PureWindowsPath(source.path).name.lower() == "skill.md"):
            yield f"{source.path} is not in the format {source.format}"


def _rules(lock: Lock) -> Iterator[str]:
    ids = [directive.id for directive in lock.directives]
    yield from _twice("the rule", ids)
    homes = {(source.name, path) for source in lock.sources for path in source.documents}
    for directive in (x for x in lock.directives if (x.source, x.path) not in homes):
        yield f"the rule {directive.id} is in none of its source's documents"
    mentions = [
        *(x.directives for x in lock.interactions),
        *(x.directives for x in lock.edits),
        *(piece.directives for file in lock.outputs for piece in file.pieces),
        *((*x.winners, *x.losers) for x in lock.resolutions),
        *((x.directive, *x.by, *(each for y in x.carveouts for each in y.by)) for x in lock.dispositions),
        *(x.directives for x in lock.advisory),
    ]
    for each in sorted({each for group in mentions for each in group}.difference(ids)):
        yield f"it refers to the rule {each}, which it does not hold"
    if any(len(set(x.directives)) < 2 for x in lock.interactions):
        yield "a finding has fewer than two rules"
    if any(not (x.winners or x.losers) for x in lock.resolutions):
        yield "a verdict names no rule"


def _outputs(lock: Lock) -> Iterator[str]:
    merged = [source for source in lock.sources if not source.against]
    placed = [piece.document for file in lock.outputs for piece in file.pieces if piece.document]
    yield from _twice("the document", placed)
    if any(piece.document and (piece.text or piece.directives) for x in lock.outputs for piece in x.pieces):
        yield "a piece of an output is both a document and a text"
    for path in sorted({*placed}.difference(path for source in merged for path in source.documents)):
        yield f"{path} is in an output, but in no merged source"
    bundled = {(file.path, file.digest, file.executable) for source in merged for file in source.files}
    for file in (x for x in lock.outputs if x.copy_of or not x.pieces):
        if file.pieces or (file.copy_of, file.digest, file.executable) not in bundled:
            yield f"{file.name} is not a copy of a source's file"
    if lock.outputs[0].name != ("AGENTS.md" if lock.target == "agents" else "SKILL.md"):
        yield "the main file does not come first"
    for path, edits in edits_by_path(lock.edits).items():
        ends = [0, *(offset for edit in edits for offset in (edit.start, edit.end))]
        if path not in placed or any(first > second for first, second in pairwise(ends)):
            yield f"the edits of {path} overlap, are out of order, or are in no output"


def _twice(what: str, names: Iterable[str]) -> Iterator[str]:
    return (f"{what} {name} is listed twice" for name, count in Counter(names).items() if count > 1)
