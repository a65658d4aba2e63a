"""Lay out further model-labelled pools from the corpus, in the form that score.py reads.

    python benchmarks/more_pools.py DATA OUT

OUT/tuning holds pools whose misses were read. OUT/blind holds pools that were only scored: once these
are studied, they belong with the others. Labels are stored as line numbers, with no third-party text.
Each pool was labelled by one model that had not seen skillc's findings.
"""

import json
import shutil
import sys
from pathlib import Path


def write_rows(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")


def lay_out(pool, corpus, folder):
    names = list(pool["files"])
    for name, origin in pool["files"].items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(corpus / origin, folder / name)

    def place(file, line):
        return {"path": names[file], "line": line}

    labels = ({"label": x[0], "sure": x[1], "a": place(*x[2:4]), "b": place(*x[4:])} for x in pool["labels"])
    write_rows(folder / "gold.jsonl", labels)
    if pool["directives"]:
        write_rows(folder / "directives.jsonl", (place(*each) for each in pool["directives"]))


if __name__ == "__main__":
    data, out = map(Path, sys.argv[1:])
    for labels in Path(__file__).with_suffix("").glob("*.jsonl"):
        for pool in map(json.loads, labels.read_text("utf-8").splitlines()):
            lay_out(pool, data / "corpus", out / labels.stem / pool["pool"])
