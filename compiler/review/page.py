"""Sections as the numbered text that a model reads."""

from collections.abc import Collection, Sequence
from itertools import groupby
from operator import attrgetter
from string import ascii_uppercase

from compiler.ir.sources import Document
from compiler.review.sections import Section, cut, flat


class Page:
    """Every line of skill text stands behind an id, so none of it can pass for a header of ours."""

    def __init__(self, sections: Sequence[Section], new: Collection[Section] = ()) -> None:
        self.lines: dict[str, tuple[Section, int]] = {}
        rows = []
        for position, (_, members) in enumerate(groupby(sections, attrgetter("source"))):
            group = list(members)
            letter = ascii_uppercase[position % 26] * (position // 26 + 1)
            rows += ["", f"=== Skill {letter} ===", group[0].about]
            count = 0
            for previous, section in zip([None, *group], group, strict=False):
                if notes := _notes(section, previous, new):
                    rows.append(f"--- {'; '.join(notes)} ---")
                for index, line in enumerate(section.lines):
                    count += 1
                    self.lines[f"{letter}{count}"] = (section, index)
                    rows.append(f"{letter}{count} {line.shown}")
        self.text = "\n".join(rows[1:])
        self.ids = {(section.key, index): name for name, (section, index) in self.lines.items()}


def _notes(section: Section, previous: Section | None, new: Collection[Section]) -> list[str]:
    """What a reader needs to know when the text before a section is left out."""
    notes = []
    if section in new:
        notes.append("NEW")
    elif previous in new:
        notes.append("compared before")
    same_file = previous is not None and previous.document is section.document
    if not same_file and section.document.role != "main":
        notes.append(f"file {flat(section.document.name)}")
    shown = previous.headings if previous and same_file else ()
    has_title = section.headings and section.headings[-1] in section.lines[0].shown
    outer = section.headings[:-1] if has_title else section.headings
    if shown[: len(outer)] != outer:
        notes.append(f"under {' > '.join(outer)}")
    return notes


def _control(name: str, text: str) -> Section:
    document = Document(path="", name="", role="main", text=text)
    [section] = cut(f"/{name}", "Description: Keeps the greenhouse log.", document)
    return section


# Two tiny skills with known answers go into every request. A model that gets them wrong is not believed,
# so "nothing found" from a model that cannot do the job never counts as a review.
CONTROLS = (
    _control("one", "Log greenhouse temperatures in Celsius only."),
    _control("other", "Always log greenhouse temperatures in Fahrenheit.\nName the bed in each entry."),
)
