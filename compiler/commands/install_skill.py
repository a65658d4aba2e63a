"""`skillc install-skill`: teach the user's agent to answer skillc's requests."""

import argparse
from importlib.resources import files
from pathlib import Path

from compiler.errors import Exit, SkillcError
from compiler.terminal import log

SKILL_NAME = "skillc-review"
_FOLDERS = {"claude": ".claude", "codex": ".agents", "copilot": ".github", "cursor": ".cursor"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument(
        "agent", nargs="?", choices=_FOLDERS, help="install it in this project, for this agent"
    )
    where.add_argument("--into", metavar="DIR", type=Path, help="another folder of skills: ~/.claude/skills")
    parser.add_argument("--force", action="store_true", help="replace a copy that differs")


def run(args: argparse.Namespace) -> int:
    folder: Path = args.into or Path(_FOLDERS[args.agent], "skills")
    target = folder / SKILL_NAME / "SKILL.md"
    text = files("llm_bridge").joinpath(SKILL_NAME, "SKILL.md").read_text("utf-8")
    if target.exists() and target.read_text("utf-8", errors="replace") != text and not args.force:
        raise SkillcError(f"{target}: exists, and differs from this version's", "--force replaces it")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(text, "utf-8", newline="\n")
    log(("green", "installed "), str(target))
    log(("cyan", "hint: "), 'ask your agent to "review my skills with skillc"')
    return Exit.FINE
