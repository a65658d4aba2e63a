"""One sentence to its claims, its own limits, and how much of it they account for."""

from dataclasses import dataclass, field

from grammar.catalogue.decisions import Catalogue, stances_of
from grammar.catalogue.entries import RuleType
from grammar.catalogued import read_catalogued
from grammar.clauses import Clause, Strength
from grammar.conditions import ASKED, clause_limits, free_condition
from grammar.lexicon import DESTRUCTIVE
from grammar.quantities import find_quantities
from grammar.sentence import Sentence
from grammar.stances import Context, Stance
from grammar.words import spell
from solver.terms import Choice, Claim, Limit

_STRENGTHS: tuple[Strength, ...] = ("must", "should", "may")


@dataclass(slots=True)
class Meaning:
    claims: list[Claim] = field(default_factory=list)
    limits: list[Limit] = field(default_factory=list)
    uncertain: bool = False
    strength: Strength = "must"
    type: RuleType = "process"
    complete: bool = False
    protected: bool = False


def read_meaning(sentence: Sentence, context: Context, catalogue: Catalogue) -> Meaning:
    stances = list(read_catalogued(sentence, find_quantities(sentence), context, catalogue, set()))
    stances = [stance for stance in stances if stance.clause.strength != "may"]
    meaning = Meaning(strength=sentence.clauses[0].strength, protected=_is_protected(sentence, stances))
    if not stances:
        return meaning
    explained = set().union(*(stance.explained for stance in stances))
    scoped = [(stance, _limits(sentence, stance, explained)) for stance in stances]
    meaning.limits = min((limits for _, limits in scoped), key=len)
    kept = [stance for stance, limits in scoped if set(limits) <= set(meaning.limits)]
    meaning.uncertain = any(limit.values != (ASKED,) for limit in meaning.limits)
    meaning.claims = _with_implications(_combine(kept), catalogue)
    meaning.strength = max((stance.clause.strength for stance in kept), key=_STRENGTHS.index)
    meaning.type = next((stance.decision.entry.type for stance in kept if stance.decision), "process")
    meaning.complete = (
        len(kept) == len(stances)
        and not sentence.truncated
        and not meaning.uncertain
        and all(stance.claim.sure and not stance.claim.implied for stance in kept)
        and all(index in explained or not sentence.is_content(index) for index in range(len(sentence.words)))
    )
    return meaning


def _limits(sentence: Sentence, stance: Stance, explained: set[int]) -> list[Limit]:
    limits: list[Limit] = []
    for clause in _governing(sentence, stance.clause):
        own, accounted = clause_limits(sentence, clause, explained)
        limits += own
    for run in stance.qualifiers:
        limits.append(free_condition(spell([sentence.words[index] for index in run], sentence.text)))
    return list(dict.fromkeys(limits))


def _governing(sentence: Sentence, clause: Clause) -> list[Clause]:
    """A condition at the front of a sentence holds for the clauses that follow too."""
    earlier = sentence.clauses[: sentence.clauses.index(clause)]
    return [other for other in earlier if any(part.fronted for part in other.parts)][-1:] + [clause]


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


def _is_protected(sentence: Sentence, stances: list[Stance]) -> bool:
    for clause in sentence.clauses:
        named = (sentence.words[index].lemma for index in clause.main.words)
        if clause.needs_consent or (clause.negated and not DESTRUCTIVE.isdisjoint(named)):
            return True
    return any(
        stance.decision and stance.decision.entry.protected and stances_of(stance.claim) == ["forbidden"]
        for stance in stances
    )
