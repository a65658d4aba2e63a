"""The labelled routing sets: one folder each, with catalog.json and queries.jsonl."""

import json
from pathlib import Path
from typing import Any

Query = dict[str, Any]


def set_folders(data: Path) -> list[Path]:
    return sorted(path.parent for path in data.glob("routing/*/queries.jsonl"))


def halves(folder: Path) -> dict[str, list[Query]]:
    """Weights and rules were tuned on the odd lines alone."""
    lines = (folder / "queries.jsonl").read_text("utf-8").splitlines()
    queries = [json.loads(line) for line in lines if line.strip()]
    return {"tuning": queries[::2], "held out": queries[1::2]}
