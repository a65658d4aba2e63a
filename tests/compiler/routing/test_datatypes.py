import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compiler.routing.datatypes import fit, read_type


def fit_of(produced, wanted):
    return fit(read_type(produced, produced), read_type(wanted, wanted))


def of(kind, **more):
    return {"type": kind, **more}


def file(media):
    return of("string", contentMediaType=media)


@pytest.mark.parametrize(
    ("produced", "wanted", "expected"),
    [
        (of("integer"), of("number"), "proved"),
        (of("number"), of("integer"), "unknown"),
        (of("number"), of("string"), "clash"),
        ({}, of("string"), "unknown"),
        (of(["string", "null"]), of("string"), "unknown"),
        (file("image/png"), file("image/*"), "proved"),
        (file("image/*"), file("image/png"), "unknown"),
        (file("application/ld+json"), file("application/json"), "proved"),
        (file("application/pdf"), file("text/csv"), "clash"),
        (of("string", format="date"), of("string", format="email"), "clash"),
        (of("string"), of("string", pattern="^a"), "unknown"),
        ({"enum": ["a"]}, {"enum": ["a", "b"]}, "proved"),
        ({"enum": ["a"]}, {"const": "b"}, "clash"),
        (of("array", items=of("integer")), of("array", items=of("string")), "clash"),
        ({"$ref": "#/$defs/n", "$defs": {"n": of("integer")}}, of("number"), "proved"),
        ({"$ref": "#"}, of("number"), "unknown"),
    ],
)
def test_fit(produced, wanted, expected):
    assert fit_of(produced, wanted) == expected


SCALARS = [None, True, False, -1, 0, 1, 2, 1.5, "", "a", "b"]
VALUES = [*SCALARS, {}, *([x] for x in SCALARS), *({key: x} for key in "ab" for x in SCALARS)]
KINDS = st.sampled_from(["string", "integer", "number", "boolean", "null", "array", "object"])


def schemas(inner):
    return st.fixed_dictionaries(
        {},
        optional={
            "type": KINDS | st.lists(KINDS, min_size=1, max_size=2, unique=True),
            "enum": st.lists(st.sampled_from(SCALARS), min_size=1, max_size=2),
            "minimum": st.integers(0, 2),
            "maxLength": st.just(0),
            "items": inner,
            "properties": st.dictionaries(st.sampled_from("ab"), inner),
            "required": st.just(["a"]),
            "additionalProperties": st.just(False),
        },
    )


PLAIN = st.builds(of, KINDS)
SCHEMAS = st.one_of(
    PLAIN,
    st.builds(lambda kind, rest: {**rest, "type": kind}, KINDS, schemas(PLAIN)),
    schemas(PLAIN),
    st.dictionaries(st.sampled_from(["anyOf", "oneOf"]), st.lists(PLAIN, min_size=1, max_size=2), min_size=1),
)


@settings(max_examples=600, derandomize=True, database=None, deadline=None)
@given(SCHEMAS, SCHEMAS)
def test_proofs_and_clashes_agree_with_a_validator(produced, wanted):
    gives, takes = (jsonschema.Draft202012Validator(schema).is_valid for schema in (produced, wanted))
    found = fit_of(produced, wanted)
    if found == "proved":
        assert all(takes(value) for value in VALUES if gives(value))
    elif found == "clash":
        assert not any(takes(value) for value in VALUES if value is not None and gives(value))
