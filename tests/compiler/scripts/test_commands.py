from textwrap import dedent

import pytest

from compiler.scripts.behaviour import UnreadableError
from compiler.scripts.noise import essence
from compiler.scripts.python import python_commands
from compiler.scripts.shell import shell_commands


def kept(collect, text):
    """Each command that is not noise, with "?" after one that lies in a branch."""
    commands = sorted(collect(dedent(text).encode()), key=lambda command: command.start)
    return [text + "?" * x.site.guarded for x in commands if (text := essence(x.words))]


@pytest.mark.parametrize(
    ("script", "wanted"),
    [
        ("cd app && npm install", ["npm install"]),
        ("[ -d node_modules ] || npm ci", ["npm ci?"]),
        ("[ -f yarn.lock ] && yarn install", ["yarn install?"]),
        ("if ! npm test; then git stash; else git push; fi", ["npm test", "git stash?", "git push?"]),
        ('case "$1" in a) npm ci ;; esac', ["npm ci?"]),
        ("setup() { npm ci; }\nmain() { setup; }\nmain", ["npm ci"]),
        ("setup() { npm ci; }", ["npm ci?"]),
        ('npm() { pnpm "$@"; }\nnpm install', ["pnpm"]),
        ('# npm install\necho "run npm install"\ncat <<END\nnpm install\nEND', []),
        ('"$PM" install', []),
        ("CI=1 sudo timeout 60 /usr/bin/npm ci", ["npm ci"]),
    ],
)
def test_shell(script, wanted):
    assert kept(shell_commands, script) == wanted


@pytest.mark.parametrize(
    ("script", "wanted"),
    [
        ('subprocess.run(["npm", "install"], check=True)', ["npm install"]),
        ('import os\nos.system(f"cd {folder} && npm install")', ["npm install"]),
        ('from subprocess import call as go\ngo(args="npm ci".split())', ["npm ci"]),
        ('command = ["git", "push"] + extra\nsubprocess.run(command)', ["git push"]),
        ('tool = "npm"\ntool = pick()\nsubprocess.run([tool, "ci"])', []),
        ('tool = "npm"\ndef go(tool): subprocess.run([tool, "ci"])\ngo(chosen)', []),
        ('def sh(line): subprocess.run(line, shell=True)\nsh("yarn add x")', ["yarn add"]),
        (
            'def git(*args): subprocess.run(["git", *args])\ngit("commit", "-m", text)',
            ["git", "git commit -m"],
        ),
        ('import sys\nsubprocess.run([sys.executable, "-m", "pip", "install", "x"])', ["pip install"]),
        ('def main(): subprocess.run("npm ci")\nif __name__ == "__main__": main()', ["npm ci"]),
        ('try: subprocess.run("pnpm i")\nexcept OSError: subprocess.run("npm i")', ["pnpm i", "npm i?"]),
        ('import pandas\nprint("npm install")\nrun("npm install")', []),
    ],
)
def test_python(script, wanted):
    assert kept(python_commands, f"import subprocess\n{script}") == wanted


@pytest.mark.parametrize(
    "command",
    [
        "npm --version",
        "npm -v",
        "npm install -g pnpm",
        "command -v npm",
        "git -C x status",
        "apt-get install jq",
    ],
)
def test_probes_queries_and_machine_setup_are_noise(command):
    assert essence(command.split()) == ""


def test_operands_are_no_choices():
    assert essence(["git", "commit", "-m", "switch to yarn"]) == "git commit -m"
    assert essence(["pip3", "install", "black"]) == "pip install"


@pytest.mark.parametrize("text", ["def (", "x = 1\0", "(" * 5000, "x = " + "1+" * 100_000 + "1"])
def test_broken_python_is_unreadable(text):
    with pytest.raises(UnreadableError):
        python_commands(text.encode())


def test_deep_shell_does_not_overflow_the_stack():
    assert kept(shell_commands, "( " * 3000 + "npm ci" + " )" * 3000) == ["npm ci"]
