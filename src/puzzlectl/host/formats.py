"""A command's result, and choosing the format plugin that writes it."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any, NamedTuple

import click

from puzzlectl.errors import InputError
from puzzlectl.host.output import emit, note
from puzzlectl.host.plugin import Plugin
from puzzlectl.host.session import command_path, current_session
from puzzlectl.writing import Content

SPELLINGS = {"jsonl": "json", "htm": "html", "jpeg": "jpg", "heif": "heic", "tiff": "tif"}
"""Suffixes that mean the same as another."""
PICTURES = frozenset({"png", "jpg", "gif", "webp", "heic", "tif", "bmp", "svg", "avif"})
OFFICE = frozenset(
    {"doc", "docx", "odt", "rtf", "pages", "xls", "xlsx", "ods", "numbers", "ppt", "pptx", "odp"}
)
DOCUMENTS = PICTURES | OFFICE | {"pdf", "html", "epub", "ps", "eps"}
"""Suffixes that promise something other than plain text."""


class Report(NamedTuple):
    """A command's result, told each way. A format reads only one, so each may be a generator."""

    lines: Iterable[str]
    """For people."""
    records: Iterable[Mapping[str, Any]]
    """For programs: plain data, as JSON can hold."""
    subject: object = None
    """The typed result itself, for a format that knows its type."""
    notes: Iterable[str] = ()
    """Lines for standard error, after the result."""
    status: int = 0
    """The exit status."""
    table: Iterable[Iterable[object]] | None = None
    """For spreadsheets: rows of cells."""
    one_list: bool = False
    """Whether JSON has the records as one list, rather than a line each."""


Format = Callable[[Report], Content]
"""Writes a report as lines of text, or as bytes."""


class Output(NamedTuple):
    """Where a report goes, and in which format."""

    format: str
    path: str | None
    plugin: Plugin

    def write(self, report: Report) -> None:
        """Write the report and its notes, and exit with its status unless that is 0."""
        lines = report.lines.splitlines() if isinstance(report.lines, str) else report.lines
        # A report may do its work only now, and a crash in that work is not the format's.
        lazy = report._replace(lines=_shielded(lines), records=_shielded(report.records))
        try:
            with self.plugin.blamed(Exception):
                emit(self._content(lazy), self.path)
        except _ReportFailed as failure:
            raise failure.args[0] from failure.args[0].__cause__
        for line in report.notes:
            note(line)
        if report.status:
            sys.exit(report.status)

    def _content(self, report: Report) -> Content:
        try:
            content = self.plugin.give("format")(report)
        except SystemExit as error:
            raise self.plugin.fault("its format tried to exit") from error
        if isinstance(content, bytes | bytearray):
            if not self.path and sys.stdout.isatty():
                raise InputError(f"{self.format} is not for a terminal; name a file with -o")
            return bytes(content)
        lines = iter(content.splitlines() if isinstance(content, str) else content)
        first = list(islice(lines, 1))
        if first and not isinstance(first[0], str) and self.format != "text":
            raise self.plugin.fault(f"it gave {type(first[0]).__name__}, not lines of text")
        return chain(first, lines)


class _ReportFailed(BaseException):
    """Carries a command's own error out through the format that was reading its report."""


def _shielded(items: Iterable[Any]) -> Iterator[Any]:
    try:
        yield from items
    except Exception as error:
        raise _ReportFailed(error) from None


def suffix_of(path: str) -> str:
    """A path's suffix as plugins are named for it: lower case, no dot, the usual spelling."""
    suffix = os.path.splitext(path)[1][1:].lower()
    return SPELLINGS.get(suffix, suffix)


def formats(ctx: click.Context) -> dict[str, str]:
    """The plugins that serve a command, by format. A solver's command has its family's."""
    registry = current_session(ctx).registry
    path = command_path(ctx)
    if path and path[0] in registry.claims:
        path = (registry.claims[path[0]][0].family or path[0], *path[1:])
    found: dict[str, str] = {}
    for depth in range(len(path) + 1):
        found |= registry.under("format", *path[:depth])
    return found


def current_output() -> Output:
    """What --format and -o ask of the running command. The flag wins, then -o's suffix.

    Raises `InputError` if the suffix promises a document that the format does not write.
    """
    ctx = click.get_current_context()
    while ctx.parent and not ctx.get_parameter_source("form"):
        ctx = ctx.parent
    known = formats(ctx)
    name, path = ctx.params["form"], ctx.params.get("output")
    suffix = suffix_of(path or "")
    flagged = ctx.get_parameter_source("form") is click.ParameterSource.COMMANDLINE
    if suffix in known and not flagged:
        name = suffix
    is_promise = suffix in DOCUMENTS or (suffix == "json" and not flagged)
    if is_promise and suffix != name:
        cause = f"--format is {name}" if suffix in known else f"the formats are {', '.join(known)}"
        raise InputError(f"cannot write {path} as .{suffix}: {cause}")
    if name not in known:
        raise InputError(f"this command has no format {name!r}; choose from {', '.join(known)}")
    plugin = current_session(ctx).registry[known[name]]
    plugin.give("format")  # A broken format must fail before the work, not after.
    return Output(name, None if path == "-" else path, plugin)
