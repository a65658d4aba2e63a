"""The plain rules with which someone first tries the tool, and the safeguards that they write."""

from pathlib import Path

import pytest
import yaml

import compiler
from compiler.parse.trial import read_text
from grammar.catalogue import load_catalogue

CASES = Path(__file__).parent / "cases"
PAIRS = yaml.safe_load((CASES / "everyday.yaml").read_text("utf-8"))
SAFEGUARDS = yaml.safe_load((CASES / "protection.yaml").read_text("utf-8"))


def as_markdown(text):
    return f"{text}\n" if "\n" in text else f"- {text}\n"


@pytest.fixture
def check(tmp_path):
    def run(texts):
        for number, text in enumerate(texts):
            (tmp_path / f"rule{number}.mdc").write_text(as_markdown(text), "utf-8")
        report = compiler.check(sorted(tmp_path.glob("*.mdc")), gate=None)
        return report, {(found.kind, found.basis) for found in report.interactions}

    return run


@pytest.mark.parametrize("texts", PAIRS["hard and proved"], ids=str)
def test_conflict_is_proved(texts, check):
    assert ("hard", "solver") in check(texts)[1]


@pytest.mark.parametrize("texts", PAIRS["repeats read in full"], ids=str)
def test_repeat_is_proved_and_complete(texts, check):
    report, found = check(texts)
    assert found == {("redundant", "solver")}
    assert all(directive.complete for directive in report.directives)


@pytest.mark.parametrize("texts", PAIRS["no conflict"], ids=str)
def test_look_alike_is_quiet(texts, check):
    assert {kind for kind, _ in check(texts)[1]} <= {"redundant"}


@pytest.mark.parametrize("texts", PAIRS["advice at most"], ids=str)
def test_rules_for_a_case_prove_nothing(texts, check):
    assert "solver" not in {basis for _, basis in check(texts)[1]}


@pytest.mark.parametrize("text", SAFEGUARDS["protected"] + SAFEGUARDS["ordinary"])
def test_protection(text):
    directives = read_text(as_markdown(text), load_catalogue()).directives
    assert any(last.protected for last in directives[-1:]) == (text in SAFEGUARDS["protected"])


@pytest.mark.parametrize(
    ("heading", "standalone"),
    [
        *((topic, True) for topic in ("Setup", "Code style", "Testing and debugging", "Python", "SQLite")),
        *((case, False) for case in ("Throwaway prototypes only", "Production", "Windows", "Sandbox")),
        *((case, False) for case in ("packages/api", "For the importer", "After", "Service A", "Billing")),
    ],
)
def test_only_a_rule_under_understood_headings_stands_alone(heading, standalone):
    [rule] = read_text(f"# Ledger\n\n## {heading}\n\n- Use SQLite.\n", load_catalogue()).directives
    assert rule.standalone == standalone
