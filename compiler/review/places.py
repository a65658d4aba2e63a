"""Between quotes and directives: which directive a quote means, and where a directive stands."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from compiler.ir.directives import Directive
from compiler.review.records import Anchor
from compiler.review.sections import Section
from llm_bridge.requests import content_key
from solver.terms import Scope

_MARKER = re.compile(r"[\s>|.,;]*(?:#+ |[-*+] |\d+[.)] )?(?:\[[ xX]\] )?\s*")
_WORD = re.compile(r"[^\W_]+")


class Places:
    def __init__(self, sections: Sequence[Section], directives: Sequence[Directive]) -> None:
        self.sections = {section.key: section for section in sections}
        self.added: list[Directive] = []
        """Directives for the lines that the model cited and the parser had passed over."""
        self._directives: dict[tuple[str, str], list[Directive]] = defaultdict(list)
        for directive in directives:
            self._directives[directive.source, directive.path].append(directive)
        self._sections: dict[tuple[str, str], list[Section]] = defaultdict(list)
        for section in sections:
            self._sections[section.source, section.document.path].append(section)

    def section_of(self, directive: Directive) -> Section | None:
        sections = self._sections[directive.source, directive.path]
        position = bisect_right(sections, directive.start, key=lambda section: section.lines[0].start) - 1
        inside = position >= 0 and directive.start < sections[position].lines[-1].end
        return sections[position] if inside else None

    def anchor_of(self, directive: Directive) -> Anchor | None:
        if not (section := self.section_of(directive)):
            return None
        index = bisect_right(section.lines, directive.start, key=lambda line: line.start) - 1
        return section.anchor(index, directive.start, min(directive.end, section.lines[index].end))

    def span(self, anchor: Anchor) -> tuple[int, int] | None:
        section = self.sections.get(anchor.section)
        return section.find(anchor.line, anchor.quote) if section else None

    def quotes_all_of(self, anchor: Anchor, directive: Directive) -> bool:
        return " ".join(_WORD.findall(directive.text)) in " ".join(_WORD.findall(anchor.quote))

    def directive_at(self, anchor: Anchor) -> Directive:
        section = self.sections[anchor.section]
        line = section.lines[anchor.line]
        start, end = self.span(anchor) or (line.start, line.end)
        known = self._directives[section.source, section.document.path]
        if touched := [d for d in known if d.start < end and start < d.end]:
            return max(touched, key=lambda d: min(d.end, end) - max(d.start, start))
        low = max([line.start, *(d.end for d in known if d.end <= start)])
        high = min([line.end, *(d.start for d in known if d.start >= end)])
        marker = _MARKER.match(section.document.text, low, start)
        low = marker.end() if marker else low
        text = section.document.text[low:high].rstrip("| \t")
        directive = Directive(
            id=f"{section.source}:cited-{content_key(section.key, anchor.line, low - line.start)[:8]}",
            source=section.source,
            path=section.document.path,
            line=line.number,
            end_line=line.number,
            start=low,
            end=low + len(text),
            text=text,
            headings=section.headings,
            scope=_inherited_scope(section, known),
        )
        known.append(directive)
        self.added.append(directive)
        return directive


def _inherited_scope(section: Section, directives: Sequence[Directive]) -> Scope:
    """What the rules under the same headings all inherit. The line's own conditions were not read."""
    neighbours = [d for d in directives if d.headings == section.headings] or directives
    limits = [[limit for limit in d.scope.limits if limit.inherited] for d in neighbours] or [[]]
    return Scope(limits=tuple(x for x in limits[0] if all(x in others for others in limits)), uncertain=True)
