from hypothesis import given, settings
from hypothesis import strategies as st

from compiler.parse.trial import read_text
from grammar.catalogue import load_catalogue
from grammar.lexicon import CUES

MARKUP = [
    "\n",
    "\n\n",
    "\n- ",
    "\n  - ",
    "\n1. ",
    "\n## ",
    "\n```",
    "\n> ",
    "\n|a|b|\n|-|-|\n|",
    "|",
    "\r",
    "\0",
]
MARKS = [*"`*_()[],.:;\"'-~", "**", " (", ") ", "<x>", "é", "²", "İ", "語"]
WORDS = [
    "use",
    "commit",
    "pnpm",
    "ask",
    "user",
    "only",
    "to",
    "for",
    "over",
    "and",
    "or",
    "lines",
    "80",
    "3-5",
    "max",
    "between",
    "than",
    "test",
    "first",
    "save",
    "docs/",
]
PIECES = (
    MARKUP + MARKS + [f" {word} " for word in WORDS] * 2 + [f" {p} " for ps in CUES.values() for p in ps[:4]]
)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text(max_size=60))
def test_any_text_is_read_into_exact_spans(text):
    reading = read_text(text, load_catalogue())
    assert "".join(text[block.start : block.end] for block in reading.blocks) == text
    assert len({directive.id for directive in reading.directives}) == len(reading.directives)
    reached = 0
    for directive in reading.directives:
        assert reached <= directive.start < directive.end
        assert directive.text == text[directive.start : directive.end]
        assert directive.line == text.count("\n", 0, directive.start) + 1
        reached = directive.end


def test_inserting_a_line_changes_no_other_id():
    before = read_text("## A\n\n- Use pnpm.\n- Use pnpm.\n", load_catalogue()).directives
    after = read_text("## A\n\n- Be kind.\n- Use pnpm.\n- Use pnpm.\n", load_catalogue()).directives
    assert [directive.id for directive in before] == [directive.id for directive in after[1:]]
