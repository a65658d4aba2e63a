import pytest

from compiler.serve.arguments import faults_in

DRAFT_7 = "http://json-schema.org/draft-07/schema#"


@pytest.mark.parametrize(
    ("schema", "value", "faults"),
    [
        ({"type": "integer"}, "7", 1),
        ({"$ref": "#/$defs/colour"}, "blue", 1),
        ({"pattern": r"^\p{L}+$"}, "Åsa", 0),
        ({"pattern": r"^\p{L}+$"}, "R2", 1),
        ({"pattern": "^(a+)+$"}, "a" * 80 + "!", 1),
        ({"pattern": "^(?!x)"}, "left to the server", 0),
        ({"type": "no such type"}, "left to the server", 0),
    ],
)
def test_values(schema, value, faults):
    whole = {"properties": {"x": schema}, "$defs": {"colour": {"enum": ["red"]}}}
    assert len(faults_in({"x": value}, whole)) == faults


def test_the_schemas_own_dialect_is_used():
    schema = {"$schema": DRAFT_7, "properties": {"pair": {"items": [{"type": "string"}]}}}
    assert faults_in({"pair": [1]}, schema) == ["pair[0]: 1 is not of type 'string'"]


def test_a_reference_is_never_fetched(tmp_path):
    (tmp_path / "never.json").write_text("false")
    assert faults_in({}, {"$ref": (tmp_path / "never.json").as_uri()}) == []
