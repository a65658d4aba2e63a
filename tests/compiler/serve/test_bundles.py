import re
from pathlib import Path

from compiler.serve.bundles import PAGE_CHARACTERS


def test_every_link_in_a_loaded_text_can_be_read(serve, skill, write):
    links = (
        "[1](my%20notes.md) [2](inner/SKILL.md) [3](../other/table.csv) [4](../shared.md) [5](scripts/run.sh)"
    )
    skill("Big_Tool", links, under="one/skills")
    skill("Big_Tool", "[6](scripts/run.sh)", under="two/skills")
    skill("other", "Hello.", under="one/skills")
    own = ("my notes.md", "inner/SKILL.md", "../other/table.csv", "../shared.md", "scripts/run.sh")
    for number, name in enumerate(own, 1):
        write(f"one/skills/Big_Tool/{name}", f"file {number}\n")
    write("two/skills/Big_Tool/scripts/run.sh", "file 6\n")
    agent = serve("--library", "one", "--library", "two")
    text = agent.text("load", names=["one.Big_Tool", "two.Big_Tool"])
    found = {n: agent.text("read", path=path) for n, path in re.findall(r"\[(\d)\]\((.+?)\)", text)}
    assert found == {str(number): f"file {number}\n" for number in range(1, 7)}
    assert "one.Big_Tool" in agent.error("load", names=["Big_Tool"])


def test_reads_stay_inside_the_library(serve, skill, write, project):
    folder = skill("a", "Hello.")
    private = write("private/diary.md", "dear diary")
    write("src/between.txt", "dear diary")
    write("src/a/.env", "dear diary")
    write("AGENTS.md", "- Be kind.")
    (folder / "link.md").symlink_to(project / private)
    (folder / "door").symlink_to(project / "private")
    Path("src/b").mkdir()
    Path("src/b/SKILL.md").symlink_to(project / private)
    agent = serve("--library", "src", "--library", "AGENTS.md")
    agent.text("load", names=["a", "AGENTS"])
    for path in (
        *("a/link.md", "a/door", "a/door/diary.md", "b/SKILL.md", "a/.env", "a/x\0", ""),
        *("a/../../private/diary.md", "a/%2e%2e/%2e%2e/private/diary.md", "../private/diary.md"),
        *(str(project / private), "../src/between.txt", "AGENTS/private/diary.md"),
    ):
        assert "not a file of a skill" in agent.error("read", path=path), path
    assert "diary" not in agent.error("load", names=["b"]) + agent.text("search", query="dear diary")


def test_folders_images_binaries_and_long_files(serve, skill, write, project):
    folder = skill("a", "Hello.", under="elsewhere")
    Path("src").mkdir()
    Path("src/a").symlink_to(project / folder)
    write("src/a/assets/dot.png", b"\x89PNG\0")
    write("src/a/font.bin", b"\0\1")
    write("src/a/long.txt", "x" * PAGE_CHARACTERS + "end")
    agent = serve("--library", "src")
    assert agent.text("read", path="a").split() == ["SKILL.md", "assets/", "font.bin", "long.txt"]
    assert agent.use("read", path="a/assets/dot.png").content[0].mime_type == "image/png"
    assert "binary" in agent.error("read", path="a/font.bin")
    assert "no such file" in agent.error("read", path="a/none.txt")
    assert agent.text("read", path="a/long.txt").endswith(f"offset {PAGE_CHARACTERS}]")
    assert agent.text("read", path="a/long.txt", offset=PAGE_CHARACTERS) == "end"
