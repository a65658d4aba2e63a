"""The decision catalogue: every YAML file in this folder, and a project's own entries."""

import json
from collections.abc import Mapping, Sequence
from fnmatch import fnmatch
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from pydantic import ValidationError

from grammar.catalogue.decisions import Catalogue, Decision, Trigger
from grammar.catalogue.entries import Entry, joined
from grammar.facets import LANGUAGE_GLOBS
from grammar.lexicon import load_yaml
from grammar.phrases import PhraseIndex, PhraseReader
from grammar.units import base_unit
from solver.terms import Claim, Facts

__all__ = ["Catalogue", "build_catalogue", "load_catalogue", "shipped_files"]


@cache
def shipped_files(pattern: str = "*") -> dict[str, dict[str, Any]]:
    """The content of each data file, `core.yaml` first: the others may use its sets of words."""
    paths = (path for path in files(__name__).iterdir() if path.name.endswith(".yaml"))
    ordered = sorted(paths, key=lambda path: (path.name != "core.yaml", path.name))
    wanted = (path for path in ordered if path.name == "core.yaml" or fnmatch(path.name, pattern))
    return {path.name: load_yaml(path.read_text("utf-8")) for path in wanted}


def load_catalogue(extra: Sequence[Mapping[str, Any]] = ()) -> Catalogue:
    """An entry in `extra` with the id of a shipped one replaces it. A bad one raises ValueError."""
    return _load(json.dumps([dict(entry) for entry in extra], default=str))


@lru_cache(maxsize=8)
def _load(extra: str) -> Catalogue:
    return build_catalogue([*shipped_files().values(), {"decisions": json.loads(extra)}])


def build_catalogue(contents: Sequence[Mapping[str, Any]]) -> Catalogue:
    shared = contents[0].get("words", {})
    compiled: dict[str, tuple[Decision, PhraseReader]] = {}
    for content in contents:
        reader = PhraseReader({**shared, **content.get("words", {})})
        for raw in content["decisions"]:
            try:
                decision = Decision(_entry(raw), reader)
            except ValueError as error:
                raise _named(raw.get("id", "with no id"), error) from None
            compiled[decision.entry.id] = decision, reader
    decisions = {key: decision for key, (decision, _) in compiled.items()}
    facts = {key: fact for decision in decisions.values() for key, fact in decision.facts().items()}
    catalogue = Catalogue(decisions, PhraseIndex(), {}, {}, Facts(languages=LANGUAGE_GLOBS, decisions=facts))
    for key, (decision, reader) in compiled.items():
        try:
            _register(catalogue, decision, reader)
        except ValueError as error:
            raise _named(key, error) from None
    return catalogue


def _named(key: str, error: ValueError) -> ValueError:
    return ValueError(f"catalogue entry {key}: {error}")


def _entry(raw: Mapping[str, Any]) -> Entry:
    try:
        entry = Entry.model_validate(raw)
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc'][:2]))} {first['msg']}".strip()) from None
    if unknown := set(entry.languages) - LANGUAGE_GLOBS.keys():
        raise ValueError(f"{min(unknown)} is not one of the languages {', '.join(LANGUAGE_GLOBS)}")
    return entry


def _register(catalogue: Catalogue, decision: Decision, reader: PhraseReader) -> None:
    entry = decision.entry
    for name, value in entry.values.items():
        catalogue.index.add(reader.read(joined(value.say)), Trigger(decision, name, "say"))
        catalogue.index.add(reader.read(joined(value.if_banned)), Trigger(decision, name, "if_banned"))
        catalogue.index.add(reader.read(joined(value.weak)), Trigger(decision, name, "weak"))
        catalogue.index.add(reader.read(joined(value.implied_by)), Trigger(decision, name, "implied_by"))
    for unit in entry.bound.unit.split("|") if entry.bound else ():
        catalogue.bounds.setdefault(base_unit(unit.strip()), []).append(decision)
    for stance, targets in entry.implies.items():
        subject, _, own = stance.rpartition(": ")
        key = f"{entry.id}/{subject}" if subject else entry.id
        decision.claim(key, own)
        catalogue.implications[key, own] = [_implied(catalogue, target) for target in targets]


def _implied(catalogue: Catalogue, target: str) -> Claim:
    key, _, stance = (part.strip() for part in target.partition("="))
    if key not in catalogue.facts.decisions:
        raise ValueError(f"it implies {key}, which is not in the catalogue")
    claim = catalogue.decisions[key.partition("/")[0]].claim(key, stance)
    return claim.model_copy(update={"implied": True})
