"""The one writer.

A file is rewritten in place, which keeps its links, owner and mode, and needs no draft beside it.
To make that safe, all content is ready and has its room on the disk before an old byte changes.
"""

import os
import signal
import stat
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice

from puzzlectl.errors import InputError
from puzzlectl.files import STDIN

Content = Iterable[str] | bytes
"""Lines of text, or a whole binary file."""

LARGEST = 2**30
LINES_AT_ONCE = 4096


def write_files(files: Mapping[str, Content], inputs: Collection[str] = ()) -> None:
    """Write each path's content. Raises `InputError`, and then no regular file has changed."""
    ready = {}
    for path, content in files.items():
        with _writing(path):
            existing = _status(path)
            regular = existing is None or stat.S_ISREG(existing.st_mode)
            if existing and regular and any(_is_same(existing, source) for source in inputs):
                raise InputError(f"will not write {path}: it is one of the inputs")
            # A descriptor may lead to a regular file, but that file is the shell's to manage.
            descriptor = _descriptor(path)
            if regular and descriptor is None:
                ready[path] = _whole(content)
                continue
            with open(path if descriptor is None else os.dup(descriptor), "wb") as stream:
                stream.writelines(_pieces(content))
    with _uninterrupted():
        _make_room(ready)
        for path, whole in ready.items():
            with _writing(path), open(os.open(path, os.O_WRONLY), "wb") as file:
                file.write(whole)
                file.truncate()


def print_content(content: Content) -> None:
    """Write to standard output, and flush it. Raises `InputError` if that fails."""
    with _writing("standard output"):
        if isinstance(content, bytes):
            sys.stdout.buffer.write(content)
        else:
            write = sys.stdout.write
            for line in content:
                write(f"{line}\n")
        sys.stdout.flush()


def print_prompt(prompt: str) -> None:
    """Write to standard output with no line end, and flush it."""
    with _writing("standard output"):
        print(prompt, end="", flush=True)


@contextmanager
def _writing(name: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot write {name}: {error.strerror}") from error


def _pieces(content: Content) -> Iterator[bytes]:
    if isinstance(content, bytes):
        yield content
        return
    lines = iter(content)
    while text := "".join([f"{line}\n" for line in islice(lines, LINES_AT_ONCE)]):
        yield text.encode("utf-8", "surrogateescape")


def _whole(content: Content) -> bytearray:
    whole = bytearray()
    for piece in _pieces(content):
        whole += piece
        if len(whole) > LARGEST:
            raise InputError("the result is past the limit of 1 GiB for -o; redirect it with >")
    return whole


def _make_room(files: Mapping[str, bytearray]) -> None:
    """Grow each file to its new size. If one cannot grow, all go back to what they were."""
    with ExitStack() as undo:
        for path, whole in files.items():
            existing = _status(path)
            size = existing.st_size if existing else 0
            with _writing(path), open(path, "ab") as file:
                if existing:
                    undo.callback(os.truncate, path, size)
                else:
                    undo.callback(os.unlink, os.path.realpath(path))
                file.write(whole[size:])
        undo.pop_all()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Put off the signals that end a program until the block is over."""
    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    received: list[int] = []
    handlers = {}
    with suppress(ValueError):  # Only the main thread may set handlers.
        for number in numbers:
            handlers[number] = signal.signal(number, lambda number, _: received.append(number))
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for number in received:
            signal.raise_signal(number)


def _status(path: str) -> os.stat_result | None:
    try:
        return os.stat(path)
    except FileNotFoundError:
        return None


def _is_same(file: os.stat_result, source: str) -> bool:
    path = 0 if source == STDIN else source
    return os.path.exists(path) and os.path.samestat(file, os.stat(path))


def _descriptor(path: str) -> int | None:
    folder, name = os.path.split(os.path.abspath(path))
    if folder in ("/dev/fd", "/proc/self/fd") and name.isdecimal():
        return int(name)
    return {"stdout": 1, "stderr": 2}.get(name) if folder == "/dev" else None
