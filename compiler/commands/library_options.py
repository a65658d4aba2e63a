"""The options of every command that opens a library."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from compiler.errors import SkillcError
from compiler.terminal import log

if TYPE_CHECKING:
    from compiler.routing.library import Library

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


def open_library(args: argparse.Namespace) -> "Library":
    from compiler.routing.library import Library

    if not args.library:
        raise SkillcError("no library was given", "name one with --library PATH")
    library = Library.open(args.library)
    log_notices(library)
    return library


def log_notices(library: "Library") -> None:
    for notice in library.notices[:_NOTICES_SHOWN]:
        log(("yellow", "warning: "), f"{notice.path}: " if notice.path else "", notice.message)
        if notice.hint:
            log(("cyan", "hint: "), notice.hint)
    if (more := len(library.notices) - _NOTICES_SHOWN) > 0:
        log(("yellow", "warning: "), f"and {more:,} more")
