"""SkillWeaver's LLM loop on a sample of held-out queries, with and without hints.

    python benchmarks/routing_llm.py DATA --verdicts FILE --llm MODEL
    python benchmarks/routing_llm.py DATA --verdicts FILE --ask FILE [--answers FILE]

Every sampled query is asked, ambiguous or not. No request holds a label.
"""

import argparse
from collections import defaultdict
from pathlib import Path

from routing import plan_figures
from routing_data import Query, halves, open_index, set_folders

from compiler.cache import cache_dir
from compiler.commands.llm_options import add_llm_arguments, open_bridge
from compiler.routing.assist import Assistant
from compiler.routing.index import Index
from compiler.routing.plan import Plan
from compiler.routing.planner import draft_steps, plan_drafts, plan_task
from compiler.routing.weights import fitted
from llm_bridge.bridge import Bridge

SAMPLE = {"livemcpbench": 8, "nestful": 8, "seal-tools": 4, "skillsbench": 4}


def variants(index: Index, bridge: Bridge, task: str) -> dict[str, Plan | None]:
    """None where an answer is still missing."""
    models = fitted(index.retrieval)
    assistant = Assistant(index, models, bridge)
    draft = assistant.draft(task)
    offline = plan_task(index, models, task)
    plans: dict[str, Plan | None] = {"no LLM": offline}
    for name, steps in (("no hints", draft), ("hints", draft and assistant.rewrite(task, draft))):
        plans[name] = plan_drafts(index, task, draft_steps(index, models, steps, ())) if steps else None
        plans[f"{name}, reranked"] = assistant.plan(task, steps) if steps else None
    plans["as --llm does: only if ambiguous"] = plans["hints, reranked"] if offline.ambiguous else offline
    return plans


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    add_llm_arguments(parser)
    args = parser.parse_args()
    results: dict[tuple[str, str], list[tuple[Query, Plan | None]]] = defaultdict(list)
    with open_bridge(args, cache_dir() / "routing.verdicts.json") as bridge:
        for folder in set_folders(args.data):
            index, queries, size = open_index(folder), halves(folder)["held out"], SAMPLE.get(folder.name, 4)
            for query in queries[:: max(1, len(queries) // size)][:size]:
                for name, plan in variants(index, bridge or Bridge(), query["query"]).items():
                    results[folder.name, name].append((query, plan))
                    results["whole sample", name].append((query, plan))
    if waiting := sum(
        plan is None for (group, _), rows in results.items() for _, plan in rows if group == "whole sample"
    ):
        raise SystemExit(f"{waiting} plans wait for answers")
    for (group, name), rows in sorted(results.items(), key=lambda item: item[0][0]):
        figures = plan_figures(*zip(*rows, strict=True))
        print(f"{group}, {name}:", ", ".join(f"{figure} {value:.2f}" for figure, value in figures.items()))


if __name__ == "__main__":
    main()
