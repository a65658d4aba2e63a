import pytest

from solver.globs import GlobError, matches, parse_glob, split_globs


@pytest.mark.parametrize(
    ("glob", "path", "expected"),
    [
        ("*.ts", "a.ts", True),
        ("*.ts", "src/a.ts", False),
        ("**/*.ts", "a.ts", True),
        ("**/*.ts", "src/deep/a.ts", True),
        ("**/*.ts", "a.tsx", False),
        ("**.cs", "src/a.cs", True),
        ("src/**", "src/a/b", True),
        ("src/**", "srcs/a", False),
        ("src/**/test_?.py", "src/test_a.py", True),
        ("**/*.{ts,{j,m}s}", "a.ms", True),
        ("[a-c]x", "bx", True),
        ("[!a-c]x", "bx", False),
        ("a?b", "a/b", False),
        (r"app/\[id]/page.tsx", "app/[id]/page.tsx", True),
        ("open[bracket", "open[bracket", True),
        ("*a" * 40 + "b", "a" * 80, False),
    ],
)
def test_matches(glob, path, expected):
    assert matches(glob, path) is expected


def test_commas_inside_braces_do_not_split():
    assert split_globs("**/*.{ts,tsx}, docs/**,") == ["**/*.{ts,tsx}", "docs/**"]


def test_brace_bomb_is_refused():
    with pytest.raises(GlobError, match="more than 1,000"):
        parse_glob("{a,b}" * 40)
