"""The directives in a paragraph or a list item."""

import re
from collections.abc import Iterator
from dataclasses import replace

from compiler.ir.sources import Source
from compiler.parse.drafts import Draft
from compiler.parse.outline import Node
from compiler.parse.sentences import split_sentences
from compiler.parse.setting import Setting
from grammar.catalogue import Catalogue
from grammar.conditions import case_condition
from grammar.facets import gather, signs_in
from grammar.frames import frame_of
from grammar.headings import read_heading
from grammar.lexicon import PLAIN_VERBS, word_class
from grammar.meaning import Meaning, read_meaning
from grammar.polarity import OMISSIONS
from grammar.sentence import Sentence
from solver.terms import PROCEDURE, Limit

_LABEL = re.compile(r"\W{0,3}\*\*([^*]{1,80})\*\*|([^:.`]{1,40}):\s")
_PERSONA = re.compile(r"\W*(?:you are|you're|act as) (?:an?|the) ", re.I)
_OWN_PROCEDURE = re.compile(r"\bthis (?:skill|workflow|command|agent|prompt|mode)\b", re.I)
_EXCEPTION = re.compile(
    r"\W*(?:(?:the |one |only )*except|unless|however|but\b|this (?:only|does not) appl)", re.I
)
_DEPENDENT = re.compile(
    r"\W*(?:this|that|these|those|it|they|otherwise|instead|then|also|if not|if so|or)\b", re.I
)
_GERUND = re.compile(r"\W*[\w-]{1,30}ing\b")
# A link or a file's name, with what is to be found there.
_POINTER = re.compile(r"\W*(?:[^\[\]]{1,200}\]\(|https?:|(?:references?|scripts|assets)/)")
# Code that was pasted without a fence.
_CODE = re.compile(r"^(?://|[\w.\[\]]+ = )|(?:[{\[]|\w\);)$")
_POINTERS = word_class("pointers") | {"step", "previous", "next"}


def read_prose(node: Node, setting: Setting, catalogue: Catalogue, source: Source) -> Iterator[Draft]:
    if setting.frame == "inert" or (_PERSONA.match(node.text) and "." not in node.text[:-1]):
        return
    spans = list(split_sentences(node.text))
    texts = [node.text[start:end] for start, end in spans]
    labelled = _LABEL.match(node.text)
    label = labelled.group(1) or labelled.group(2) if labelled else ""
    if label and frame_of(label).kind in ("sample", "inert"):
        setting = replace(setting, frame="sample")
    if label and setting.context.scoped and _names_case(label):
        setting = replace(setting, conditions=(*setting.conditions, case_condition(label)))
    near = replace(setting.context, near=(label, *setting.context.near)) if label else setting.context
    near = (
        replace(near, faulting=True) if setting.frame in ("banning", "shaming", "warning", "menu") else near
    )
    excepted = any(map(_EXCEPTION.match, (*texts[1:], *(child.text for child in node.introduces))))
    previous: Meaning | None = None
    for position, ((start, end), text) in enumerate(zip(spans, texts, strict=True)):
        sentence, inverted, trust = _read_polarity(text, setting.frame, opens=node.listed and not position)
        moods = {clause.mood for clause in sentence.clauses}
        orders = not moods.isdisjoint({"order", "modal"}) or any(
            clause.negated and clause.mood != "statement" for clause in sentence.clauses
        )
        if (
            _PERSONA.match(text)
            or not sentence.words
            or (text.rstrip("*_").endswith("?") and not node.listed)
        ):
            continue
        if _CODE.search(text):
            continue
        if not orders and (_POINTER.match(text) or not (node.listed or len(sentence.words) < 16)):
            continue
        meaning = read_meaning(sentence, near, catalogue, generic=orders or node.listed)
        draft = Draft(
            node, node.start + start, node.start + end, setting, meaning, node.place, inverted=inverted
        )
        if (
            not trust
            or text.rstrip("*_").endswith("?")
            or all(w.quoted and not w.code for w in sentence.words)
        ):
            draft.drop_claims()
        elif not orders and not meaning.complete and ("statement" in moods or position or not node.listed):
            _weigh_description(draft, sentence)
        elif trust < 2 or _is_bare_condition(sentence):
            draft.doubt()
        heads_list = node.introduces and text.rstrip("*_").endswith(":") and len(sentence.words) < 5
        if (
            node.introduces
            and not node.listed
            and moods == {"fragment"}
            and not orders
            and len(sentence.words) < 5
        ):
            continue  # A heading with no mark.
        if not (meaning.claims or (not heads_list and (orders or (node.listed and not position)))):
            continue
        if previous and node.text[spans[position - 1][1]] == ";" and not meaning.limits:
            meaning.limits, meaning.uncertain = list(previous.limits), previous.uncertain
        _settle(draft, sentence, source, excepted=excepted)
        if (
            node.introduces
            or (node.parent and not meaning.catalogued and not inverted)
            or any(map(_DEPENDENT.match, texts[position + 1 : position + 2]))
        ):
            meaning.complete = False
        draft.standalone = not (
            inverted or setting.conditions or setting.frame or node.introduces
        ) and _stands_alone(sentence)
        if moods == {"fragment"} and not (orders or inverted or label):
            meaning.complete = False  # A bare name may be a topic as well as a rule.
        previous = meaning
        yield draft


def _names_case(label: str) -> bool:
    """ "Legacy code: indent with tabs"."""
    is_case = read_heading(label, frozenset(gather(signs_in(label)))).is_case
    return is_case and len(label.split()) < 4 and Sentence(label).clauses[0].mood == "fragment"


def _read_polarity(text: str, frame: str, *, opens: bool) -> tuple[Sentence, bool, int]:
    """The sentence, whether its frame turns it into a ban, and how far its claims are trusted: 0, 1 or 2."""
    sentence = Sentence(text)
    first = sentence.clauses[0]
    gerund = bool(_GERUND.match(text))
    if frame in ("banning", "shaming", "warning") and opens:
        titled = bool(first.having("LABEL")) or (text.startswith("**") and not text.endswith("**"))
        omits = [sentence.words[index].lemma in OMISSIONS for index in first.main.negations] == [True]
        if frame == "banning" and omits and not titled and first.mood != "modal":
            return Sentence(text, inverted=True), True, 2
        if (
            first.mood in ("order", "modal")
            and (first.negated or titled or frame == "warning")
            and not gerund
        ):
            # "Test after the release" under "Red flags" is a symptom.
            plain = first.verb is not None and sentence.plain[first.verb] in PLAIN_VERBS
            return sentence, False, 2 if plain or first.negated or titled or first.mood == "modal" else 0
        if first.negated and frame == "banning":
            return sentence, False, 2
        described = first.mood == "statement" or (
            frame == "warning" and not gerund and len(sentence.words) > 5
        )
        if frame != "banning" and (titled or first.negated or described):
            return sentence, False, 0
        return Sentence(text, inverted=True), True, 1 if frame == "warning" or titled else 2
    if frame in ("menu", "banning", "shaming", "warning", "detail") and first.mood in (
        "fragment",
        "statement",
    ):
        return sentence, False, int(frame == "detail" and not gerund)
    return sentence, False, 1 if frame == "menu" else 2


def _weigh_description(draft: Draft, sentence: Sentence) -> None:
    """ "We use pnpm" is a rule. Most sentences that describe something are not."""
    length = len(sentence.clauses[0].main.words)
    if any(sentence.words[index].lemma == "use" for index in sentence.verbs) and length < 10:
        draft.meaning.complete = False
    elif draft.node.listed and length < 14:
        draft.doubt()
    else:
        draft.drop_claims()


def _settle(draft: Draft, sentence: Sentence, source: Source, *, excepted: bool) -> None:
    meaning, setting = draft.meaning, draft.setting
    if setting.soft and meaning.strength == "must" and not {"must", "never", "always"} & set(sentence.plain):
        meaning.strength = "should"
    if _OWN_PROCEDURE.search(sentence.text) or _OWN_PROCEDURE.search(" ".join(setting.context.near)):
        meaning.limits.append(Limit(dimension="task", facet=PROCEDURE, values=(source.name,)))
    # A ban or a manner of speaking inside one step of a procedure may end with that step.
    frames = [frame_of(title) for title in setting.context.near]
    in_step = setting.step or (draft.place == "step" and any(frame.procedure for frame in frames))
    local = sentence.clauses[0].negated or meaning.type == "communication"
    passing = local and (in_step or "yet" in sentence.plain) and not {"never", "always"} & set(sentence.plain)
    if source.format == "skill" and _only_names(sentence) and not any(frame.stack for frame in frames):
        draft.doubt()  # A skill lists tools far more often than it imposes one.
    if excepted or passing:
        meaning.uncertain, meaning.complete = True, False
    if setting.step and draft.place in ("paragraph", "bullet"):
        draft.place = "step"
    elif setting.frame == "menu" and draft.place == "bullet":
        draft.place = "values"
    if setting.frame == "sample" and (draft.node.listed or draft.node.quoted):
        draft.origin = "example"


def _is_bare_condition(sentence: Sentence) -> bool:
    """It opens with "if", and no order was found after the condition."""
    return sentence.plain[0] == "if" and not {",", ":", "then"} & set(sentence.plain)


def _only_names(sentence: Sentence) -> bool:
    first = sentence.clauses[0]
    if first.mood != "fragment" or first.negated or first.having("CONTRAST") or "only" in sentence.plain:
        return False
    label = [sentence.words[index] for part in first.having("LABEL") for index in part.words[:-1]]
    return not label or (len(label) == 1 and len(first.main.words) > 2)


def _stands_alone(sentence: Sentence) -> bool:
    first = sentence.clauses[0]
    whole = first.mood in ("order", "modal") or first.negated or bool(first.having("LABEL"))
    return whole and not _DEPENDENT.match(sentence.text) and _POINTERS.isdisjoint(sentence.plain)
