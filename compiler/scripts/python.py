"""Collect the commands that a Python script starts. Spans count bytes."""

import ast
import warnings
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate

from compiler.scripts.behaviour import UNKNOWN, Command, Site, UnreadableError, with_callers
from compiler.scripts.shell import within

_STARTERS = frozenset(
    {
        *(f"subprocess.{x}" for x in ("run", "call", "check_call", "check_output", "Popen", "getoutput")),
        *("os.system", "os.popen", "asyncio.create_subprocess_shell", "asyncio.create_subprocess_exec"),
    }
)
_BRANCHING = (ast.If, ast.IfExp, ast.Match, ast.BoolOp, ast.ExceptHandler, ast.Lambda)
_MAX_HOPS = 4
_Function = ast.FunctionDef | ast.AsyncFunctionDef
_Line = str | list[str]
"""For a shell to split, or already in words."""


def python_commands(data: bytes) -> list[Command]:
    try:
        with warnings.catch_warnings(action="ignore"):
            script = _Script(ast.parse(data.decode()))
    except SyntaxError as error:
        raise UnreadableError(f"not valid Python near line {error.lineno or 1}") from None
    except (ValueError, RecursionError, MemoryError):
        raise UnreadableError("Python cannot parse it") from None
    starts = [0, 0, *accumulate(map(len, data.splitlines(keepends=True)))]
    commands = []
    for call, site, line in script.started():
        start = starts[call.lineno] + call.col_offset
        end = starts[call.end_lineno or call.lineno] + (call.end_col_offset or 0)
        if isinstance(line, list):
            commands += [Command(tuple(line), start, end, site)] * bool(line)
        else:
            commands += within(line, Command((), start, end, site))
    return with_callers(commands, ((_last_name(call), site) for call, site in script.calls))


class _Script:
    def __init__(self, module: ast.Module) -> None:
        self.calls: list[tuple[ast.Call, Site]] = []
        self._functions: dict[str, _Function] = {}
        self._imports: dict[str, str] = {}
        self._values: dict[tuple[str, str], list[ast.expr]] = defaultdict(list)
        waiting: list[tuple[ast.AST, Site]] = [(module, Site())]
        while waiting:
            node, site = waiting.pop()
            if isinstance(node, _Function):
                site, self._functions[node.name] = Site(node.name), node
            self._note(node, site)
            test = getattr(node, "test", None)
            branches = isinstance(node, _BRANCHING) and not _is_main_guard(test)
            for child in ast.iter_child_nodes(node):
                waiting.append((child, Site(site.function, site.guarded or (branches and child is not test))))

    def started(self) -> Iterator[tuple[ast.Call, Site, _Line]]:
        """Also through the script's own wrappers, such as `def git(*args): run(["git", *args])`."""
        direct = [(call, site) for call, site in self.calls if self._full_name(call.func) in _STARTERS]
        wrappers = {site.function: call for call, site in direct if site.function}
        for call, site in direct:
            yield call, site, self._line(_command_of(call), site.function, {})
        for call, site in self.calls:
            if inner := wrappers.get(name := _last_name(call)):
                command, given = _command_of(inner), self._arguments(call, site, self._functions[name])
                if (line := self._line(command, name, given)) != self._line(command, name, {}):
                    yield call, site, line

    def _note(self, node: ast.AST, site: Site) -> None:
        match node:
            case ast.Call():
                self.calls.append((node, site))
            case ast.Import(names):
                self._imports.update((x.asname or x.name, x.name) for x in names)
            case ast.ImportFrom(module, names):
                self._imports.update((x.asname or x.name, f"{module}.{x.name}") for x in names)
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
                self._values[site.function, name].append(value)
            case ast.arg(name):
                self._values[site.function, name].append(ast.Constant(UNKNOWN))

    def _full_name(self, node: ast.expr) -> str:
        match node:
            case ast.Name(name):
                return self._imports.get(name, "")
            case ast.Attribute(ast.Name(module), name):
                return f"{self._imports.get(module)}.{name}"
        return ""

    def _arguments(self, call: ast.Call, site: Site, function: _Function) -> dict[str, _Line]:
        names = [x.arg for x in function.args.args if x.arg not in ("self", "cls")]
        values = dict(zip(names, call.args, strict=False)) | {x.arg: x.value for x in call.keywords if x.arg}
        if function.args.vararg:
            values[function.args.vararg.arg] = ast.List(call.args[len(names) :])
        return {name: self._line(value, site.function, {}) for name, value in values.items()}

    def _line(self, node: ast.expr, function: str, given: dict[str, _Line], hops: int = 0) -> _Line:
        def of(inner: ast.expr) -> _Line:
            return self._line(inner, function, given, hops + 1) if hops < _MAX_HOPS else UNKNOWN

        match node:
            case ast.Constant(str(text)):
                return text
            case ast.JoinedStr(parts):
                return "".join(x if isinstance(x, str) else UNKNOWN for x in map(of, parts))
            case ast.List(items) | ast.Tuple(items):
                return [word for item in items for word in _words(of(item))]
            case ast.Starred(value) | ast.FormattedValue(value):
                return of(value)
            case ast.BinOp(left, ast.Add(), right):
                a, b = of(left), of(right)
                return a + b if isinstance(a, str) and isinstance(b, str) else _words(a) + _words(b)
            case ast.Call(func, [value]) if self._full_name(func) == "shlex.split":
                return of(value)
            case ast.Call(ast.Attribute(value, "split"), []):
                return of(value)
            case ast.Attribute() if self._full_name(node) == "sys.executable":
                return "python"
            case ast.Name(name) if name in given:
                return given[name]
            case ast.Name(name):
                values = self._values.get((function, name)) or self._values.get(("", name), [])
                return of(values[0]) if len(values) == 1 else UNKNOWN
        return UNKNOWN


def _words(line: _Line) -> list[str]:
    return [line] if isinstance(line, str) else line


def _command_of(call: ast.Call) -> ast.expr:
    if _last_name(call) == "create_subprocess_exec":
        return ast.List(call.args)
    named = [keyword.value for keyword in call.keywords if keyword.arg in ("args", "cmd", "command")]
    return [*call.args, *named, ast.Constant(UNKNOWN)][0]


def _last_name(call: ast.Call) -> str:
    return str(getattr(call.func, "id", "") or getattr(call.func, "attr", UNKNOWN))


def _is_main_guard(test: ast.AST | None) -> bool:
    return isinstance(test, ast.Compare) and getattr(test.left, "id", "") == "__name__"
