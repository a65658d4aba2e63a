"""A catalogue phrase was found. Does the sentence take a stance with it, and how surely?"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from grammar.catalogue.decisions import Trigger
from grammar.claims.match import Match
from grammar.lexicon import word_class
from grammar.phrases import Used
from grammar.stances import Stance, endorsement, leftovers
from solver.terms import Act, Choice, Claim, Lean, Order

Hit = tuple[Trigger, Used]
_GLOSSES = ("-", "—", "–", ":")


def read_value(match: Match, hit: Hit, places: list[Used]) -> Iterator[Stance]:
    trigger, used = hit
    sign, anchor = match.sentence.stance(used)
    if not sign and _is_presupposed(match, trigger, used):
        claim = Choice(decision=match.decision.entry.id, allowed=(trigger.value,), implied=True, sure=False)
        yield match.stance(claim, match.sentence.home[used[0]][0], [], used)
    elif sign and trigger.force != ("if_banned" if sign > 0 else "implied_by"):
        for key, subject in match.keys(used, places):
            mention = _Mention(match, _claim(key, trigger, sign > 0), (anchor, *used), subject, sign > 0)
            if mention.takes_stance():
                yield mention.stance()


def _is_presupposed(match: Match, trigger: Trigger, used: Used) -> bool:
    """ "Mock modules before importing them with `jest.mock`" takes Jest for granted."""
    entry, sentence = match.decision.entry, match.sentence
    if not entry.choice or entry.per or not entry.repository_wide or used[0] not in sentence.home:
        return False
    clause, part = sentence.home[used[0]]
    spelled = trigger.force == "implied_by" or sentence.words[used[0]].code or sentence.words[used[0]].joined
    spelled = spelled or (len(part.words) < 4 and sentence.words[used[0]].text[0].isupper())
    if (part.role in ("ASIDE", "EXAMPLE") and len(part.words) > 8) or "equivalent" in sentence.plain:
        return False
    return spelled and not clause.negated and part.role in ("BEFORE", "AFTER", "PURPOSE", "EXAMPLE", "ASIDE")


def _claim(key: str, trigger: Trigger, wanted: bool) -> Claim:
    decision, value = trigger.decision, trigger.value
    implied = trigger.force == "implied_by"
    if decision.kind == "choice":
        return Choice(
            decision=key, allowed=(value,) * wanted, banned=(value,) * (not wanted), implied=implied
        )
    if decision.kind == "act":
        return Act(decision=key, required=(value == "do") == wanted, implied=implied)
    if decision.kind == "lean":
        return Lean(decision=key, toward=value if wanted else decision.other(value), implied=implied)
    return Order(decision=key, before=value, after=decision.other(value))


@dataclass
class _Mention:
    match: Match
    claim: Claim
    used: Used
    subject: Used
    wanted: bool

    def __post_init__(self) -> None:
        sentence, explained, claim = self.match.sentence, self.match.explained, self.claim
        self.entry = self.match.decision.entry
        self.clause, self.part = sentence.home[self.used[0]]
        self.beside, self.qualifiers = leftovers(sentence, self.used, explained)
        adjective = claim.kind == "lean" or bool(self.subject)
        self.grip = endorsement(sentence, self.used, explained, adjective=adjective)
        # Whatever a project uses Flask for, it uses Flask.
        self.pervasive = (
            claim.kind == "choice" and self.wanted and (self.entry.repository_wide or claim.implied)
        )

    def takes_stance(self) -> bool:
        claim, only = self.claim, self.entry.only
        if only and isinstance(claim, Act) and claim.required != (only == "required"):
            return False
        if claim.kind == "lean" and self.wanted and self.match.sentence.words[self.used[0]].code:
            return False
        if not only and self._is_glossed():
            return False
        if self.grip == "mentioned":
            return self.pervasive and claim.implied
        if not self.wanted:
            # "Never commit secrets" does not forbid commits, nor "Don't mock the store" the store.
            words = self.match.sentence.words
            graded = all(words[index].low in word_class("degrees") for index in self.beside)
            likened = any(self.match.sentence.plain[run[0]] == "as" for run in self.qualifiers)
            return self.grip == "chosen" and not likened and (graded or self.part.role == "CONTRAST")
        if only or claim.kind == "choice":
            return True
        if self.clause.mood == "fragment" and claim.kind == "act" and len(self.clause.parts) == 1:
            sentence = self.match.sentence
            if len(sentence.clauses) == 1 and sentence.words[-1].low != "." and len(self.used) < 4:
                return False  # A bare topic: "Summary", "Send email".
        describes = self.clause.mood in ("fragment", "statement") and bool(self.beside or self.qualifiers)
        # "Soft gradients" in a list of things to have is for gradients. "Gradient descent" is not.
        adorned = (
            not self.qualifiers
            and self.clause.mood == "fragment"
            and max(self.beside, default=0) < self.used[0]
        )
        return self.grip == "chosen" and (adorned or not describes)

    def _is_glossed(self) -> bool:
        """ "Rounded corners: friendly, modern" explains a term. "Ruff: linting" lists a tool."""
        sentence, clause = self.match.sentence, self.clause
        if not self.wanted or (clause.mood != "fragment" and self.part.role != "LABEL"):
            return False
        if clause.mood == "fragment" and (
            self.pervasive or clause.having("CONTRAST") or "only" in sentence.plain
        ):
            return False
        if all(sentence.home[index][1].role == "LABEL" for index in self.used if index in sentence.home):
            if clause.mood == "order":
                return self.match.context.faulting or bool(self.beside) or len(set(self.used)) < 2
            return any(i not in self.match.explained and sentence.is_content(i) for i in clause.main.words)
        following = sentence.clauses[1:2]
        return clause is sentence.clauses[0] and any(other.opener in _GLOSSES for other in following)

    def stance(self) -> Stance:
        claim = self.claim.model_copy(update={"sure": self._is_sure(), "implied": self._is_implied()})
        return self.match.stance(claim, self.clause, [] if self.pervasive else self.qualifiers, self.used)

    def _is_sure(self) -> bool:
        sentence, clause = self.match.sentence, self.clause
        plain = [sentence.plain[index] for part in clause.having("MAIN", "ASIDE") for index in part.words]
        if self.wanted and self._has_alternative():
            return False
        if any(sentence.words[index].text.lower().startswith("can") for index in clause.main.negations):
            return False  # "You cannot push" may only say what is possible.
        if self.part.role == "PURPOSE" or (self.part.role == "LABEL" and clause.mood == "order"):
            return False
        if "consider" in plain:
            return False
        if clause.removes and not set(clause.main.negations) <= set(self.used):
            return False
        if self.subject and any(
            sentence.chunk[run[0]] == sentence.chunk[self.subject[0]] for run in self.qualifiers
        ):
            return False
        if self.claim.kind in ("act", "lean") and self.wanted and not self.entry.only:
            if "or" in plain and any(map(sentence.is_content, set(clause.main.words) - self.match.explained)):
                return False  # One of several things that may be done.
            if self.beside and max(self.used) in sentence.verbs:
                return False  # "Commit the lockfile" is about the lockfile.
            if clause.mood == "fragment":
                framed = clause.having("LABEL", "CONTRAST") or "only" in plain or self.claim.kind == "lean"
                rest = (index for index in clause.main.words if index not in self.match.explained)
                return bool(framed) and not any(map(sentence.is_content, rest))
        settled = self.pervasive or len(self.beside) < (3 if self.wanted else 1)
        return settled and (self.grip == "chosen" or self.claim.implied)

    def _has_alternative(self) -> bool:
        """ "X or similar", "X (or the team's default)", or "X or Y" where Y is not in the catalogue."""
        sentence = self.match.sentence
        indices = [index for part in self.clause.having("MAIN", "ASIDE") for index in part.words]
        qualifying = {index for run in self.qualifiers for index in run}
        return any(
            sentence.plain[second] in word_class("ways_out")
            or (sentence.is_content(second) and second not in self.match.explained | qualifying)
            for first, second in pairwise(indices)
            if sentence.plain[first] == "or"
        )

    def _is_implied(self) -> bool:
        """ "Use Flask-Login" presupposes Flask, and says something else."""
        if self.claim.implied or not self.wanted or self.entry.type != "tool":
            return self.claim.implied
        last = max(self.used)
        compound = last + 1 in self.part.words and last + 1 in (*self.beside, *self.match.tolerated)
        possessive = self.match.sentence.words[last].text.endswith(("'s", "’s"))
        sentence = self.match.sentence
        # In "Use TypeScript for type safety with MobX" the rule is about something else.
        trailing = bool(self.qualifiers) and min(run[0] for run in self.qualifiers) < min(self.used)
        trailing = trailing and self.clause.mood == "order" and sentence.plain[sentence.chunk[last]] == "with"
        return (
            trailing
            or compound
            or possessive
            or self.grip == "handled"
            or (self.pervasive and bool(self.beside))
        )
