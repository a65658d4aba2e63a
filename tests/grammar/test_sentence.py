import pytest

from grammar.catalogue.decisions import stances_of
from grammar.quantities import find_quantities
from grammar.sentence import Sentence


@pytest.mark.parametrize(
    ("text", "apples", "pears"),
    [
        ("Use apples, not pears.", 1, -1),
        ("Prefer apples to pears.", 1, -1),
        ("Apples over pears.", 1, -1),
        ("Instead of pears, use apples.", 1, -1),
        ("Replace pears with apples.", 1, -1),
        ("Avoid pears in favor of apples.", 1, -1),
        ("Avoid pears (use apples).", 1, -1),
        ("Apples are better than pears.", 1, -1),
        ("Use apples and never use pears.", 1, -1),
        ("Serve apples without pears.", 1, -1),
        ("Never serve pears without apples.", 1, -1),
        ("Do not peel, slice or cook apples or pears.", -1, -1),
        ("Apples and pears are not allowed.", -1, -1),
        ("Anti-patterns: apples, pears", -1, -1),
        ("Leave apples and pears out.", -1, -1),
        ("Never omit apples or pears.", 1, 1),
        ("Apples must not touch pears.", 0, -1),
        ("Use apples because pears are not ripe.", 1, 0),
        ("Use apples so nobody needs pears.", 1, 0),
        ("If pears are gone, use apples.", 1, 0),
        ("Use apples to avoid pears.", 1, 0),
        ("Use apples (e.g. with pears).", 1, 0),
        ("Use pears only when apples are gone.", 0, -1),
        ("Use `never` apples with no-op pears.", 1, 1),
    ],
)
def test_what_is_wanted(text, apples, pears):
    sentence = Sentence(text)
    signs = {word.lemma: sign for word, sign in zip(sentence.words, sentence.sign, strict=True)}
    assert (signs["apple"], signs["pear"]) == (apples, pears)


@pytest.mark.parametrize(
    ("text", "unit", "stance"),
    [
        ("Use at most 3 retries.", "retry", "<=3"),
        ("Use no more than three retries.", "retry", "<=3"),
        ("Keep it under 2 minutes.", "second", "<120"),
        ("Never wait less than 500 ms.", "second", ">=0.5"),
        ("Write between 10 and 1,000 words.", "word", "10..1000"),
        ("Ask at most 1–2 questions.", "question", "<=2"),
        ("Reach 80% or more.", "percent", ">=80"),
        ("Use 72 chars max.", "character", "<=72"),
        ("Split functions longer than 40 lines.", "line", "<=40"),
        ("Set margins to 2.54 cm.", "point", "=72"),
    ],
)
def test_quantities(text, unit, stance):
    [quantity] = find_quantities(Sentence(text))
    assert (quantity.units[0], stances_of(quantity.bound("key", unit, "exact", sure=True))) == (
        unit,
        [stance],
    )
