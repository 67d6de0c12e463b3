"""Handing a string to a solver, and checking what comes back."""

import operator
from collections.abc import Iterable, Iterator, Set
from typing import Protocol

from puzzlectl.errors import SolverError, describe, excerpt

Hit = tuple[str, int]


class GridSolver(Protocol):
    def __call__(self, text: str, patterns: Set[str], /) -> Iterable[Hit]:
        """Every (pattern, index) at which a pattern occurs in the text, overlaps included.

        Any order will do. No pattern is empty or holds a line feed.
        """


def checked_hits(solver: GridSolver, text: str, patterns: frozenset[str]) -> Iterator[Hit]:
    try:
        for pattern, index in solver(text, patterns) if patterns else ():
            if not (pattern in patterns and text.startswith(pattern, index) and index >= 0):
                raise SolverError(f"it placed {excerpt(str(pattern))} where the grid lacks it")
            yield pattern, operator.index(index)
    except SolverError:
        raise
    except (Exception, SystemExit) as error:
        raise SolverError(f"its solver raised {describe(error)}") from error
