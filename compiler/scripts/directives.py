"""A script to its directives: collect the commands it runs, drop the noise, and read the rest as rules."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from compiler.cache import cache_key
from compiler.ir.directives import Directive, Reading
from compiler.ir.sources import Document
from compiler.outline import line_at
from compiler.scripts.behaviour import Command, UnreadableError, character_offsets
from compiler.scripts.noise import essence, is_test_script
from compiler.scripts.python import python_commands
from compiler.scripts.shell import shell_commands, unwrapped
from solver.terms import Act, Choice, Claim


class _Deed(NamedTuple):
    command: Command
    rule: Directive
    """The command, read as if the skill's author had written "Run it"."""


def parse_script(document: Document, parse: Callable[[Document], Reading]) -> Reading:
    """`parse` reads Markdown as part of the script's source."""
    if is_test_script(document.name):
        return Reading(path=document.path)
    data = document.text.encode(errors="replace")
    try:
        commands = python_commands(data) if document.name.endswith(".py") else shell_commands(data)
    except UnreadableError as error:
        return Reading(path=document.path, unread=str(error))
    deeds = list(_deeds(commands, document, parse))
    return Reading(path=document.path, directives=tuple(_directives(deeds, document, data)))


def _deeds(
    commands: list[Command], document: Document, parse: Callable[[Document], Reading]
) -> Iterator[_Deed]:
    kept = [(command, text) for command in unwrapped(commands) if (text := essence(command.words))]
    texts = sorted({form for _, text in kept for form in (text, _without_options(text))})
    if not texts:
        return
    # With a full stop, `git add` would read as `git add .`
    markdown = "".join(f"- Run `{text}`\n" for text in texts)
    rules = {texts[x.line - 1]: x for x in parse(document.model_copy(update={"text": markdown})).directives}
    for command, text in sorted(kept, key=lambda pair: (pair[0].start, pair[0].words)):
        bare = _without_options(text)
        if text in rules and bare in rules:
            # With no catalogue entry, `terraform apply` still meets "Never run `terraform apply`".
            claims = [x for x in rules[text].claims if ":" not in x.decision and isinstance(x, Choice | Act)]
            claims = claims or [x for x in rules[bare].claims if isinstance(x, Act) and " " in bare]
            if claims:
                yield _Deed(command, rules[text].model_copy(update={"claims": tuple(claims)}))


def _without_options(text: str) -> str:
    return text.partition(" -")[0]


def _directives(deeds: list[_Deed], document: Document, data: bytes) -> Iterator[Directive]:
    offsets = character_offsets(data, (x for deed in deeds for x in (deed.command.start, deed.command.end)))
    alternatives = _alternatives(deeds)
    seen: Counter[str] = Counter()
    for group in _overlapping(deeds):
        command, rule = group[0]
        start, end = offsets[command.start], offsets[command.end]
        text, line = document.text[start:end], line_at(document.text, start)
        claims = dict.fromkeys(claim for deed in group for claim in _claims(deed, alternatives))
        seen[text] += 1
        yield Directive(
            id=cache_key(rule.source, document.name, text, str(seen[text]))[:12],
            source=rule.source,
            path=document.path,
            line=line,
            end_line=line + text.count("\n"),
            start=start,
            end=end,
            text=text,
            origin="script",
            place="code",
            type=rule.type,
            scope=rule.scope,
            claims=tuple(claims),
        )


def _overlapping(deeds: list[_Deed]) -> list[list[_Deed]]:
    """Spans may not overlap, so a command inside another joins it."""
    groups: list[list[_Deed]] = []
    for deed in deeds:
        if groups and deed.command.start < groups[-1][0].command.end:
            groups[-1].append(deed)
        else:
            groups.append([deed])
    return groups


def _alternatives(deeds: Iterable[_Deed]) -> dict[str, tuple[str, ...]]:
    """Where a branch takes one value of a choice, the script can do with any value that it names."""
    values: dict[str, set[str]] = defaultdict(set)
    branching = set()
    for command, rule in deeds:
        for claim in rule.claims:
            if isinstance(claim, Choice) and claim.allowed:
                values[claim.decision].update(claim.allowed)
                branching.update([claim.decision] * command.site.guarded)
    return {key: tuple(sorted(values[key])) for key in branching if len(values[key]) > 1}


def _claims(deed: _Deed, alternatives: dict[str, tuple[str, ...]]) -> Iterator[Claim]:
    """A script shows its stance without stating it, so it never stands in for a written rule."""
    for claim in deed.rule.claims:
        changes: dict[str, object] = {"implied": True, "sure": claim.sure and not deed.command.site.guarded}
        if isinstance(claim, Choice) and claim.allowed and claim.decision in alternatives:
            changes |= {"allowed": alternatives[claim.decision], "banned": (), "sure": False}
        yield claim.model_copy(update=changes)
