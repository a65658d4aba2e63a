"""What flows along one dependency."""

from compiler.routing.bindings import SAME_THING, Binding, bindings, media_agree
from compiler.routing.datatypes import describe
from compiler.routing.plan import Edge
from compiler.routing.ports import signature
from compiler.routing.skills import Skill
from compiler.routing.words import terms

_CONTENT = frozenset(terms("text data message content body input amount number value sentence description"))


def wire(
    source: str, target: str, producer: Skill, consumer: Skill, text: str, filled: set[str]
) -> list[Edge]:
    """One edge for each input that the producer fills, of those that are not `filled` yet."""
    free = [b for b in bindings(producer, consumer) if b.fit != "clash" and b.input.name not in filled]
    strong = [b for b in free if b.strength >= SAME_THING]
    found = [b for b in strong if b.input.required] or strong[:1]
    if found:
        return [edge_of(source, target, binding) for binding in found]
    outputs, said = signature(producer).outputs, set(terms(text))
    named = [port for port in outputs if port.terms and said.issuperset(port.terms)]
    if len(candidates := named or outputs) != 1:
        return [Edge(source=source, target=target)]
    output = candidates[0]
    inputs = [port for port in signature(consumer).inputs if port.required and port.name not in filled]
    inputs = [p for p in inputs if not (p.media and output.media) or media_agree(output.media, p.media)]
    guesses = [b for port in inputs if (b := Binding(output, port, 0.0)).fit != "clash"]
    similar = [b for b in free if b.output == output and b.input.required]
    likely = similar[:1] or [
        b for b in guesses if len(inputs) == 1 or (b.input.terms and _CONTENT.issuperset(b.input.terms))
    ]
    if len(likely) == 1:
        return [edge_of(source, target, likely[0])]
    kind = describe(output.type) if output.type else None
    return [Edge(source=source, target=target, output=output.name, type=kind, inferred=output.inferred)]


def edge_of(source: str, target: str, binding: Binding) -> Edge:
    output, wanted = binding.output, binding.input
    guessed = any(shape.guessed for shape in output.type + wanted.type)
    return Edge(
        source=source,
        target=target,
        status="proved" if binding.fit == "proved" else "unknown",
        output=output.name,
        input=wanted.name,
        type=describe(output.type) if output.type else None,
        inferred=output.inferred or wanted.inferred or guessed,
    )
