"""Detection with no LLM: each gate variant, the solver alone, and a run without scope inference.

    python benchmarks/detection.py DATA [--pools FOLDER]

DATA holds pools/ and pairs/dev.jsonl. --pools scores another folder of labelled pools instead.
"""

import argparse
import os
import tempfile
from collections import Counter
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from unittest.mock import patch

from score import read_rows, score_pairs, score_pools

import compiler
from compiler.parse import document

VIEWS = ("proved_conflict", "blocking", "conflict", "redundant")
HEADER = "Run | Proved | Blocking | All conflicts | Repeats | Quiet | Pairs F1 | Compared | Reopened"


def pools_in(folder):
    return sorted(gold.parent for gold in folder.glob("*/gold.jsonl"))


@contextmanager
def without_scope():
    """With a cache of its own, since readings are cached by content."""
    parse = partial(document.parse_document, infer_scope=False)
    with (
        tempfile.TemporaryDirectory() as cache,
        patch.dict(os.environ, SKILLC_CACHE_DIR=cache),
        patch.object(document, "parse_document", parse),
    ):
        yield


def measure(gate, pools, pairs):
    counts, check = Counter(), compiler.check

    def counting(*arguments, **options):
        report = check(*arguments, **options, gate=gate)
        counts.update(report.gate.model_dump(exclude={"variant"}))
        return report

    with patch.object(compiler, "check", counting):
        figures = score_pools(pools)
        compared = [f"{counts['admitted']:,} of {counts['possible']:,}", f"{counts['reopened']:,}"]
        f1 = f"{score_pairs(pairs)['conflict']['f1']:.2f}"
    cells = [f"{figures[view]['precision']:.2f} / {figures[view]['recall']:.2f}" for view in VIEWS]
    return [*cells, str(figures["false_conflicts_in_quiet_pools"]), f1, *compared], figures["extraction"]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--pools", type=Path)
    args = parser.parse_args()
    pools, pairs = pools_in(args.pools or args.data / "pools"), read_rows(args.data / "pairs/dev.jsonl")
    print(f"| {HEADER} |\n|{' --- |' * (HEADER.count('|') + 1)}")
    for name, gate, setting in (
        ("`fallback` (the default)", "fallback", nullcontext),
        ("`strict`", "strict", nullcontext),
        ("`none`", "none", nullcontext),
        ("No sentence model", None, nullcontext),
        ("No scope inference", "fallback", without_scope),
    ):
        with setting():
            cells, extraction = measure(gate, pools, pairs)
        print(f"| {' | '.join([name, *cells])} |", flush=True)
    if extraction["wanted"]:
        print(f"\nDirective extraction: {extraction['precision']:.2f} / {extraction['recall']:.2f}")


if __name__ == "__main__":
    main()
