"""Results to standard output or a file, and everything else to standard error."""

import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TextIO, TypeVar

import click

from puzzlectl.errors import InputError
from puzzlectl.host.session import current_session
from puzzlectl.writing import Content, print_content, write_files

Item = TypeVar("Item")

FILE = click.Path(dir_okay=False, readable=False, allow_dash=True)
"""The type of an input file. `emit` refuses to write over one."""
CONTROL = "[\0-\x08\x0b-\x1f\x7f-\x9f]"
ERASE_LINE = "\r\x1b[K"
QUICK = 0.5
"""Seconds of work that need no progress bar."""


def emit(lines: Content, output: str | None = None) -> None:
    """Print lines or bytes, or write them to the file `output`.

    Raises `InputError` if that fails, or if the file is one of the command's inputs.
    """
    if output is None or output == "-":
        print_content(lines)
    else:
        write_files({str(output): lines}, list(_inputs(str(output))))


def emit_folder(files: Mapping[str, Content], folder: str) -> None:
    """Write files, given by name, into a folder.

    Raises `InputError` if it holds others, as those would pass for part of the set.
    """
    inputs = list(_inputs(folder))
    try:
        os.makedirs(folder, exist_ok=True)
        others = [name for name in os.listdir(folder) if name not in files and name[0] != "."]
    except OSError as error:
        raise InputError(f"cannot use {folder} as a folder: {error.strerror}") from error
    if others:
        cause = f"it holds other files, such as {min(others)}"
        raise InputError(f"will not write into {folder}: {cause}")
    write_files({os.path.join(folder, name): files[name] for name in files}, inputs)


def _inputs(output: str) -> Iterator[str]:
    """The files that the running command reads. An output chosen by a file is refused."""
    session = current_session()
    yield from session.inputs
    ctx: click.Context | None = click.get_current_context()
    while ctx:
        for param in ctx.command.params:
            given = ctx.params.get(param.name or "")
            for value in filter(None, given if isinstance(given, tuple) else [given]):
                is_output = str(value) == output
                if is_output and (found := session.setting_used(ctx, param)) and found.key:
                    raise found.error("a configuration file cannot choose a file to write")
                if isinstance(param.type, click.File) and "r" in param.type.mode:
                    yield str(value.name)
                elif isinstance(param.type, click.Path):
                    only_read = param.type.allow_dash and not param.type.readable
                    if only_read or param.type.exists or not is_output:
                        yield str(value)
        ctx = ctx.parent


def note(message: str) -> None:
    """Print a line on standard error."""
    print_content(())  # Flushes the results so far, for when both streams go to one place.
    click.echo(printable(message), err=True)


def printable(text: str) -> str:
    """The text, with the characters that would drive a terminal spelled out."""
    return re.sub(CONTROL, lambda match: ascii(match[0])[1:-1], text)


def as_json(record: object) -> str:
    """A value as one line of JSON. Bytes that were not UTF-8 become U+FFFD."""
    import json

    text = json.dumps(record, ensure_ascii=False)
    if text.isprintable():
        return text
    text = re.sub("[\ud800-\udfff]", "\ufffd", text)
    return re.sub("[\x7f-\x9f\u2028\u2029]", lambda match: f"\\u{ord(match[0]):04x}", text)


def table(rows: Sequence[Sequence[object]], align: str = "") -> Iterator[str]:
    """Rows in columns; `align` has a < or > for each, and < is the default."""
    texts = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*texts)]
    for row in texts:
        cells = zip(row, align.ljust(len(row), "<"), widths)
        yield "  ".join(f"{cell:{side}{width}}" for cell, side, width in cells).rstrip()


def highlighter(output: str | None = None) -> Callable[[str], str] | None:
    """A function that makes text stand out, if the results go to a terminal that wants colour."""
    if output or not _is_screen(sys.stdout) or os.environ.get("NO_COLOR"):
        return None
    return lambda text: click.style(text, fg="green", bold=True)


def with_progress(items: Iterable[Item], total: int, noun: str) -> Iterable[Item]:
    """The same items. A terminal shows how many of `total` are done, unless they are quick."""
    return _counted(iter(items), total, noun) if _is_screen(sys.stderr) else items


def _counted(items: Iterator[Item], total: int, noun: str) -> Iterator[Item]:
    due = time.monotonic() + QUICK
    done = 0
    for item in items:
        yield item
        done += 1
        if time.monotonic() > due and done < total:
            break
    else:
        return
    steps = 1 + total // 500
    with click.progressbar(
        length=total, label=noun, file=sys.stderr, show_pos=True, update_min_steps=steps
    ) as bar:
        bar.update(done)
        for item in items:
            if sys.stdout.isatty():  # A result may come next, on the same line.
                click.echo(ERASE_LINE, err=True, nl=False)
            yield item
            bar.update(1)


def _is_screen(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"
