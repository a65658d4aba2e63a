"""The labelled routing sets: one folder each, with catalog.json and queries.jsonl."""

import json
from pathlib import Path
from typing import Any

from compiler import Library
from compiler.routing.index import Index

Query = dict[str, Any]


def set_folders(data: Path) -> list[Path]:
    return sorted(path.parent for path in data.glob("routing/*/queries.jsonl"))


def open_index(folder: Path, with_model: bool = True) -> Index:
    index = Library.open([folder / "catalog.json"]).index
    if not with_model:
        index.encoder = index.neighbours = None
    return index


def halves(folder: Path) -> dict[str, list[Query]]:
    """Rules, features and thresholds were tuned on the odd lines."""
    lines = (folder / "queries.jsonl").read_text("utf-8").splitlines()
    queries = [json.loads(line) for line in lines if line.strip()]
    return {"tuning": queries[::2], "held out": queries[1::2]}
