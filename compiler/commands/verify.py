"""`skillc verify`: check merged skills against their sources and locks."""

import argparse
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import TextIO

from compiler.config.read import find_config, read_config
from compiler.errors import Exit, SkillcError
from compiler.ir.findings import Notice
from compiler.terminal import log, plural, say
from compiler.verify.find import named_folder, project_outputs
from compiler.verify.run import Verification, verify_folder

MAX_SHOWN = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folders", metavar="DIR", nargs="*", type=Path, help="a merged skill; with none, all in the project")
    add("--config", metavar="FILE", type=Path, help="instead of the nearest skillc.toml or pyproject.toml")
    add("--format", choices=["text", "github"], default="text")


def run(args: argparse.Namespace) -> Exit:
    config = read_config(args.config) if args.config else find_config()
    folders = list(dict.fromkeys(map(named_folder, args.folders))) or project_outputs(config)
    if not folders:
        log("no merged skills in this project, so there is nothing to verify")
    worst = Exit.FINE
    for folder in folders:
        try:
            result = verify_folder(folder, config)
        except SkillcError as error:
            # One unreadable lock must not hide what is wrong with the others.
            log(("red", "error: "), str(error))
            if error.hint:
                log(("cyan", "hint: "), error.hint)
            worst = Exit.BAD_INPUT
            continue
        if args.format == "github":
            from compiler.report.github import annotate_notices

            annotate_notices(result.problems, "error")
        else:
            show_problems(result.problems)
            _show_outcome(result)
        worst = max(worst, Exit.FINE if result.passed else Exit.FINDINGS)
    return worst


def show_problems(problems: Sequence[Notice], to: TextIO | None = None) -> None:
    for fix, group in groupby(problems[:MAX_SHOWN], lambda problem: problem.hint):
        for problem in group:
            place = problem.path + f":{problem.line}" * bool(problem.line)
            say(("red", "error: "), ("cyan", place), f": {problem.message}", to=to)
        say("  fix: ", ("bold", fix), to=to)
    if len(problems) > MAX_SHOWN:
        say(("dim", f"and {len(problems) - MAX_SHOWN:,} more"), to=to)


def _show_outcome(result: Verification) -> None:
    if result.problems or not result.merge:
        say(("red", "Failed "), ("bold", str(result.folder)), f": {plural(len(result.problems), 'problem')}")
        return
    lock = result.merge.lock
    undecided = sum(not directive.claims for directive in lock.directives)
    say(
        ("green", "Verified "),
        ("bold", str(result.folder)),
        f": {plural(len(lock.sources), 'source')}, {plural(len(lock.outputs), 'file')}, ",
        f"{plural(len(lock.directives), 'directive')} ({undecided:,} with no claim, checked as text only)",
    )
