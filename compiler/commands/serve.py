"""`skillc serve`: one MCP server in front of an agent's skills and tools."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from compiler.commands.jobs import name_chain
from compiler.commands.library_options import add_library_arguments, seconds, server_specs
from compiler.errors import Exit, SkillcError

if TYPE_CHECKING:
    from compiler.serve.handlers import Handlers
    from compiler.serve.loading import Loader


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_library_arguments(parser)
    group = parser.add_argument_group("calling tools (none can be called without --allow)")
    for flag, meaning in (
        ("--allow", "the agent may call these: SERVER.TOOL, 'SERVER.*' or 'SERVER.read_*'"),
        ("--deny", "never these, whatever --allow says"),
        ("--retry", "a failed call of these is safe to send again, up to twice"),
    ):
        group.add_argument(
            flag, metavar="PATTERN,...", type=name_chain, action="extend", default=[], help=meaning
        )
    group.add_argument(
        "--call-timeout", metavar="SECONDS", type=seconds, default=120, help="for each call (%(default)s)"
    )
    add = parser.add_argument_group("loading skills").add_argument
    add(
        "--prefer",
        metavar="A,B",
        type=name_chain,
        action="append",
        default=[],
        help="skills, strongest first",
    )
    add("--config", metavar="FILE", type=Path, help="instead of the nearest skillc.toml or pyproject.toml")


def run(args: argparse.Namespace) -> Exit:
    import anyio

    from compiler.serve.server import serve

    anyio.run(serve, make_handlers(args))
    return Exit.FINE


def make_handlers(args: argparse.Namespace) -> "Handlers":
    from compiler.serve.fleet import Fleet
    from compiler.serve.handlers import Handlers
    from compiler.serve.loading import Loader
    from compiler.serve.permissions import Permissions

    specs = server_specs(args)
    permissions = Permissions(args.allow, args.deny, args.retry)
    permissions.check([spec.label for spec in specs])
    loader = Loader(args.config, tuple(args.prefer))
    _check_library(args.library, loader, has_servers=bool(specs))
    fleet = Fleet(specs, args.start_timeout, args.save_tools)
    return Handlers(args.library, fleet, permissions, loader, args.call_timeout)


def _check_library(paths: list[Path], loader: "Loader", *, has_servers: bool) -> None:
    """Indexing comes after the handshake, but bad input has to fail here, where the user sees it."""
    from compiler.resolve.priority import Priorities
    from compiler.routing.catalog import read_files

    skills = [skill for _, part in read_files(paths, {}).values() for skill in part.skills]
    if not skills and not has_servers:
        raise SkillcError(
            "the library has no skills, tools or servers", "a skill is a folder with a SKILL.md"
        )
    if unknown := {name for chain in loader.prefer for name in chain} - {x.own_name for x in skills}:
        raise SkillcError(f"--prefer: the library has no skill `{min(unknown)}`")
    Priorities(loader.job().config.settings)
