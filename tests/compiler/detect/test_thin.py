from pathlib import Path

import compiler

FLASK = [
    "Use Flask.",
    "Use Flask-Caching for caching.",
    "Use Flask-Mail for mail.",
    "Use Flask-Login for sessions.",
]
FASTAPI = ["Use FastAPI.", "Use fastapi-cache for caching.", "Use fastapi-limiter for quotas."]


def rivals(skill):
    return [skill(name, "\n".join(f"- {x}" for x in rules)) for name, rules in (("a", FLASK), ("b", FASTAPI))]


def test_many_mentions_of_rival_tools_are_not_listed_pair_by_pair(skill):
    report = compiler.check(rivals(skill), gate=None)
    words = {directive.id: directive.text for directive in report.directives}
    pairs = [{words[each] for each in found.directives} for found in report.interactions if found.is_conflict]
    assert report.fails and {FLASK[0], FASTAPI[0]} in pairs and len(pairs) <= 4


def test_one_answer_still_reaches_every_line_of_the_losing_side(skillc, skill):
    skillc("resolve", *rivals(skill), "--pick", "b")
    assert skillc("build", "src", "-o", "out").code == 0
    mentions = [x for x in Path("out/SKILL.md").read_text(encoding="utf-8").splitlines() if "Flask" in x]
    assert mentions and all("Overridden" in line for line in mentions)
