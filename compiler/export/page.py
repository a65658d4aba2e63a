"""An audit as one HTML page that needs no other file. Skill text is shown as text, never as Markdown."""

from base64 import b64encode
from collections import Counter, defaultdict
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from compiler import __version__
from compiler.export import words
from compiler.export.audit import Audit, Index
from compiler.export.panes import Panes
from compiler.export.trace import Trace
from compiler.ir.findings import GateCounts
from compiler.ir.report import Report
from compiler.report.findings import LEVELS, Finding, Level, findings_of, level_of
from compiler.report.wording import capitalised, describe_witness
from compiler.terminal import plural, printable

MAX_MAPPED = 20
_LEVEL_NAMES: dict[Level, str] = {
    "error": "Open hard conflict",
    "warning": "Open soft conflict",
    "advice": "Possible conflict",
    "settled": "Settled",
    "repeat": "Repeat",
}


class Cell(NamedTuple):
    conflicts: int
    repeats: int
    level: Level


def to_html(audit: Audit) -> str:
    index = Index(audit)
    findings = _findings(audit)
    cells = _cells(findings, index)
    weight = Counter(pair[0] for pair, cell in cells.items() for _ in range(1 + cell.conflicts))
    mapped = sorted(audit.sources, key=lambda source: -weight[source.name])[:MAX_MAPPED]
    style, script = (
        files(__package__).joinpath("page", x).read_text("utf-8") for x in ("style.css", "script.js")
    )
    environment = Environment(
        loader=PackageLoader(__package__, "page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters["witness"] = describe_witness
    environment.globals.update(
        audit=audit,
        index=index,
        panes=Panes(Trace(index)),
        words=words,
        plural=plural,
        capitalised=capitalised,
        level_names=_LEVEL_NAMES,
    )
    return environment.get_template("page.html").render(
        findings=findings,
        levels=Counter(finding.level for finding in findings),
        outcomes=Counter(map(index.outcome, audit.directives)),
        cells=cells,
        mapped=[source.name for source in audit.sources if source in mapped],
        style=Markup(style),
        script=Markup(script),
        # The browser runs this one script and loads nothing, whatever a skill's text holds.
        policy=f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; base-uri 'none'",
        version=__version__,
    )


def _findings(audit: Audit) -> list[Finding]:
    report = Report(
        sources=(),
        coverage=audit.coverage,
        gate=GateCounts(),
        decisions={found.decision: audit.facts.about(found.decision) for found in audit.interactions},
        interactions=audit.interactions,
        notices=(),
        directives=audit.directives,
    )
    return findings_of(report)


def _cells(findings: list[Finding], index: Index) -> dict[tuple[str, str], Cell]:
    """For each two sources, the decisions on which they disagree and agree."""
    met: dict[tuple[str, str], set[tuple[str, bool, Level]]] = defaultdict(set)
    for found in (found for finding in findings for found in finding.interactions):
        for pair in index.rival_sources(found):
            met[pair].add((found.decision, found.is_conflict, level_of(found)))
    return {
        pair: Cell(
            conflicts=len({decision for decision, is_conflict, _ in own if is_conflict}),
            repeats=len({decision for decision, is_conflict, _ in own if not is_conflict}),
            level=min((level for _, _, level in own), key=LEVELS.index),
        )
        for pair, own in met.items()
    }


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
