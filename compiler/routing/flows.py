"""Which steps take the result of which, going by the task's words and the skills' fields."""

import re
from collections.abc import Sequence
from itertools import combinations

from compiler.routing.bindings import GENERIC, SAME_THING, bindings
from compiler.routing.drafts import Draft
from compiler.routing.media import MEDIA_OF
from compiler.routing.needs import is_kin, only_reads
from compiler.routing.ports import signature
from compiler.routing.words import terms
from grammar.tasks.literals import extensions_in
from grammar.tasks.references import References, references_in

Pair = tuple[int, int]


def find_flows(drafts: Sequence[Draft]) -> set[Pair]:
    """Each reference in a step goes to the nearest earlier step that it can be about."""
    flows = set()
    for target, later in enumerate(drafts):
        references = references_in(later.text)
        earlier = [n for n in reversed(range(target)) if drafts[n].options and later.options]
        sources = {n for n in earlier if _continues(drafts[n], later)}
        for verb in references.made:
            sources.update([n for n in earlier if _does(drafts[n], verb)][:1])
        for phrase in references.definite:
            sources.update([n for n in earlier if _gives(drafts[n], phrase, later)][:1])
        if target and not sources and _takes_last_result(drafts[target - 1], later, references):
            sources.add(target - 1)
        flows |= {(source, target) for source in sources}
    return flows


def _does(draft: Draft, verb: str) -> bool:
    """ "The translated text" is that of the step that translates."""
    return not set(terms(verb)).isdisjoint(
        [*terms(draft.text)[:1], *terms(draft.options[0].skill.short_name)]
    )


def _gives(earlier: Draft, phrase: str, later: Draft) -> bool:
    """The phrase names a result of the earlier step, and not what the later one is asked for."""
    gives, takes = signature(earlier.options[0].skill), signature(later.options[0].skill)
    said = set(terms(phrase))
    own = takes.subject.union(*(port.terms for port in takes.outputs if not port.inferred))
    given = {term for port in gives.inputs for term in port.terms}
    results = [frozenset(port.terms) for port in gives.outputs] or [
        gives.subject | set(terms(earlier.text)[1:])
    ]
    return any((said & result) - GENERIC - own - (given - gives.subject) for result in results)


def _continues(earlier: Draft, later: Draft) -> bool:
    """Of one server, and the earlier finds out a required input of the later: search, then book."""
    producer, consumer = earlier.options[0].skill, later.options[0].skill
    known = {port.terms for port in signature(producer).inputs if port.required}
    return is_kin(producer, consumer) and any(
        b.strength >= SAME_THING and b.input.required and b.input.terms not in known
        for b in bindings(producer, consumer)
    )


def _takes_last_result(earlier: Draft, later: Draft, references: References) -> bool:
    if references.to_last:
        return True
    return bool(earlier.options and later.options) and _passes_a_file(earlier, later)


def _passes_a_file(earlier: Draft, later: Draft) -> bool:
    """One step makes a file, and the next must have one and was given none."""
    gives, takes = signature(earlier.options[0].skill), signature(later.options[0].skill)
    wants = any(port.media and port.required for port in takes.inputs)
    return (
        wants
        and any(port.media for port in gives.outputs)
        and not files_given(later)
        and later.link != "also"
    )


def files_given(draft: Draft) -> tuple[str, ...]:
    """The media types of the files that a step names, other than as a destination."""
    text = re.sub(r"\b(?:to|into|as) \S+", "", draft.text)
    return tuple(MEDIA_OF[extension] for extension in extensions_in(text) if extension in MEDIA_OF)


def find_order(drafts: Sequence[Draft]) -> set[Pair]:
    """Steps keep their written order, unless both only read and nothing says "then"."""
    reads = [bool(draft.options) and only_reads(draft.options[0].skill) for draft in drafts]
    order = set()
    for source, target in combinations(range(len(drafts)), 2):
        links = {draft.link for draft in drafts[source + 1 : target + 1]}
        if "then" in links or not (reads[source] and reads[target]):
            order.add((source, target))
    return order
