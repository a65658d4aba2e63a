"""What a review has to tell the user, beside its findings."""

from collections.abc import Iterator, Sequence

from compiler.ir.directives import Directive
from compiler.ir.findings import Notice
from compiler.review.sections import Section
from compiler.terminal import one_line, plural

_SECTIONS_NAMED = 5


def question(first: Directive, second: Directive, parsed_as: str, reason: str) -> Notice:
    return Notice(
        code="disputed-parse",
        path=first.path,
        line=first.line,
        message=f"as parsed, this line and {second.location} {parsed_as}; the LLM disagrees: {reason}",
        hint=f"who is right? See `skillc explain {first.location}`, and record it with `skillc resolve`",
    )


def not_reviewed(unreviewed: Sequence[Section], *, asked: bool) -> Iterator[Notice]:
    by_file: dict[str, list[Section]] = {}
    for section in unreviewed:
        by_file.setdefault(section.document.path, []).append(section)
    for path, sections in sorted(by_file.items()):
        names = [
            f"{one_line(s.headings[-1], 40) if s.headings else 'the opening'} (line {s.lines[0].number})"
            for s in sections[:_SECTIONS_NAMED]
        ]
        more = ", …" if len(sections) > _SECTIONS_NAMED else ""
        yield Notice(
            code="unreviewed",
            path=path,
            line=sections[0].lines[0].number,
            message=f"{plural(len(sections), 'section')} not reviewed by an LLM: {', '.join(names)}{more}",
            hint="no usable answer has come yet" if asked else "run with --llm MODEL or --ask FILE",
        )
