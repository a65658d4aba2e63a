"""The manual is true: its commands run as written in specs/example, and its configs and links hold.

A command succeeds unless its comment says "exits with N". In a console block, the lines below a command
are its whole output, with `...` for any lines left out.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

from compiler.config.read import read_config
from compiler.embedding import ModelUnavailable, load_encoder
from compiler.parse.trial import failed_examples
from grammar.catalogue import build_catalogue
from tests.llm_bridge.conftest import server  # noqa: F401 (a fixture)

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
RUN = re.compile(r"skillc |python -m compiler|echo ")
# Other programs, the scripts that need the benchmarks' data, and the variables that `server` sets.
NOT_RUN = re.compile(r"(claude|git|pipx?) |python3? \S+\.py\b|export OPENAI_")
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def blocks(page, language):
    return [token.content for token in tokens(page) if token.type == "fence" and token.info == language]


def examples(page):
    """(language, code, shown output) in the page's order."""
    for block in (token for token in tokens(page) if token.type == "fence"):
        text = block.content.replace("\\\n", "")
        if block.info == "python":
            yield "python", text, ""
        elif block.info == "sh":
            yield from (("sh", line, "") for line in re.findall(r"^[^#\s].*", text, re.M))
        elif block.info == "console":
            yield from (("sh", *part.split("\n", 1)) for part in re.split(r"^\$ ", text, flags=re.M)[1:])
        elif block.info == "yaml":
            yield from (("sh", line, "") for line in re.findall(r"- run: (.*)", text))


def shows(shown, output):
    """Scores may differ, since the model's arithmetic depends on the processor."""
    lines = [r"(?:.*\n)*" if x == "..." else re.escape(x) + r"\n" for x in shown.rstrip().splitlines()]
    return re.fullmatch(re.sub(r"\b0\\\.\d\d\b", lambda _: r"0\.\d\d", "".join(lines)), output)


def reply(request):
    """A model that passes the planted cases, upholds what it is shown, and writes nothing."""
    kind, page = request["response_format"]["json_schema"]["name"], request["messages"][1]["content"]
    sure = {"reason": "They differ.", "confidence": 0.9, "label": "hard"}
    if kind == "classify":
        first, second = (
            [{"line": re.search(rf"^(\w+) .*{word}", page, re.M)[1], "quote": word}]
            for word in ("Celsius", "Fahrenheit")
        )
        return {"findings": [{**sure, "decision": "unit", "situation": "", "first": first, "second": second}]}
    if kind == "rejudge":
        pairs = re.findall(r"^  (\d+)\. ", page.rpartition("=== Claims")[2], re.M)
        rulings = [{**sure, "pair": int(n), "second_adds_nothing": False, "expendable": []} for n in pairs]
        return {"rulings": [*rulings[:-1], {**rulings[-1], "label": "compatible"}]}
    return {"texts": [{"item": 1, "text": None}]}


@pytest.fixture
def example(tmp_path, monkeypatch):
    """A copy of the example, as a clone with a pull request's base branch."""
    folder = tmp_path / "example"
    shutil.copytree(ROOT / "specs/example", folder, ignore=shutil.ignore_patterns("build"))
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("GITHUB_BASE_REF", "main")
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for arguments in ("init", "add .", "commit -m Example", "update-ref refs/remotes/origin/main HEAD"):
        subprocess.run([*git, *arguments.split()], check=True, capture_output=True)


@pytest.fixture
def cluster(monkeypatch, tmp_path):
    from distributed import LocalCluster

    # Files that are in the cache would not be sent.
    monkeypatch.setenv("SKILLC_CACHE_DIR", str(tmp_path / "empty"))
    options = {"processes": False, "protocol": "tcp", "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=1, threads_per_worker=1, **options) as running:
        yield running


@pytest.mark.parametrize(
    "page", [x for x in PAGES if x.name != "figures.md" and any(examples(x))], ids=lambda page: page.name
)
def test_the_examples_run_as_written(page, example, server, request):  # noqa: F811
    server.script = lambda body: server.says(reply(body))
    for language, code, shown in examples(page):
        if language == "sh" and not RUN.match(code):
            assert NOT_RUN.match(code), f"no test runs: {code}"
            continue
        if "--cluster" in code:
            address = request.getfixturevalue("cluster").scheduler_address
            code = re.sub(r"--cluster \S+", f"--cluster {address}", code)
        if shown and "--library" in code:
            try:
                load_encoder()
            except ModelUnavailable as error:
                pytest.skip(str(error))
        run = subprocess.run(
            [sys.executable if language == "python" else "sh", "-c", code],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        transcript = f"$ {code}\n{run.stdout}{run.stderr}"
        stated = re.search(r"#.*exits with (\d)", code)
        assert run.returncode == (int(stated[1]) if stated else 0), transcript
        assert not shown.strip() or shows(shown, run.stdout), transcript
        if "--llm" in code:
            assert server.received and "not reviewed" not in transcript, transcript


def test_shown_output_must_be_whole_and_in_order():
    assert shows("a\n...\nd 0.50\n", "a\nb\nc\nd 0.49\n")
    assert not any(shows(shown, "a\nb\nc\n") for shown in ("a\nc\n", "a\nb\n", "...\nc\n...\na\n...\n"))


@each_page
def test_the_data_blocks_load(page, tmp_path):
    for text in blocks(page, "json"):
        json.loads(text)
    for text in blocks(page, "toml"):
        if "mcp_servers" not in tomllib.loads(text):
            (tmp_path / "skillc.toml").write_text(text, "utf-8")
            read_config(tmp_path / "skillc.toml")
    for text in blocks(page, "yaml"):
        if "decisions" in (fields := yaml.safe_load(text)):
            catalogue = build_catalogue([fields])
            for decision in catalogue.decisions.values():
                assert not list(failed_examples(decision.entry, catalogue))


def test_the_plan_that_is_shown_is_the_examples():
    assert (ROOT / "specs/example/plan.json").read_text("utf-8") in blocks(ROOT / "docs/routing.md", "json")


def anchors(page):
    found = tokens(page)
    titles = [found[n + 1].content for n, token in enumerate(found) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@each_page
def test_links_and_named_scripts_exist(page):
    spans = [span for token in tokens(page) for span in token.children or ()]
    links = [link for span in spans if (link := span.attrGet("href") or span.attrGet("src"))]
    for link in (link for link in links if "://" not in link):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
    for script in re.findall(r"\b(?:benchmarks/\w+|dev)\.py\b", page.read_text("utf-8")):
        assert (ROOT / script).exists(), script
