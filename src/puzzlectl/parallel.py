"""Giving part of a long job to a second core. The results are the same either way."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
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
                return result, pickle.load(pipe)
            except (EOFError, pickle.UnpicklingError):
                pass
            return result, second()
        finally:
            if child:
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)


def _as_child(job: Callable[[], object], reader: int, writer: int) -> NoReturn:
    import pickle

    try:
        os.close(reader)
        with open(writer, "wb") as pipe:
            pipe.write(pickle.dumps(job(), pickle.HIGHEST_PROTOCOL))
    finally:
        os._exit(0)
