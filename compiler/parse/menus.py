"""A file that endorses several answers to one decision is showing options, not contradicting itself."""

from collections import defaultdict

from compiler.parse.drafts import Draft
from solver.terms import Choice


def widen_menus(drafts: list[Draft]) -> None:
    """Each of the rules is taken to allow every answer that the file gives under the same facets."""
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
