"""Reading a lone piece of text, and checking a catalogue entry against its own examples."""

from collections.abc import Iterator

from compiler.ir.directives import Directive, Reading
from compiler.ir.sources import Activation, Document, Source
from compiler.parse.document import parse_document
from grammar.catalogue import Catalogue
from grammar.catalogue.decisions import stances_of
from grammar.catalogue.entries import Entry
from solver.terms import Claim


def read_text(text: str, catalogue: Catalogue, *, description: str = "", name: str = "sample") -> Reading:
    document = Document(path=name, name="SKILL.md", role="main", text=text)
    source = Source(
        name=name,
        path=name,
        format="skill",
        digest="",
        activation=Activation(mode="description"),
        description=description,
        documents=(document,),
    )
    return parse_document(source, document, catalogue)


def read_example(example: str, catalogue: Catalogue) -> tuple[Directive, ...]:
    """An example is one bullet, after any headings: "Python >> Naming >> Use snake_case."."""
    *headings, text = example.split(" >> ")
    above = "".join(f"{'#' * level} {title}\n\n" for level, title in enumerate(headings, 1))
    return read_text(f"{above}- {text}\n", catalogue).directives


def stances_on(key: str, claims: tuple[Claim, ...]) -> list[str]:
    """The stances that claims take on one entry, as its `examples` write them."""
    own = ((claim.decision.partition("/"), claim) for claim in claims)
    return [
        f"{subject}: {stance}" if subject else stance
        for (decision, _, subject), claim in own
        if decision == key
        for stance in stances_of(claim)
    ]


def failed_examples(entry: Entry, catalogue: Catalogue) -> Iterator[str]:
    for wanted, examples in entry.examples.items():
        for example in examples:
            got = [
                s
                for directive in read_example(example, catalogue)
                for s in stances_on(entry.id, directive.claims)
            ]
            if got if wanted == "none" else wanted not in got:
                yield f"{entry.id}: {example!r} should be {wanted}, but is {', '.join(got) or 'none'}"
