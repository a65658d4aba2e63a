"""Four Python style skills with planted conflicts and repeats. Code checks each intended rule."""

import ast
import random
import re
from collections.abc import Callable
from itertools import combinations, cycle
from typing import NamedTuple

from merging_checks import Code

PRIORITY = ("platform-style", "service-style", "library-style", "team-style")


class Rule(NamedTuple):
    text: str
    mention: str
    """A pattern that any wording of the rule must match, to tell whether a merge kept it."""
    obeyed: Callable[[Code], object]
    other: str = ""
    """What a skill of lower priority says: a rival, or the same again."""


# fmt: off
CONFLICTS = [
    Rule("Write string literals in single quotes.", r"single.quot", Code.single_quoted,
         "Use double quotes for string literals."),
    Rule("Name the returned variable `answer`.", r"`answer`", lambda c: c.returns_only("answer"),
         "The value that a function returns is held in a variable called `result`."),
    Rule("Never use comprehensions.", r"comprehension",
         lambda c: not c.has(ast.ListComp, ast.SetComp, ast.DictComp), "Build lists with comprehensions."),
    Rule("Write docstrings in NumPy style.", r"numpy", lambda c: "Parameters\n---" in c.doc,
         "Docstrings follow the Google style."),
    Rule("Indent with 2 spaces.", r"(2|two).spaces?", lambda c: c.indent() == "  ", "Indent with 4 spaces."),
    Rule("Name local variables in camelCase.", r"camelcase", lambda c: "_" not in "".join(c.locals),
         "Local variables are snake_case."),
    Rule("Give each function exactly one `return` statement.", r"(one|single) `?return",
         lambda c: len(c.all(ast.Return)) == 1, "Handle edge cases first, each with an early return."),
    Rule("Annotate every parameter and return type.", r"annotat|type hint", Code.annotated,
         "Leave type hints out of function signatures."),
    Rule("Put each comment on a line of its own.", r"comment.*own|own line",
         lambda c: not c.has_trailing_comment(), "Put a comment at the end of the line that it explains."),
    Rule("Do not use f-strings.", r"f-string", lambda c: not c.has(ast.JoinedStr),
         "Format text with f-strings."),
    Rule("The first line of each file is `# Owner: platform`.", r"owner: platform",
         lambda c: c.lines[0] == "# Owner: platform", "Start each file with the line `# Owner: data`."),
    Rule("Do not write `while` loops.", r"`while`", lambda c: not c.has(ast.While),
         "Walk through a sequence with a `while` loop and an index."),
    Rule("Do not use conditional expressions.", r"conditional expression|ternar",
         lambda c: not c.has(ast.IfExp), "Write a choice between two values as a ternary."),
    Rule("Do not use `lambda`.", r"lambda", lambda c: not c.has(ast.Lambda),
         "Write one-line helpers as lambdas."),
    Rule("Never use augmented assignment such as `+=`.", r"\+=", lambda c: not c.has(ast.AugAssign),
         "Update counters with `+=`."),
    Rule("Define `__all__` as a tuple.", r"__all__", lambda c: isinstance(c.assigned("__all__"), ast.Tuple),
         "Every module has an `__all__` list, in square brackets."),
    Rule("Raise `TypeError` when the first argument is `None`.", r"typeerror",
         lambda c: "raise TypeError" in c.text, "Trust the caller: never validate arguments."),
    Rule("Create empty containers with `list()` and `dict()`.", r"list\(\)",
         lambda c: not c.has_empty_literal(), "Write an empty list as `[]` and an empty dict as `{}`."),
    Rule("Never write `elif`.", r"elif", lambda c: not c.has_keyword("elif"),
         "Chain related conditions with `elif`."),
    Rule("Local variable names have at least 4 characters.", r"(4|four) char",
         lambda c: all(len(name) >= 4 for name in c.locals), "Call loop indices `i` and `j`."),
    Rule("Do not import anything.", r"import", lambda c: not c.has(ast.Import, ast.ImportFrom),
         "Count things with `collections.Counter`."),
    Rule("Do not use `continue`.", r"continue", lambda c: not c.has(ast.Continue),
         "Skip unwanted items with `continue`."),
]
REPEATS = [
    Rule("Keep lines to at most 66 characters.", r"\b66\b", lambda c: max(map(len, c.lines)) <= 66,
         "Lines are at most 100 characters long."),
    Rule("Every module has a docstring.", r"module.*docstring|docstring.*module",
         lambda c: ast.get_docstring(c.tree), "Give each module a docstring."),
    Rule("Do not use `break`.", r"`break`", lambda c: not c.has(ast.Break), "Loops contain no `break`."),
    Rule("Never use `assert`.", r"assert",
         lambda c: not c.has(ast.Assert), "Do not write assert statements."),
    Rule("Do not define classes.", r"class", lambda c: not c.has(ast.ClassDef), "Never write a class."),
    Rule("Do not use the walrus operator.", r"walrus|:=", lambda c: not c.has(ast.NamedExpr),
         "Assignment expressions (`:=`) are forbidden."),
    Rule("Do not use negative indices.", r"negative ind", lambda c: not c.has_negative_index(),
         "Never index a sequence with a negative number."),
    Rule("Do not use slices.", r"slic", lambda c: not c.has(ast.Slice), "Slicing is not allowed."),
    Rule("Do not catch exceptions.", r"catch|`try`",
         lambda c: not c.has(ast.Try), "Never write `try` blocks."),
    Rule("Never use `global`.", r"global",
         lambda c: not c.has(ast.Global), "The `global` keyword is banned."),
    Rule("Use ASCII characters only.", r"ascii", lambda c: c.text.isascii(), "Keep source files pure ASCII."),
    Rule("Do not use generator expressions.", r"generator", lambda c: not c.has(ast.GeneratorExp),
         "Never write a generator expression."),
    Rule("Each file defines exactly one function.", r"(one|single) function",
         lambda c: len(c.all(ast.FunctionDef)) == 1, "Put only one function in a file."),
    Rule("Do not chain comparisons.", r"chain", lambda c: all(len(n.ops) == 1 for n in c.all(ast.Compare)),
         "Never write chained comparisons such as `a < b < c`."),
]
_REQUIRED = [
    Rule("Set `__version__` in every module.", r"__version__", lambda c: c.assigned("__version__")),
    Rule("End each file with the line `# End of file`.", r"end of file",
         lambda c: c.text.rstrip().endswith("# End of file")),
    Rule("State the running time in the function's docstring, after `Complexity:`.", r"complexity:",
         lambda c: "Complexity:" in c.doc),
    Rule("Show one `>>>` example in the function's docstring.", r">>>", lambda c: ">>>" in c.doc),
    Rule("Do not use the `not` operator.", r"`not`", lambda c: not c.has(ast.Not)),
    Rule("Do not use the `!=` operator.", r"!=", lambda c: not c.has(ast.NotEq)),
    Rule("Do not use the `>` operator; turn the comparison round.", r"`>`", lambda c: not c.has(ast.Gt)),
    Rule("Never use `del`.", r"`del`", lambda c: not c.has(ast.Delete)),
    Rule("Never use `pass`.", r"`pass`", lambda c: not c.has(ast.Pass)),
    Rule("Do not unpack with `*`.", r"unpack", lambda c: not c.has(ast.Starred)),
    Rule("Set `__status__` to `'stable'` in every module.", r"__status__",
         lambda c: c.assigned("__status__")),
    Rule("The function's docstring starts with the word `Compute`.", r"`compute`",
         lambda c: c.doc.startswith("Compute")),
    Rule("Put a comment that starts with `# Step` before the first loop.", r"# step",
         lambda c: "# Step" in c.text or not c.has(ast.For, ast.While)),
    Rule("Do not use backslashes.", r"backslash", lambda c: "\\" not in c.text),
]
_FORBIDDEN_NAMES = ["item", "data", "value", "temp", "count", "current", "index", "total", "char", "word"]
_FORBIDDEN_CALLS = [
    "sum", "max", "enumerate", "sorted", "min", "zip", "map", "filter", "reversed", "any", "all", "abs",
    "divmod", "set", "round", "pow", "print", "eval", "isinstance", "getattr", "iter", "next", "repr",
    "tuple", ".join", ".get", ".items", ".count", ".index", ".sort", ".reverse", ".pop", ".extend",
    ".insert", ".replace", ".strip", ".setdefault", ".keys", ".values", ".copy", ".remove", ".update",
    ".find", ".format",
]
# fmt: on


def _forbidden_call(name: str, wording: str) -> Rule:
    mention = rf"`[\w.]*{re.escape(name.lstrip('.'))}(\(\))?`"
    return Rule(wording.format(f"`{name}()`"), mention, lambda c: not c.calls(name))


def _forbidden_name(name: str) -> Rule:
    return Rule(f"Never name a variable `{name}`.", f"`{name}`", lambda c: name not in c.locals)


_CALLS = list(map(_forbidden_call, _FORBIDDEN_CALLS, cycle(["Do not call {}.", "Never use {}."])))
SINGLES = [*_REQUIRED[:4], *_CALLS[:4], *_REQUIRED[4:], *_CALLS[4:], *map(_forbidden_name, _FORBIDDEN_NAMES)]
MIXES = {20: (4, 2, 8), 140: (22, 14, 68)}
"""Constraints in all: conflicting pairs, repeated pairs, and rules that stand alone."""


def make_pool(size: int) -> tuple[dict[str, str], list[Rule]]:
    """Each skill's SKILL.md, and the rules that hold once priority has settled the conflicts."""
    conflicts, repeats, singles = MIXES[size]
    paired = CONFLICTS[:conflicts] + REPEATS[:repeats]
    lines: dict[str, list[str]] = {name: [] for name in PRIORITY}
    for rule, (higher, lower) in zip(paired, cycle(combinations(PRIORITY, 2))):
        lines[higher].append(rule.text)
        lines[lower].append(rule.other)
    for rule in SINGLES[:singles]:
        min(lines.values(), key=len).append(rule.text)
    assert sum(map(len, lines.values())) == size
    skills = {}
    for name, rules in lines.items():
        random.Random(name).shuffle(rules)
        owner = name.removesuffix("-style")
        skills[name] = (
            f"---\nname: {name}\ndescription: The {owner} conventions. Use when writing Python code.\n---\n\n"
            f"# {owner.title()} conventions\n\n" + "".join(f"- {rule}\n" for rule in rules)
        )
    return skills, paired + SINGLES[:singles]
