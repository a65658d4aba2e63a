import os
import re
from pathlib import Path

import pytest
import skills_ref
import yaml
from markdown_it import MarkdownIt

import compiler

FILLER = "\n".join(f"Paragraph {n} is background.\n" for n in range(300))


def build(**options):
    result = compiler.build(["src"], "out", **options)
    return Path("out/SKILL.md").read_text(encoding="utf-8"), result


def frontmatter(text):
    return yaml.safe_load(text.split("---\n")[1])


def codes(result):
    return [notice.code for notice in result.layout.notices]


def test_files_modes_and_paths_are_carried_over(skill, write):
    body = "Run `scripts/run.sh`, see [notes](references/my%20notes.md#top) and ${CLAUDE_SKILL_DIR}/logo.png."
    for name in "ab":
        skill(name, f"{body}\n\n```sh\nbash scripts/run.sh\n```\n\n```python\nopen('scripts/run.sh')\n```")
        write(f"src/{name}/scripts/run.sh", f"echo {name}").chmod(0o755)
        write(f"src/{name}/logo.png", b"\x89PNG\r\n\0" + name.encode())
        write(f"src/{name}/references/my notes.md", "[Back](../SKILL.md), [deeper](deep/SKILL.md)")
        write(f"src/{name}/references/deep/SKILL.md", "Nested.")
    text, _ = build()
    for name in "ab":
        assert f"`{name}/scripts/run.sh`" in text and f"bash {name}/scripts/run.sh" in text
        assert f"({name}/references/my%20notes.md#top)" in text and f"}}/{name}/logo.png" in text
        assert os.access(f"out/{name}/scripts/run.sh", os.X_OK)
        assert Path(f"out/{name}/logo.png").read_bytes() == b"\x89PNG\r\n\0" + name.encode()
    assert text.count("open('scripts/run.sh')") == 2
    assert (
        Path("out/a/references/my notes.md").read_text() == "[Back](../../SKILL.md), [deeper](deep/GUIDE.md)"
    )
    assert list(Path("out").rglob("SKILL.md")) == [Path("out/SKILL.md")]


def test_a_link_out_of_the_source_still_works_and_a_broken_one_warns(write):
    write("docs/guide.md", "Read me.")
    write("src/rules/a.mdc", "See [the guide](../../docs/guide.md) and [this](gone.md).")
    text, result = build()
    assert "(../docs/guide.md)" in text and "(gone.md)" in text and "broken-link" in codes(result)


@pytest.mark.parametrize("opening", ["```js\nlet a", "````md\n```\ninner\n```", "<!-- note", "<pre>\ncode"])
def test_what_one_source_leaves_open_does_not_swallow_the_next(skill, opening):
    skill("a", f"# First\n\n{opening}")
    skill("b", "Second\n======\n\n## Part\n\nText.")
    html = MarkdownIt().render(build()[0])
    assert "<h2>Second</h2>" in html and "<h3>Part</h3>" in html


def test_a_long_source_moves_to_a_file_and_its_protected_rules_stay(skill):
    rule = "## Git\n\nDo NOT:\n\n- Force push to main\n  - A branch of your own is different."
    skill("long", f"# Long\n\n{rule}\n\n## More\n\n{FILLER}", "Use when shipping | releasing.")
    skill("short", "- Greet the reader.")
    text, _ = build()
    assert "| [long/GUIDE.md](long/GUIDE.md) | Use when shipping \\| releasing. |" in text
    assert "Do NOT: Force push to main\n  - A branch of your own is different." in text
    assert "Greet the reader." in text and "Paragraph 7" not in text
    assert FILLER.strip() in Path("out/long/GUIDE.md").read_text(encoding="utf-8")


def test_each_source_stands_under_its_own_condition(write, skill):
    write("src/go.mdc", "---\nglobs: **/*.go\n---\n- Greet the reader.")
    skill("notes", "This skill signs notes.", "Use when: a note is due --- or <late>.")
    text, _ = build()
    assert "Only in files matching `**/*.go`." in text and "“This skill” means this section alone." in text
    assert skills_ref.validate(Path("out")) == []


def test_a_long_description_keeps_every_sources_triggers(skill):
    padding = "It does a great many useful things with a great many useful things. " * 9
    for n in range(5):
        skill(
            f"s{n}",
            "Text.",
            f"{padding}Use when the user mentions topic{n}. Do not use for unicorn{n} files.",
        )
    description = frontmatter(build()[0])["description"]
    assert len(description) <= 1024
    assert all(f"Use when the user mentions topic{n}." in description for n in range(5))
    assert not re.search(r"(Also|Use) for:[^.]*unicorn", description)


@pytest.mark.parametrize(
    ("first", "second", "granted"),
    [
        ("Read Bash", "[Read, 'Bash(git status:*)', Write]", "Read Bash(git status:*)"),
        ("Bash(git *), Read", "Bash(git log)", "Bash(git log)"),
        ("Read", "", None),
    ],
)
def test_grants_are_intersected_and_the_rest_named(skill, first, second, granted):
    skill("a", "Text.", head=f"allowed-tools: {first}\n")
    skill("b", "Text.", head=f"allowed-tools: {second}\n")
    text, result = build()
    assert frontmatter(text).get("allowed-tools") == granted and "dropped-grant" in codes(result)


def test_claude_keys_are_carried_only_where_all_agree(skill):
    hooks = "hooks:\n  Stop:\n    - command: make\n"
    skill("a", "Text.", head=f"model: opus\neffort: high\n{hooks}")
    skill("b", "Text.", head="model: opus\neffort: low\n")
    text, result = build()
    assert (
        "model" not in frontmatter(text)
        and "`model`, `effort` and `hooks`" in result.layout.notices[0].message
    )
    fields = frontmatter(build(target="claude")[0])
    assert fields["model"] == "opus" and not {"effort", "hooks"} & fields.keys()


@pytest.mark.parametrize(
    ("key", "value"),
    [("disable-model-invocation", True), ("user-invocable", False), ("disallowed-tools", "Bash")],
)
def test_a_restriction_is_kept_or_the_build_refused(skill, key, value):
    skill("a", "Text.", head=f"{key}: {value}\n")
    skill("b", "Text.")
    with pytest.raises(compiler.SkillcError, match=key):
        build()
    assert frontmatter(build(target="claude")[0])[key] == value


def test_a_load_time_command_never_reaches_the_body(skill):
    skill("a", "State: !`git status`\n\n- Never run !`git push --force` here.", "Shows !`date` too.")
    skill("b", "Text.")
    text, result = build(target="claude")
    assert not re.search(r"\s!`", text.split("---\n", 2)[2]) and "moved" in codes(result)
    assert "State: !`git status`" in Path("out/a/GUIDE.md").read_text(encoding="utf-8")


def test_an_import_is_included(write):
    write("src/CLAUDE.md", "See @docs/style.md for more.")
    write("src/docs/style.md", "# Style\n\n- Greet the reader.")
    text, _ = build()
    assert "@docs" not in text and "### Style" in text and "- Greet the reader." in text


def test_steps_keep_rules_apart_but_not_protected_or_repository_wide_ones(skill):
    first = skill("first", "- Indent with tabs.\n- Never force push.")
    second = skill("second", "- Indent with 2 spaces.")
    steps = [("Draft it", first), ("Polish it", second)]
    text, _ = build(steps=steps)
    assert "1. Draft it (`first`)" in text and "**When it applies:** In step 2." in text
    assert "in every step:\n\n- Never force push." in text
    skill("first", "- Use pnpm.")
    skill("second", "- Use npm.")
    with pytest.raises(compiler.ConflictError):
        build(steps=steps)


@pytest.mark.parametrize(
    "body", ["See [r].\n\n[r]: https://{}.example", "## Rules\n\n{} says [see](#rules)."]
)
def test_links_within_a_file_keep_their_own_targets(skill, body):
    for name in "ab":
        skill(name, f"Intro.\n\n{body.format(name)}")
    assert build()[1].layout.moved == ("b",)


def test_an_env_file_is_not_bundled(skillc, skill, write):
    skill("a", "Text.")
    write("src/a/.env", "TOKEN=1")
    write("src/a/.env.example", "TOKEN=")
    assert "may hold secrets" in skillc("build", "src", "-o", "out").err
    assert [path.name for path in Path("out/a").iterdir()] == [".env.example"]
    assert skillc("verify").code == 0


def test_a_packages_own_rules_stay_in_their_package(write):
    write("pkg/api/main.py", "")
    write("stored/CLAUDE.md", "- Wave.")
    compiler.build([write("pkg/api/AGENTS.md", "- Bow."), "stored/CLAUDE.md"], "out")
    text = Path("out/SKILL.md").read_text(encoding="utf-8")
    assert "Only in files matching `pkg/api/**`." in text and "stored/**" not in text


def test_a_file_that_was_moved_aside_keeps_its_imports_and_links(skillc, write):
    write("docs/style.md", "- Greet the reader.")
    write("src/CLAUDE.source.md", "@docs/style.md and [the style](docs/style.md)")
    text, result = build()
    assert "- Greet the reader." in text and "broken-link" not in codes(result)
    assert skillc("verify").code == 0
