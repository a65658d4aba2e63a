import pytest

import compiler
from compiler.advise.stances import MOST_RULES

TERSE = "Answer in a few words, without elaboration or filler."
THOROUGH = "Spell out the reasoning and trade-offs behind every answer."


def stances(*sources):
    report = compiler.check(list(sources))
    return [x for x in report.interactions if x.decision.startswith("stance:")]


def test_opposite_sides_are_advice_titled_with_the_axis(skill):
    report = compiler.check([skill("a", f"- {TERSE}"), skill("b", f"- {THOROUGH}")])
    (found,) = report.interactions
    assert (found.kind, found.basis) == ("soft", "heuristic")
    assert report.decisions[found.decision].title.lower() == "terse or thorough replies"
    assert not report.fails


@pytest.mark.parametrize(
    "rules",
    [
        ("Get the job done with the smallest possible edit.", "Tidy up any messy code that you pass."),
        ("Narrate the code with plenty of inline remarks.", "Most code is better without comments."),
        ("Pull repeated logic out into shared helpers.", "Hold off abstracting until the third repeat."),
    ],
)
def test_free_wordings_conflict(skill, rules):
    assert stances(*(skill(name, f"- {rule}") for name, rule in zip("ab", rules, strict=True)))


@pytest.mark.parametrize(
    "rules",
    [
        (TERSE, "Keep every reply brief."),
        ("Keep variable names short.", THOROUGH),
        ("Write comments in French.", "Most code is better without comments."),
        ("Get the job done with the smallest possible edit.", "Do not tidy up code that you merely pass."),
    ],
)
def test_one_side_or_another_subject_is_no_conflict(skill, rules):
    assert not stances(*(skill(name, f"- {rule}") for name, rule in zip("ab", rules, strict=True)))


def test_one_source_may_qualify_itself(skill):
    assert not stances(skill("a", f"- {TERSE}\n- {THOROUGH}"), skill("b", "- Use pnpm."))


def test_scopes_that_never_meet(write):
    def rule_file(name, glob, rule):
        return write(f"{name}.mdc", f"---\nglobs: {glob}\n---\n\n- {rule}\n")

    terse = rule_file("a", "web/**", TERSE)
    assert stances(terse, rule_file("b", "web/**", THOROUGH))
    assert not stances(terse, rule_file("c", "api/**", THOROUGH))


def test_skills_for_unrelated_tasks(skill):
    clock = skill("a", f"- {TERSE}", "Converts times between time zones.")
    assert not stances(clock, skill("b", f"- {THOROUGH}", "Suggests wines to go with a meal."))


def test_pairs_grow_with_the_rules_and_not_with_their_product(skill):
    terse, thorough = ("\n".join(f"- {x[:-1]} ({n})." for n in range(10)) for x in (TERSE, THOROUGH))
    assert MOST_RULES <= len(stances(skill("a", terse), skill("b", thorough))) < 2 * MOST_RULES
