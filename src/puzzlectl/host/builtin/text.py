"""The format `text`: a report's lines, as they are."""

from puzzlectl.host.formats import Format
from puzzlectl.host.hooks import hookimpl


@hookimpl
def puzzlectl_format() -> Format:
    return lambda report: report.lines
