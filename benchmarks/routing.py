"""Routing quality on each half of each labelled set, with no LLM.

python benchmarks/routing.py DATA [--bm25]

The two halves are scored with weights fitted here on the tuning half alone. The shipped weights were
fitted on both, so their figure is not a held-out one.
"""

import argparse
import statistics
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from routing_data import Query, halves, open_index, set_folders
from routing_fit import fit_models, labelled_tasks

from compiler.routing.index import Index
from compiler.routing.plan import Plan
from compiler.routing.planner import plan_task
from compiler.routing.retrieve import search
from compiler.routing.weights import Models, fitted


def plan_figures(queries: Sequence[Query], plans: Sequence[Plan]) -> dict[str, float]:
    """Micro F1 of skills and of data-flow edges, and how often the number of steps is right."""
    shared: Counter[str] = Counter()
    listed: Counter[str] = Counter()
    for query, plan in zip(queries, plans, strict=True):
        skills = {step.id: step.skill for step in plan.steps}
        sets = {"node F1": (set(skills.values()) - {None}, set(query["tools"]))}
        if "edges" in query:
            edges = {(skills[need], step.skill) for step in plan.steps for need in step.needs}
            sets["edge F1"] = (edges, set(map(tuple, query["edges"])))
        for name, (got, right) in sets.items():
            shared[name] += 2 * len(got & right)
            listed[name] += len(got) + len(right)
    counts = [len(plan.steps) == len(query["tools"]) for query, plan in zip(queries, plans, strict=True)]
    return {
        **{name: shared[name] / max(1, listed[name]) for name in listed},
        "step count": statistics.mean(counts),
    }


def search_figures(index: Index, models: Models, queries: Sequence[Query]) -> dict[str, float]:
    """For the queries that give one step for each tool."""
    aligned = [query for query in queries if len(query.get("steps") or ()) == len(query["tools"])]
    pairs = [pair for query in aligned for pair in zip(query["steps"], query["tools"], strict=True)]
    hits = [([hit.name for hit in search(index, models, text, 10)], tool) for text, tool in pairs]
    return {f"search at {k}": statistics.mean(t in names[:k] for names, t in hits) for k in (1, 10) if hits}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--bm25", action="store_true", help="as on a machine without the embedding model")
    args = parser.parse_args()
    half_fitted = fit_models(labelled_tasks(args.data, with_model=not args.bm25, tuning_only=True))
    for folder in set_folders(args.data):
        index, split = open_index(folder, not args.bm25), halves(folder)
        runs = [(half, queries, half_fitted) for half, queries in split.items()]
        runs.append(("all, shipped weights", split["tuning"] + split["held out"], fitted(index.retrieval)))
        for half, queries, models in runs:
            plans = [plan_task(index, models, query["query"]) for query in queries]
            figures = {**plan_figures(queries, plans), **search_figures(index, models, queries)}
            tokens = statistics.median(plan.tokens.plan for plan in plans)
            print(
                f"{folder.name} ({index.retrieval}), {half}, {len(queries)} queries:",
                *(f"{name} {value:.3f}," for name, value in figures.items()),
                f"median tokens {tokens:.0f} of {index.tokens}",
            )


if __name__ == "__main__":
    main()
