import pytest

from compiler.errors import SkillcError
from compiler.serve.permissions import Permissions


@pytest.mark.parametrize(
    ("pattern", "server", "tool", "allowed"),
    [
        ("*", "git", "push", True),
        ("git.*", "git", "remote.add", True),
        ("*.read_*", "files", "read_file", True),
        ("git.internal.log", "git.internal", "log", True),
        ("git.*", "git.internal", "push", False),
        ("*.read_*", "files", "erase.read_first", False),
        ("git.log", "git", "log_out", False),
        ("git.log", "git", "LOG", False),
    ],
)
def test_patterns(pattern, server, tool, allowed):
    assert Permissions([pattern]).allows(server, tool) == allowed


def test_deny_wins_and_retry_allows_nothing():
    permissions = Permissions(allow=["git.*"], deny=["*.push"], retry=["*"])
    assert [permissions.allows(*x) for x in (("git", "log"), ("git", "push"), ("db", "log"))] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("pattern", ["push", "git", "git.", "gti.push"])
def test_a_pattern_that_could_never_match_is_an_error(pattern):
    with pytest.raises(SkillcError, match="matches no server"):
        Permissions(deny=[pattern]).check(["git"])
