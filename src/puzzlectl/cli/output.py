"""Results to standard output or a file, and everything else to standard error."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from typing import TypeVar

import click

from puzzlectl.cli.options import FILE
from puzzlectl.cli.session import current_session
from puzzlectl.errors import InputError
from puzzlectl.files import print_lines, write_files

Item = TypeVar("Item")
ERASE_LINE = "\r\x1b[K"


def emit(lines: Iterable[str], output: str | None = None) -> None:
    """Print lines, or write them safely to a file that is none of the command's inputs."""
    if output in (None, "-"):
        print_lines(lines)
    else:
        write_files({str(output): lines}, list(_inputs(str(output))))


def emit_folder(files: Mapping[str, Iterable[str]], folder: str) -> None:
    """Write files into a folder that holds no others, as those would pass for part of the set."""
    inputs = list(_inputs(folder))
    try:
        os.makedirs(folder, exist_ok=True)
        others = [name for name in os.listdir(folder) if name not in files and name[0] != "."]
    except OSError as error:
        raise InputError(f"cannot use {folder} as a folder: {error.strerror}") from error
    if others:
        raise InputError(
            f"will not write into {folder}: it holds other files, such as {min(others)}"
        )
    write_files({os.path.join(folder, name): files[name] for name in files}, inputs)


def _inputs(output: str) -> Iterator[str]:
    """The files that the running command reads. An output chosen by a file is refused."""
    ctx, session = click.get_current_context(), current_session()
    yield from session.inputs
    for param in ctx.command.params:
        given = ctx.params.get(param.name or "")
        for value in filter(None, given if isinstance(given, tuple) else [given]):
            is_output = str(value) == output
            if is_output and (found := session.setting_used(ctx, param)) and found.key:
                raise found.error("a configuration file cannot choose a file to write")
            if isinstance(param.type, click.File) and "r" in param.type.mode:
                yield str(value.name)
            elif isinstance(param.type, click.Path):
                read = param.type is FILE or param.type.exists
                yield from [str(value)] if read or not is_output else ()


def note(message: str) -> None:
    print_lines(())  # Flushes the results so far, for when both streams go to one place.
    click.echo(message, err=True)


@contextmanager
def solver_output_aside() -> Iterator[None]:
    """Whatever a solver prints in this block is no result, so it goes to standard error."""
    with redirect_stdout(sys.stderr):
        yield


def as_json(record: object) -> str:
    import json

    return json.dumps(record, ensure_ascii=False)


def highlighter(output: str | None = None) -> Callable[[str], str] | None:
    """A function that makes text stand out, if the results go to a terminal that wants colour."""
    if output or not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        return None
    return lambda text: click.style(text, fg="green", bold=True)


def table(rows: Sequence[Sequence[object]], align: str = "") -> Iterator[str]:
    """Rows in columns; `align` has a < or > for each, and < is the default."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows)]
    for row in rows:
        cells = zip(row, align.ljust(len(row), "<"), widths)
        yield "  ".join(f"{cell!s:{side}{width}}" for cell, side, width in cells).rstrip()


def with_progress(items: Iterable[Item], total: int, noun: str) -> Iterator[Item]:
    """Count the items on a terminal's last line, once they have taken half a second."""
    if not sys.stderr.isatty():
        yield from items
        return
    due, drawn = time.monotonic() + 0.5, False
    try:
        for done, item in enumerate(items, 1):
            if drawn and sys.stdout.isatty():
                drawn = False
                click.echo(ERASE_LINE, err=True, nl=False)
            yield item
            if time.monotonic() >= due:
                due, drawn = time.monotonic() + 0.1, True
                click.echo(f"{ERASE_LINE}{done:,}/{total:,} {noun}\r", err=True, nl=False)
    finally:
        if drawn:
            click.echo(ERASE_LINE, err=True, nl=False)
