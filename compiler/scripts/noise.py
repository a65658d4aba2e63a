"""Keep what a command does to the user's project, and drop what only serves the script or its machine."""

import re
from collections.abc import Sequence
from itertools import dropwhile

_TEST_SCRIPT = re.compile(r"(^|/)(tests?|evals?|examples?|fixtures)/|(^|/)test[_-][^/]*$|[_.-]test\.\w+$")
_PLUMBING = frozenset(
    """. : alias awk basename bash break cat cd chmod chown clear cmp command continue cp curl cut date df
    diff dirname du echo eval exit false file find getopts grep gzip hash head hostname id jq kill killall
    ln ls lsof mkdir mktemp mv open perl pgrep pkill popd printf ps pushd pwd read readlink realpath return
    rg rm rmdir sed seq set sh shift shopt sleep sort source stat tail tar tee test touch tr trap true type
    umask uname uniq unzip wait wc wget where which whoami xargs xdg-open zip apk apt apt-get brew choco
    dnf pacman winget yum corepack nvm pyenv pipx""".split()  # noqa: SIM905
)
_PREFIXES = frozenset({"sudo", "env", "exec", "nohup", "time", "timeout"})
_RUNNERS = ("npx", "bunx", "uvx", "uv run", "poetry run", "pnpm exec", "pnpm dlx", "python -m")
_MACHINE_OPTIONS = frozenset({"--version", "--help", "-h", "-V", "-g", "--global", "--user", "--dry-run"})
_QUERIES = frozenset(
    """version help info view list ls show status log diff rev-parse rev-list ls-files ls-tree ls-remote
    describe cat-file merge-base symbolic-ref for-each-ref show-ref check-ignore blame shortlog grep remote
    config root bin prefix clone fetch freeze""".split()  # noqa: SIM905
)
_GIT_SETTINGS = ("-C", "-c", "--git-dir", "--work-tree")
_NAME = re.compile(r"[a-zA-Z][\w-]*")
_OPTION = re.compile(r"--?[a-zA-Z][\w-]*")
MAX_WORDS = 12


def is_test_script(name: str) -> bool:
    """A skill's own tests and samples are not run on the user's project."""
    return bool(_TEST_SCRIPT.search(name))


def essence(words: Sequence[str]) -> str:
    """The program, its subcommand and its options. Empty for noise.

    Most operands go: a message, a file name or a package that the script needs is no choice of tool."""
    words = list(dropwhile(lambda x: x in _PREFIXES or "=" in x or not x[:1].strip("-0123456789"), words))
    if not words or not _MACHINE_OPTIONS.isdisjoint(words) or words[1:] == ["-v"]:
        return ""
    program, *rest = words
    program = re.sub(r"^(python|pip)[\d.]+$", r"\1", program.rpartition("/")[2])
    if program in _PLUMBING or not _NAME.fullmatch(program):
        return ""
    while program == "git" and rest and rest[0] in _GIT_SETTINGS:
        rest = rest[2:]
    for runner in map(str.split, _RUNNERS):
        if [program, *rest][: len(runner)] == runner:
            inner = essence(rest[len(runner) - 1 : MAX_WORDS])
            return inner if program == "python" else f"{' '.join(runner)} {inner}".strip()
    if program in ("python", "node"):
        return ""
    depth = {"gh": 2, "uv": 2 if rest[:1] == ["pip"] else 1}
    subcommand = [word for word in rest[: depth.get(program, 1)] if _NAME.fullmatch(word)]
    if not _QUERIES.isdisjoint(subcommand):
        return ""
    options = [name for word in rest if _OPTION.fullmatch(name := word.partition("=")[0])]
    if [program, *subcommand] == ["git", "push"]:
        options += filter(_NAME.fullmatch, rest[1:])
    elif [program, *subcommand] == ["git", "add"] and "." in rest:
        options = ["-A"]
    return " ".join([program, *subcommand, *options][:MAX_WORDS])
