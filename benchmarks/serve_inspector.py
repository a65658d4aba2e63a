"""Drives `serve` with the MCP Inspector's CLI, in front of three npm servers.

npm install --prefix DIR @modelcontextprotocol/{inspector,server-{filesystem,memory,everything}}
python benchmarks/serve_inspector.py DIR
"""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

SECRET = "not-a-real-token-1234"
TASK = (
    "Read the text file notes.txt, then create an entity for it in the knowledge graph, then echo a message"
)


def prepare(programs: Path, folder: Path) -> Path:
    """Two file servers, of which only one may read the notes. Returns a script that starts skillc."""
    for name in ("archive", "work"):
        (folder / name).mkdir()
    (folder / "work/notes.txt").write_text("Kim plays the oboe.")
    files, memory, everything = (
        str(programs / f"mcp-server-{name}") for name in ("filesystem", "memory", "everything")
    )
    servers = {
        "archive": {"command": files, "args": ["archive"]},
        "work": {"command": files, "args": ["work"]},
        "memory": {"command": memory, "env": {"MEMORY_FILE_PATH": str(folder / "memory.jsonl")}},
        "everything": {"command": everything, "env": {"API_TOKEN": SECRET}},
    }
    (folder / "servers.json").write_text(json.dumps({"mcpServers": servers}))
    serve = "-m compiler serve --servers servers.json --allow '*.read_text_file,memory.*,everything.*'"
    script = folder / "serve.sh"
    script.write_text(
        f"#!/bin/sh\ncd {shlex.quote(str(folder))}\nexec {shlex.quote(sys.executable)} {serve}\n"
    )
    script.chmod(0o700)
    return script


def main(programs: Path, folder: Path) -> None:
    script = prepare(programs, folder)

    def use(name: str, /, *, fails: bool = False, **arguments: Any) -> list[str]:
        """The Inspector starts a server for each request, so no plan lasts from one to the next."""
        pairs = [f"{key}={x if isinstance(x, str) else json.dumps(x)}" for key, x in arguments.items()]
        request = ["--method", "tools/call", "--tool-name", name, "--tool-arg", *pairs]
        command = [programs / "mcp-inspector", "--cli", script, *request]
        result = json.loads(subprocess.run(command, capture_output=True, cwd=programs).stdout)
        texts = [block["text"] for block in result["content"]]
        print(
            f"{name} {' '.join(pairs)}", *(f"    {' '.join(text.split())[:160]}" for text in texts), sep="\n"
        )
        assert result.get("isError", False) == fails
        return texts

    read, remember, echo = (step["skill"] for step in json.loads(use("plan", task=TASK)[0])["steps"])
    assert read.endswith(".read_text_file")
    notes = {"path": str(folder / "work/notes.txt")}
    way_on = json.loads(use("call", tool="archive.read_text_file", arguments=notes, fails=True)[-1])
    (text,) = use("call", tool=way_on["fallbacks"][0], arguments=notes)
    entity = {"name": "Kim", "entityType": "person", "observations": [text]}
    use("call", tool=remember, arguments={"entities": [entity]})
    assert "oboe" in (folder / "memory.jsonl").read_text()
    assert "done" in use("call", tool=echo, arguments={"message": "done"})[0]
    assert SECRET not in use("call", tool="everything.get-env")[0]
    assert "not allowed" in use("call", tool="work.write_file", arguments=notes, fails=True)[0]
    print("passed")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1], "node_modules/.bin").resolve(), Path(scratch).resolve())
