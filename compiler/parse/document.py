"""One document to its directives."""

import hashlib
import re
from bisect import bisect_left
from collections import Counter

from compiler.ir.directives import Directive, Reading
from compiler.ir.sources import Document, Source
from compiler.parse.drafts import Draft
from compiler.parse.english import is_english
from compiler.parse.fences import read_fence
from compiler.parse.menus import confine_own_subject, defer_to_consent, widen_menus
from compiler.parse.outline import Node, Outline
from compiler.parse.prose import read_prose
from compiler.parse.setting import Setting, Surroundings
from compiler.parse.tables import read_row
from compiler.parse.templates import add_templates
from grammar.catalogue import Catalogue
from grammar.meaning import Meaning
from grammar.words import split_words


def parse_document(
    source: Source, document: Document, catalogue: Catalogue, *, infer_scope: bool = True
) -> Reading:
    """`infer_scope=False` makes every rule global, to measure what scope is worth."""
    outline = Outline(document.text, document.body_start)
    surroundings = Surroundings(source, outline.nodes, infer_scope=infer_scope)
    passages = [node for node in outline.nodes if node.kind == "text"]
    english = is_english(" ".join(node.text for node in passages))
    if english:
        drafts = _read(outline.nodes, surroundings, catalogue, source)
    else:
        drafts = [Draft(n, n.start, n.end, surroundings.of(n), Meaning(), n.place) for n in passages]
    if infer_scope:
        confine_own_subject(drafts, source, catalogue)
    if document.role == "reference":
        # Reference files are read on demand, and mostly describe what can be done.
        for draft in drafts:
            if not draft.standalone or draft.meaning.uncertain:
                draft.drop_claims()
            draft.doubt()
    directives = _finish(sorted(drafts, key=lambda draft: draft.start), source, document, surroundings)
    return Reading(
        path=document.path,
        blocks=outline.blocks,
        directives=tuple(directive for directive in directives if directive.origin != "example"),
        examples=tuple(
            directive for directive in directives if directive.origin == "example" and directive.claims
        ),
        unread="" if english else "not English",
    )


def _read(nodes: list[Node], surroundings: Surroundings, catalogue: Catalogue, source: Source) -> list[Draft]:
    drafts: list[Draft] = []
    for node in nodes:
        setting = surroundings.of(node)
        if node.kind == "text":
            drafts += read_prose(node, setting, catalogue, source)
        elif node.kind == "row":
            drafts += read_row(node, setting, catalogue)
        elif node.kind == "fence":
            drafts += read_fence(node, setting, catalogue)
    defer_to_consent(drafts)
    add_templates(nodes, surroundings, source.name, drafts)
    widen_menus([draft for draft in drafts if draft.origin != "example"])
    return drafts


def _repeats_headings(text: str, setting: Setting) -> bool:
    """Whatever was not understood in its headings, the rule says itself."""
    return not setting.unread or setting.unread <= {word.lemma for word in split_words(text)}


def _finish(
    drafts: list[Draft], source: Source, document: Document, surroundings: Surroundings
) -> list[Directive]:
    breaks = [match.start() for match in re.finditer("\n", document.text)]
    seen: Counter[str] = Counter()
    directives = []
    for draft in drafts:
        node, meaning = draft.node, draft.meaning
        text = document.text[draft.start : draft.end]
        key = "\0".join((source.name, document.name, *node.headings, " ".join(text.split())))
        seen[key] += 1
        protected = meaning.protected or (draft.setting.guarded and node.listed)
        directives.append(
            Directive(
                id=hashlib.sha256(f"{key}\0{seen[key]}".encode(errors="replace")).hexdigest()[:12],
                source=source.name,
                path=document.path,
                line=bisect_left(breaks, draft.start) + 1,
                end_line=bisect_left(breaks, draft.end - 1) + 1,
                start=draft.start,
                end=draft.end,
                text=text,
                headings=node.headings,
                lead_in=node.parent.text if node.parent else "",
                origin=draft.origin,
                place=draft.place,
                strength=meaning.strength,
                type="safety" if protected else meaning.type,
                scope=surroundings.scope(draft.setting, meaning),
                claims=tuple(meaning.claims),
                protected=protected,
                complete=meaning.complete and not draft.setting.conditions,
                standalone=draft.standalone and _repeats_headings(text, draft.setting),
                inverted=draft.inverted,
            )
        )
    return directives
