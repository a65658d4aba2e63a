import pytest

import compiler

SETUP = """
    - Use npm.

    For example:

    ```sh
    npm install
    ```
"""


@pytest.fixture
def warnings(skill):
    folders = [skill("a", "- Use pnpm."), skill("b", SETUP)]
    return lambda *prefer: [
        x for x in compiler.check(folders, prefer=prefer, gate=None).notices if x.code == "example"
    ]


def test_an_example_that_breaks_the_winner_is_named(warnings):
    (notice,) = warnings("a")
    assert notice.path.endswith("b/SKILL.md")
    assert "Use pnpm." in notice.message


def test_there_is_no_warning_until_a_rival_wins(warnings):
    assert not warnings()
    assert not warnings("b")


def test_the_projects_own_rule_needs_no_conflict_to_win(skill, write):
    folder, rules = skill("b", SETUP.replace("- Use npm.", "")), write("AGENTS.md", "- Never use npm.\n")
    assert "example" in [x.code for x in compiler.check([folder], against=[rules], gate=None).notices]
