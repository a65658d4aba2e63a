"""Routing quality on each half of each labelled set, with no LLM.

python benchmarks/routing.py DATA
"""

import argparse
import statistics
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from routing_data import Query, halves, set_folders

from compiler import Library
from compiler.routing.plan import Plan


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


def search_figures(library: Library, queries: Sequence[Query]) -> dict[str, float]:
    """For the queries that give one step for each tool."""
    aligned = [query for query in queries if len(query.get("steps") or ()) == len(query["tools"])]
    pairs = [pair for query in aligned for pair in zip(query["steps"], query["tools"], strict=True)]
    hits = [([hit.name for hit in library.search(text)], tool) for text, tool in pairs]
    return {f"search at {k}": statistics.mean(t in names[:k] for names, t in hits) for k in (1, 10) if hits}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    for folder in set_folders(parser.parse_args().data):
        library = Library.open([folder / "catalog.json"])
        split = halves(folder)
        for half, queries in {**split, "all": split["tuning"] + split["held out"]}.items():
            plans = [library.route(query["query"]) for query in queries]
            figures = {**plan_figures(queries, plans), **search_figures(library, queries)}
            tokens = statistics.median(plan.tokens.plan for plan in plans)
            print(
                f"{folder.name} ({library.retrieval}), {half}, {len(queries)} queries:",
                *(f"{name} {value:.3f}," for name, value in figures.items()),
                f"median tokens {tokens:.0f} of {plans[0].tokens.library}",
            )


if __name__ == "__main__":
    main()
