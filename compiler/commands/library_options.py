"""The options of every command that opens a library."""

import argparse
import math
from pathlib import Path
from typing import TYPE_CHECKING

from compiler.errors import SkillcError
from compiler.terminal import log

if TYPE_CHECKING:
    from compiler.routing.library import Library
    from compiler.serve.servers_file import ServerSpec

_NOTICES_SHOWN = 10


def add_library_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--library",
        metavar="PATH",
        type=Path,
        action="append",
        default=[],
        help="a skill, a folder of skills, or a saved MCP tools/list result; repeat it for more",
    )
    add = parser.add_argument_group("live MCP servers").add_argument
    add(
        "--servers",
        metavar="FILE",
        type=Path,
        action="append",
        default=[],
        help="start the servers of this mcpServers JSON file, and add their tools",
    )
    add("--save-tools", metavar="DIR", type=Path, help="save each server's tool list as DIR/SERVER.json")
    add("--start-timeout", metavar="SECONDS", type=seconds, default=30, help="for each server (%(default)s)")


def seconds(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0")
    return float(text)


def server_specs(args: argparse.Namespace) -> "list[ServerSpec]":
    """Only the command line names servers, so that no project's files can start a program."""
    if not args.library and not args.servers:
        raise SkillcError("no library was given", "name one with --library PATH or --servers FILE")
    if not args.servers:
        if args.save_tools:
            raise SkillcError("--save-tools needs --servers")
        return []
    from compiler.serve.servers_file import read_servers

    return read_servers(args.servers)


def open_library(args: argparse.Namespace) -> "Library":
    from compiler.routing.library import Library

    servers = None
    if specs := server_specs(args):
        from compiler.serve.fleet import read_tool_lists

        servers = read_tool_lists(specs, args.start_timeout, args.save_tools)
    library = Library.open(args.library, servers=servers)
    log_notices(library)
    return library


def log_notices(library: "Library") -> None:
    for notice in library.notices[:_NOTICES_SHOWN]:
        log(("yellow", "warning: "), f"{notice.path}: " if notice.path else "", notice.message)
        if notice.hint:
            log(("cyan", "hint: "), notice.hint)
    if (more := len(library.notices) - _NOTICES_SHOWN) > 0:
        log(("yellow", "warning: "), f"and {more:,} more")
