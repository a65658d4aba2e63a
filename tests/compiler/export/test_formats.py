import csv
import io
import json
import re
import tomllib
from pathlib import Path

import cvc5
import jsonschema
import pytest

from compiler.export.audit import Audit
from compiler.export.gather import audit_of_merge
from compiler.export.schemas import schemas
from compiler.verify.run import verify_folder

SPECS = Path(__file__).parents[3] / "specs"


def conforms(document, name):
    jsonschema.validate(document, json.loads((SPECS / f"{name}.schema.json").read_text("utf-8")))


def rows(run):
    return {row["text"]: row for row in csv.DictReader(io.StringIO(run.out))}


def cvc5_answers(script):
    terms = cvc5.TermManager()
    solver, symbols = cvc5.Solver(terms), cvc5.SymbolManager(terms)
    parser = cvc5.InputParser(solver, symbols)
    # Without the stated answers, so that the solver has only the formulas to go by.
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, re.sub(r"(?m)^\(set-info .*", "", script), "audit")
    answers = []
    while not (command := parser.nextCommand()).isNull():
        answers += command.invoke(solver, symbols).split()
    return answers


def test_the_published_schemas_are_current():
    published = {path.name: path.read_text("utf-8") for path in SPECS.glob("*.schema.json")}
    assert published == schemas(), "run: python -m compiler.export.schemas specs"


def test_what_skillc_reads_and_writes_conforms_to_the_schemas(merged, skillc):
    conforms(skillc("export", "out").json, "audit")
    conforms(skillc("check", "--format", "json").json, "report")
    conforms(json.loads(Path("out/skillc.lock.json").read_text("utf-8")), "lock")
    conforms(tomllib.loads(Path("skillc.toml").read_text("utf-8")), "config")
    with pytest.raises(jsonschema.ValidationError):
        conforms({"prefer": "alpha"}, "config")


def test_json_loads_back_equal(merged, skillc):
    run = skillc("export", "out", "--format", "json")
    audit = Audit.model_validate_json(run.out)
    assert audit == audit_of_merge(verify_folder(merged).merge)
    assert audit.model_dump(mode="json") == run.json
    assert (audit.version, audit.subject) == (1, "merge")
    assert {x.basis for x in audit.resolutions} == {"user", "solver"}
    assert skillc("export").out == run.out


def test_a_pool_is_exported_with_the_merge_that_a_build_would_give(merged, skillc):
    built = skillc("export", "out").json
    pool = skillc("export", "src", "--against", "PROJECT.md").json
    assert pool["subject"] == "preview"
    assert [pool[key] for key in ("directives", "dispositions")] == [
        built["directives"],
        built["dispositions"],
    ]
    assert not Path("merged-skill").exists()


def test_a_pool_with_an_open_conflict_is_exported_as_it_stands(skill, skillc):
    skill("a", "- Use pnpm.")
    skill("b", "- Use npm.")
    run = skillc("export", "src")
    assert (run.code, run.json["subject"], len(run.json["left_open"])) == (0, "pool", 1)
    assert rows(skillc("export", "src", "--format", "csv"))["Use npm."]["fate"] == "unresolved"
    assert cvc5_answers(skillc("export", "src", "--format", "smt2").out) == ["sat", "unsat"]


def test_a_merge_that_no_longer_verifies_is_not_exported(merged, skillc, edit):
    edit("out/SKILL.md", "pnpm", "bun")
    run = skillc("export", "out")
    assert (run.code, run.out, "out/SKILL.md" in run.err) == (1, "", True)


def test_csv_has_a_row_for_each_directive_with_its_fate(merged, skillc):
    run = skillc("export", "out", "--format", "csv")
    table = rows(run)
    assert len(run.out.splitlines()) - 1 == len(skillc("export", "out").json["directives"])
    assert {row["fate"] for row in table.values()} == {
        *("kept", "narrowed", "subsumed", "abstracted", "overridden", "project rule")
    }
    assert "src/alpha/SKILL.md:12" in table["Use npm."]["why"]
    assert "The bot owns this branch." in table["Do not commit your changes."]["why"]
    file, line = table["Never force push."]["merged_at"].split(":")
    assert Path("out", file).read_text("utf-8").splitlines()[int(line) - 1] == "- Never force push."


def test_no_csv_cell_is_a_formula(skill, skillc):
    skill("a", "# =SUM(A1)\n\n- @you must always run the tests.\n- Never print \x1b[2J.", under="+src")
    table = list(csv.reader(io.StringIO(skillc("export", "+src", "--format", "csv").out)))
    cells = [cell for row in table for cell in row]
    assert {"'=SUM(A1)", "'+src/a/SKILL.md"} <= set(cells)
    assert not any(cell.startswith(tuple("=+-@")) or "\x1b" in cell for cell in cells)


def test_a_second_solver_gives_every_expected_answer(merged, skill, write, skillc):
    skill("delta", "- Limit lines to 80 characters.\n- Run the tests before committing.")
    skill("zeta", '- Limit lines to 100 characters.\n- When a |b| "c" \\d é holds, use bun.')
    write("src/odd.mdc", "---\nglobs: 'a\"b|é/[!x]?*.{js,ts}'\n---\n- Write dates as MM/DD/YYYY.\n")
    write("skillc.toml", Path("skillc.toml").read_text().replace('["python",', '["odd", "python",'))
    for subject in (["src"], ["src/odd.mdc", "src/beta", "src/python.mdc", "src/zeta", "src/delta"]):
        script = skillc("export", *subject, "--format", "smt2").out
        expected = re.findall(r"(?m)^; expected: (\w+)$", script)
        assert {*expected} == {"sat", "unsat"} and "str.in_re" in script
        assert cvc5_answers(script) == expected


def test_smt2_quotes_its_source_lines_as_comments(merged, skill, skillc):
    script = skillc("export", "out", "--format", "smt2").out
    assert "; src/beta/SKILL.md:8: Use npm.\n" in script
    assert cvc5_answers(script) == re.findall(r"(?m)^; expected: (\w+)$", script)
    skill("a", "- Use pnpm.", under="x\n(assert false)")
    script = skillc("export", "x\n(assert false)", "src/beta", "--format", "smt2").out
    assert all(line.startswith(";") for line in script.splitlines() if "(assert false)" in line)


@pytest.mark.parametrize("file", ["src/beta/SKILL.md", "src/beta/new.csv", "out/audit.html", "skillc.toml"])
def test_an_export_never_lands_on_an_input(merged, skillc, file):
    assert (skillc("export", "out", "-o", file).code, skillc("verify").code) == (2, 0)


def test_the_format_follows_the_ending(merged, skillc):
    assert skillc("export", "out", "-o", "reports/audit.csv").out == ""
    assert Path("reports/audit.csv").read_bytes().decode() == skillc("export", "out", "--format", "csv").out
