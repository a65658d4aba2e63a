"""What a passage inherits from its source, its headings and its lead-ins."""

import re
from dataclasses import dataclass, replace

from compiler.ir.sources import Source
from compiler.parse.outline import Node, plain_title
from grammar.conditions import case_condition, free_condition
from grammar.facets import Facets, Sign, facet_limit, gather, languages_of, signs_in
from grammar.frames import frame_of
from grammar.headings import read_heading
from grammar.lexicon import USE_VERBS
from grammar.meaning import Meaning
from grammar.protection import is_protected
from grammar.sentence import Sentence
from grammar.stances import Context
from solver.terms import LANGUAGE, PATH, Limit, Scope

_PERSONA = re.compile(r"^(?:You are|Act as) an? [^\n]{0,300}", re.M)
_TITLE = re.compile(r"^# ([^\n]{1,200})", re.M)
_EXCLUSION = re.compile(r"\b(?:do not|don't|not for|never) ", re.I)
_COMPOUND = re.compile(r" (?:and|&) |, ")
_ALWAYS_ON = ("agents", "claude", "gemini")
_OPENING = 600
_LEADING_WORDS = 9


@dataclass(frozen=True, slots=True)
class Setting:
    context: Context
    facets: Facets
    conditions: tuple[Limit, ...] = ()
    frame: str = ""
    soft: bool = False
    step: bool = False
    guarded: bool = False
    """Its lead-in forbids something destructive or says to ask first."""
    unread: frozenset[str] = frozenset()
    """Words of its headings and lead-ins that were not understood, and so may limit it."""


def _source_facets(source: Source) -> Facets:
    """A project's always-on file describes the project, which does not limit its rules."""
    if source.format in _ALWAYS_ON:
        return {}
    main = source.main
    opening = main.text[main.body_start : main.body_start + _OPENING]
    names = [source.name.replace("-", " ").title(), *_TITLE.findall(opening)[:1]]
    texts = [_EXCLUSION.split(source.description[:1000])[0], *_PERSONA.findall(opening)[:1]]
    titled: list[Sign] = [sign for name in names for sign in signs_in(name)]
    described = [sign for text in texts for sign in signs_in(text)]
    facets = gather(titled + described)
    # Further on, a description lists occasions: "..., or when planning a rollout".
    leading = signs_in(" ".join(texts[0].split()[:_LEADING_WORDS]))
    trusted = {sign.facet for sign in (*titled, *leading) if sign.named}
    trusted |= {sign.facet for sign in described if sign.named and sign.facet == LANGUAGE}
    trusted |= {sign.facet for sign in titled if sign.facet == LANGUAGE}
    return {
        facet: values
        for facet, values in facets.items()
        if facet in trusted and (facet == LANGUAGE or len(values) == 1)
    }


def _is_long(sentence: Sentence) -> bool:
    return len(sentence.words) > 7 or sentence.clauses[-1].mood == "statement"


def _title_of(source: Source, nodes: list[Node]) -> tuple[str, ...]:
    """The first heading, when it is of the top level and is not one of several cases."""
    tops = list(dict.fromkeys(node.headings[0] for node in nodes if node.headings))
    if not tops or tops[0] not in map(plain_title, _TITLE.findall(source.main.text)):
        return ()
    return () if len(tops) > 1 and read_heading(tops[0]).is_case else (tops[0],)


class Surroundings:
    def __init__(self, source: Source, nodes: list[Node], *, infer_scope: bool) -> None:
        self.infer_scope = infer_scope
        globs = source.activation.globs if infer_scope else ()
        self._paths = (Limit(dimension="artifact", facet=PATH, values=globs, inherited=True),) * bool(globs)
        self._languages = languages_of(globs)
        facets = _source_facets(source) if infer_scope else {}
        if self._languages:
            facets.pop(LANGUAGE, None)
        far = (source.description[:1000], source.name)
        self._root = Setting(
            Context((), far, self._languages or facets.get(LANGUAGE, frozenset()), infer_scope), facets
        )
        titles = _TITLE.findall(source.main.text) if source.format in _ALWAYS_ON else []
        self._project_title = tuple(map(plain_title, titles)) if len(titles) == 1 else ()
        self._title = _title_of(source, nodes)
        self._subject = read_heading(" ".join((source.name, *self._title))).unread
        self._settings: dict[tuple[tuple[str, ...], Node | None], Setting] = {}

    def of(self, node: Node) -> Setting:
        return self._under(node.headings, node.parent)

    def _under(self, headings: tuple[str, ...], parent: Node | None) -> Setting:
        key = headings, parent
        if key not in self._settings:
            if parent:
                self._settings[key] = self._below_item(self._under(headings, parent.parent), parent.text)
            elif headings:
                self._settings[key] = self._below_heading(self._under(headings[:-1], None), headings)
            else:
                self._settings[key] = self._root
        return self._settings[key]

    def _below_heading(self, outer: Setting, headings: tuple[str, ...]) -> Setting:
        title = headings[-1]
        context = replace(outer.context, near=(title,), far=outer.context.near + outer.context.far)
        if headings == self._project_title and not frame_of(title).kind:
            return replace(outer, context=context)
        # A subsection of "Anti-patterns" holds the remedy as often as the fault.
        carried = "warning" if outer.frame in ("banning", "shaming") else outer.frame
        # The title of a document says what it is about, and frames nothing.
        kind = frame_of(title).kind
        framing = len(headings) > 1 or kind in ("banning", "shaming", "warning") or len(title.split()) < 5
        inner = self._narrow(replace(outer, context=context, frame=carried), title, kind * framing)
        return inner if headings == self._title else self._name_case(outer, inner, title)

    def _below_item(self, outer: Setting, text: str) -> Setting:
        context = replace(outer.context, near=(text[:300], *outer.context.near))
        frame = frame_of(text)
        kind = frame.kind if text.rstrip("*_ ").endswith(":") or len(text) < 40 else ""
        if not kind and outer.frame in ("banning", "shaming"):
            kind = "menu"  # The details of a banned thing.
        elif not kind or kind == "conditional":
            clause = (sentence := Sentence(frame.words)).clauses[-1]
            verb = (
                "use" if clause.verb is None or len(sentence.words) < 3 else sentence.words[clause.verb].lemma
            )
            if clause.negated:
                kind = "menu" if text.rstrip("*_ ").endswith(":") else kind
            elif not kind and (verb not in USE_VERBS or (clause.verb is None and _is_long(sentence))):
                kind = "detail"
        introduces = text.rstrip("*_ ").endswith(":")
        guarded = outer.guarded or (introduces and is_protected(Sentence(frame.words)))
        inner = self._narrow(replace(outer, context=context, guarded=guarded), text[:300], kind)
        is_name = len(frame.words.split()) < 5 and Sentence(frame.words).clauses[0].mood == "fragment"
        return self._name_case(outer, inner, text[:300]) if is_name else inner

    def _name_case(self, outer: Setting, inner: Setting, title: str) -> Setting:
        """Limit the rules below a title such as "Legacy code", and note what else it says."""
        if not self.infer_scope or inner.conditions != outer.conditions:
            return inner
        heading = read_heading(title, frozenset(inner.facets))
        unread = heading.unread - self._subject
        conditions = (case_condition(title),) * heading.is_case
        return replace(inner, conditions=inner.conditions + conditions, unread=inner.unread | unread)

    def _narrow(self, outer: Setting, title: str, kind: str) -> Setting:
        frame = frame_of(title)
        is_title = len(frame.words.split()) <= (10 if frame.kind == "conditional" else 6)
        found = gather(signs_in(title)) if self.infer_scope and is_title else {}
        if LANGUAGE in found and not any(
            sign.facet == LANGUAGE and not sign.hint for sign in signs_in(title)
        ):
            found = {
                facet: values
                for facet, values in found.items()
                if facet != LANGUAGE or not outer.context.languages
            }
        if _COMPOUND.search(frame.words):
            # "Testing and debugging" is not limited to debugging.
            found = {facet: values for facet, values in found.items() if facet == LANGUAGE or len(values) > 1}
        conditions = outer.conditions
        if frame.kind == "conditional" and self.infer_scope and not found:
            conditions += (
                free_condition(re.sub(r"^(?:if|when|whenever) ", "", frame.words), inherited=True),
            )
        return Setting(
            replace(outer.context, languages=found.get(LANGUAGE, outer.context.languages)),
            outer.facets | found,
            conditions,
            outer.frame if kind in ("", "conditional") or outer.frame in ("inert", "sample") else kind,
            outer.soft or frame.soft,
            outer.step or frame.step,
            outer.guarded or frame.guarding,
            outer.unread,
        )

    def scope(self, setting: Setting, meaning: Meaning) -> Scope:
        """The nearest word on each facet wins."""
        if not self.infer_scope:
            return Scope()
        facets = setting.facets | meaning.facets
        uncertain = meaning.uncertain or bool(setting.conditions)
        if self._languages and self._languages.isdisjoint(facets.get(LANGUAGE, self._languages)):
            # SQL in a rule for Python files: together the two limits would hold nowhere.
            del facets[LANGUAGE]
            uncertain = True
        named = (
            facet_limit(facet, values, inherited=facet not in meaning.facets)
            for facet, values in facets.items()
        )
        return Scope(limits=(*self._paths, *named, *setting.conditions, *meaning.limits), uncertain=uncertain)
