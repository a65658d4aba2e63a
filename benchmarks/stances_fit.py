"""Fits the stance reader.

    python benchmarks/stances_fit.py DATA

Writes compiler/advise/stance_weights.npz from stances_labels.yaml, DATA/stances and DATA/corpus.
"""

import argparse
import hashlib
from collections import Counter
from pathlib import Path

import numpy as np
import yaml
from scipy import optimize, sparse, special
from score import read_rows

from compiler.advise.gist import gist_of, plain
from compiler.advise.stance_reader import WEIGHTS_FILE, cues, meaning
from compiler.embedding import load_encoder
from compiler.ir.directives import Directive
from compiler.ir.policy import Policy
from compiler.load.sources import load_sources
from compiler.reading import read_pool

LABELS_FILE = Path(__file__).with_name("stances_labels.yaml")
NONE = "none"
LONGEST_FILE = 16_000
CUE_SCALE = 0.15
STANCE_WEIGHT = 3
SHRINK = 0.05
STEPS = 80
# How often a cue must occur: in any rule with a stance, or else.
LEAST_USES = (2, 6)


def digest(text):
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:8]


def rule(text):
    return Directive(id="", source="", path="", line=1, end_line=1, start=0, end=len(text), text=text)


def corpus_cases(labels, corpus):
    sources = [
        source.model_copy(update={"documents": (source.main,)})
        for source in load_sources([corpus]).sources
        if len(source.main.text) < LONGEST_FILE
    ]
    found = {digest(x.text): x for x in reversed(read_pool(sources, Policy()).directives.values())}
    wanted = [(key, stance) for stance, entry in labels.items() for key in entry.get("corpus", "").split()]
    cases = [(found[key], stance) for key, stance in wanted if key in found]
    print(f"{len(cases)} of {len(wanted)} corpus rules found")
    return cases


def written_cases(labels, folder):
    """A decision that no stance names gives one wording of each side as a rule with no stance."""
    named = {side: stance for stance, entry in labels.items() for side in entry.get("sides", ())}
    related = {side.partition("/")[0] for side in named}
    texts = [(text, stance) for stance, entry in labels.items() for text in entry["sentences"]]
    for row in (row for file in sorted(folder.glob("*.jsonl")) for row in read_rows(file)):
        if row["point"] not in related:
            texts += [(wordings[2], NONE) for wordings in row["stances"].values()]
            continue
        texts += [(text, NONE) for text in row["near"]]
        for side, wordings in row["stances"].items():
            if stance := named.get(f"{row['point']}/{side}"):
                texts += [(text, stance) for text in wordings]
    return [(rule(text), stance) for text, stance in texts]


def regress(dense, words, answers, importance):
    """Multinomial logistic regression. The last row is the bias."""
    words = sparse.hstack([words, np.ones((len(dense), 1), np.float32)], format="csr")
    width = dense.shape[1]

    def loss(flat):
        weights = flat.reshape(-1, answers.shape[1]).astype(np.float32)
        logs = special.log_softmax(dense @ weights[:width] + words @ weights[width:], axis=1)
        errors = (np.exp(logs) - answers) * importance
        slope = np.vstack([dense.T @ errors, words.T @ errors]) + SHRINK * weights
        return SHRINK * flat @ flat / 2 - float((logs * answers * importance).sum()), slope.ravel()

    start = np.zeros((width + words.shape[1]) * answers.shape[1])
    best = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": STEPS})
    return np.split(best.x.reshape(-1, answers.shape[1]), [width, -1])


def fit(cases):
    directives, labels = zip(*cases, strict=True)
    gists = [gist_of(x) for x in directives]
    vectors = load_encoder().encode([plain(x.text) for x in directives])
    dense = np.array([meaning(*each) for each in zip(vectors, gists, strict=True)])
    seen = [cues(x.text, gist) for x, gist in zip(directives, gists, strict=True)]
    uses = Counter(cue for row in seen for cue in row)
    telling = {cue for row, label in zip(seen, labels, strict=True) if label != NONE for cue in row}
    kept = sorted(cue for cue, count in uses.items() if count >= LEAST_USES[cue not in telling])
    column = {cue: number for number, cue in enumerate(kept)}
    cells = np.array([(i, column[cue]) for i, row in enumerate(seen) for cue in row if cue in column])
    words = sparse.csr_array((np.full(len(cells), CUE_SCALE, np.float32), cells.T), (len(seen), len(kept)))
    stances, given = np.unique(labels), np.array(labels)[:, None]
    importance = np.where(given == NONE, 1, STANCE_WEIGHT).astype(np.float32)
    of_meaning, of_cue, bias = regress(dense, words, (given == stances).astype(np.float32), importance)
    weights = {"of_meaning": of_meaning, "of_cue": of_cue * CUE_SCALE, "bias": bias[0]}
    # Rounded weights compress well.
    return {"stances": stances, "cues": kept} | {k: x.round(2).astype(np.float16) for k, x in weights.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    labels = yaml.safe_load(LABELS_FILE.read_text("utf-8"))
    cases = [*written_cases(labels, data / "stances"), *corpus_cases(labels, data / "corpus")]
    np.savez_compressed(WEIGHTS_FILE, **fit(cases))


if __name__ == "__main__":
    main()
