from collections import Counter

import pytest

from compiler.parse.trial import failed_examples, read_example
from grammar.catalogue import load_catalogue, shipped_files

ENTRY = {"id": "team.queue", "title": "Job queue", "choice": {"alpha": "alphaq", "beta": "betaq"}}


@pytest.mark.parametrize("name", shipped_files())
def test_every_entry_reads_its_own_examples(name):
    catalogue = load_catalogue()
    entries = [catalogue.decisions[raw["id"]].entry for raw in shipped_files()[name]["decisions"]]
    assert [entry.id for entry in entries if not entry.examples.keys() - {"none"}] == []
    assert [failure for entry in entries for failure in failed_examples(entry, catalogue)] == []


def test_ids_are_unique():
    ids = Counter(raw["id"] for content in shipped_files().values() for raw in content["decisions"])
    assert [key for key, count in ids.items() if count > 1] == []


def test_a_project_can_add_an_entry():
    catalogue = load_catalogue([ENTRY])
    [directive] = read_example("Use AlphaQ, not BetaQ.", catalogue)
    [claim] = [claim for claim in directive.claims if claim.decision == "team.queue"]
    assert (claim.allowed, claim.banned) == (("alpha",), ("beta",))
    assert catalogue.facts.about("team.queue").title == "Job queue"


@pytest.mark.parametrize(
    "change",
    [
        {"choice": {}},
        {"choice": {"alpha": "(never closed"}},
        {"choice": {"alpha": "$missing"}},
        {"choice": {"alpha": "maybe?"}},
        {"colour": "red"},
        {"languages": ["Klingon"]},
        {"implies": {"alpha": ["no.such = thing"]}},
        {"implies": {"gamma": ["git.commit = required"]}},
    ],
)
def test_a_bad_entry_is_named(change):
    with pytest.raises(ValueError, match=r"team\.queue"):
        load_catalogue([ENTRY | change])
