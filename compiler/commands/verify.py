"""`skillc verify`: check merged skills against their sources and locks."""

import argparse
import atexit
import gc
import os
from pathlib import Path

from compiler.errors import Exit, SkillcError
from compiler.terminal import log


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folders", metavar="DIR", nargs="*", type=Path, help="a merged skill; with none, all in the project")
    add("--config", metavar="FILE", type=Path, help="instead of the nearest skillc.toml or pyproject.toml")
    add("--format", choices=["text", "github"], default="text")


def run(args: argparse.Namespace) -> Exit:
    # This runs on every commit, and most of its time goes into imports. They make no garbage to
    # collect, now or at exit, and need no search of the installed packages for pydantic plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    atexit.register(gc.freeze)
    gc.disable()
    try:
        return _verify(args)
    finally:
        gc.enable()


def _verify(args: argparse.Namespace) -> Exit:
    from compiler.config.read import find_config, read_config
    from compiler.verify.find import named_folder, project_outputs
    from compiler.verify.run import verify_folder
    from compiler.verify.show import show_outcome, show_problems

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
            show_outcome(result)
        worst = max(worst, Exit.FINE if result.passed else Exit.FINDINGS)
    return worst
