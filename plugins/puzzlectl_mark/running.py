"""Running someone's program so that its faults cost only that case."""

import os
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from puzzlectl_mark.cases import Case, Run

MOST_OUTPUT = 2**20
LONGEST_PAUSE = 0.02
TAG = "MARKED_RUN"
"""A variable that children inherit, to find those that have left the process group."""


class Misconduct(Exception):
    """The program hung, crashed, flooded its output or left children behind."""


def write_case(case: Case, folder: Path) -> None:
    """Put a case's files into a new folder."""
    folder.mkdir(parents=True)
    for name, text in case.files.items():
        (folder / name).write_bytes(text.encode())


def run_case(program: str, case: Case, timeout: float) -> Run:
    """What the program does with a case, in a scratch folder. Raises `Misconduct`."""
    with TemporaryDirectory(prefix="puzzlectl-mark-", ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        folder = scratch / "case"
        write_case(case, folder)
        (scratch / "stdin").write_bytes(case.stdin.encode())
        status = _finished(program, case, scratch, timeout)
        # Whatever else it leaves in its folder is its own business.
        watched = {*case.expected.files, "output.txt"}
        files = {name: _text(folder / name) for name in watched if (folder / name).is_file()}
        return Run(status, _text(scratch / "stdout"), _text(scratch / "stderr"), files)


def _finished(program: str, case: Case, scratch: Path, timeout: float) -> int:
    with (
        open(scratch / "stdin", "rb") as stdin,
        open(scratch / "stdout", "wb") as stdout,
        open(scratch / "stderr", "wb") as stderr,
    ):
        try:
            child = subprocess.Popen(
                [program, *case.arguments],
                cwd=scratch / "case",
                env=os.environ | {TAG: str(scratch)},
                stdin=subprocess.PIPE if case.waits_for_output else stdin,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,
            )
        except OSError as error:
            raise Misconduct(f"it could not be started: {error.strerror}") from error
    try:
        if child.stdin:
            with suppress(BrokenPipeError), child.stdin:
                _await_output(child, scratch / "stdout", timeout)
                child.stdin.write(case.stdin.encode())
        status = _wait(child, scratch, min(timeout, case.seconds or timeout))
    finally:
        child.kill()
        child.wait()
        left_children = _kill_children(child.pid, str(scratch))
    if status < 0:
        raise Misconduct(f"it crashed: {signal.strsignal(-status)}")
    if left_children:
        raise Misconduct("it left a child process running")
    return status


def _await_output(child: subprocess.Popen[bytes], stdout: Path, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while child.poll() is None and not _text(stdout):
        if time.monotonic() > deadline:
            raise Misconduct(f"it wrote nothing in {seconds:g} s while its input was held back")
        time.sleep(LONGEST_PAUSE)


def _wait(child: subprocess.Popen[bytes], scratch: Path, seconds: float) -> int:
    deadline = time.monotonic() + seconds
    pause = 0.001
    while True:
        status = child.poll()
        if sum(_sizes(scratch)) > MOST_OUTPUT:
            raise Misconduct("it wrote more than 1 MiB")
        if status is not None:
            return status
        if time.monotonic() > deadline:
            raise Misconduct(f"it was still running after {seconds:g} s")
        time.sleep(pause)
        pause = min(pause * 1.3, LONGEST_PAUSE)


def _sizes(scratch: Path) -> Iterator[int]:
    for folder, _, names in os.walk(scratch):
        for name in names:
            with suppress(OSError):
                yield os.lstat(os.path.join(folder, name)).st_size


def _kill_children(group: int, tag: str) -> bool:
    """End what the program started, and tell whether there was any."""
    mark = f"{TAG}={tag}\0".encode()
    found = False
    # Where there is no /proc, the group alone must do.
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if mark in (process / "environ").read_bytes():
                os.kill(int(process.name), signal.SIGKILL)
                found = True
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)
        found = True
    return found


def _text(path: Path) -> str:
    with suppress(OSError), open(path, "rb") as file:
        return file.read(MOST_OUTPUT).decode(errors="replace")
    return ""
