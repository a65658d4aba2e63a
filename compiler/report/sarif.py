"""A report as SARIF 2.1.0, with the fields that GitHub's code scanning needs."""

import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from compiler import __version__
from compiler.ir.directives import Directive
from compiler.ir.findings import Notice
from compiler.ir.report import Report
from compiler.load.files import digest, read_text
from compiler.report.annotations import (
    Annotation,
    annotations_of,
    coverage_note,
    from_repository,
    severity_of,
)
from compiler.terminal import printable

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_SETTLE = "Edit one of the rules, state a priority, or record a decision with `skillc resolve`."
# The level, the title, the description and the help of each kind of result.
_RULES = {
    "hard-conflict": ("error", "Hard conflict", "Rules that apply together cannot all be obeyed.", _SETTLE),
    "soft-conflict": (
        "warning",
        "Soft conflict",
        "Rules that apply together pull in different ways.",
        _SETTLE,
    ),
    "possible-conflict": (
        "note",
        "Possible conflict",
        "Rules seem to conflict, but it is not proved.",
        _SETTLE,
    ),
    "repeat": ("note", "Repeated rule", "Several sources give one rule.", "`skillc build` keeps it once."),
    "notice": (
        "warning",
        "Notice",
        "Something about a source needs attention.",
        "Follow the message's hint.",
    ),
}


def to_sarif(report: Report, *, repeats: bool) -> str:
    rules = [
        {
            "id": name,
            "shortDescription": {"text": title},
            "fullDescription": {"text": description},
            "help": {"text": advice},
            "defaultConfiguration": {"level": level},
        }
        for name, (level, title, description, advice) in _RULES.items()
    ]
    unplaced = [_escaped(notice.message) for notice in report.notices if not notice.path]
    notifications = [
        {"level": "note", "message": {"text": text}} for text in (*unplaced, coverage_note(report))
    ]
    text_of = cache(read_text)
    run = {
        "columnKind": "unicodeCodePoints",
        "tool": {"driver": {"name": "skillc", "semanticVersion": __version__, "rules": rules}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notifications}],
        "results": [
            *(_result(each, text_of) for each in annotations_of(report, repeats=repeats)),
            *(_notice(notice) for notice in report.notices if notice.path),
        ],
        "properties": {"coverage": report.coverage.model_dump()},
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _result(each: Annotation, text_of: Callable[[Path], str]) -> dict[str, Any]:
    def link(number: int, other: Directive) -> str:
        return f"[{_escaped(from_repository(other.path))}:{other.line}]({number})"

    return {
        "ruleId": each.kind,
        "level": each.severity,
        "message": {"text": each.message(_escaped, link)},
        "locations": [_span(each.rule, text_of)],
        "relatedLocations": [
            {"id": number, **_span(x, text_of), "message": {"text": _escaped(x.text)}}
            for number, x in enumerate(each.others, 1)
        ],
        "partialFingerprints": _fingerprint(each.rule.id, each.interaction.decision),
        "properties": {"basis": each.interaction.basis, "decision": each.interaction.decision},
    }


def _notice(notice: Notice) -> dict[str, Any]:
    return {
        "ruleId": "notice",
        "level": severity_of(notice),
        "message": {"text": _escaped(f"{notice.message}\n{notice.hint}".strip())},
        "locations": [_location(notice.path, {"startLine": notice.line or 1})],
        "partialFingerprints": _fingerprint(notice.code, notice.message),
    }


def _span(rule: Directive, text_of: Callable[[Path], str]) -> dict[str, Any]:
    first, last = (at - text_of(Path(rule.path)).rfind("\n", 0, at) for at in (rule.start, rule.end))
    region = {"startLine": rule.line, "startColumn": first, "endLine": rule.end_line, "endColumn": last}
    return _location(rule.path, region)


def _location(path: str, region: dict[str, int]) -> dict[str, Any]:
    artifact = {"uri": quote(from_repository(path)), "uriBaseId": "%SRCROOT%"}
    return {"physicalLocation": {"artifactLocation": artifact, "region": region}}


def _fingerprint(*parts: str) -> dict[str, str]:
    """From the words and not the line number, so that an alert outlives edits above it."""
    return {"primaryLocationLineHash": digest("\n".join(parts))[:16] + ":1"}


def _escaped(text: str) -> str:
    """In a SARIF message, square brackets make links and braces make placeholders."""
    return re.sub(r"[{}]", r"\g<0>\g<0>", re.sub(r"[\\\[\]]", r"\\\g<0>", printable(text)))
