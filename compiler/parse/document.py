"""One document to its directives."""

import hashlib
from bisect import bisect_right
from collections import Counter

from compiler.ir.directives import Directive, Reading
from compiler.ir.sources import Document, Source
from compiler.parse.outline import Outline
from compiler.parse.sentences import split_sentences
from grammar.catalogue import Catalogue
from grammar.meaning import read_meaning
from grammar.sentence import Sentence
from grammar.stances import Context
from solver.terms import PATH, Limit, Scope

_NEGATIVE = ("avoid", "don't", "do not", "never", "anti-patterns")


def parse_document(source: Source, document: Document, catalogue: Catalogue, *, infer_scope: bool = True) -> Reading:
    text = document.text
    outline = Outline(text, document.body_start)
    breaks = [index for index, character in enumerate(text) if character == "\n"]
    globs = source.activation.globs
    base = (Limit(dimension="artifact", facet=PATH, values=globs, inherited=True),) if globs and infer_scope else ()
    seen: Counter[str] = Counter()
    directives = []
    for node in outline.nodes:
        if node.kind != "text":
            continue
        near = (*(n.text for n in node.lineage()[:1]), *node.headings[-1:])
        inverted = bool(near) and near[0].strip("*: ").lower() in _NEGATIVE
        context = Context(near, (*node.headings[:-1], source.description, source.name), inverted)
        for start, end in split_sentences(node.text):
            sentence = Sentence(node.text[start:end], inverted=inverted and not start)
            meaning = read_meaning(sentence, context, catalogue)
            if not node.listed and not meaning.claims and sentence.clauses[0].mood not in ("order", "modal"):
                continue
            key = "\0".join((source.name, document.name, *node.headings, sentence.text))
            seen[key] += 1
            directives.append(
                Directive(
                    id=hashlib.sha256(f"{key}\0{seen[key]}".encode(errors="replace")).hexdigest()[:12],
                    source=source.name,
                    path=document.path,
                    line=bisect_right(breaks, node.start + start - 1) + 1,
                    end_line=bisect_right(breaks, node.start + end - 1) + 1,
                    start=node.start + start,
                    end=node.start + end,
                    text=sentence.text,
                    headings=node.headings,
                    lead_in=node.parent.text if node.parent else "",
                    place=node.place,
                    strength=meaning.strength,
                    type=meaning.type,
                    scope=Scope(limits=(*base, *meaning.limits), uncertain=meaning.uncertain),
                    claims=tuple(meaning.claims),
                    protected=meaning.protected,
                    complete=meaning.complete,
                    standalone=not inverted and not node.parent,
                )
            )
    return Reading(path=document.path, blocks=outline.blocks, directives=tuple(directives))
