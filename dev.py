#!/usr/bin/env python3
"""Run the example or the tests, setting up `.venv` first. It needs only Python 3.11 or later.

python dev.py example      build the example pool in specs/example
python dev.py test [ARG]   run the tests; arguments go to pytest
python dev.py lint         ruff, mypy and the layering check
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")


def run(program: str, *arguments: str, cwd: Path = ROOT) -> None:
    if code := subprocess.call([BIN / program, *arguments], cwd=cwd):
        sys.exit(code)


def set_up(extras: str) -> None:
    """Installs again only when pyproject.toml has changed."""
    stamp = VENV / f"installed{extras}"
    project = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    if stamp.exists() and stamp.read_bytes() == project:
        return
    print("Installing skillc into .venv ...", file=sys.stderr)
    venv.create(VENV, with_pip=True)
    run("python", "-m", "pip", "install", "--quiet", "--editable", f".{extras}")
    stamp.write_bytes(project)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before anything checks the version)
        sys.exit("skillc needs Python 3.11 or later")
    command, *arguments = sys.argv[1:] or [""]
    if command not in ("example", "test", "lint"):
        sys.exit(__doc__)
    set_up("" if command == "example" else "[dev]")
    if command == "example":
        run("python", "-m", "compiler", "build", "--config", "specs/example/skillc.toml", *arguments)
    elif command == "test":
        run("python", "-m", "pytest", "--numprocesses", "auto", *arguments)
    else:
        run("ruff", "check")
        run("ruff", "format", "--check")
        run("mypy")
        run("lint-imports")


if __name__ == "__main__":
    main()
