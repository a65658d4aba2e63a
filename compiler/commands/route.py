"""`skillc route`: plan a task, or check or repair a plan."""

import argparse
import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

from compiler.commands.jobs import name_chain
from compiler.commands.library_options import add_library_arguments, open_library
from compiler.commands.llm_options import add_llm_arguments, open_bridge
from compiler.errors import Exit, SkillcError
from compiler.terminal import log, one_line

if TYPE_CHECKING:
    from compiler.routing.library import Library
    from compiler.routing.plan import Plan


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("task", metavar="TASK", nargs="?", default="", help="what is to be done; - reads it from stdin")
    add_library_arguments(parser)
    add("--step", metavar="TEXT", action="append", help="a step of your own; repeat it for each, in order")
    add("--without", metavar="SKILL", action="append", default=[], help="never use this skill")
    add("--format", choices=("text", "json", "mermaid"), default="text")
    add = parser.add_argument_group("an existing plan").add_argument
    add("--plan", metavar="FILE", type=Path, help="type-check this JSON plan instead of making one")
    add("--failed", metavar="STEP", help="repair the plan around this step's skill")
    add("--done", metavar="STEP,...", type=name_chain, default=[], help="steps that a repair leaves alone")
    add = parser.add_argument_group("compiling the plan").add_argument
    add(
        "--build",
        metavar="DIR",
        type=Path,
        help="merge the chosen skills into one, with a phase for each step",
    )
    add(
        "--prefer",
        metavar="A,B",
        type=name_chain,
        default=[],
        help="which skills win a conflict, first first",
    )
    add_llm_arguments(parser)


def run(args: argparse.Namespace) -> Exit:
    from compiler.routing.render import mermaid, print_plan

    _check_usage(args)
    library = open_library(args)
    plan = _read(library, args) if args.plan else _make(library, args)
    if args.format == "json":
        print(json.dumps(plan.model_dump(mode="json"), indent=2))
    elif args.format == "mermaid":
        print(mermaid(plan))
    else:
        print_plan(plan)
    if args.build:
        return _compile(library, plan, args)
    return Exit.FINE if plan.ok else Exit.FINDINGS


def _compile(library: "Library", plan: "Plan", args: argparse.Namespace) -> Exit:
    """A conflict in the plan is for the build to judge: between two steps it may be none."""
    from compiler.commands.build import build_job
    from compiler.config.read import find_config
    from compiler.ir.policy import Step
    from compiler.job import Job

    if any(problem.kind in ("clash", "invalid") for problem in plan.problems):
        log(("red", "error: "), f"{args.build} was not built: the plan is not well typed")
        return Exit.FINDINGS
    steps = []
    for step in plan.steps:
        skill = library.get(step.skill or "")
        if skill and skill.kind == "skill":
            steps.append(Step(text=step.text or skill.name, path=skill.path))
        else:
            cause = f"`{skill.name}` is a tool" if skill else "it has no skill"
            log(("yellow", "warning: "), f"step {step.id} is not in {args.build}: {cause}")
    if not steps:
        raise SkillcError(f"{args.build}: nothing to build, since no step uses a skill folder")
    sources = tuple(dict.fromkeys(Path(step.path) for step in steps))
    job = Job(
        sources,
        output=args.build,
        prefer=(tuple(args.prefer),) if args.prefer else (),
        description=one_line(f"Use for this task: {plan.task or '; '.join(x.text for x in steps)}", 1000),
        steps=tuple(steps),
        config=find_config(),
    )
    with redirect_stdout(sys.stdout if args.format == "text" else sys.stderr):
        return build_job(job.configured(), list(map(str, sources)))


def _check_usage(args: argparse.Namespace) -> None:
    if args.plan and (args.task or args.step or args.without or _wants_llm(args)):
        raise SkillcError("--plan takes no task, --step, --without or LLM option")
    for flag, needed in (("failed", "plan"), ("done", "failed"), ("prefer", "build")):
        if getattr(args, flag) and not getattr(args, needed):
            raise SkillcError(f"--{flag} needs --{needed}")
    if not (args.plan or args.step or args.task.strip()):
        raise SkillcError("the task is empty", 'for example: skillc route "chart sales.csv" --library skills')


def _wants_llm(args: argparse.Namespace) -> bool:
    return bool(args.llm or args.ask or args.answers or args.verdicts)


def _make(library: "Library", args: argparse.Namespace) -> "Plan":
    from compiler.cache import cache_dir

    task = sys.stdin.read() if args.task == "-" else args.task
    if not _wants_llm(args):
        return library.route(task, steps=args.step, without=args.without)
    # Users' tasks do not belong in the project's committed verdicts.
    with open_bridge(args, default_verdicts=cache_dir() / "routing.verdicts.json") as bridge:
        return library.route(task, steps=args.step, without=args.without, bridge=bridge)


def _read(library: "Library", args: argparse.Namespace) -> "Plan":
    from compiler.load.files import read_text
    from compiler.routing.library import read_plan

    try:
        written = json.loads(read_text(args.plan))
    except (ValueError, RecursionError) as error:
        raise SkillcError(f"{args.plan}: not JSON: {error}") from None
    plan = read_plan(written, str(args.plan))
    return library.repair(plan, args.failed, args.done) if args.failed else library.check(plan)
