"""Stances on the decisions in the catalogue."""

from collections.abc import Iterator

from grammar.catalogue.decisions import Catalogue, Decision
from grammar.claims.match import NAMING_ROLES, Match
from grammar.claims.values import Hit, read_value
from grammar.headings import are_topics
from grammar.lexicon import AUXILIARIES
from grammar.orderings import precedence
from grammar.phrases import Passage, find_all
from grammar.quantities import Quantity
from grammar.sentence import Sentence
from grammar.stances import Context, Stance, leftovers, mentions
from solver.terms import Order

_LIMITING = frozenset({"max", "maximum", "limit"})


def read_catalogued(
    sentence: Sentence, quantities: list[Quantity], context: Context, catalogue: Catalogue, known: set[int]
) -> Iterator[Stance]:
    """`known` are words that the scope accounts for."""
    hits: dict[Decision, list[Hit]] = {}
    for trigger, used in (*catalogue.index.find(sentence.passage), *_find_in_passives(sentence, catalogue)):
        hits.setdefault(trigger.decision, []).append((trigger, used))
    for decision, found in hits.items():
        if match := Match.admit(decision, sentence, context, known):
            yield from _read_values(match, found)
    for quantity in quantities:
        units = quantity.units or catalogue.bounds
        for decision in dict.fromkeys(each for unit in units for each in catalogue.bounds.get(unit, ())):
            measured = quantity.units or _names_number(decision, sentence, quantity)
            if measured and (match := Match.admit(decision, sentence, context, known)):
                yield from _read_bound(match, quantity)


def _find_in_passives(sentence: Sentence, catalogue: Catalogue) -> Iterator[Hit]:
    """Search "Secrets must never be committed" as "commit secrets"."""
    for clause in sentence.clauses:
        verb, main = clause.verb, clause.main.words
        if verb is None or clause.mood == "order" or sentence.words[verb].low.endswith(("ing", "s")):
            continue
        helpers = [index for index in main if index < verb and sentence.plain[index] in AUXILIARIES]
        if helpers and sentence.words[helpers[-1]].lemma == "be":
            order = [verb, *(index for index in main if index < helpers[0] or index > verb)]
            for trigger, used in catalogue.index.find(
                Passage([sentence.words[index] for index in order], {0})
            ):
                if used[0] == 0 and len(used) > 1:
                    yield trigger, tuple(sorted(order[place] for place in used))


def _read_values(match: Match, found: list[Hit]) -> Iterator[Stance]:
    hits = _longest(
        [hit for hit in found if hit[0].force != "weak" or match.is_near or _is_all_said(match, hit)]
    )
    match.account(*(used for _, used in hits))
    if match.decision.kind == "order":
        yield from _read_order(match, hits)
        hits = [hit for hit in hits if hit[0].force == "implied_by"]
    for hit in hits:
        yield from read_value(match, hit, [used for _, used in hits])


def _is_all_said(match: Match, hit: Hit) -> bool:
    """ "Use tabs." says nothing else that its weak phrase could be about."""
    sentence, entry = match.sentence, match.decision.entry
    verb = sentence.clauses[0].verb
    if not entry.choice or entry.type != "format" or verb is None or sentence.plain[verb] != "use":
        return False
    alone = all(index in hit[1] or not sentence.is_content(index) for index in range(len(sentence.words)))
    return alone and are_topics(match.context.near)


def _longest(hits: list[Hit]) -> list[Hit]:
    """Drop a phrase that lies inside a longer one: "snake case" in "upper snake case"."""
    ranked = sorted(hits, key=lambda hit: (-len(hit[1]), hit[0].force != "say", hit[1], hit[0].value))
    kept: list[Hit] = []
    for hit in ranked:
        if not any(set(hit[1]) <= set(used) for _, used in kept):
            kept.append(hit)
    return sorted(kept, key=lambda hit: hit[1])


def _read_order(match: Match, hits: list[Hit]) -> Iterator[Stance]:
    decision, sentence = match.decision, match.sentence
    events = [(trigger.value, used[-1]) for trigger, used in hits if trigger.force != "implied_by"]
    for clause, earlier, later, cues in precedence(sentence):
        before = {value for value, index in events if index in earlier}
        after = {value for value, index in events if index in later}
        if not later and len(before) == 1:
            after = {decision.other(min(before))}
        elif not earlier and len(after) == 1:
            before = {decision.other(min(after))}
        left = sum(
            index not in match.explained and sentence.is_content(index) for index in (*earlier, *later)
        )
        if len(before - after) == 1 and after - before and left <= (4 if earlier and later else 0):
            [first] = before - after
            match.account(tuple(cues))
            claim = Order(
                decision=decision.entry.id, before=first, after=decision.other(first), sure=left < 3
            )
            yield match.stance(claim, clause, [])


def _names_number(decision: Decision, sentence: Sentence, quantity: Quantity) -> bool:
    """A number with no unit counts only straight after what it measures: "Line length: 88", not "File 3"."""
    gaps = (range(used[-1] + 1, quantity.words[0]) for used in find_all(decision.of, sentence.passage))
    close = (gap for gap in gaps if quantity.bare <= gap.stop - gap.start < 3)
    digits = sentence.words[quantity.number].low[0].isdigit()
    return digits and any(not any(map(sentence.is_content, gap)) for gap in close)


def _read_bound(match: Match, quantity: Quantity) -> Iterator[Stance]:
    decision, sentence, measure = match.decision, match.sentence, match.decision.entry.bound
    assert measure is not None
    home = sentence.home
    clause = home[quantity.number][0]
    named = [
        used
        for used in find_all(decision.of, sentence.passage)
        if used[0] in home
        and home[used[0]][1].role in NAMING_ROLES
        and (home[used[0]][0] is clause or len(sentence.clauses) == 2)
    ]
    limiting = tuple(index for index, word in enumerate(sentence.words) if word.lemma in _LIMITING)
    match.account(quantity.words, limiting, *named)
    # "Set the line length to 100" is a setting, which a lower limit does not satisfy.
    sets = clause.verb is not None and sentence.plain[clause.verb] in ("set", "use") and not limiting
    sets = sets and decision.entry.type == "format"
    keys = match.keys(quantity.words, [quantity.words])
    beside, qualifiers = leftovers(sentence, (quantity.number, *quantity.words), match.explained)
    label = (index for part in clause.having("LABEL") for index in part.words if index not in match.explained)
    inherited = not (beside or qualifiers or any(map(sentence.is_content, label))) and mentions(
        decision.of, match.context.near
    )
    # "Log lines" are only some lines.
    before = (used[0] - 1 for used in named if used[0] and used[0] - 1 not in sentence.verbs)
    narrowed = any(index not in match.explained and sentence.is_content(index) for index in before)
    if named or inherited or not decision.of:
        for key, _ in keys:
            unit = measure.unit.partition("|")[0].strip()
            yield match.stance(
                quantity.bound(
                    key,
                    unit,
                    "exact" if sets and measure.bare == "max" else measure.bare,
                    sure=len(beside) < 2 and not narrowed,
                ),
                clause,
                qualifiers,
            )
