"""A report's table, for a spreadsheet."""

import csv
import io
from collections.abc import Iterator

from puzzlectl.api import Format, InputError, Report, hookimpl

FORMULA_STARTS = ("=", "+", "-", "@")


@hookimpl
def puzzlectl_format() -> Format:
    return write


def write(report: Report) -> Iterator[str]:
    """A line for each row of the report's table."""
    if report.table is None:
        raise InputError("this command's result is no table")
    for row in report.table:
        line = io.StringIO()
        csv.writer(line).writerow(map(_as_text, row))
        yield line.getvalue().removesuffix("\r\n")


def _as_text(value: object) -> object:
    """An apostrophe tells a spreadsheet that what follows is no formula."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS)
    return f"'{value}" if is_formula else value
