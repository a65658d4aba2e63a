"""Run the parser over every document: cached by content, and on all cores when there is much to do."""

import json
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from compiler.cache import cache_key, code_version, recall, remember
from compiler.cluster import on_cluster, on_processes
from compiler.errors import SkillcError
from compiler.ir.directives import Directive, Reading
from compiler.ir.findings import Notice
from compiler.ir.policy import Policy
from compiler.ir.sources import Activation, Document, Source
from compiler.load.remerged import without_settled
from compiler.pool import Pool
from solver.terms import Facts

if TYPE_CHECKING:
    from grammar.catalogue import Catalogue

# Below this much text, starting workers costs more than it saves.
PARALLEL_CHARACTERS = 600_000
_PARALLEL_STORED_BYTES = 10_000_000


class Task(NamedTuple):
    """All that reading one document depends on."""

    source: Source
    document: Document
    entries: str
    """The user's catalogue entries, as JSON."""


def read_pool(sources: Sequence[Source], policy: Policy, cluster: str = "") -> Pool:
    entries = json.dumps(policy.catalogue, sort_keys=True)
    facts = _facts(entries)
    tasks: dict[str, Task] = {}
    for source in sources:
        head = source.model_copy(update={"documents": (source.main,), "files": (), "against": False})
        context = cache_key(code_version(), entries, head.model_dump_json(exclude={"documents"}))
        for document in source.documents:
            key = cache_key(context, document.path, document.name, document.role, document.text)
            tasks[key] = Task(head, document, entries)
    stored = {key: content for key in tasks if (content := recall("readings", key))}
    missing = {key: task for key, task in tasks.items() if key not in stored}
    # A worker can start the parser while this process loads a library's stored readings.
    is_busy = sum(map(len, stored.values())) > _PARALLEL_STORED_BYTES
    with _reading(list(missing.values()), cluster, is_busy=is_busy) as fresh:
        readings = {key: Reading.model_validate_json(stored.pop(key)) for key in list(stored)}
        for key, content in zip(missing, fresh, strict=True):
            remember("readings", key, content)
            readings[key] = Reading.model_validate_json(content)
    return Pool(tuple(sources), tuple(readings[key] for key in tasks), facts, policy)


def read_rule(text: str, policy: Policy) -> tuple[Directive, ...]:
    """How a rule that is in no source reads, such as a replacement text."""
    document = Document(path="", name="", role="main", text=f"- {text}\n")
    always = Activation(mode="always")
    source = Source(name="", path="", format="markdown", digest="", activation=always, documents=(document,))
    return read_pool([source], policy).readings[0].directives


def unread_notices(pool: Pool) -> Iterator[Notice]:
    for reading in pool.readings:
        if reading.unread:
            message = f"kept whole, but not checked: {reading.unread}"
            yield Notice(code="unread", path=reading.path, message=message)


def read_document(task: Task) -> bytes:
    """A pure function, so it can run in any process."""
    from compiler.parse.document import parse_document

    parse = partial(parse_document, task.source, catalogue=_catalogue(task.entries))
    if task.document.role == "script":
        from compiler.scripts.directives import parse_script

        return parse_script(task.document, parse).model_dump_json().encode()
    return without_settled(parse(task.document), task.document, task.source.main).model_dump_json().encode()


def _reading(tasks: list[Task], cluster: str, *, is_busy: bool) -> AbstractContextManager[Iterator[bytes]]:
    if tasks and cluster:
        return nullcontext(on_cluster(read_document, tasks, cluster))
    if tasks and (is_busy or sum(len(task.document.text) for task in tasks) >= PARALLEL_CHARACTERS):
        return on_processes(read_document, tasks)
    return nullcontext(map(read_document, tasks))


def _facts(entries: str) -> Facts:
    key = cache_key(code_version(), entries)
    if stored := recall("facts", key):
        return Facts.model_validate_json(stored)
    facts = _catalogue(entries).facts
    remember("facts", key, facts.model_dump_json().encode())
    return facts


@cache
def _catalogue(entries: str) -> "Catalogue":
    from grammar.catalogue import load_catalogue

    try:
        return load_catalogue(json.loads(entries))
    except ValueError as error:
        raise SkillcError(f"the config's catalogue: {error}") from None
