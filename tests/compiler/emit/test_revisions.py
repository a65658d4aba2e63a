from pathlib import Path

import pytest

import compiler

NOTE = "(**Overridden.** "


def losing(skill, body, winner="- Use pnpm."):
    """What is left of `body` once it has lost to the winner."""
    skill("strong", winner)
    skill("weak", body)
    compiler.build(["src"], "out", prefer=["strong"])
    return Path("out/SKILL.md").read_text(encoding="utf-8").split("> From `weak`.\n\n")[1]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("- Wave.\n- Use npm.\n- Bow.", "- Wave.\n- Bow.\n"),
        ("- Use npm. Sign the note.", "- Sign the note.\n"),
        ("- Sign the note. Use npm.", "- Sign the note.\n"),
        ("- Sign the note; use npm.", "- Sign the note.\n"),
        ("- Use npm; sign the note.", "- Sign the note.\n"),
        ("Sign the note. Use npm. Greet the reader.", "Sign the note. Greet the reader.\n"),
        ("Sign the note.\n\nUse npm.\n\nGreet the reader.", "Sign the note.\n\nGreet the reader.\n"),
        ("- Sign the note.\n- Use npm.", "- Sign the note.\n"),
    ],
)
def test_only_the_losing_clause_goes(skill, before, after):
    assert losing(skill, before) == after


@pytest.mark.parametrize(
    "body",
    [
        "1. Open the folder.\n2. Use npm.\n3. Close it.",
        "- Use npm.\n  - It is on every laptop.",
        "- Use npm. This keeps the laptops alike.",
        "- [ ] Use npm.",
    ],
)
def test_what_cannot_be_cut_stays_with_the_override_beside_it(skill, body):
    text = losing(skill, body)
    assert f"Use npm. {NOTE}" in text and "follow `strong`, “Use pnpm.”)" in text
    assert all(line.partition("npm.")[0] in text for line in body.splitlines())


def test_a_heading_is_not_left_with_nothing_under_it(skill):
    text = losing(skill, "Intro.\n\n## Tools\n\n- Use npm.\n\n## Notes\n\n- Sign the note.")
    assert "### Tools\n\n- *(See “Settled decisions” above.)*\n\n### Notes" in text


def test_a_loser_is_narrowed_to_where_the_winner_does_not_apply(skill):
    text = losing(skill, "- Indent with tabs.", winner="- In Python files, indent with 4 spaces.")
    assert text == "- Indent with tabs (except in Python files).\n"


def test_a_rule_that_has_lost_overrides_nothing(skill):
    for name, rule in {"a": "Never use npm.", "b": "Use npm.", "c": "Use pnpm."}.items():
        skill(name, f"- {rule}")
    lock = compiler.build(["src"], "out", prefer=["a", "b", "c"]).lock
    assert [x.fate for x in lock.dispositions][1:] == ["overridden", "kept"]


def test_a_repeat_is_kept_once_for_the_sources_that_state_it(skill):
    skill("a", "- Use pnpm.\n- Wave.")
    skill("b", "- Always use pnpm.\n- Bow.")
    skill("c", "1. Use pnpm.\n2. Nod.")
    compiler.build(["src"], "out")
    text = Path("out/SKILL.md").read_text(encoding="utf-8")
    assert "Wherever `a` or `b` applies:\n\n- Use pnpm.\n" in text
    assert "Always use pnpm." not in text and "1. Use pnpm.\n2. Nod." in text


def test_a_narrower_rule_does_not_stand_for_a_wider_one(skill, write):
    write("src/a.mdc", "---\nglobs: src/**\n---\n- Indent with tabs.")
    write("src/b.mdc", "---\nglobs: **/*.txt\n---\n- Indent with tabs.")
    assert {x.fate for x in compiler.build(["src"], "out").lock.dispositions} == {"kept"}


def test_sharing_does_not_carry_a_stronger_rule_into_another_skills_tasks(skill):
    skill("a", "- Use pnpm.")
    skill("b", "- Never use npm.")
    assert {x.fate for x in compiler.build(["src"], "out").lock.dispositions} == {"kept"}


def test_a_ban_that_nobody_contests_does_not_go_with_its_line(skill):
    text = losing(skill, "- Use npm, never yarn.", winner="- Never use npm.")
    assert text.startswith("- Use npm, never yarn. (**Partly overridden.**")


def test_a_route_and_a_priority_give_one_ruling_for_each_case(skillc, skill):
    for name, tool in {"a": "npm", "b": "pnpm", "c": "yarn"}.items():
        skill(name, f"- Use {tool}.")
    skillc("resolve", "src", "--pick", "a", "--when", "it rains")
    assert skillc("build", "src", "-o", "out", "--prefer", "b,c").code == 0
    rulings = [x for x in Path("out/SKILL.md").read_text(encoding="utf-8").splitlines() if "(from " in x]
    assert sorted(rulings) == [
        "  - Except when it rains: Use pnpm. (from `b`, over `c`)",
        "  - Only when it rains: Use npm. (from `a`)",
    ]


def test_a_merged_skill_does_not_conflict_with_what_it_settled(skillc, skill, write):
    write("AGENTS.md", "- Use pnpm.\n- Never commit your changes.")
    skill("a", "1. Use npm.\n2. Commit your changes.")
    assert skillc("build", "src", "-o", ".claude/skills/out", "--against", "AGENTS.md").code == 0
    assert skillc("check").code == 0


def test_sharing_does_not_lift_a_rule_out_of_its_case(skill):
    skill("a", "## Prototyping\n\n- Use SQLite.")
    skill("b", "- Use SQLite.")
    assert {x.fate for x in compiler.build(["src"], "out").lock.dispositions} == {"kept"}
