"""Time every feature through each interface, beside its peers.

    python benchmarks/speed.py DATA [--peers BIN] [--large] [--only WORD]

DATA is the data folder. BIN holds the peers that are installed: skillmeld, skillsaw, agnix, aiscope.
--large adds the whole corpus, ten times the corpus and 100,000 tools, which take about half an hour.
Each figure is the median wall time of its runs; memory is the peak of the largest process.
"""

import argparse
import itertools
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).parent
SKILLC = [sys.executable, "-m", "compiler"]
EDITS = itertools.count()
IN_PYTHON = """
import compiler, statistics, sys, time
library = compiler.Library.open(["corpus-17"])
calls = {
    "compiler.check, 17 skills, nothing changed": lambda: compiler.check(["corpus-17"]),
    "compiler.build, 4 skills": lambda: compiler.build(["pool"], "by-api", prefer=sys.argv[1].split(",")),
    "Library.search, 17 skills": lambda: library.search("review a pull request"),
    "Library.route, 17 skills": lambda: library.route("Write a spec, plan the work, then review the code."),
}
for name, call in calls.items():
    call()
    times = []
    for _ in range(5):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    print(f"| Python: {name} | {statistics.median(times):.4f} | |")
"""


class Timer:
    def __init__(self, only):
        self.only = only

    def __call__(self, name, command, *, runs=5, before=None, warm=True):
        if self.only not in name:
            return
        times, memory = [], 0
        for _ in range(runs + warm):
            if before:
                before()
            start = time.perf_counter()
            process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            times.append(time.perf_counter() - start)
            memory = max(memory, usage.ru_maxrss)
        failed = f" (exit {process.returncode})" * (process.returncode not in (0, 1))
        print(f"| {name}{failed} | {statistics.median(times[warm:]):.2f} | {memory / 1024:.0f} |", flush=True)


def empty_cache():
    shutil.rmtree(os.environ["SKILLC_CACHE_DIR"], ignore_errors=True)


def editor(folder):
    def edit():
        with min(Path(folder).rglob("SKILL.md")).open("a", encoding="utf-8") as file:
            file.write(f"\n- Keep at most {next(EDITS) + 2} open questions.\n")

    return edit


def copy(folders, target):
    for folder in folders:
        shutil.copytree(folder, Path(target, folder.name), copy_function=shutil.copyfile)
    for path in Path(target).rglob("*"):
        path.chmod(0o755)


def vary(corpus, target, seed):
    """The corpus with a third of its long words respelled, so that no file repeats."""
    chance, spellings = random.Random(seed), {}

    def respell(word):
        if word[0] not in spellings:
            spellings[word[0]] = word[0] + chance.choice("kqvxz") * (chance.random() < 1 / 3)
        return spellings[word[0]]

    for path in (path for path in corpus.rglob("*") if path.is_file()):
        text = path.read_text("utf-8")
        head = re.match(r"(---\n.*?\n---\n)?", text, re.DOTALL)[0]
        summary = re.sub(r"(?<=\ndescription: ).*", lambda x: re.sub(r"\b[a-z]{7,}\b", respell, x[0]), head)
        file = Path(target, path.relative_to(corpus))
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(summary + re.sub(r"\b[a-z]{7,}\b", respell, text[len(head) :]), "utf-8")


def small(timed, data, peers):
    skills = sorted((data / "corpus/addyosmani--agent-skills/skills").iterdir())[:17]
    copy(skills, "corpus-17")
    copy([path for path in (data / "pools/planning").iterdir() if path.is_dir()], "pool")
    names = ",".join(sorted(path.name for path in Path("pool").iterdir()))
    check, build = [*SKILLC, "check", "corpus-17"], [*SKILLC, "build", "pool", "-o", "out", "--prefer", names]
    # Records the decisions that a priority cannot make. Done here, it would count in every child's memory.
    settle = "import builds, pathlib; builds.build(['pool'], pathlib.Path('out'))"
    subprocess.run(
        [sys.executable, "-c", f"import sys; sys.path.append({str(HERE)!r}); {settle}"], check=True
    )
    timed("--help", [*SKILLC, "--help"])
    timed("--version", [*SKILLC, "--version"])
    timed("check, 17 skills, empty cache", check, before=empty_cache, runs=3)
    timed("check, 17 skills, one file edited", check, before=editor("corpus-17"))
    timed("check, 17 skills, nothing changed", check)
    shutil.copytree("corpus-17", ".claude/skills")
    Path("profile.json").write_text(json.dumps({"summary": "software engineering"}))
    for name, arguments in {
        "skillmeld": [
            "merge",
            "--profile",
            "profile.json",
            "--bundles",
            *sorted(Path("corpus-17").iterdir()),
        ],
        "skillsaw": ["lint", "corpus-17"],
        "agnix": ["corpus-17"],
        "aiscope": ["--text", "."],
    }.items():
        if peers and (peers / name).exists():
            timed(f"peer: {name}, 17 skills", [peers / name, *arguments])
    timed(
        "build, 4 skills, empty cache",
        build,
        before=lambda: (empty_cache(), shutil.rmtree("out", True)),
        runs=3,
    )
    timed("build, 4 skills, nothing changed", build)
    timed("verify, 4 skills", [*SKILLC, "verify", "out"])
    timed("peer: import z3, pydantic", [sys.executable, "-c", "import z3, pydantic"])
    for form in ("json", "smt2", "csv", "html"):
        timed(f"export {form}, 4 skills", [*SKILLC, "export", "out", "--format", form])
    timed("explain", [*SKILLC, "explain", "out/SKILL.md:15"])
    tools = data / "routing/seal-tools/catalog.json"
    timed("search, 4,076 tools", [*SKILLC, "search", "convert a currency", "--library", tools])
    timed(
        "route, 4,076 tools", [*SKILLC, "route", "Get the weather, then book a flight.", "--library", tools]
    )
    hooks(timed)
    if timed.only in "Python":
        subprocess.run([sys.executable, "-c", IN_PYTHON, names], check=True, stderr=subprocess.DEVNULL)


def hooks(timed):
    """The published hooks, run by pre-commit from the installed skillc."""
    import yaml

    published = yaml.safe_load((HERE.parent / ".pre-commit-hooks.yaml").read_text("utf-8"))
    local = [
        hook | {"language": "system", "entry": f"{Path(sys.executable).parent}/{hook['entry']}"}
        for hook in published
    ]
    Path(".pre-commit-config.yaml").write_text(json.dumps({"repos": [{"repo": "local", "hooks": local}]}))
    git = ["git", "-c", "user.name=bench", "-c", "user.email=bench@example.com"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Start"]):
        subprocess.run([*git, *arguments], check=True, capture_output=True)
    for hook in local:
        timed(
            f"pre-commit: {hook['id']}",
            [sys.executable, "-m", "pre_commit", "run", hook["id"], "--all-files"],
        )


def large(timed, data):
    copy([data / "corpus"], "one")
    check = [*SKILLC, "check", "one"]
    timed("check, corpus, empty cache", check, before=empty_cache, runs=1, warm=False)
    timed("check, corpus, one file edited", check, before=editor("one"), runs=3)
    timed("check, corpus, nothing changed", check, runs=3)
    if timed.only in "check, ten times the corpus, empty cache":
        for seed in range(10):
            vary(data / "corpus", f"ten/{seed}", seed)
    timed(
        "check, ten times the corpus, empty cache",
        [*SKILLC, "check", "ten"],
        before=empty_cache,
        runs=1,
        warm=False,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=lambda path: Path(path).resolve())
    parser.add_argument("--peers", type=lambda path: Path(path).resolve())
    parser.add_argument("--large", action="store_true")
    parser.add_argument("--only", default="", help="time only the rows whose name has this text")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SKILLC_CACHE_DIR"] = str(Path(scratch, "cache"))
        # An installed package has its bytecode, whatever this shell says.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(scratch, "bytecode"))
        Path(scratch, "work").mkdir()
        os.chdir(Path(scratch, "work"))
        print("| Work | Seconds | MiB |\n| --- | ---: | ---: |", flush=True)
        small(Timer(args.only), args.data, args.peers)
        if args.large:
            large(Timer(args.only), args.data)
        os.chdir(HERE)


if __name__ == "__main__":
    main()
