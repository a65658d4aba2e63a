"""The options of every command that can use an LLM, and the bridge that they ask for."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from compiler.errors import SkillcError
from compiler.terminal import log, plural

if TYPE_CHECKING:
    from llm_bridge.bridge import Bridge

VERDICTS_NAME = "skillc.verdicts.json"


def add_llm_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("LLM (nothing is sent without --llm)")
    add = group.add_argument
    add("--llm", metavar="MODEL", help="ask this model, at OPENAI_BASE_URL with OPENAI_API_KEY")
    add("--ask", metavar="FILE", type=Path, help="write the pending requests for your own agent to answer")
    add("--answers", metavar="FILE", type=Path, help="read your agent's answers")
    add("--verdicts", metavar="FILE", type=Path, help="where answers are recorded and read from")
    add("--llm-budget", metavar="TOKENS", type=_count, default=500_000, help="most to spend (%(default)s)")
    add("--llm-jobs", metavar="N", type=_count, default=4, help="requests at a time (%(default)s)")
    add("--llm-timeout", metavar="SECONDS", type=_count, default=600, help="for each try (%(default)s)")


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


@contextmanager
def open_bridge(args: argparse.Namespace, default_verdicts: Path) -> Iterator["Bridge | None"]:
    """None when this run asks for no LLM and nothing is recorded. On exit, the ask file is written."""
    path: Path = args.verdicts or default_verdicts
    if not (args.llm or args.ask or args.answers or args.verdicts or path.exists()):
        yield None
        return
    if args.llm and (args.ask or args.answers):
        raise SkillcError("--llm cannot be used with --ask or --answers")
    files = [file.resolve() for file in (args.ask, args.answers, path) if file]
    if len(set(files)) < len(files):
        raise SkillcError("--ask, --answers and --verdicts each need a file of their own")

    from llm_bridge.bridge import Bridge
    from llm_bridge.handoff import Handoff
    from llm_bridge.verdicts import Verdicts

    with bridge_errors():
        if args.llm:
            from llm_bridge.endpoint import Endpoint

            endpoint = Endpoint(
                args.llm, budget=args.llm_budget, log=log, concurrency=args.llm_jobs, timeout=args.llm_timeout
            )
            yield (bridge := Bridge(Verdicts(path), endpoint, log))
            if endpoint.requests:
                spent = f"{endpoint.input_tokens:,} tokens in, {endpoint.output_tokens:,} out"
                log(f"{args.llm}: {plural(endpoint.requests, 'request')}, {spent}")
        elif args.ask or args.answers:
            handoff = Handoff(args.ask, args.answers, args.llm_budget, log)
            yield (bridge := Bridge(Verdicts(path), handoff, log))
            handoff.write()
            if bridge.pending:
                log(("yellow", f"{plural(bridge.pending, 'request')} pending"), f" in {args.ask}")
                log(("cyan", "hint: "), "answer them, and run the same command with --answers FILE added")
            elif args.ask and not bridge.undecided:
                log("no requests are pending")
        else:
            yield (bridge := recorded_bridge(path))
    if over := sum(outcome.cause == "budget" for outcome in bridge.undecided.values()):
        log(("yellow", f"{plural(over, 'request')} left for the next run"), ": --llm-budget is spent")


def recorded_bridge(path: Path) -> "Bridge":
    """A bridge that sends nothing."""
    from llm_bridge.bridge import Bridge
    from llm_bridge.verdicts import Verdicts

    if not path.is_file():
        raise SkillcError(f"{path}: no such file of recorded verdicts")
    with bridge_errors():
        return Bridge(Verdicts(path))


@contextmanager
def bridge_errors() -> Iterator[None]:
    from llm_bridge.requests import BridgeError

    try:
        yield
    except BridgeError as error:
        raise SkillcError(str(error), error.hint) from None
