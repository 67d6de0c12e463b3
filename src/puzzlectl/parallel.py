"""Giving part of a job to a second core. The results are the same either way."""

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import NoReturn, TypeVar

First = TypeVar("First")
Second = TypeVar("Second")

_allowed = ContextVar("may_fork", default=False)


@contextmanager
def second_core(allowed: bool = True) -> Iterator[None]:
    """Let `both` fork within this block. A library must not fork its caller's program unasked."""
    token = _allowed.set(allowed and sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1)
    try:
        yield
    finally:
        _allowed.reset(token)


def has_second_core() -> bool:
    """Whether `both` would do its two jobs at once."""
    return _allowed.get()


def both(first: Callable[[], First], second: Callable[[], Second]) -> tuple[First, Second]:
    """The results of two jobs. The second may run in a child, so it must change nothing.

    If the child fails in any way, its job is done again here, so that errors are the usual ones.
    """
    if not has_second_core():
        return first(), second()
    import pickle

    sys.stdout.flush()
    reader, writer = os.pipe()
    child = 0
    with second_core(False), open(reader, "rb") as pipe:
        with suppress(OSError):
            child = os.fork() or _as_child(second, reader, writer)
        os.close(writer)
        try:
            result = first()
            try:
                return result, pickle.loads(pipe.read())  # So that the child ends meanwhile.
            except (EOFError, pickle.UnpicklingError):
                pass
            return result, second()
        finally:
            if child:
                with suppress(OSError):  # Where SIGCHLD is ignored, it is gone once it ends.
                    os.kill(child, signal.SIGKILL)
                    os.waitpid(child, 0)


def shared(
    work: Callable[[Sequence[First]], Iterable[Second]], items: Sequence[First]
) -> list[Second]:
    """All that lazy `work` gives for a few hundred items at most, a result for each.

    One core starts from each end, and they go on until they meet, so neither waits for long.
    """
    reader, writer = os.pipe()
    os.write(writer, bytes(len(items)))  # A byte for each turn, which only one core can read.
    os.close(writer)

    def from_one_end(ordered: Sequence[First]) -> list[Second]:
        turns = iter(lambda: os.read(reader, 1), b"")
        return [result for _, result in zip(turns, work(ordered))]

    try:
        early, late = both(lambda: from_one_end(items), lambda: from_one_end(items[::-1]))
    finally:
        os.close(reader)
    lost = items[len(early) : len(items) - len(late)]  # With a child that failed.
    return [*early, *work(lost), *reversed(late)]


def _as_child(job: Callable[[], object], reader: int, writer: int) -> NoReturn:
    import pickle

    try:
        os.close(reader)
        with open(writer, "wb") as pipe:
            pipe.write(pickle.dumps(job(), pickle.HIGHEST_PROTOCOL))
    finally:
        os._exit(0)
