"""Runs every case in cases/*.yaml. A case is data: adding one needs no Python."""

from pathlib import Path

import pytest
import yaml

import compiler
from compiler.parse.trial import read_text
from grammar.catalogue import load_catalogue
from grammar.catalogue.decisions import stances_of

CASES = Path(__file__).parent / "cases"


def cases(name):
    return [
        pytest.param(case, id=title)
        for title, case in yaml.safe_load((CASES / name).read_text("utf-8")).items()
    ]


def observed(directive):
    return directive.model_dump() | {
        "claims": [f"{claim.decision} = {s}" for claim in directive.claims for s in stances_of(claim)],
        "limits": [
            f"{'not ' * it.negated}{it.facet}: {', '.join(it.values)}" for it in directive.scope.limits
        ],
        "sure": all(claim.sure for claim in directive.claims) and not directive.scope.uncertain,
    }


@pytest.mark.parametrize("case", cases("reading.yaml"))
def test_reading(case):
    reading = read_text(case["text"], load_catalogue(), description=case.get("description", ""))
    assert reading.unread == case.get("unread", "")
    assert len(reading.directives) == len(case["directives"]), [d.text for d in reading.directives]
    for directive, wanted in zip(reading.directives, case["directives"], strict=True):
        got = observed(directive)
        assert directive.text == case["text"][directive.start : directive.end]
        for field, value in wanted.items():
            if field == "has":
                assert value in got["claims"]
            elif field == "lacks":
                assert not [claim for claim in got["claims"] if claim.startswith(value)]
            else:
                assert got[field] == value, field
    assert [example.text for example in reading.examples] == case.get("examples", [])


@pytest.mark.parametrize("case", cases("pairs.yaml"))
def test_what_is_proved_between_files(case, tmp_path):
    paths = []
    for number, text in enumerate(case["files"]):
        paths.append(tmp_path / f"rule{number}.mdc")
        paths[-1].write_text(text, "utf-8")
    found = compiler.check(paths, gate=None).interactions
    proved = {interaction.kind for interaction in found if interaction.basis == "solver"}
    assert sorted(proved) == case["proved"]
