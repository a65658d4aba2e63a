"""The command line: pick a command, import only that one, and turn failures into exit codes."""

import argparse
import contextlib
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from compiler import __version__
from compiler.errors import Exit, SkillcError
from compiler.terminal import log

# Each is a module in compiler.commands with add_arguments(parser) and run(args).
COMMANDS = {
    "build": "merge skills and rule files into one skill",
    "check": "report conflicts and repeats",
    "resolve": "record how a conflict is settled",
    "verify": "check merged skills against their sources and locks",
    "export": "write the IR and its proofs, for audits",
    "explain": "show how a line was read, and where it came from or went",
    "search": "find the skills that match a text",
    "route": "plan a task as a typed graph of skills",
    "serve": "offer skills and tools to an agent over MCP",
    "install-skill": "teach your agent to answer skillc's LLM requests",
}


def program() -> int:
    """`main` for a process of its own, which is mostly start-up and exit."""
    # Looking for pydantic's plugins reads every installed package's metadata.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    gc.set_threshold(200_000)
    code = main()
    if sys.argv[1:2] == ["verify"]:
        # It only reads, so nothing needs cleaning up, and a hook need not wait for Z3 to unload.
        with contextlib.suppress(BrokenPipeError):
            sys.stdout.flush()
        os._exit(code)
    # Python would otherwise look for cycles among all objects before it exits.
    gc.freeze()
    return code


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except SkillcError as error:
        log(("red", "error: "), str(error))
        if error.hint:
            log(("cyan", "hint: "), error.hint)
        return Exit.BAD_INPUT
    except BrokenPipeError:
        # The reader has gone; without this, Python complains again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Exit.INTERRUPTED
    except OSError as error:
        log(("red", "error: "), f"{error.filename}: {error.strerror}" if error.filename else str(error))
        return Exit.BAD_INPUT
    except KeyboardInterrupt:
        log("interrupted")
        return Exit.INTERRUPTED
    except Exception as error:
        if os.environ.get("SKILLC_DEBUG"):
            raise
        log(("red", "internal error: "), f"{type(error).__name__}: {error}")
        log(("cyan", "hint: "), "this is a bug in skillc; SKILLC_DEBUG=1 shows the traceback")
        return Exit.INTERNAL


def _run(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="skillc", description="A compiler for agent skills.")
    parser.add_argument("--version", action="version", version=f"skillc {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND", title="commands")
    named = {name: COMMANDS[name] for name in argv[:1] if name in COMMANDS}
    for name, summary in (named or COMMANDS).items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if named:
            module = import_module(f"compiler.commands.{name.replace('-', '_')}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    return int(args.run(args))
