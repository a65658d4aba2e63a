"""Hostile input, in a process whose memory and processor time are capped."""

import subprocess
import sys

import pytest

resource = pytest.importorskip("resource")
ALIASES = "a: &a [x, x, x]\n" + "".join(
    f"k{n}: &k{n} [{f'*k{n - 1}, ' * 9 if n else '*a'}]\n" for n in range(12)
)


def capped_build():
    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
        resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))

    command = [sys.executable, "-m", "compiler", "build", "src", "-o", "out"]
    return subprocess.run(command, capture_output=True, text=True, preexec_fn=cap)


@pytest.mark.parametrize(
    ("head", "body", "cause"),
    [
        (ALIASES, "", "YAML aliases"),
        ("a: " + "[" * 100 + "]" * 100 + "\n", "", "nested more than"),
        ("paths: " + "x{a,b}" * 60 + "\n", "", "expand to more than"),
        ("", "word " * 100_000, "line is longer than"),
        ("", "word\n" * 2**21, "past the limit"),
        ("", "".join(f"- Keep lines under {n} characters.\n" for n in range(40, 200)), "different stances"),
    ],
    ids=["aliases", "nesting", "braces", "line", "size", "stances"],
)
def test_input_past_a_limit_is_refused(skill, head, body, cause):
    skill("a", body, head=head)
    run = capped_build()
    assert run.returncode == 2 and "SKILL.md" in run.stderr and cause in run.stderr


def test_awkward_input_within_the_limits_builds(skill, write):
    awkward = [
        "[" * 19_000,
        "`a ``b " * 2_500,
        ">" * 15_000,
        "## Part\n\n```\nx\n```\n[a](n.md) `n.md`\n" * 2_000,
    ]
    skill("a", "\n\n".join(awkward))
    write("src/a/n.md", "Notes.")
    assert capped_build().returncode == 0
