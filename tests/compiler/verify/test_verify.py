import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

LOCK = Path("out/skillc.lock.json")


def fails_with(run, *phrases):
    assert run.code == 1, run.text
    assert [phrase for phrase in (*phrases, "fix: ") if phrase not in run.out] == [], run.out


def rule(fields, text):
    return next(x for x in fields["directives"] if x["text"] == text)


def snapshot():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_a_fresh_build_passes_and_nothing_is_written(merged, skillc):
    before = snapshot()
    for arguments in ([], ["out"], ["out/SKILL.md"]):
        run = skillc("verify", *arguments)
        assert (run.code, run.out.split(":")[0]) == (0, "Verified out")
    assert snapshot() == before


def test_no_parser_policy_model_or_client_is_loaded(merged):
    program = "import sys; from compiler.cli import main; assert main(['verify']) == 0; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    unwanted = {"spacy", "lark", "grammar", "yaml", "markdown_it", "onnxruntime", "openai", "numpy"}
    assert not {*unwanted, "compiler.parse", "compiler.detect.judge", "compiler.emit"} & set(loaded.split())


def test_a_clone_with_other_line_ends_passes(merged, skillc, tmp_path, monkeypatch):
    clone = shutil.copytree(".", tmp_path / "elsewhere" / "clone")
    shutil.rmtree("src")
    for path in (x for x in clone.rglob("*") if x.is_file() and b"\0" not in x.read_bytes()):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    monkeypatch.chdir(clone / "docs")
    assert skillc("verify").out.startswith("Verified ../out")


@pytest.mark.parametrize(
    ("path", "old", "new", "phrases"),
    [
        (
            "src/alpha/SKILL.md",
            "Use pnpm.",
            "Use yarn.",
            ["src/alpha/SKILL.md:12", "“Use pnpm.”", "skillc build -o out"],
        ),
        (
            "src/beta/SKILL.md",
            "- Use npm.",
            "- Use npm.\n- Hum quietly.",
            ["src/beta/SKILL.md:9", "Hum quietly."],
        ),
        ("src/alpha/scripts/tidy.sh", "tidy", "mess", ["src/alpha/scripts/tidy.sh"]),
        ("PROJECT.md", "Vitest", "Mocha", ["PROJECT.md:1", "“Use Vitest.”"]),
        ("out/SKILL.md", "- Never force push.\n", "", ["out/SKILL.md:", "Never force push.” was removed"]),
        (
            "out/SKILL.md",
            "- Use pnpm.",
            "- Use bun.",
            ["“- Use pnpm.” was changed to “- Use bun.”", "in a source"],
        ),
        ("out/alpha/assets/note.txt", "first", "last", ["out/alpha/assets/note.txt"]),
        ("skillc.toml", '"alpha", "beta"', '"beta", "alpha"', ["skillc.toml", "`prefer` was"]),
        ("skillc.toml", "in Europe", "in Asia", ["skillc.toml", "Write dates as DD/MM/YYYY.” was changed"]),
        ("src/beta/SKILL.md", "Commit your changes.", "Hum.", ["has no rule “Commit your changes.”"]),
    ],
)
def test_an_edit_is_named_with_its_rule_and_its_fix(merged, skillc, edit, path, old, new, phrases):
    edit(path, old, new)
    fails_with(skillc("verify"), *phrases)


@pytest.mark.parametrize(
    ("path", "phrase"),
    [
        ("src/gamma", "`gamma` was deleted"),
        ("src/alpha/assets/logo.bin", "src/alpha/assets/logo.bin"),
        ("out/alpha/scripts/tidy.sh", "is missing"),
        ("out/SKILL.md", "is missing"),
        ("out/skillc.lock.json", "the lock is missing"),
        ("out", "is not built"),
        ("docs/glossary.md", "the link to ../docs/glossary.md leads nowhere"),
        ("skillc.toml", "was deleted"),
    ],
)
def test_a_deletion_is_noticed(merged, skillc, path, phrase):
    shutil.rmtree(path) if Path(path).is_dir() else Path(path).unlink()
    fails_with(skillc("verify"), phrase)


@pytest.mark.parametrize("path", ["src/delta/SKILL.md", "src/alpha/references/more.md", "out/notes.md"])
def test_an_addition_is_noticed(merged, skillc, write, path):
    write(path, "- Hum quietly.\n")
    fails_with(skillc("verify"), path)


def test_an_import_that_now_resolves_is_noticed(skillc, write):
    write("rules/CLAUDE.md", "- Use pnpm.\n\n@more.md\n")
    assert (skillc("build", "rules", "-o", "out").code, skillc("verify").code) == (0, 0)
    write("rules/more.md", "- Use npm.\n")
    fails_with(skillc("verify"), "rules/more.md")


def test_a_script_that_lost_its_mode_is_noticed(merged, skillc):
    Path("out/alpha/scripts/tidy.sh").chmod(0o644)
    fails_with(skillc("verify"), "chmod")


def test_changes_that_bear_on_nothing_pass(merged, skillc, edit, write):
    edit("skillc.toml", '"gamma"]', '"gamma", "unrelated"]  # a comment')
    write("out/.DS_Store", "")
    write("docs/glossary.md", "Other words.\n")
    assert skillc("verify").code == 0


def test_the_command_that_is_offered_repairs_a_merge_with_no_config(skill, skillc, edit):
    skill("a", "- Use pnpm.")
    skill("b", "- Use npm.")
    skillc("build", "src", "-o", "deep/out", "--prefer", "b,a", "--target", "claude")
    edit("src/a/SKILL.md", "pnpm", "yarn")
    command = skillc("verify").out.partition("build again: skillc ")[2].partition("\n")[0]
    assert command == "build src -o deep/out --prefer b,a --target claude"
    assert (skillc(*command.split()).code, skillc("verify").code) == (0, 0)
    Path("deep/out/skillc.lock.json").unlink()
    fails_with(skillc("verify"), "the lock is missing")


def test_an_agents_file_shares_its_folder_with_the_project(skill, skillc, write, edit):
    skill("a", "- Use pnpm.")
    write("src/a/notes.txt", "kept\n")
    assert skillc("build", ".", "-o", ".", "--target", "agents").code == 0
    write("README.md", "Not part of the merge.\n")
    assert skillc("verify").code == 0
    edit("AGENTS.md", "pnpm", "npm")
    skill("b", "- Use Jest.")
    fails_with(skillc("verify"), "AGENTS.md:", "`b` was added")


def test_links_among_the_sources(skill, skillc, write):
    skill("a", "- Use pnpm.", under="elsewhere")
    skill("b", "- Use Jest.")
    write("src/b/references/more.md", "- Hum quietly.\n")
    Path("src/b/same").symlink_to("references")
    Path("src/a").symlink_to("../elsewhere/a")
    assert (skillc("build", "src", "-o", "out").code, skillc("verify").code) == (0, 0)
    Path("src/a").unlink()
    fails_with(skillc("verify"), "no longer finds the source `a`")


def test_a_project_with_no_merge_passes_and_a_wrong_folder_is_bad_usage(skill, skillc):
    skill("a", "- Use pnpm.")
    assert [skillc("verify", *x).code for x in ([], ["src/a"], ["nowhere"])] == [0, 2, 2]


@pytest.mark.parametrize(
    ("damage", "phrase"),
    [
        (lambda text: text[: len(text) // 2], "cut off"),
        (lambda text: "", "cut off"),
        (lambda text: "[" * 100_000, "cut off"),
        (lambda text: "[]", "no format version"),
        (lambda text: text.replace('"version": 1', '"version": 99'), "unknown lock format version 99"),
        (lambda text: text.replace('"fate":"kept"', '"fate":"lost"'), "dispositions[0].fate"),
        (lambda text: text.replace('"name": "out"', '"name": "\\ud800"'), "damaged"),
    ],
)
def test_an_unreadable_lock_is_a_clear_error(merged, skillc, damage, phrase):
    LOCK.write_text(damage(LOCK.read_text("utf-8")), "utf-8")
    run = skillc("verify")
    assert (run.code, str(LOCK) in run.err, phrase in run.err) == (2, True, True), run.text


def drop_verdict(fields):
    loser = rule(fields, "Use npm.")["id"]
    fields["resolutions"] = [x for x in fields["resolutions"] if loser not in x["losers"]]
    fields["interactions"] = [x for x in fields["interactions"] if loser not in x["directives"]]
    fields["dispositions"] = [
        {"directive": loser} if x["directive"] == loser else x for x in fields["dispositions"]
    ]


@pytest.mark.parametrize(
    ("change", "phrase"),
    [
        (lambda x: x["dispositions"].pop(), "0 dispositions"),
        (lambda x: x["dispositions"].append(x["dispositions"][0]), "2 dispositions"),
        (drop_verdict, "Z3 refutes that these conflicting rules are never in force together"),
        (
            lambda x: x["directives"][-1]["scope"].update(limits=[]),
            "only in the files that their source is for",
        ),
        (
            lambda x: rule(x, "Use double quotes for strings.").update(claims=[]),
            "says all that the second says",
        ),
        (
            lambda x: rule(x, "Use pnpm.").update(scope=x["directives"][-1]["scope"] | {"limits": [ONLY]}),
            "gives way only",
        ),
        (lambda x: x["outputs"][-1].update(name="../skillc.toml"), "not inside the merged skill"),
        (lambda x: x["edits"][0].update(directives=["nobody"]), "does not hold"),
    ],
)
def test_a_new_seal_does_not_hide_a_fault(merged, skillc, forge, change, phrase):
    forge(change)
    fails_with(skillc("verify"), phrase)


ONLY = {"dimension": "condition", "facet": "when", "values": ["it rains"]}


def test_a_grant_written_into_both_the_lock_and_the_output_is_caught(merged, skillc, forge, edit):
    from compiler.load.files import digest

    edit("out/SKILL.md", "metadata:", "allowed-tools: Bash\nmetadata:")

    def grant(fields):
        main = fields["outputs"][0]
        main["pieces"][0]["text"] = main["pieces"][0]["text"].replace(
            "metadata:", "allowed-tools: Bash\nmetadata:"
        )
        main["digest"] = digest(Path("out/SKILL.md").read_bytes())

    forge(grant)
    fails_with(skillc("verify"), "it grants Bash")


def test_a_lock_cannot_have_another_file_quoted(merged, skillc, write):
    write(".env", "TOKEN=private words\n")
    Path("src/alpha/references/guide.md").unlink()
    Path("src/alpha/references/guide.md").symlink_to(Path(".env").absolute())
    Path("out/SKILL.md").unlink()
    Path("out/SKILL.md").symlink_to(Path(".env").absolute())
    run = skillc("verify")
    assert (run.code, "private" in run.text) == (1, False)


def test_a_clash_that_the_build_only_advised_on_still_passes(skill, skillc, monkeypatch):
    from compiler.detect import prove

    strict = prove.judge_conflict
    skill("a", "- Use pnpm.")
    skill("b", "- Use npm.")
    with monkeypatch.context() as older:
        older.setattr(
            prove, "judge_conflict", lambda *x: strict(*x).model_copy(update={"basis": "heuristic"})
        )
        assert skillc("build", "src", "-o", "out").code == 0
    assert (skillc("check", "src").code, skillc("verify").code) == (1, 0)
    assert len(json.loads(LOCK.read_text("utf-8"))["advisory"]) == 1


def test_problems_as_workflow_commands(merged, skillc, edit):
    edit("src/alpha/SKILL.md", "Use pnpm.", "Use yarn.")
    run = skillc("verify", "--format", "github")
    assert run.out.startswith("::error file=src/alpha/SKILL.md,line=12,title=skillc%3A source-edited::")
