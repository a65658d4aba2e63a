"""Build real pools from end to end, and count what goes wrong.

    python benchmarks/builds.py DATA [--random 200] [--keep DIR]

It builds each labelled pool in DATA/pools, then random four-file pools from DATA/corpus. Sources are ranked
by name, and a conflict that a priority cannot settle goes to its first side.
"""

import argparse
import contextlib
import io
import json
import random
import re
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

import skills_ref

import compiler
from compiler.cli import main as skillc
from compiler.config.read import Config
from compiler.config.write import save_decisions
from compiler.load.discover import find_sources
from compiler.load.sources import load_sources
from compiler.report.findings import findings_of
from compiler.resolve import answers


def build(paths, output):
    sources = load_sources(paths).sources
    limited = {"disable-model-invocation", "user-invocable", "disallowed-tools"}
    target = "claude" if any(limited & source.frontmatter.keys() for source in sources) else "skill"
    config = save_decisions(Config(output.parent / "skillc.toml"))
    for _ in range(50):
        try:
            return compiler.build(
                paths, output, prefer=[x.name for x in sources], config=config.path, target=target
            )
        except compiler.ConflictError as stopped:
            finding = findings_of(stopped.report, (x for x in stopped.report.interactions if x.blocks))[0]
            first, *_ = answers.sides_of(finding).values()
            config = save_decisions(config, add=[answers.pick(finding, first)])
    raise RuntimeError("the decisions never settle the pool")


def lost_lines(paths, result):
    """Lines whose words are nowhere in the output, although no verdict removed them."""
    files = [path for path in result.folder.rglob("*.md") if path.is_file()]
    written = {word for file in files for word in re.findall(r"[^\W_]+", file.read_text("utf-8").lower())}
    for source in load_sources(paths).sources:
        for document in (document for document in source.documents if document.role != "script"):
            edits = result.layout.edits.get(document.path, ())
            excused = [(x.start, x.end) for x in edits if x.basis != "mechanical" or x.reason == "path"]
            for line in re.compile(r".*\S.*").finditer(document.text, document.body_start):
                if any(start <= line.end() and line.start() < end for start, end in excused):
                    continue
                if not set(re.findall(r"[^\W_]+", line[0].lower())) <= written:
                    yield line[0]


def faults(paths, output):
    result = build(paths, output)
    first = {path: path.read_bytes() for path in output.rglob("*") if path.is_file()}
    if result.lock.target == "skill":
        yield from (f"invalid: {error}" for error in skills_ref.validate(output))
    yield from (f"lost line: {line}" for line in lost_lines(paths, result))
    with contextlib.redirect_stdout(io.StringIO()) as said:
        if skillc(["verify", str(output)]):
            yield f"verify: {said.getvalue()}"
    shutil.rmtree(output)
    build(paths[::-1], output)
    if first != {path: path.read_bytes() for path in output.rglob("*") if path.is_file()}:
        yield "unstable: a second build gave other bytes"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--random", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the outputs")
    args = parser.parse_args()
    pools = {gold.parent.name: [gold.parent] for gold in sorted(args.data.glob("pools/*/gold.jsonl"))}
    corpus, chance = [found.path for found in find_sources([args.data / "corpus"])], random.Random(args.seed)
    pools |= {f"random-{n}": chance.sample(corpus, 4) for n in range(args.random)}
    counts = Counter(pools=len(pools), failed=0)
    with tempfile.TemporaryDirectory() as scratch:
        for name, paths in pools.items():
            output = (args.keep or Path(scratch)) / name / name
            output.parent.mkdir(parents=True)
            try:
                found = list(faults(paths, output))
            except Exception as error:
                found = [f"crash: {error!r}"]
            counts.update(["failed"] * bool(found) + [fault.partition(":")[0] for fault in found])
            for fault in found[:3]:
                print(name, fault, file=sys.stderr)
    print(json.dumps(counts))


if __name__ == "__main__":
    main()
