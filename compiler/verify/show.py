"""A verification for the terminal."""

from collections.abc import Sequence
from itertools import groupby
from typing import TextIO

from compiler.ir.findings import Notice
from compiler.ir.report import undecided_among
from compiler.terminal import plural, say
from compiler.verify.run import Verification

MAX_SHOWN = 20


def show_problems(problems: Sequence[Notice], to: TextIO | None = None) -> None:
    for fix, group in groupby(problems[:MAX_SHOWN], lambda problem: problem.hint):
        for problem in group:
            place = problem.path + f":{problem.line}" * bool(problem.line)
            say(("red", "error: "), ("cyan", place), f": {problem.message}", to=to)
        say("  fix: ", ("bold", fix), to=to)
    if len(problems) > MAX_SHOWN:
        say(("dim", f"and {len(problems) - MAX_SHOWN:,} more"), to=to)


def show_outcome(result: Verification) -> None:
    if result.problems or not result.merge:
        say(("red", "Failed "), ("bold", str(result.folder)), f": {plural(len(result.problems), 'problem')}")
        return
    lock = result.merge.lock
    undecided = len(undecided_among(lock.directives, lock.interactions))
    say(
        ("green", "Verified "),
        ("bold", str(result.folder)),
        f": {plural(len(lock.sources), 'source')}, {plural(len(lock.outputs), 'file')}, ",
        f"{plural(len(lock.directives), 'directive')} ({undecided:,} undecided)",
    )
