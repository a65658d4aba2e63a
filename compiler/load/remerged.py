"""A merged skill, read as a source: what its build already settled is not raised again."""

import re

from compiler.ir.directives import Directive, Reading
from compiler.ir.sources import Document
from compiler.outline import line_at

BUILT_BY_SKILLC = "<!-- Built by skillc."
_NOTE = re.compile(r"\*\*(?:(?:Partly o|O)verridden|Replaced\*\*|Applies only|When it applies)")


def without_settled(reading: Reading, document: Document, main: Document) -> Reading:
    if BUILT_BY_SKILLC not in main.text:
        return reading
    lines = document.text.split("\n")

    def is_settled(rule: Directive) -> bool:
        # A note on a code block stands before it, and a note on a heading after it.
        first = rule.line - 1
        if rule.place == "code":
            first = max(0, line_at(document.text, max(0, document.text.rfind("```", 0, rule.start + 3))) - 3)
        near = lines[first : rule.end_line + 2 * (rule.origin == "template")]
        return "Settled decisions" in rule.headings or any(map(_NOTE.search, near))

    # Each section has its own condition, so no rule stands for the whole file.
    kept = (x.model_copy(update={"standalone": False}) for x in reading.directives if not is_settled(x))
    return reading.model_copy(update={"directives": tuple(kept)})
