"""Fits the scorer of reworded repeats, and scores it on pools that it was not fitted on.

    python benchmarks/detection_fit.py DATA [--pools FOLDER]... [--rarity [--skip FILE]]

Writes compiler/advise/weights.json from DATA's pools and pairs, and any more --pools. With --rarity it first
counts words in DATA/corpus, leaving out the paths that FILE lists.
"""

import argparse
import json
import math
import re
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from unittest.mock import patch

import numpy as np
import score
from detection import pools_in

import compiler
from compiler.advise import repeats
from compiler.advise.gate import candidates
from compiler.advise.sketch import sketch_all
from compiler.advise.words import RAREST, RARITY_FILE
from compiler.job import Job
from compiler.pipeline import analyse
from grammar.lexicon import lemma

SHRINK = 30.0
NEWTON_STEPS = 15


def count_words(corpus, skipped):
    lines = [
        line.lower()
        for path in corpus.rglob("*.md*")
        if path.is_file() and not str(path).startswith(skipped)
        for line in path.read_text("utf-8", "replace").splitlines()
        if line.lstrip().startswith("- ")
    ]
    counts = Counter(word for line in lines for word in set(map(lemma, re.findall("[a-z]+", line))))
    levels = defaultdict(list)
    for word, count in sorted(counts.items()):
        levels[round(math.log(len(lines) / count))].append(word)
    return {level: " ".join(levels[level]) for level in sorted(levels) if level < RAREST}


def pairs_of(sources):
    """The candidates, nearest first, each with its features."""
    analysis = analyse(Job(tuple(sources)))
    pool = analysis.pool
    if len({directive.source for directive in pool.directives.values()}) < 2:
        return []
    known = {frozenset(found.directives): found for found in analysis.settlement.interactions}
    pairs = candidates(sketch_all(list(pool.directives.values()), pool), pool.reasoner, "fallback")
    return [
        (pair, repeats.evidence(pair, same_stance=bool(found and not found.is_conflict)))
        for pair in sorted(pairs, key=lambda pair: -pair.cosine)
        for found in [known.get(frozenset(pair.ids))]
    ]


def pool_cases(folder):
    """A label names lines. Of the sentences on them, the nearest pair is taken and the rest are left out."""
    gold = [set(score.ends(x)) for x in score.read_rows(folder / "gold.jsonl") if x["label"] == "redundant"]
    used = set()
    for pair, features in pairs_of(sorted(x for x in folder.iterdir() if x.suffix != ".jsonl")):
        a, b = (score.lines_of(x.directive.model_dump(), folder.resolve()) for x in pair[:2])
        labels = {number for number, ends in enumerate(gold) if ends <= a | b}
        if not labels or labels - used:
            yield features, bool(labels)
        used |= labels


def pair_cases(rows):
    with tempfile.TemporaryDirectory() as scratch:
        for number, row in enumerate(rows):
            skills = [score.write_skill(Path(scratch, str(number), f"skill-{x}"), row[x]) for x in "ab"]
            for _, features in pairs_of(skills)[:1]:
                yield features, row["label"] == "redundant"


def fit(cases):
    """Logistic regression on standardised features, with the scaling folded back into the weights."""
    names = list(cases[0][0])
    rows = np.array([[features[name] for name in names] for features, _ in cases], float)
    right = np.array([label for _, label in cases], float)
    mean, spread = rows.mean(axis=0), np.maximum(rows.std(axis=0), 0.1)
    rows = np.c_[(rows - mean) / spread, np.ones(len(rows))]
    weights, shrink = np.zeros(len(names) + 1), np.diag([SHRINK] * len(names) + [0])
    for _ in range(NEWTON_STEPS):
        chance = 1 / (1 + np.exp(-rows @ weights))
        curvature = (rows.T * chance * (1 - chance)) @ rows + shrink
        weights -= np.linalg.solve(curvature, rows.T @ (chance - right) + shrink @ weights)
    slopes = weights[:-1] / spread
    fitted = dict(zip([*names, "bias"], [*slopes, weights[-1] - slopes @ mean], strict=True))
    return {name: round(float(weight), 3) for name, weight in fitted.items()}


def leave_one_out(cases, shared):
    models = {
        pool.resolve(): fit([*shared, *(case for other in cases if other != pool for case in cases[other])])
        for pool in cases
    }
    check = compiler.check

    def unseen(sources, **options):
        with patch.object(repeats, "fitted", lambda: models[sources[0].parent]):
            return check(sources, **options)

    with patch.object(compiler, "check", unseen):
        return score.score_pools(list(cases))["redundant"]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--pools", type=Path, action="append", default=[])
    parser.add_argument("--rarity", action="store_true")
    parser.add_argument("--skip", type=Path)
    args = parser.parse_args()
    if args.rarity:
        skipped = tuple(args.skip.read_text("utf-8").split()) if args.skip else ()
        RARITY_FILE.write_text(json.dumps(count_words(args.data / "corpus", skipped), indent=1) + "\n")
    cases = {
        x: list(pool_cases(x)) for folder in (args.data / "pools", *args.pools) for x in pools_in(folder)
    }
    shared = list(pair_cases(score.read_rows(args.data / "pairs/dev.jsonl")))
    weights = fit([*shared, *(case for own in cases.values() for case in own)])
    repeats.WEIGHTS_FILE.write_text(json.dumps(weights, indent=1) + "\n")
    print("repeats, each pool scored by a fit without it:", leave_one_out(cases, shared))


if __name__ == "__main__":
    main()
