"""Checks arguments against a tool's schema, which is not trusted."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators
from jsonschema.exceptions import best_match
from pydantic_core import SchemaError, SchemaValidator, core_schema
from referencing import Registry

from compiler.terminal import one_line

_FAULTS_SHOWN = 8


def faults_in(arguments: Mapping[str, Any], schema: Mapping[str, Any]) -> list[str]:
    """Where the schema itself is broken, checking stops and the rest is left to the server."""
    faults = []
    try:
        dialect = validators.validator_for(schema, default=Draft202012Validator)
        # With a registry of its own, jsonschema fetches no `$ref` from the network or the disk.
        validator = _guarded(dialect)(
            {k: v for k, v in schema.items() if k != "$schema"}, registry=Registry()
        )
        for error in islice(validator.iter_errors(arguments), _FAULTS_SHOWN):
            cause = best_match([error])
            place = cause.json_path.removeprefix("$").removeprefix(".")
            message = cause.message.replace(repr(cause.instance), one_line(repr(cause.instance), 60))
            faults.append(one_line(f"{place}: {message}" if place else message, 400))
    except Exception:
        return faults
    return faults


@cache
def _guarded(dialect: Any) -> Any:
    return validators.extend(dialect, {"pattern": _pattern})  # type: ignore[no-untyped-call]


def _pattern(
    _validator: object, pattern: str, instance: object, _schema: object
) -> Iterator[ValidationError]:
    matcher = _matcher(pattern)
    if matcher and isinstance(instance, str) and not matcher.isinstance_python(instance):
        yield ValidationError(f"{instance!r} does not match {pattern!r}")


@lru_cache(maxsize=256)
def _matcher(pattern: str) -> SchemaValidator | None:
    """Linear in time, since one backtracking match would stall every server. It has no look-around."""
    try:
        return SchemaValidator(core_schema.str_schema(pattern=pattern))
    except SchemaError:
        return None
