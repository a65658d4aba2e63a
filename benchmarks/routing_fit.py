"""Fits compiler/routing/weights.json on the labelled routing sets.

    python benchmarks/routing_fit.py DATA

The features are general ones, such as the share of a skill's name that a clause says. No weight belongs
to a word, a tool or a set.
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from routing_data import Query, halves, open_index, set_folders

from compiler.routing.evidence import Evidence, Pick
from compiler.routing.index import Index
from compiler.routing.needs import open_needs, supplies
from compiler.routing.picking import gather, odds, pick_skills
from compiler.routing.retrieve import Ranking
from compiler.routing.weights import WEIGHTS_FILE, Model, Models

ROUNDS = 200
SHRINK = 10.0
# Briefs are few, and in cross-validation more features did no better.
BRIEF_FEATURES = ("cosine", "task_cosine", "task_cosine_behind", "task_bm25_of_best", "like_leaders")
SPAN_WEIGHT = 0.15
SHARPNESS = 3.0


@dataclass
class Case:
    """One choice among candidates. A candidate may have several rows, and scores as its best."""

    names: list[str]
    rows: np.ndarray
    candidate: np.ndarray
    right: np.ndarray
    weight: float


@dataclass
class Task:
    index: Index
    query: Query
    weight: float
    evidence: Evidence
    right: np.ndarray
    neutral: np.ndarray
    """Look-ups, which the solver adds by itself."""


def fit(cases: Sequence[Case], shrink: float) -> Model:
    """Logistic and listwise loss together, with `shrink` as the L2 penalty."""
    cases = [case for case in cases if len(case.right)]
    sizes = [len(case.right) for case in cases]
    x = np.concatenate([case.rows for case in cases]).astype(np.float32)
    group = np.concatenate(
        [c.candidate + start for c, start in zip(cases, np.cumsum([0, *sizes]), strict=False)]
    )
    owner = np.repeat(np.arange(len(cases)), sizes)
    right = np.concatenate([case.right for case in cases]).astype(float)
    weight = np.array([case.weight for case in cases])[owner]
    mean, spread = x.mean(axis=0), x.std(axis=0) + 0.05
    x = np.column_stack([(x - mean) / spread, np.ones(len(x), np.float32)])
    starts = np.flatnonzero(np.diff(group, prepend=-1))
    answerable = np.bincount(owner, right)[owner] > 0
    weights, speed, size = np.zeros((3, x.shape[1]))
    weights[-1] = -3
    for step in range(1, ROUNDS + 1):
        scores = x @ weights.astype(np.float32)
        top = np.maximum.reduceat(scores, starts)
        share = np.exp(SHARPNESS * (scores - top[group]))
        total = np.add.reduceat(share, starts)
        ratio = np.exp(np.clip(top + np.log(total) / SHARPNESS, -30, 30), dtype=float)
        among_all = ratio / np.bincount(owner, ratio)[owner]
        among_right = ratio * right / (np.bincount(owner, ratio * right)[owner] + 1e-30)
        error = ratio / (1 + ratio) - right + answerable * (among_all - among_right)
        slope = ((error * weight / total)[group] * share).astype(np.float32) @ x
        slope[:-1] += shrink * weights[:-1]
        speed, size = 0.9 * speed + 0.1 * slope, 0.99 * size + 0.01 * slope**2  # Adam
        rate = 0.1 * (1.05 - step / ROUNDS)
        weights -= rate * speed / (1 - 0.9**step) / (np.sqrt(size / (1 - 0.99**step)) + 1e-8)
    plain = weights[:-1] / spread
    model = {"bias": weights[-1] - plain @ mean, **dict(zip(cases[0].names, plain, strict=True))}
    return {name: round(float(value), 2) + 0.0 for name, value in model.items()}


def read(index: Index, query: Query, weight: float) -> Task | None:
    evidence = gather(index, query["query"])
    if evidence is None or not evidence.fit.size:
        return None
    gold = [index.skills[row] for row in index.rows(query["tools"])]
    lookups = {
        a for a in gold for b in gold for need in open_needs(b, query["query"]) if supplies(a, b, need)
    }
    right, neutral = (np.array([s in group for s in evidence.matches.skills]) for group in (gold, lookups))
    return Task(index, query, weight, evidence, right, neutral)


def right_picks(task: Task, models: Models | None) -> list[Pick]:
    """The labels name skills, not spans: each goes with the span that the model so far likes best."""
    picks: list[Pick] = []
    while (allowed := task.evidence.open(picks) & task.right & ~task.neutral).any():
        scores = odds(task.evidence, models, picks) if models else task.evidence.fit
        span, candidate = np.unravel_index(np.where(allowed, scores, -np.inf).argmax(), allowed.shape)
        picks.append((int(span), int(candidate)))
    return picks


def step_cases(task: Task, picks: Sequence[Pick]) -> list[Case]:
    evidence, cases = task.evidence, []
    for taken in range(len(picks) + 1):
        features = {**evidence.fixed, **evidence.given(picks[:taken])}
        if evidence.is_brief:
            features = {name: features[name] for name in BRIEF_FEATURES}
        candidates, spans = np.nonzero((evidence.open(picks[:taken]) & ~task.neutral).T)
        rows = np.column_stack(
            [np.broadcast_to(v, evidence.fit.shape)[spans, candidates] for v in features.values()]
        )
        distinct, numbers = np.unique(candidates, return_inverse=True)
        cases.append(Case(list(features), rows, numbers, task.right[distinct], task.weight))
    return cases


def search_cases(task: Task, models: Models) -> list[Case]:
    """A set's own steps where it has them, or else the spans that the right skills took."""
    evidence, cases = task.evidence, []
    texts = task.query.get("steps") or [evidence.spans[span].text for span, _ in right_picks(task, models)]
    # Spans echo the skills' own words far more than a search does.
    weight = task.weight * (1 if task.query.get("steps") else SPAN_WEIGHT)
    for text in dict.fromkeys(texts):
        ranking = Ranking(task.index, text)
        right = np.array([skill.name in task.query["tools"] for skill in ranking.matches.skills])
        if right.any():
            rows = np.column_stack([values[0] for values in ranking.features.values()])
            cases.append(Case(list(ranking.features), rows, np.arange(len(right)), right, weight))
    return cases


def fit_models(tasks: Sequence[Task]) -> Models:
    """The second fit also sees the states that the first one's own mistakes lead to."""

    def refit(runs: Sequence[tuple[Task, list[Pick]]]) -> dict[str, Model]:
        return {
            name: fit(
                [c for run in runs if run[0].evidence.is_brief == brief for c in step_cases(*run)], shrink
            )
            for name, brief, shrink in (("step", False, SHRINK), ("brief", True, SHRINK / 2))
        }

    models = refit([(task, right_picks(task, None)) for task in tasks])
    own = [(task, list(pick_skills(task.evidence, models))) for task in tasks]
    models = refit([*own, *((task, right_picks(task, models)) for task in tasks)])
    return {**models, "search": fit([case for task in tasks for case in search_cases(task, models)], SHRINK)}


def labelled_tasks(data: Path, *, with_model: bool, tuning_only: bool) -> list[Task]:
    tasks: list[Task] = []
    for folder in set_folders(data):
        index, split = open_index(folder, with_model), halves(folder)
        queries = split["tuning"] + ([] if tuning_only else split["held out"])
        # A small set counts for more than its size, and for less than a large one.
        tasks += filter(None, (read(index, query, 10 / len(queries) ** 0.5) for query in queries))
    return tasks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    weights = {
        name: fit_models(labelled_tasks(data, with_model=name == "hybrid", tuning_only=False))
        for name in ("hybrid", "bm25")
    }
    WEIGHTS_FILE.write_text(json.dumps(weights, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
