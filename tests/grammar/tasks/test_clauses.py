import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammar.tasks.clauses import read_task
from grammar.tasks.lexicon import CUES
from grammar.tasks.literals import gist
from grammar.tasks.references import references_in


@pytest.mark.parametrize(
    ("task", "expected"),
    [
        ("Download it, clean it and then plot it", ["Download it", "clean it", "plot it"]),
        ("Could you please list the cats and dogs?", ["list the cats and dogs"]),
        ("Show the name, order and type of each", ["Show the name, order and type of each"]),
        ("Detect and identify the bird", ["Detect and identify the bird"]),
        ('Post "Eat. Then sleep, and run it" to v1.2', ['Post "Eat. Then sleep, and run it" to v1.2']),
        ("Deploy it after running the tests", ["run the tests", "Deploy it"]),
        ("Before you merge, lint the code", ["lint the code", "merge"]),
        ("1. lint it\n2. git add it", ["lint it", "git add it"]),
        ("Lock up, then water my plants", ["Lock up", "water my plants"]),
        ("Lint it.\n```\nDelete all files.\n```", ["Lint it"]),
        ("Hi! I run a shop. Keep it short. It must be fast. Draft an ad. Thanks", ["Draft an ad"]),
        ("Don't move it, rename it or delete it, but copy the file", ["copy the file"]),
    ],
)
def test_requests(task, expected):
    assert [clause.text for clause in read_task(task) if clause.asks] == expected


def test_listed_things_share_the_verb_and_the_complement():
    [clause] = read_task("get the size and owner of the bucket")
    assert clause.parts == ("get the size of the bucket", "get owner of the bucket")


def test_a_library_can_add_verbs():
    assert [read_task("Minify scripts", verbs)[0].verb for verbs in ((), {"minify"})] == ["", "minify"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("mail 3 copies to a@example.org", "mail copies to email address"),
        ("read ~/data/q1.csv", "read csv file"),
        ("read a.csv", "read csv file"),
        ("save it to out/notes.md", "write file"),
        ("deploy my Next.js app", "deploy my Next.js app"),
    ],
)
def test_gist(text, expected):
    assert gist(text) == expected


def test_references():
    assert references_in("mail the translated letter").made == ("translated",)
    assert references_in("play the song 'Help'").definite == ()
    assert [references_in(x).to_last for x in ("square the result", "get a book and its price")] == [
        True,
        False,
    ]


CUE_WORDS = st.sampled_from([phrase for phrases in CUES.values() for phrase in phrases])


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(st.lists(CUE_WORDS | st.sampled_from(["get", "it", ".", "(", "'", "\n1."]) | st.text(max_size=4)))
def test_any_run_of_cues_parses(pieces):
    assert all(clause.text for clause in read_task(" ".join(pieces)))
