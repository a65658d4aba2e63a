"""Which steps take the result of which, going by the task's words and the skills' fields."""

import re
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from compiler.routing.bindings import GENERIC, SAME_THING, bindings
from compiler.routing.drafts import Draft
from compiler.routing.media import MEDIA_OF
from compiler.routing.needs import is_kin, only_reads
from compiler.routing.ports import signature
from compiler.routing.weights import Models
from compiler.routing.words import terms, words
from grammar.tasks.lexicon import POINTERS, PRONOUNS
from grammar.tasks.literals import extensions_in, mask, values_in

Pair = tuple[int, int]

_FLOWS = -0.5
_DEFINITE = re.compile(
    r"(?=\b(?:the|that|this|these|those|each|its|their) ((?:[\w-]+ ?){1,3}))", re.IGNORECASE
)
_MADE = re.compile(r"\b(?:the|that|this|these|those) (\w+ed)\b", re.IGNORECASE)


def flow_features(drafts: Sequence[Draft], source: int, target: int) -> dict[str, float]:
    earlier, later = drafts[source], drafts[target]
    producer, consumer = earlier.options[0].skill, later.options[0].skill
    gives, takes = signature(producer), signature(consumer)
    text = mask(later.text)
    spoken = [word.lower() for word in words(text)]
    # The request's own object ("get the price") refers to nothing earlier.
    own = set(terms(consumer.short_name)) | {t for port in takes.outputs for t in port.terms}
    definite = {term for phrase in _DEFINITE.findall(text) for term in terms(phrase)}
    results = ({term for port in gives.outputs for term in port.terms} | gives.subject) - GENERIC
    made = set(terms(" ".join(_MADE.findall(text))))
    done = set(terms(producer.short_name)) | set(terms(earlier.text)[:1])
    strong = [b for b in bindings(producer, consumer) if b.strength >= SAME_THING]
    required = sum(port.required for port in takes.inputs)
    values = values_in(later.said) + sum(word[0].isupper() for word in later.text.split()[1:])
    adjacent = target == source + 1
    return {
        "adjacent": adjacent,
        "steps": float(np.log(len(drafts))),
        "pronoun": adjacent and not PRONOUNS.isdisjoint(spoken),
        "pointer": adjacent and not POINTERS.isdisjoint(spoken),
        "made_earlier": bool(made & done),
        "names_result": min(2, len(definite & results - own)),
        "names_shared_subject": bool(definite & results & own),
        "repeats_words": bool(definite & set(terms(mask(earlier.text))) - own - GENERIC),
        "same_field": bool(strong),
        "same_required_field": any(b.input.required for b in strong),
        "same_format": any(b.input.media and b.output.media for b in strong),
        "lacks_values": adjacent and values < required,
        "has_no_values": adjacent and not values,
        "one_server": is_kin(producer, consumer),
        "same_sentence": adjacent and later.link == "and",
        "aside": later.link == "also",
    }


def find_flows(drafts: Sequence[Draft], models: Models) -> set[Pair]:
    flows = set()
    for source, target in combinations([n for n, draft in enumerate(drafts) if draft.options], 2):
        features = flow_features(drafts, source, target)
        score = models["flow"]["bias"] + sum(models["flow"][name] * value for name, value in features.items())
        plain = features["pronoun"] and features["has_no_values"]
        if (
            score >= _FLOWS
            or plain
            or (features["adjacent"] and _passes_a_file(drafts[source], drafts[target]))
        ):
            flows.add((source, target))
    return flows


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
