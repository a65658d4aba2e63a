"""Claims that are weaker than they look, given the rest of their source."""

from collections import defaultdict

from compiler.ir.sources import Source
from compiler.parse.drafts import Draft
from grammar.catalogue import Catalogue
from grammar.conditions import free_condition
from grammar.lexicon import ASKED
from grammar.phrases import passage_of
from solver.terms import Act, Choice


def widen_menus(drafts: list[Draft]) -> None:
    """A file that gives several answers is showing options: each of its rules allows them all."""
    groups: defaultdict[tuple[object, ...], list[tuple[Draft, Choice]]] = defaultdict(list)
    for draft in drafts:
        facets = sorted((draft.setting.facets | draft.meaning.facets).items())
        for claim in draft.meaning.claims:
            if isinstance(claim, Choice) and claim.allowed:
                groups[claim.decision, *facets].append((draft, claim))
    for group in groups.values():
        offered = {value for _, claim in group for value in claim.allowed}
        if all(draft.meaning.complete and draft.standalone for draft, _ in group):
            continue
        for draft, claim in group:
            allowed = tuple(sorted(offered.difference(claim.banned)))
            if allowed != claim.allowed:
                claims = draft.meaning.claims
                claims[claims.index(claim)] = claim.model_copy(update={"allowed": allowed})
                draft.meaning.complete = False


def confine_own_subject(drafts: list[Draft], source: Source, catalogue: Catalogue) -> None:
    """A skill about Plotly says how to use Plotly. It does not rule out other libraries for other tasks."""
    if source.format != "skill":
        return
    found = catalogue.index.find(passage_of(f"{source.name} . {source.description[:1000]}"))
    subjects = {(t.decision.entry.id, t.value) for t, _ in found if t.decision.entry.type == "tool"}
    for draft in drafts:
        choices = (claim for claim in draft.meaning.claims if isinstance(claim, Choice))
        if any((choice.decision, value) in subjects for choice in choices for value in choice.allowed):
            draft.doubt()
        elif draft.meaning.type == "communication":
            # How a skill words its own output implies little about the rest of a conversation.
            claims = draft.meaning.claims
            claims[:] = [each.model_copy(update={"sure": False}) if each.implied else each for each in claims]


def defer_to_consent(drafts: list[Draft]) -> None:
    """In a file that says "ask before pushing", a later "push" comes after the asking."""
    asked = free_condition(ASKED, negated=True)
    guarded = {
        claim.decision for draft in drafts if asked in draft.meaning.limits for claim in draft.meaning.claims
    }
    for draft in drafts:
        acts = (claim for claim in draft.meaning.claims if isinstance(claim, Act) and claim.required)
        if asked not in draft.meaning.limits and any(act.decision in guarded for act in acts):
            draft.doubt()
