"""How much weight a solver's answer can bear, given how surely the words were read."""

import re
from collections.abc import Sequence

from compiler.detect.cases import are_different_cases, may_be_different_cases, topic_words
from compiler.detect.index import Holder
from compiler.ir.directives import Directive
from compiler.ir.findings import Interaction
from grammar.headings import are_topics
from solver.reasoner import Reasoner
from solver.terms import Lean, Situation

_FORCE = {"may": 0, "should": 1, "must": 2}
_QUALIFIER = re.compile(r"\b(?:for|in|on)\b", re.I)
_GUESSED = 0.6


def judge_conflict(
    decision: str, holders: Sequence[Holder], witness: Situation, reasoner: Reasoner
) -> Interaction | None:
    """The claims cannot all be obeyed in the witness. None when that is what their author meant."""
    directives = [holder.directive for holder in holders]
    if len(directives) == 2 and are_different_cases(directives[0], directives[1], decision):
        return None
    doubt = "" if all(holder.sure for holder in holders) else "some of the words were not understood"
    if not all(holder.stated for holder in holders) and not any(map(_is_outright, holders)):
        doubt = "neither rule says so outright"
    if any(directive.strength == "may" for directive in directives):
        doubt = "one of the rules only gives permission"
    if len({directive.source for directive in directives}) == 1:
        # Authors seldom contradict themselves, and often describe several cases.
        together = len({(directive.headings, directive.lead_in) for directive in directives}) == 1
        plain = all(x.standalone or (together and x.complete and not x.lead_in) for x in directives)
        if (
            doubt
            or not plain
            or not all(x.stated for x in holders)
            or _is_own_exception(directives, reasoner)
        ):
            return None
        if decision not in reasoner.facts.decisions and not together and not decision.startswith("act:"):
            return None
        if reasoner.facts.about(decision).soft or not all(directive.complete for directive in directives):
            doubt = "the author may be describing different cases"
    leans = any(isinstance(x, Lean) and x.decision == decision for one in directives for x in one.claims)
    firm = all(directive.strength == "must" for directive in directives)
    if firm and not doubt and len(directives) == 2 and may_be_different_cases(*directives):
        doubt = "their headings may name different cases"
    return Interaction(
        kind="hard" if firm and not leans and not reasoner.facts.about(decision).soft else "soft",
        basis="heuristic" if doubt else "solver",
        decision=decision,
        directives=tuple(dict.fromkeys(directive.id for directive in directives)),
        witness=witness,
        confidence=_GUESSED if doubt else 1.0,
        reason=doubt,
    )


def judge_repeat(
    decision: str, directions: Sequence[tuple[Holder, Holder]], reasoner: Reasoner
) -> Interaction | None:
    """In each direction the first stance entails the second. A proof needs the whole second rule."""
    pairs = [(survivor.directive, repeat.directive) for survivor, repeat in directions]
    witness = reasoner.witness(directive.scope for directive in pairs[0])
    if witness is None:
        return None
    proved = next((pair for pair in pairs if subsumes(*pair, reasoner)), None)
    if not proved and are_different_cases(*pairs[0], decision):
        return None
    return Interaction(
        kind="redundant",
        basis="solver" if proved else "heuristic",
        decision=decision,
        directives=tuple(directive.id for directive in proved or pairs[0]),
        witness=witness,
        confidence=1.0 if proved else _GUESSED,
        reason=""
        if proved
        else "they take the same stance, but neither is proved to say all that the other says",
    )


def subsumes(survivor: Directive, repeat: Directive, reasoner: Reasoner) -> bool:
    """Whether the survivor says all that the repeat says, as firmly, over the repeat's whole scope."""
    return (
        repeat.complete
        # A heading that was not understood may limit it, and the survivor would then hold more widely.
        and (repeat.standalone or are_topics(repeat.headings) or repeat.headings == survivor.headings)
        and not (survivor.scope.uncertain or repeat.scope.uncertain)
        and all(claim.sure for claim in repeat.claims)
        and _FORCE[survivor.strength] >= _FORCE[repeat.strength] > _FORCE["may"]
        and reasoner.entails(
            (claim for claim in survivor.claims if claim.sure and not claim.implied),
            [claim for claim in repeat.claims if not claim.implied],
        )
        and _keeps_wording(survivor, repeat)
        # "Use Zod for forms" takes Zod's side against its rivals, but does not say "Use Zod".
        and (survivor.complete or not _QUALIFIER.search(survivor.text))
        and reasoner.covers(survivor.scope, repeat.scope)
    )


def _is_outright(holder: Holder) -> bool:
    """A bare name in a list is a weak ground on which to hold another source's habits against it."""
    directive = holder.directive
    return holder.stated and (directive.type != "tool" or directive.complete or directive.standalone)


def _keeps_wording(survivor: Directive, repeat: Directive) -> bool:
    """An act or a lean is a family of paraphrases, so equal stances alone do not prove equal meaning."""
    exact = all(claim.kind not in ("act", "lean") or claim.implied for claim in repeat.claims)
    return exact or topic_words(repeat.text) <= topic_words(survivor.text)


def _is_own_exception(directives: Sequence[Directive], reasoner: Reasoner) -> bool:
    """Within one source, a rule for a special case is an exception to the general one."""
    first = directives[0]
    return any(
        other.path != first.path
        or not reasoner.covers(first.scope, other.scope)
        or not reasoner.covers(other.scope, first.scope)
        for other in directives[1:]
    )
