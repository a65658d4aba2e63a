"""One row for each directive, as CSV that is safe to open in a spreadsheet."""

import csv
import io

from compiler.export.audit import Audit, Index
from compiler.export.trace import Trace
from compiler.export.words import describe_claim, describe_kind, describe_scope, describe_verdict
from compiler.ir.directives import Directive
from compiler.terminal import printable

COLUMNS = (
    *("id", "source", "path", "line", "end_line", "text", "headings", "strength", "type", "protected"),
    *("scope", "claims", "decided", "fate", "basis", "why", "findings", "merged_at"),
)
# A spreadsheet runs a cell that starts with one of these, in either width.
_FORMULA = tuple("=+-@＝＋－＠")


def to_csv(audit: Audit) -> str:
    trace, table = Trace(Index(audit)), io.StringIO()
    writer = csv.writer(table, quoting=csv.QUOTE_ALL)
    writer.writerow(COLUMNS)
    writer.writerows(map(_cell, _row(rule, trace)) for rule in audit.directives)
    return table.getvalue()


def _row(rule: Directive, trace: Trace) -> tuple[object, ...]:
    index = trace.index
    findings = (
        f"{describe_kind(found)} ({found.basis}) with "
        + ", ".join(index.rules[each].location for each in found.directives if each != rule.id)
        for found in index.findings[rule.id]
    )
    return (
        *(rule.id, rule.source, rule.path, rule.line, rule.end_line, rule.text, " > ".join(rule.headings)),
        *(rule.strength, rule.type, "yes" if rule.protected else "no", describe_scope(rule.scope)),
        "; ".join(describe_claim(claim, index.audit.facts) for claim in rule.claims),
        "no" if rule.id in index.undecided else "yes",
        index.outcome(rule),
        index.fates[rule.id].basis or "",
        "; ".join(describe_verdict(verdict, rule, index) for verdict in index.verdicts[rule.id]),
        "; ".join(findings),
        "; ".join(f"{file}:{line}" for file, line in trace.places[rule.id]),
    )


def _cell(value: object) -> str:
    text = printable(str(value))
    return f"'{text}" if text.lstrip().startswith(_FORMULA) else text
