import pytest

import compiler


@pytest.fixture
def check(skill, write):
    def check(rule, script, name="scripts/setup.sh"):
        folders = [skill("rules", f"- {rule}"), skill("tool", "Sets the project up.")]
        write(f"src/tool/{name}", script)
        return compiler.check(folders, gate=None)

    return check


@pytest.mark.parametrize(
    ("name", "script", "text"),
    [
        ("setup.sh", "echo 'été ✓'\necho é; npm install\n", "npm install"),
        (
            "setup.py",
            "import os  # été ✓\nprint('é'); os.system('npm install')\n",
            "os.system('npm install')",
        ),
    ],
)
def test_a_script_conflicts_with_a_ban(check, name, script, text):
    report = check("Never use npm.", script, name)
    (found,) = (x for x in report.directives if x.origin == "script")
    assert (found.line, found.place, found.text, script[found.start : found.end]) == (2, "code", text, text)
    assert [(x.kind, x.basis) for x in report.interactions] == [("hard", "solver")]


@pytest.mark.parametrize("rule", ["Never use npm.", "Use pnpm."])
@pytest.mark.parametrize(
    "script",
    ["pnpm install || npm install", "if command -v pnpm; then pnpm i; exit; fi\nnpm install"],
)
def test_a_fallback_can_obey_the_rule(check, rule, script):
    assert not check(rule, script).interactions


def test_a_command_in_a_branch_is_only_advice(check):
    report = check("Never use npm.", "if [ ! -d node_modules ]; then npm install; fi")
    assert [x.basis for x in report.interactions] == ["heuristic"]


def test_a_line_given_to_a_shell_is_read(check):
    assert check("Never use npm.", "import subprocess\nsubprocess.run(['sh', '-c', 'npm ci'])", "a.py").fails


@pytest.mark.parametrize(
    ("rule", "script"),
    [("Never force-push.", "git push --force origin main"), ("Ask before committing.", 'git commit -m "$M"')],
)
def test_a_script_can_break_a_safety_rule(check, rule, script):
    assert [x.kind for x in check(rule, script).interactions][:1] == ["hard"]


def test_adding_one_file_is_not_adding_all(check):
    assert not check("Never use `git add -A`.", 'git add "$FILE"').interactions
    assert check("Never use `git add -A`.", "git add .").interactions


def test_a_command_needs_no_catalogue_entry(check):
    assert check("Never run `acme wipe`.", "acme wipe --yes").interactions


def test_a_script_does_not_repeat_a_rule(check):
    assert not check("Use npm.", "npm install").interactions


def test_private_choices_and_tests_are_no_rules(check):
    assert not check("Use polars, not pandas.", "import pandas\nif True:\n\tpass\n", "run.py").interactions
    assert not check("Never use npm.", "npm install", "tests/setup.sh").interactions


@pytest.mark.parametrize(("name", "script"), [("a.sh", "echo\nif then ((("), ("a.py", "\ndef (")])
def test_a_broken_script_is_named(check, name, script):
    (notice,) = (x for x in check("Use npm.", script, name).notices if x.code == "unread")
    assert notice.path.endswith(name)
    assert "line" in notice.message


def test_a_losing_script_is_copied_unchanged(check, skillc, project):
    check("Never use npm.", "npm install\n")
    assert skillc("build", "src", "-o", "out").code == 1
    assert skillc("build", "src", "-o", "out", "--prefer", "rules").code == 0
    assert next(project.glob("out/**/setup.sh")).read_text() == "npm install\n"
    assert "setup.sh" in (project / "out/SKILL.md").read_text()
    assert skillc("verify", "out").code == 0
