from pathlib import Path

from skills_ref import validate

from compiler.cli import main


def test_the_installed_skill_is_valid(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["install-skill", "claude"]) == 0
    assert validate(Path(".claude/skills/skillc-review")) == []
    assert main(["install-skill", "claude"]) == 0


def test_an_edited_copy_is_replaced_only_on_request(tmp_path):
    command = ["install-skill", "--into", str(tmp_path)]
    main(command)
    copy = tmp_path / "skillc-review/SKILL.md"
    copy.write_text("mine")
    assert main(command) == 2
    assert copy.read_text() == "mine"
    assert main([*command, "--force"]) == 0
    assert "--ask" in copy.read_text()
