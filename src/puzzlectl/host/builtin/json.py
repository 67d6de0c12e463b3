"""The format `json`: a line for each of a report's records."""

from collections.abc import Iterable

from puzzlectl.host.formats import Format, Report
from puzzlectl.host.hooks import hookimpl
from puzzlectl.host.output import as_json


@hookimpl
def puzzlectl_format() -> Format:
    return _write


def _write(report: Report) -> Iterable[str]:
    return [as_json(list(report.records))] if report.one_list else map(as_json, report.records)
