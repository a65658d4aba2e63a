"""The typed intermediate representation: frozen pydantic models."""

SCHEMA_VERSION = 1
