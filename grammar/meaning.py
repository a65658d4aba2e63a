"""One sentence to its claims, its own limits, and how much of it they account for."""

from dataclasses import dataclass, field, replace

from grammar.catalogue.decisions import Catalogue, stances_of
from grammar.catalogue.entries import RuleType
from grammar.claims.catalogued import read_catalogued
from grammar.claims.uncatalogued import read_uncatalogued
from grammar.clauses import Clause, Strength
from grammar.conditions import clause_limits, free_condition, scope_signs
from grammar.facets import Facets, gather
from grammar.lexicon import ASKED
from grammar.protection import is_protected
from grammar.quantities import find_quantities
from grammar.sentence import Sentence
from grammar.stances import Context, Stance
from grammar.words import spell
from solver.terms import LANGUAGE, Choice, Claim, Limit

_STRENGTHS: tuple[Strength, ...] = ("must", "should", "may")
_TYPES: dict[str, RuleType] = {"bound": "format", "choice": "tool"}


@dataclass(slots=True)
class Meaning:
    claims: list[Claim] = field(default_factory=list)
    limits: list[Limit] = field(default_factory=list)
    facets: Facets = field(default_factory=dict)
    uncertain: bool = False
    strength: Strength = "must"
    type: RuleType = "process"
    complete: bool = False
    protected: bool = False
    catalogued: bool = False
    """A catalogue entry stands behind one of its claims."""


def read_meaning(
    sentence: Sentence, context: Context, catalogue: Catalogue, *, generic: bool = True
) -> Meaning:
    """`generic` allows claims that no catalogue entry stands behind."""
    signs = scope_signs(sentence) if context.scoped else []
    known = {index for _, used in signs for index in used}
    if languages := gather([sign for sign, _ in signs]).get(LANGUAGE):
        context = replace(context, languages=languages)
    quantities = find_quantities(sentence)
    stances = list(read_catalogued(sentence, quantities, context, catalogue, known))
    # In "Use the type system: interfaces, aliases, generics" the list only illustrates.
    stances = [stance for stance in stances if not _illustrates(sentence, stance.clause)]
    chosen = {index for stance in stances for index in stance.used}
    covered = {(stance.clause, stance.claim.kind) for stance in stances if not stance.claim.implied}
    for clause in sentence.clauses if generic else ():
        for stance in read_uncatalogued(sentence, clause, quantities, known):
            # A figure or a place says more than the catalogued act that it belongs to.
            kinds = {kind for other, kind in covered if other is clause}
            located = stance.claim.decision.startswith("location:")
            if not kinds or located or (stance.claim.kind == "bound" and kinds == {"act"}):
                stances.append(stance)
    meaning = Meaning(strength=sentence.clauses[0].strength, protected=is_protected(sentence, stances))
    meaning.facets = gather([sign for sign, used in signs if chosen.isdisjoint(used)])
    explained = known.union(*(stance.explained for stance in stances))
    scoped = [(s, _limits(sentence, s, explained)) for s in stances if s.clause.strength != "may"]
    if not scoped:
        meaning.limits = clause_limits(sentence, sentence.clauses[0], known)
        meaning.uncertain = any(limit.values != (ASKED,) for limit in meaning.limits)
        return meaning
    # A directive has one scope. It is that of its best claim, and claims that are narrower still are let go.
    best, meaning.limits = min(
        scoped, key=lambda pair: (pair[0].decision is None, not pair[0].explained, len(pair[1]))
    )
    kept = [stance for stance, limits in scoped if set(limits) <= set(meaning.limits)]
    meaning.uncertain = any(limit.values != (ASKED,) for limit in meaning.limits)
    meaning.claims = _with_implications(_combine(kept), catalogue)
    leading = [stance for stance in kept if stance.decision] or kept
    meaning.strength = max((stance.clause.strength for stance in leading), key=_STRENGTHS.index)
    meaning.catalogued = best.decision is not None
    meaning.type = best.decision.entry.type if best.decision else _TYPES.get(best.claim.kind, "process")
    accounted = known.union(
        *(s.explained - s.tolerated for s in kept if s.claim.sure and not s.claim.implied)
    )
    accounted.update(
        index for c in sentence.clauses for part in c.parts if part.consent for index in part.words
    )
    stated = [(stance, limits) for stance, limits in scoped if not stance.claim.implied]
    meaning.complete = (
        all(limits == meaning.limits and s.clause.strength == meaning.strength for s, limits in stated)
        and len(scoped) == len(stances)
        and not any(clause.having("RELATIVE", "REASON", "EXAMPLE") for clause in sentence.clauses)
        and not any(claim.decision.startswith("location:") for claim in meaning.claims)
        and {stance.claim.decision for stance in kept} <= {claim.decision for claim in meaning.claims}
        and not (sentence.truncated or meaning.uncertain)
        and all(index in accounted or not sentence.is_content(index) for index in range(len(sentence.words)))
    )
    return meaning


def _limits(sentence: Sentence, stance: Stance, explained: set[int]) -> list[Limit]:
    clauses = _governing(sentence, stance.clause)
    limits = [limit for clause in clauses for limit in clause_limits(sentence, clause, explained)]
    for run in stance.qualifiers:
        limits.append(free_condition(spell([sentence.words[index] for index in run], sentence.text)))
    return list(dict.fromkeys(limits))


def _illustrates(sentence: Sentence, clause: Clause) -> bool:
    commas = sum(sentence.plain[index] == "," for index in clause.main.words)
    return clause.opener in (":", "—", "–", "-") and not clause.negated and commas > 1


def _governing(sentence: Sentence, clause: Clause) -> list[Clause]:
    """A condition at the front of a sentence holds for the clauses that follow too."""
    earlier = sentence.clauses[: sentence.clauses.index(clause)]
    return [*[other for other in earlier if any(part.fronted for part in other.parts)][-1:], clause]


def _combine(stances: list[Stance]) -> list[Claim]:
    """One claim for each decision. Values named together are alternatives; opposite stances cancel out."""
    by_decision: dict[str, list[Claim]] = {}
    for stance in stances:
        by_decision.setdefault(stance.claim.decision, []).append(stance.claim)
    combined: list[Claim] = []
    for key, claims in by_decision.items():
        choices = [claim for claim in claims if isinstance(claim, Choice)]
        if choices:
            allowed = {value for choice in choices for value in choice.allowed}
            banned = {value for choice in choices for value in choice.banned}
            if allowed != banned:
                combined.append(
                    Choice(
                        decision=key,
                        allowed=tuple(sorted(allowed - banned)),
                        banned=tuple(sorted(banned - allowed)),
                        sure=allowed.isdisjoint(banned) and any(choice.sure for choice in choices),
                        implied=all(choice.implied for choice in choices),
                    )
                )
        elif len({stances_of(claim)[0] for claim in claims}) == 1:
            combined.append(max(claims, key=lambda claim: (claim.sure, not claim.implied)))
    return combined


def _with_implications(claims: list[Claim], catalogue: Catalogue) -> list[Claim]:
    stated = {claim.decision for claim in claims}
    implied = [
        consequence if claim.sure else consequence.model_copy(update={"sure": False})
        for claim in claims
        for stance in stances_of(claim)
        for consequence in catalogue.implications.get((claim.decision, stance), ())
        if consequence.decision not in stated
    ]
    return list(dict.fromkeys(claims + implied))
