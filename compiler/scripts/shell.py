"""Collect the commands of a shell script. Spans count bytes."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from compiler.scripts.behaviour import UNKNOWN, Command, Site, UnreadableError, with_callers

_BRANCHES = ("case_item", "elif_clause", "else_clause")
_TESTS = (b"[", b"test ", b"command -v", b"which ", b"type ", b"hash ", b"grep ", b"!", b"((", b"$", b'"$')


@cache
def _parser() -> Parser:
    return Parser(Language(tree_sitter_bash.language()))


def shell_commands(data: bytes) -> list[Command]:
    root = _parser().parse(data).root_node
    if root.has_error:
        while broken := next((child for child in root.children if child.has_error), None):
            root = broken
        raise UnreadableError(f"not valid shell near line {root.start_point[0] + 1}")
    commands, functions = [], set()
    waiting = [(root, Site())]
    while waiting:
        node, site = waiting.pop()
        name = node.child_by_field_name("name")
        if node.type == "function_definition" and name:
            site = Site(_text(name))
            functions.add(site.function)
        elif node.type == "command" and name:
            words = (*name.children, *node.children_by_field_name("argument"))
            commands.append(Command(tuple(map(_word, words)), node.start_byte, node.end_byte, site))
        guarded = site.guarded or node.type in _BRANCHES
        for child in node.children:
            guarded = guarded or child.type in ("then", "||") or (child.type == "&&" and _is_test(node))
            waiting.append((child, Site(site.function, guarded)))
    calls = [(x.words[0], x.site) for x in commands if x.words[0] in functions]
    # A function that has a program's name, such as `npm() { pnpm "$@"; }`, is not that program.
    return with_callers([x for x in commands if x.words[0] not in functions], calls)


def within(line: str, outer: Command) -> Iterator[Command]:
    """The commands of a line that `outer` hands to a shell. They stand where it does."""
    with suppress(UnreadableError):
        for inner in shell_commands(line.encode(errors="replace")):
            site = Site(outer.site.function, outer.site.guarded or inner.site.guarded)
            yield outer._replace(words=inner.words, site=site)


def unwrapped(commands: Iterable[Command]) -> Iterator[Command]:
    """`bash -c "npm ci"` runs `npm ci`."""
    for command in commands:
        match command.words:
            case ("bash" | "sh" | "zsh" | "/bin/bash" | "/bin/sh", "-c" | "-lc" | "-ec", line, *_):
                yield from within(line, command)
            case _:
                yield command


def _is_test(chain: Node) -> bool:
    """`cd app && make` runs make unless the script fails. `[ -f x ] && make` is a branch."""
    return any(part.strip().startswith(_TESTS) for part in (chain.children[0].text or b"").split(b"&&"))


def _word(node: Node) -> str:
    text = _text(node)
    return UNKNOWN if "$" in text or "`" in text else text.strip("\"'")


def _text(node: Node) -> str:
    return (node.text or b"").decode()
