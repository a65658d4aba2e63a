"""What `serve` adds to a plan, and how it bears load: python benchmarks/serve.py DATA [SET]"""

import json
import os
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import anyio
from mcp import Client, StdioServerParameters
from routing_data import halves

from compiler import Library
from compiler.tokens import count_tokens

PLANS = 200
REQUESTS = 1_000
AT_A_TIME = 20
ROUNDS = 4
SERVE = [sys.executable, "-m", "compiler", "serve"]
SKILLS = {"npm-team": "Use npm.", "pnpm-team": "Use pnpm."}


def arguments(folder: Path, catalog: Path) -> list[str]:
    """The upstream is a second skillc, so that nothing else has to be installed."""
    for name, rule in SKILLS.items():
        (folder / name).mkdir()
        (folder / name / "SKILL.md").write_text(f"---\ndescription: Rules of {name}.\n---\n\n- {rule}\n")
    upstream = {"command": SERVE[0], "args": [*SERVE[1:], "--library", str(folder)], "env": _cache_settings()}
    servers = folder / "servers.json"
    servers.write_text(json.dumps({"mcpServers": {"inner": upstream}}))
    return ["--library", str(catalog), "--library", str(folder), "--servers", str(servers), "--allow", "*"]


def _cache_settings() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name.startswith(("HF_", "SKILLC_"))}


def resident_megabytes() -> float:
    rows = subprocess.check_output(["ps", "-A", "-o", "ppid=,rss="], text=True).splitlines()
    return max(int(row.split()[1]) for row in rows if int(row.split()[0]) == os.getpid()) / 1024


def spread(milliseconds: list[float]) -> str:
    return f"median {median(milliseconds):.1f} ms, 95th percentile {quantiles(milliseconds, n=20)[-1]:.1f} ms"


async def compare(client: Client, library: Library, tasks: list[str]) -> None:
    """Turn by turn, so that both sides meet the same noise. Neither has seen the task before."""
    direct, served = [], []
    for task in tasks:
        started = time.perf_counter()
        library.route(task)
        between = time.perf_counter()
        result = await client.call_tool("plan", {"task": task})
        assert not result.is_error, result.content
        direct.append(1000 * (between - started))
        served.append(1000 * (time.perf_counter() - between))
    del direct[:5], served[:5]
    print(f"library call: {spread(direct)}\nover MCP: {spread(served)}")
    print(f"added: {spread([b - a for a, b in zip(direct, served, strict=True)])}")


async def strain(client: Client, tasks: list[str], start: int) -> None:
    numbers, errors = iter(range(start, start + REQUESTS)), Counter[str]()

    async def ask() -> None:
        for number in numbers:
            task = f"{tasks[number % len(tasks)]} Reference {number}."
            name, given = (
                ("plan", {"task": task}),
                ("search", {"query": task}),
                ("call", {"tool": "inner.read", "arguments": {"path": "npm-team"}}),
                ("load", {"names": list(SKILLS)}),
                ("read", {"path": "npm-team/SKILL.md"}),
            )[number % 5]
            errors[name] += (await client.call_tool(name, given)).is_error

    started = time.perf_counter()
    async with anyio.create_task_group() as group:
        for _ in range(AT_A_TIME):
            group.start_soon(ask)
    took = time.perf_counter() - started
    print(f"{REQUESTS:,} requests: {took:.1f} s, {errors.total()} errors, {resident_megabytes():.1f} MB")


async def main(folder: Path) -> None:
    tasks = [query["query"] for half in halves(folder).values() for query in half]
    library = Library.open([folder / "catalog.json"])
    with TemporaryDirectory() as scratch:
        words = [*SERVE[1:], *arguments(Path(scratch), folder / "catalog.json")]
        started = time.perf_counter()
        async with Client(
            StdioServerParameters(command=SERVE[0], args=words, env=dict(os.environ))
        ) as client:
            print(
                f"{folder.name}, {len(library):,} tools; connected in {time.perf_counter() - started:.1f} s"
            )
            tools = [
                x.model_dump(by_alias=True, exclude_none=True) for x in (await client.list_tools()).tools
            ]
            own = count_tokens(json.dumps(tools) + (client.instructions or ""))
            print(f"definitions: {own} tokens, in place of {library.route(tasks[0]).tokens.library:,}")
            await compare(client, library, tasks[: PLANS + 5])
            print(f"before: {resident_megabytes():.1f} MB")
            for round_number in range(ROUNDS):
                await strain(client, tasks, round_number * REQUESTS)


if __name__ == "__main__":
    anyio.run(main, Path(sys.argv[1], "routing", sys.argv[2] if sys.argv[2:] else "seal-tools"))
