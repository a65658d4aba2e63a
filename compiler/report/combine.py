"""One report for several targets."""

from collections.abc import Iterable, Sequence

from compiler.ir.findings import GateCounts, Notice
from compiler.ir.report import Coverage, Report, undecided_among


def combined(reports: Sequence[Report], notices: Iterable[Notice]) -> Report:
    if len(reports) == 1:
        return reports[0].model_copy(update={"notices": (*reports[0].notices, *notices)})
    directives = {directive.id: directive for report in reports for directive in report.directives}
    interactions = {x.model_dump_json(): x for report in reports for x in report.interactions}
    decided = len(directives) - len(undecided_among(directives.values(), interactions.values()))
    return Report(
        sources=tuple(dict.fromkeys(source for report in reports for source in report.sources)),
        coverage=Coverage(directives=len(directives), decided=decided, undecided=len(directives) - decided),
        gate=GateCounts(
            possible=sum(report.gate.possible for report in reports),
            admitted=sum(report.gate.admitted for report in reports),
            reopened=sum(report.gate.reopened for report in reports),
        ),
        decisions={key: fact for report in reports for key, fact in report.decisions.items()},
        interactions=tuple(interactions.values()),
        notices=tuple(
            dict.fromkeys([*(notice for report in reports for notice in report.notices), *notices])
        ),
        directives=tuple(directives.values()),
    )
