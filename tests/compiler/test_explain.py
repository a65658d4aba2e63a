from pathlib import Path

import pytest


def line_of(path, words):
    lines = Path(path).read_text("utf-8").splitlines()
    return f"{path}:{next(number for number, line in enumerate(lines, 1) if words in line)}"


def test_a_source_line_that_lost(merged, skillc):
    out = skillc("explain", "src/beta/SKILL.md:8").out
    for phrase in (
        "package manager: npm",
        "hard conflict",
        "overridden",
        "gives way to src/alpha/SKILL.md:12",
    ):
        assert phrase in out


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("src/gamma/SKILL.md", "Greet the reader"),
        ("src/beta/SKILL.md", "an example that must survive"),
        ("src/beta/SKILL.md", "Use double quotes"),
        ("src/alpha/SKILL.md", "The helper is"),
    ],
)
def test_both_sides_lead_to_each_other(merged, skillc, source, words):
    there, here = line_of(source, words), line_of("out/SKILL.md", words)
    assert f"merged at  {here}" in skillc("explain", there).out
    assert there in skillc("explain", here).out


def test_lines_that_skillc_wrote_or_only_copied(merged, skillc):
    assert "written by skillc" in skillc("explain", line_of("out/SKILL.md", "Built by")).out
    assert "src/alpha/references/guide.md:3" in skillc("explain", "out/alpha/references/guide.md:3").out
    assert (
        "unchanged copy of src/alpha/assets/note.txt" in skillc("explain", "out/alpha/assets/note.txt:1").out
    )


def test_a_line_in_no_merge_is_read_alone_or_in_the_named_pool(skill, skillc):
    skill("a", "- Use pnpm.")
    skill("b", "- Use npm.")
    alone, pooled = (skillc("explain", "src/a/SKILL.md:6", *pool).out for pool in ([], ["src"]))
    assert ("package manager: pnpm" in alone, "conflict" in alone) == (True, False)
    assert "src/b/SKILL.md:6" in pooled and "unresolved" in pooled


def test_an_edited_source_is_read_as_it_is_now(merged, skillc, edit):
    edit("src/beta/SKILL.md", "Use npm.", "Use yarn.")
    run = skillc("explain", "src/beta/SKILL.md:8")
    assert (run.code, "“Use yarn.”" in run.out, "out of date" in run.err) == (0, True, True)
    assert skillc("explain", "out/SKILL.md:1").code == 1


@pytest.mark.parametrize(
    "place", ["src/beta/SKILL.md", "src/beta/SKILL.md:0", "out/SKILL.md:999", "none.md:1"]
)
def test_a_bad_place_is_a_clear_error(merged, skillc, place):
    assert skillc("explain", place).code == 2


def test_control_characters_do_not_reach_the_terminal(skill, skillc):
    skill("a", "- Never print \x1b[2J or \u202e here.")
    out = skillc("explain", "src/a/SKILL.md:6").out
    assert "\\x1b[2J" in out and not {"\x1b", "\u202e"} & set(out)
