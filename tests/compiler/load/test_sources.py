import os
from pathlib import Path

import pytest

from compiler.errors import SkillcError
from compiler.load.discover import find_loaded
from compiler.load.sources import load_sources


def only(path):
    (source,) = load_sources([path]).sources
    return source


@pytest.mark.parametrize(
    ("path", "head", "mode", "globs"),
    [
        ("a.mdc", "globs: *.ts, src/**/*.{ts,tsx}", "paths", ("*.ts", "src/**/*.{ts,tsx}")),
        ("a.mdc", "globs: [**/*.ts, **/*.js]", "paths", ("**/*.ts", "**/*.js")),
        ("a.mdc", 'globs: "*.ts", "*.js"', "paths", ("*.ts", "*.js")),
        ("a.mdc", "globs:\n\t- **/*.ts\n\t- docs/", "paths", ("**/*.ts", "docs/**")),
        ("a.mdc", "globs: “**/*.go”", "paths", ("**/*.go",)),
        ("a.mdc", "globs: *.ts\nalwaysApply: true", "always", ()),
        ("a.mdc", "globs: **/*", "always", ()),
        ("a.mdc", "description: For charts\nglobs:", "description", ()),
        ("a.mdc", "alwaysApply: false", "manual", ()),
        ("a.instructions.md", "applyTo: '**/*.{cs,fs}, docs/**'", "paths", ("**/*.{cs,fs}", "docs/**")),
        ("a.instructions.md", "applyTo: '**'", "always", ()),
        ("a.instructions.md", "description: For charts", "description", ()),
        (".github/copilot-instructions.md", "x: y", "always", ()),
        (".claude/rules/a.md", "description: For charts", "always", ()),
        (".claude/rules/a.md", "paths:\n  - src/**", "paths", ("src/**",)),
        ("a/SKILL.md", "description: x\npaths: src/**", "description", ("src/**",)),
        ("a/SKILL.md", "description: x\ndisable-model-invocation: yes", "manual", ()),
    ],
)
def test_each_format_has_its_own_activation(write, path, head, mode, globs):
    write(path, f"---\n{head}\n---\nBe kind.\n")
    activation = only(".").activation
    assert (activation.mode, activation.globs) == (mode, globs)


@pytest.mark.parametrize(
    ("head", "description"),
    [
        ("description: Use when: editing PDFs", "Use when: editing PDFs"),
        ("description: before --- after", "before --- after"),
        ("description: >\n  two\n  lines", "two lines"),
        ("description:\n  Use when: editing", "Use when: editing"),
        ('description: "Quoted" and more', '"Quoted" and more'),
        ("description: 'It's quoted'", "It's quoted"),
        ("description: “Smart quotes”", "Smart quotes"),
        ("description: 1.10", "1.10"),
        ("description: Fixes PDFs.\nwhen_to_use: When one is broken.", "Fixes PDFs. When one is broken."),
        ("name: a", "First paragraph."),
    ],
)
def test_a_description_is_read_as_meant(write, head, description):
    write("a/SKILL.md", f"---\n{head}\n---\n# Title\n\nFirst paragraph.\n")
    assert only("a").description == description


def test_a_bom_crlf_and_lower_case_name_change_nothing(write):
    text = "---\ndescription: Café\n---\n- Use tabs.\n"
    write("a/SKILL.md", text)
    write("with space/skill.md", b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    clean, saved = only("a"), only("with space")
    assert (saved.main.text, saved.digest, saved.description) == (clean.main.text, clean.digest, "Café")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("---\nname: a\nBe kind.\n", "never closed"),
        ("---\nname: [a\ndescription: b\n---\n", "SKILL.md:2: cannot read the frontmatter: `name` opens"),
        ("---\njust words\n---\n", "SKILL.md:2: cannot read the frontmatter: this line has no key"),
        ("---\na: " + "[" * 50 + "]" * 50 + "\n---\n", "nested more than 20 deep"),
        ("---\na: &a [x]\nb: [" + "*a, " * 30 + "]\n---\n", "more than 20 YAML aliases"),
        ("---\npaths: " + "x{a,b}" * 30 + "\n---\n", "expand to more than 1,000"),
        (b"\x89PNG\r\n\x1a\n\0", "not UTF-8"),
        (b"text\0more", "binary"),
        (b"one\ncaf\xe9\n", "SKILL.md:2: not UTF-8"),
        ("x" * 30_000, "longer than 20,000 characters"),
        ("x\n" * 3 * 2**20, "past the limit of 4 MiB"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_input_names_the_file_and_the_cause(write, content, cause):
    write("a/SKILL.md", content)
    with pytest.raises(SkillcError, match=r"a.SKILL\.md") as raised:
        load_sources(["a"])
    assert cause in str(raised.value)


def test_every_unreadable_file_is_named(write):
    write("a.mdc", b"\xff")
    write("b.mdc", b"\xff")
    with pytest.raises(SkillcError, match=r"(?s)a\.mdc.*b\.mdc"):
        load_sources(["."])


def test_a_linked_file_is_one_source(write):
    write("AGENTS.md", "Be kind.")
    Path("CLAUDE.md").symlink_to("AGENTS.md")
    assert [source.name for source in load_sources(["CLAUDE.md", "."]).sources] == ["AGENTS"]


def test_names_that_collide_are_qualified_whatever_the_order(skill):
    first, second = (
        skill("review", "One.", under="ours/skills"),
        skill("review", "Two.", under="theirs/skills"),
    )
    loaded = load_sources([first, second])
    assert loaded == load_sources([second, first])
    assert [source.name for source in loaded.sources] == ["ours/review", "theirs/review"]
    assert [notice.code for notice in loaded.notices] == ["name-collision"]


def test_a_nested_rule_file_governs_its_folder(write):
    paths = [write("AGENTS.md", "Be kind."), write("web/AGENTS.md", "Be quick.")]
    for given in (["."], paths):
        globs = {source.path: source.activation.globs for source in load_sources(given).sources}
        assert globs == {"AGENTS.md": (), str(Path("web/AGENTS.md")): ("web/**",)}


def test_imports_are_read_once_and_only_inside_the_project(write, project):
    write("CLAUDE.md", "@docs/a.md and `@docs/code.md` and @../outside.md")
    write("docs/a.md", "@b.md")
    write("docs/b.md", "@a.md")
    write("docs/code.md", "Not imported.")
    write(project.parent / "outside.md", "Private.")
    loaded = load_sources(["CLAUDE.md"])
    assert [document.name for document in loaded.sources[0].documents] == [
        "CLAUDE.md",
        "docs/a.md",
        "docs/b.md",
    ]
    assert [notice.code for notice in loaded.notices] == ["unread-import"]


def test_links_cannot_pull_outside_files_in_or_loop(skill, write):
    folder = skill("a", "Be kind.")
    write("private/key.txt", "secret")
    write("src/a/notes/one.md", "A note.")
    (folder / "key.txt").symlink_to("../../private/key.txt")
    (folder / "all").symlink_to("../../private")
    (folder / "notes" / "loop").symlink_to("..")
    Path("src/again").symlink_to(".")
    loaded = load_sources(["src"])
    assert [file.name for file in loaded.sources[0].files] == ["notes/one.md"]
    assert [notice.code for notice in loaded.notices] == ["outside-link"] * 2


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_rather_than_waited_on(skill):
    os.mkfifo(skill("a", "Be kind.") / "pipe")
    with pytest.raises(SkillcError, match="not a regular file"):
        load_sources(["src"])


def test_only_places_where_agents_look_count_as_loaded(write, skill):
    loaded = [
        "AGENTS.md",
        ".cursor/rules/a.mdc",
        ".github/instructions/b.instructions.md",
        ".claude/rules/c.md",
    ]
    for path in [*loaded, "kept/a.mdc", "kept/AGENTS.source.md", "node_modules/x/AGENTS.md"]:
        write(path, "Be kind.")
    skill("d", "Be kind.", under=".agents/skills")
    skill("e", "Be kind.", under="kept")
    assert set(find_loaded(Path())) == set(map(Path, [*loaded, ".agents/skills/d/SKILL.md"]))
