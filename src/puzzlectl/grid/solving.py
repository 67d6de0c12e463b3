"""Handing a string to a solver, and checking what comes back."""

import operator
from collections.abc import Iterable, Iterator, Set
from typing import Protocol

from puzzlectl.errors import SolverError, excerpt
from puzzlectl.solvers import solver_at_fault

Hit = tuple[str, int]


class GridSolver(Protocol):
    """A function that finds strings in a string."""

    def __call__(self, text: str, patterns: Set[str], /) -> Iterable[Hit]:
        """Every (pattern, index) at which a pattern occurs in the text, overlaps included.

        Any order will do. No pattern is empty or holds a line feed.
        """


def checked_hits(solver: GridSolver, text: str, patterns: frozenset[str]) -> Iterator[Hit]:
    """The solver's hits. Raises `SolverError` for a false one, or if the solver crashes."""
    with solver_at_fault():
        for pattern, index in solver(text, patterns) if patterns else ():
            if not (pattern in patterns and text.startswith(pattern, index) and index >= 0):
                raise SolverError(f"it placed {excerpt(str(pattern))} where the grid lacks it")
            yield pattern, operator.index(index)
