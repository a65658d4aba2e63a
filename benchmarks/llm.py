"""Have a model review the labelled pools and pairs, and count what that costs. It reads no pool's labels.

    python benchmarks/llm.py DATA --llm MODEL --verdicts FILE
    python benchmarks/llm.py DATA --ask ASK --answers ANSWERS --verdicts FILE     (until ASK is empty)

Then score FILE with score.py's --verdicts. Only requests that FILE does not yet answer are counted.
"""

import argparse
import json
import tempfile
from dataclasses import replace
from pathlib import Path

from score import read_rows, write_skill

from compiler.commands.llm_options import VERDICTS_NAME, add_llm_arguments, open_bridge
from compiler.job import Job
from compiler.pipeline import analyse


class Counting:
    """Notes each request on its way to the real transport."""

    def __init__(self, transport):
        self.name, self._transport, self.sent = transport.name, transport, []

    def send(self, requests):
        self.sent += requests
        return self._transport.send(requests)

    def cost(self):
        return {"requests": len(self.sent), "input_tokens": sum(request.tokens for request in self.sent)}


def measure(pool, bridge):
    counter = Counting(bridge.transport)
    sources = tuple(sorted(path for path in pool.iterdir() if path.suffix != ".jsonl"))
    job = Job(sources, bridge=replace(bridge, transport=counter))
    names = [source.name for source in analyse(job).pool.sources]
    checked = counter.cost()
    if any(request.key in bridge.undecided for request in counter.sent):
        return {"pool": pool.name, "undecided": True}
    job = replace(job, prefer=(tuple(names),))
    analyse(job, building=True)
    built = counter.cost()
    analyse(job, building=True)
    again = len(counter.sent) - built["requests"]
    return {"pool": pool.name, "sources": len(names), "check": checked, "and_build": built, "rebuild": again}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", choices=["pools", "pairs"])
    add_llm_arguments(parser)
    args = parser.parse_args()
    with open_bridge(args, Path(VERDICTS_NAME)) as bridge, tempfile.TemporaryDirectory() as scratch:
        if not (bridge and bridge.transport):
            parser.error("give --llm, --ask or --answers")
        for gold in sorted(args.data.glob("pools/*/gold.jsonl")) if args.only != "pairs" else ():
            print(json.dumps(measure(gold.parent, bridge)))
        for number, row in enumerate(
            read_rows(args.data / "pairs/dev.jsonl") if args.only != "pools" else ()
        ):
            skills = (write_skill(Path(scratch, str(number), f"skill-{side}"), row[side]) for side in "ab")
            analyse(Job(tuple(skills), bridge=bridge))


if __name__ == "__main__":
    main()
