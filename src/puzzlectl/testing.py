"""For a plugin's own tests: the real command line, and the checks behind `plugins check`."""

import os
import shlex
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from puzzlectl.grid import conformance as _grid
from puzzlectl.grid.solving import GridSolver
from puzzlectl.host.solvers import bound
from puzzlectl.ladder import conformance as _ladder
from puzzlectl.ladder.solving import LadderSolver, ManyPairs

__all__ = ["check_grid_solver", "check_ladder_solver", "run"]


def run(
    arguments: str | Sequence[str],
    *,
    stdin: str = "",
    files: Mapping[str, str | bytes] | None = None,
    settings: str = "",
    variables: Mapping[str, str] | None = None,
    folder: Path | None = None,
    status: int | None = 0,
) -> subprocess.CompletedProcess[str]:
    """Run `puzzlectl` as a user would, and return its `stdout`, `stderr` and `returncode`.

    It runs in `folder`, or else in a scratch one, after `files` are written there. Of all
    settings it sees only `settings`, the text of a puzzlectl.toml, and these `variables`.
    Raises `AssertionError` if it exits with anything but `status`, unless that is None.
    """
    words = shlex.split(arguments) if isinstance(arguments, str) else arguments
    contents = {**(files or {}), **({"puzzlectl.toml": settings} if settings else {})}
    environment = {k: v for k, v in os.environ.items() if not k.startswith("PUZZLECTL_")}
    with TemporaryDirectory() as scratch:
        for name, content in contents.items():
            path = Path(folder or scratch, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "APPDATA"), scratch)
        environment["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, sys.path))
        done = subprocess.run(
            [sys.executable, "-Pm", "puzzlectl", *words],
            cwd=folder or scratch,
            env=environment | homes | dict(variables or {}),
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    if status not in (None, done.returncode):
        raise AssertionError(f"exit {done.returncode}, not {status}\n{done.stdout}{done.stderr}")
    return done


def check_ladder_solver(solver: LadderSolver | ManyPairs) -> None:
    """Raise `AssertionError`, with a small case, unless its ladders are legal and shortest."""
    _ladder.check_ladder_solver(bound(solver))


def check_grid_solver(solver: GridSolver) -> None:
    """Raise `AssertionError`, with a small case, unless it finds every placement and no other."""
    _grid.check_grid_solver(bound(solver))
