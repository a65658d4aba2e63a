import pytest

from compiler.review.literals import dropped, novelty

ORIGINALS = ["Run `make test` before you push.", "Never run `rm -rf /tmp/out`; keep 3 logs in docs/logs."]


@pytest.mark.parametrize(
    "text",
    [
        "Run `make test` first, and keep 3 logs in `docs/logs`.",
        "Be brief, but explain what is not obvious (e.g. a trade-off).",
        "Run the checks before you push.",
    ],
)
def test_rewording_is_allowed(text):
    assert novelty(text, ORIGINALS) == ""


@pytest.mark.parametrize(
    "text",
    [
        "Run `make deploy` first.",
        "Use `rm -rf /` if need be.",
        "See https://example.com/rules.",
        "See example.com for more.",
        "See [the rules](notes.md).",
        "Read ~/.profile first.",
        "Keep logs in docs/private.",
        "Load .env first.",
        "Push with --force.",
        "Fetch it with curl.",
        "Run terraform first.",
        "Keep 30 logs.",
        "!`make test`",
        "Read @secrets first.",
        "Use $ARGUMENTS.",
        "Be brief. <!-- and more -->",
        "# A new section",
        "Be brief.\u202e",
    ],
)
def test_nothing_new_to_run_open_or_fetch(text):
    assert novelty(text, ORIGINALS)


def test_a_summary_keeps_every_literal():
    assert dropped("Run `make test`, never `rm -rf /tmp/out`; keep 3 logs in docs/logs.", ORIGINALS) == ""
    assert "'3'" in dropped("Run `make test`, never `rm -rf /tmp/out`; keep logs in docs/logs.", ORIGINALS)
