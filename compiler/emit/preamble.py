"""What comes before the sources' own material: steps, shared and protected rules."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from textwrap import dedent, indent
from urllib.parse import quote

from compiler.emit.framing import inert, when_it_applies
from compiler.emit.quoting import Quoter, flat
from compiler.emit.revisions import SHARED
from compiler.ir.directives import Directive, Place
from compiler.ir.lock import Piece
from compiler.ir.outcomes import Edit, Resolution
from compiler.ir.policy import Step
from compiler.report.wording import capitalised, code, listed
from compiler.resolve.clauses import indent_of, line_span
from compiler.resolve.steps import STEP, holds_in_every_step, steps_of
from solver.terms import Scope


def section(title: str, lead: str, items: Iterable[Piece]) -> list[Piece]:
    pieces = list(items)
    return [Piece(text=f"\n## {title}\n\n{lead}\n"), *pieces] if pieces else []


def sources_of(directives: Iterable[Directive]) -> str:
    return listed(code(directive.source) for directive in directives)


def labelled(where: str, words: str) -> str:
    return f"{capitalised(where)}: {words}" if where else words


def steps_section(quoter: Quoter, steps: Sequence[Step]) -> list[Piece]:
    def item(number: int, step: Step) -> Piece:
        names = listed(code(x.name) for x in quoter.pool.merged if number in steps_of(x, steps))
        return Piece(text=f"{number}. {flat(step.text)}{f' ({names})' * bool(names)}\n")

    lead = "Do these in order. In each step, follow the part of this skill that it names.\n"
    return section("Steps", lead, (item(number, step) for number, step in enumerate(steps, 1)))


def shared_section(quoter: Quoter, resolutions: Sequence[Resolution]) -> list[Piece]:
    """Under the names of the sources that state them, so that no rule reaches a new task."""
    directives = quoter.pool.directives
    copies: dict[str, list[str]] = defaultdict(list)
    for resolution in resolutions:
        if resolution.how == "repeat":
            copies[resolution.winners[0]] += resolution.losers
    groups = defaultdict(list)
    for survivor in (directive for each, directive in directives.items() if each in copies):
        ids = (survivor.id, *copies[survivor.id])
        names = listed((code(name) for name in sorted({directives[each].source for each in ids})), "or")
        rule = labelled(quoter.where(survivor.scope), quoter.words(survivor))
        groups[names].append(Piece(text=f"- {rule}\n", directives=ids))
    items = (
        x for names, rules in groups.items() for x in (Piece(text=f"\nWherever {names} applies:\n\n"), *rules)
    )
    return section(SHARED, "More than one source gives each of these rules.", items)


def protected_section(
    quoter: Quoter, edits: Mapping[str, Sequence[Edit]], steps: Sequence[Step]
) -> list[Piece]:
    """Rules that must be in the body although their source is in a file, or is for one step of a plan."""
    pool, items = quoter.pool, []
    for source in pool.merged:
        if source.name not in quoter.places.moved and not steps:
            continue
        paths = {document.path for document in source.documents if document.role in ("main", "import")}
        cut = {
            each for path in paths for x in edits.get(path, ()) if x.end > x.start for each in x.directives
        }
        lines = defaultdict(list)
        for rule in pool.directives.values():
            stands_for_all = steps and holds_in_every_step(rule, pool)
            if rule.path in paths and rule.id not in cut and (rule.protected or stands_for_all):
                lines[rule.path, rule.line].append(rule)
        if lines:
            lead = (
                f"From {code(source.name)}, in every step"
                if steps
                else f"Wherever {code(source.name)} applies"
            )
            items.append(Piece(text=f"\n{lead}:\n\n"))
        quoted: list[Piece] = []
        for (path, _), rules in lines.items():
            ids = tuple(rule.id for rule in rules)
            # A child bullet has already come along with its parent.
            if quoted and f" {rules[0].text}" in quoted[-1].text.partition("\n")[2]:
                quoted[-1] = Piece(text=quoted[-1].text, directives=(*quoted[-1].directives, *ids))
            else:
                quoted.append(_protected_rule(quoter, rules, edits.get(path, ())))
        items += quoted
    title = "Rules for every step" if steps else "Safety rules"
    return section(title, "These hold whether or not you have read the rest of their source.", items)


def _protected_rule(quoter: Quoter, rules: Sequence[Directive], edits: Sequence[Edit]) -> Piece:
    first, last = rules[0], rules[-1]
    text = quoter.pool.documents[first.path].text
    ids = tuple(rule.id for rule in rules)
    notes = [x.replacement.strip(" >\n") for x in edits if set(x.directives) & set(ids)]
    # A lead-in's condition is quoted with the rule.
    said = (STEP,) if all(rule.standalone for rule in rules) else (STEP, "when")
    scope = Scope(limits=tuple(limit for limit in first.scope.limits if limit.facet not in said))
    if first.place in ("code", "heading"):
        words, children = quoter.words(first), ""
    else:
        start, end = line_span(text, first.start, last.end)
        end = end if first.place != "paragraph" else last.end + text[last.end :].startswith(".")
        # "Never run them" needs the sentence before it.
        start = first.start if first.place == "paragraph" and first.standalone else start
        wrapped, below = (
            _continuation(text, start, end, first.place) if text[end : end + 1] == "\n" else (end, end)
        )
        context = "" if all(rule.standalone for rule in rules) else quoter.context(first)
        words = context + flat(quoter.excerpt(first, start, wrapped))
        children = indent(dedent(inert(quoter.excerpt(first, wrapped, below))), "  ").rstrip()
    rule = labelled(quoter.where(scope), " ".join([words, *notes]))
    return Piece(text=f"- {rule}{children}\n", directives=ids)


def _continuation(text: str, start: int, end: int, place: Place) -> tuple[int, int]:
    """Where the item's wrapped lines end, and where the child bullets that hold its exceptions do."""
    line_start = line_span(text, start, start)[0]
    depth = indent_of(text[line_start:end]) - (
        text[:end].rstrip("*_ ").endswith(":") and place == "paragraph"
    )
    wrapped = below = end
    for line in re.finditer(r"\n+([^\n]+)", text[end:]):
        is_item = re.match(r"\s*(?:[-*+]|\d+[.)])\s", line[1])
        follows = line[0].count("\n") == 1 and not re.match(r"\s*(?:```|~~~|#|\|)", line[1])
        if indent_of(line[1]) <= depth or not (is_item or (follows and indent_of(line[1]))):
            break
        if not is_item and wrapped == below:
            wrapped = end + line.end()
        below = end + line.end()
    return wrapped, below


def routing_table(quoter: Quoter, steps: Sequence[Step]) -> list[Piece]:
    rows = []
    for source in quoter.pool.merged:
        if source.name in quoter.places.moved:
            name = quoter.places.names[source.path]
            when = when_it_applies(source, steps).replace("|", "\\|")
            rows.append(Piece(text=f"| [{name}]({quote(name)}) | {when} |\n"))
    lead = (
        "Before you start, read each file whose case fits the task.\n\n| "
        "File | When it applies |\n| --- | --- |"
    )
    return section("What to read", lead, rows)
