"""What a plugin says to add a kind of puzzle."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

import click

from puzzlectl.host.formats import Report
from puzzlectl.solvers import Ability

Puzzle = TypeVar("Puzzle")
Solver = TypeVar("Solver")


class Need(NamedTuple):
    """An ability that a puzzle calls for, and the solver to ask for it first."""

    ability: type[Ability]
    favourite: str


class Family(NamedTuple, Generic[Puzzle, Solver]):
    """A kind of puzzle. The host derives its commands, --algo, --compare and formats from this."""

    command: click.Command
    """The family's own arguments and help. Its function reads them, and returns a puzzle."""
    solve: Callable[[Puzzle, Solver], Report]
    """Runs a solver, and raises `SolverError` if the answer is false."""
    check: Callable[[Solver], None]
    """Tests a solver for `plugins check`, and raises `AssertionError` with a failing case."""
    default: str
    """The solver that `auto` prefers, as --algo names it."""
    need: Callable[[Puzzle], Need | None] | None = None
    """Tells `auto` when a puzzle calls for more than a plain solver."""
    measure: Callable[[Puzzle, Solver], Report] | None = None
    """Runs a solver for --compare. Its report has one record: the figures to show."""
    templates: str | None = None
    """The package whose `templates` folder serves `plugins new`."""
