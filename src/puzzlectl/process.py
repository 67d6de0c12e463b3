"""How each installed script starts and ends."""

import gc
import io
import os
import sys
from collections.abc import Callable

INTERRUPTED = 130
PIPE_CLOSED = 141


def run(main: Callable[[], int]) -> int:
    """Run a program and return its exit status. Ctrl-C and a closed pipe end it quietly."""
    # Puzzles allocate many small objects and few cycles, so frequent collections only cost time.
    gc.set_threshold(500_000)
    # Once glibc has freed a large block, it reuses smaller ones rather than map them afresh.
    bytes(2**22)
    # Nothing here multiplies large matrices, and idle threads cost time and address space.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    sys.set_int_max_str_digits(0)  # Counts of ladders and unreduced hashes can be huge.
    sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: SIM115 (it was closed, as by >&-)
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="surrogateescape")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(write_through=False, line_buffering=sys.stdout.isatty())
    try:
        return main()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED
    finally:
        gc.freeze()
        _drop_unwritable_output()


def _drop_unwritable_output() -> None:
    """Keep Python from reporting, as it exits, a failed write that was already handled."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
