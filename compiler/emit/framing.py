"""Set a source's text under a heading and the condition in which it applies."""

import re
from collections.abc import Iterator, Sequence

from compiler.emit.edits import edit
from compiler.emit.places import Places
from compiler.ir.outcomes import Edit
from compiler.ir.policy import Step
from compiler.ir.sources import Document, Source
from compiler.outline import Heading, outline
from compiler.report.wording import code, listed
from compiler.resolve.steps import steps_of

LOAD_TIME_COMMAND = re.compile(r"(?<!\S)!`[^`\n]+`|^\s*(?:```|~~~)+[ \t]*![ \t]*$", re.MULTILINE)


def inert(text: str) -> str:
    """Claude Code runs !`command` when it loads a skill, so quoted text must not have that form."""
    return re.sub(r"(?<!\S)!(?=`)", "! ", text)


def title_of(document: Document) -> Heading | None:
    """The first heading, if the text opens with it and every other heading is below it."""
    headings = outline(document.text, document.body_start).headings
    if not headings or document.text[document.body_start : headings[0].start].strip():
        return None
    return headings[0] if all(other.level > headings[0].level for other in headings[1:]) else None


def when_it_applies(source: Source, steps: Sequence[Step]) -> str:
    activation = source.activation
    files = f"in files matching {listed(map(code, activation.globs), 'or')}" if activation.globs else ""
    if numbers := steps_of(source, steps):
        return f"In step {listed(map(str, numbers))}{f', {files}' * bool(files)}."
    if activation.mode == "manual":
        condition = f"Only when the user asks for {code(source.name)} by name{f', {files}' * bool(files)}."
    else:
        condition = f"Only {files}." if files else "In every task." if activation.mode == "always" else ""
    return (
        inert(f"{condition} {source.description}".strip()) or f"When the task calls for {code(source.name)}."
    )


def framing_edits(
    source: Source, document: Document, places: Places, steps: Sequence[Step]
) -> Iterator[Edit]:
    text, moved = document.text, source.name in places.moved
    structure = outline(text, document.body_start)
    first = document.body_start + len(re.findall(r"\A(?:[ \t]*\n)*", text[document.body_start :])[0])
    last = max(first, len(text.rstrip()))
    level = (1 if moved else 2) + (document.role == "import")
    title = title_of(document)
    yield edit(document, 0, first, "", "frontmatter")
    note = _note(source, places, steps) if document.role == "main" else f"> From {code(document.name)}.\n"
    if title:
        at = min(title.end, last)
        gap = "" if text[at : at + 1] in ("\n", "") else "\n"
        yield edit(document, at, at, "\n" * (1 + (at < title.end)) + note + gap, "condition")
    else:
        name = source.name if document.role == "main" else document.name
        yield edit(document, first, first, f"{'#' * level} {name}\n\n{note}\n", "condition")
    top = min((heading.level for heading in structure.headings), default=1)
    for heading in structure.headings:
        yield from _relevel(document, heading, min(6, heading.level - top + level + (title is None)), last)
    yield edit(document, last, len(text), f"\n{structure.closer}\n" if structure.closer else "\n", "fence")


def _note(source: Source, places: Places, steps: Sequence[Step]) -> str:
    moved = source.name in places.moved
    body = source.main.text[source.main.body_start :]
    remarks = [f"From {code(source.name)}."]
    if re.search(r"\bthis skill\b", f"{source.description} {body}", re.IGNORECASE):
        remarks.append(f"“This skill” means this {'file' if moved else 'section'} alone.")
    if source.files:
        root = f", next to {code(places.main)}" * (moved and places.main == "SKILL.md")
        folders = listed(code(x.name.partition("/")[0] + "/") for x in source.files if "/" in x.name)
        remarks.append(
            f"Its own files{f' ({folders})' * bool(folders)} are in "
            f"{code(places.folders[source.name] + '/')}{root}."
        )
    if needs := source.frontmatter.get("compatibility"):
        remarks.append(inert(f"It needs: {' '.join(str(needs).split()).rstrip('.')}."))
    if moved or places.main != "SKILL.md":
        # Agents fill these in only when they load SKILL.md itself.
        if "${CLAUDE_SKILL_DIR}" in body:
            remarks.append(f"`${{CLAUDE_SKILL_DIR}}` is the folder that holds {code(places.main)}.")
        if "$ARGUMENTS" in body:
            remarks.append("`$ARGUMENTS` is what the user asked for.")
        if source.format == "skill" and LOAD_TIME_COMMAND.search(body):
            remarks.append("A command marked with `!` has not been run: run it when you need its output.")
    return f"> **When it applies:** {when_it_applies(source, steps)}\n>\n> {' '.join(remarks)}\n"


def _relevel(document: Document, heading: Heading, level: int, last: int) -> Iterator[Edit]:
    if level == heading.level:
        return
    if heading.underlined:
        line = f"{'#' * level} {' '.join(heading.words.split())}" + "\n" * (heading.end <= last)
        yield edit(document, heading.start, min(heading.end, last), line, "heading")
    else:
        marks = document.text.index("#", heading.start)
        yield edit(document, marks, marks + heading.level, "#" * level, "heading")
