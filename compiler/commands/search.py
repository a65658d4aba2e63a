"""`skillc search`: the skills that best match a text."""

import argparse
import json

from compiler.commands.library_options import add_library_arguments, open_library
from compiler.errors import Exit
from compiler.terminal import log, one_line, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", help="what a skill should do")
    add_library_arguments(parser)
    parser.add_argument("-k", "--top", metavar="N", type=int, default=10, help="hits to show (%(default)s)")
    parser.add_argument("--format", choices=("text", "json"), default="text")


def run(args: argparse.Namespace) -> Exit:
    hits = open_library(args).search(args.text, args.top)
    if args.format == "json":
        print(json.dumps([hit.model_dump(mode="json") for hit in hits], indent=2))
        return Exit.FINE
    names = [one_line(hit.name, 140) for hit in hits]
    for hit, name in zip(hits, names, strict=True):
        padded = name.ljust(min(48, max(map(len, names))))
        say(("dim", f"{hit.score:.2f}  "), ("cyan", padded), "  ", one_line(hit.description, 80))
    if not hits:
        log("no skill matches")
    return Exit.FINE
