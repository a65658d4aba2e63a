from pathlib import Path

import pytest

PICK = """
    [[decisions]]
    action = "pick"
    rules = [{source = "a", quote = "Use npm."}, {source = "b", quote = "Use pnpm.", wins = true}]
"""


@pytest.fixture
def rivals(skill):
    skill("a", "- Use npm.\n- Keep the changelog tidy.")
    skill("b", "- Use pnpm.")
    skill("c", "- Be kind.")


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_an_open_conflict_is_flagged_and_nothing_is_written(serve, rivals):
    before = files()
    flagged, _, rest = serve("--library", "src").text("load", names=["a", "b"]).partition("\n## a\n")
    assert "## Open conflicts" in flagged
    assert "`a` (SKILL.md:6): Use npm." in flagged
    assert "`b` (SKILL.md:6): Use pnpm." in flagged
    assert "- Use npm." in rest
    assert "- Use pnpm." in rest
    assert files() == before


@pytest.mark.parametrize(("flags", "config"), [(["--prefer", "c,b"], ""), ([], 'prefer = ["b"]'), ([], PICK)])
def test_priorities_and_decisions_settle_it(serve, rivals, write, flags, config):
    agent = serve("--library", "src", *flags)
    write("skillc.toml", config)
    text = agent.text("load", names=["a", "b"])
    assert "Use pnpm." in text
    assert "Keep the changelog tidy." in text
    assert "Use npm." not in text
    assert "Open conflicts" not in text


def test_a_reference_is_read_as_the_latest_load_settled_it(serve, skill, write):
    skill("a", "See [the set-up](docs/setup.md).")
    write("src/a/docs/setup.md", "- Use npm.\n- Keep the changelog tidy.\n")
    skill("b", "- Use pnpm.")
    write("skillc.toml", PICK)
    agent = serve("--library", "src")
    assert "(a/docs/setup.md)" in agent.text("load", names=["a", "b"])
    assert "Overridden" in agent.text("read", path="a/docs/setup.md")
    agent.text("load", names=["a"])
    assert "Overridden" not in agent.text("read", path="a/docs/setup.md")


def test_a_broken_config_is_flagged_not_refused(serve, rivals, write):
    agent = serve("--library", "src")
    write("skillc.toml", "prefer = [")
    text = agent.text("load", names=["a", "b"])
    assert all(
        words in text for words in ("not checked for conflicts", "skillc.toml", "Use npm.", "Use pnpm.")
    )


def test_long_and_restricted_skills_stay_whole(serve, skill):
    skill("long", "\n\n".join(f"Paragraph {number} of the story." for number in range(700)))
    skill("live", "Status: !`git status`", head="disallowed-tools: Bash\nuser-invocable: false\n")
    skill("deploy", "Ship it.", "Deploy to production.", head="disable-model-invocation: true\n")
    agent = serve("--library", "src")
    text = agent.text("load", names=["long", "live", "deploy"])
    for words in (
        "Paragraph 699",
        "has not been run",
        "do not use `Bash`",
        "Only when the user asks for `deploy`",
    ):
        assert words in text
    assert "deploy" not in agent.found("deploy to production")
    assert agent.json("plan", task="deploy to production")["steps"][0]["skill"] != "deploy"


def test_a_plans_steps_become_phases(serve, skill):
    skill("haiku", "- Keep to three lines.", "Write a haiku poem.")
    skill("translate", "- Keep the metre.", "Translate a text into French.")
    skill("limerick", "- Keep to five lines.", "Write a limerick poem about anything.")
    agent = serve("--library", "src")
    assert "limerick" in str(agent.json("plan", task="Write a haiku poem and translate it into French"))
    plan = agent.json("plan", steps=["write a haiku", "translate the text into French"])
    text = agent.text("load", plan=plan["plan"])
    assert "1. write a haiku (`haiku`)\n2. translate the text into French (`translate`)" in text


def test_the_library_follows_its_files(serve, skill, write, eventually):
    skill("haiku", "- Keep to three lines.", "Write a haiku poem.")
    agent = serve("--library", "src")
    assert agent.found("haiku") == ["haiku"]
    skill("piano", "- Start from A.", "Tune a piano.")
    assert "Start from A." in agent.text("load", names=["piano"])
    assert agent.found("tune a piano")[0] == "piano"
    write("src/broken/SKILL.md", b"\xff\xfe")
    assert "broken/SKILL.md" in agent.error("load", names=["broken"])
    assert "broken/SKILL.md" in agent.json("search", query="haiku")["notes"][0]
