"""The JSON Schemas in specs/, made from the models. `python -m compiler.export.schemas specs` writes them."""

import json
import sys
from pathlib import Path

from pydantic import BaseModel

from compiler.config.read import Settings
from compiler.export.audit import Audit
from compiler.ir.lock import LOCK_VERSION, Lock
from compiler.ir.report import Report

_MODELS: dict[str, type[BaseModel]] = {"audit": Audit, "config": Settings, "lock": Lock, "report": Report}


def schemas() -> dict[str, str]:
    made = {name: model.model_json_schema() for name, model in _MODELS.items()}
    # The file has a seal that the model lacks, and a config may give one chain of names in place of a list.
    made["lock"]["properties"] |= {"version": {"const": LOCK_VERSION}, "seal": {"type": "string"}}
    made["lock"]["required"] += ["version", "seal"]
    config = made["config"]
    for holder, key in (
        (config["properties"], "prefer"),
        (config["properties"]["prefer_for"], "additionalProperties"),
        (config["$defs"]["TargetSettings"]["properties"], "prefer"),
    ):
        holder[key] = {"anyOf": [holder[key]["items"], holder[key]]}
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {
        f"{name}.schema.json": json.dumps(dialect | schema | {"title": f"skillc {name}"}, indent=1) + "\n"
        for name, schema in made.items()
    }


if __name__ == "__main__":
    for file, text in schemas().items():
        Path(sys.argv[1], file).write_text(text, "utf-8", newline="\n")
