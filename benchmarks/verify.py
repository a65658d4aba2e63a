"""Time `skillc verify` on real four-source merges, against importing its two libraries.

python benchmarks/verify.py DATA [--runs N]
"""

import argparse
import os
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import compiler
from compiler.load.discover import find_sources, unique_names

BASELINE = [sys.executable, "-c", "import z3, pydantic"]


def timed(command: list[str], folder: Path, environment: dict[str, str]) -> tuple[float, float]:
    """Wall-clock and CPU seconds."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    subprocess.run(command, cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.perf_counter() - start, sum(after[:2]) - sum(before[:2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--runs", type=int, default=7)
    args = parser.parse_args()
    print(
        "| Pool | Directives | Import (s) | verify (s) | Ratio | Ratio of CPU time |\n" + "| --- " * 6 + "|"
    )
    with TemporaryDirectory() as scratch:
        # Both commands get cached bytecode, as they do once installed.
        environment = os.environ | {
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": f"{scratch}/bytecode",
        }
        for pool in sorted(path for path in (args.data / "pools").iterdir() if path.is_dir()):
            names = unique_names(find_sources([pool]))
            if len(names) != 4:
                continue
            project = Path(scratch, pool.name)
            shutil.copytree(pool, project / "sources")
            try:
                build = compiler.build([project / "sources"], project / "merged", prefer=names)
            except compiler.ConflictError:
                print(f"| {pool.name} | needs a decision, and was not built | | | | |")
                continue
            commands = BASELINE, [sys.executable, "-m", "compiler", "verify"]
            # Taking turns spreads other load over both. The first round only warms the caches.
            rounds = [[timed(x, project, environment) for x in commands] for _ in range(args.runs + 1)][1:]
            (base, base_cpu), (own, own_cpu) = (
                map(median, zip(*x, strict=True)) for x in zip(*rounds, strict=True)
            )
            figures = f"{base:.2f} | {own:.2f} | {own / base:.2f} | {own_cpu / base_cpu:.2f}"
            print(f"| {pool.name} | {len(build.lock.directives)} | {figures} |")


if __name__ == "__main__":
    main()
