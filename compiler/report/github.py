"""Findings as GitHub Actions workflow commands, which show as annotations on their lines."""

from collections.abc import Iterable

from compiler.ir.findings import Notice
from compiler.ir.report import Report
from compiler.report.annotations import Severity, annotations_of, coverage_note, from_repository, severity_of
from compiler.terminal import say

_IN_MESSAGE = {ord(character): f"%{ord(character):02X}" for character in "%\r\n"}
_IN_PROPERTY = {ord(character): f"%{ord(character):02X}" for character in "%\r\n:,"}


def annotate(report: Report, *, repeats: bool) -> None:
    for each in annotations_of(report, repeats=repeats):
        message = each.message(str, lambda _, other: f"{from_repository(other.path)}:{other.line}")
        rule = each.rule
        title = f"skillc: {each.kind.replace('-', ' ')}"
        _command(each.severity, message, from_repository(rule.path), rule.line, rule.end_line, title)
    annotate_notices(report.notices)
    _command("note", coverage_note(report), "", 0, 0, "skillc")


def annotate_notices(notices: Iterable[Notice], severity: Severity | None = None) -> None:
    for notice in notices:
        path = notice.path and from_repository(notice.path)
        message = f"{notice.message}\n{notice.hint}".strip()
        _command(severity or severity_of(notice), message, path, notice.line, 0, f"skillc: {notice.code}")


def _command(severity: Severity, message: str, file: str, line: int, end_line: int, title: str) -> None:
    given = {"file": file, "line": line, "endLine": end_line, "title": title}
    properties = ",".join(
        f"{key}={str(value).translate(_IN_PROPERTY)}" for key, value in given.items() if value
    )
    say(f"::{'notice' if severity == 'note' else severity} {properties}::{message.translate(_IN_MESSAGE)}")
