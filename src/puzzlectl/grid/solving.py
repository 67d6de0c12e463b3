"""Handing a string to a solver, and checking what comes back."""

import operator
from collections.abc import Callable, Iterable, Iterator, Set
from itertools import chain
from typing import Protocol

from puzzlectl.errors import SolverError, excerpt
from puzzlectl.solvers import Ability, solver_at_fault

Hit = tuple[str, int]


class GridSolver(Protocol):
    """A function that finds strings in a string."""

    def __call__(self, text: str, patterns: Set[str], /) -> Iterable[Hit]:
        """Every (pattern, index) at which a pattern occurs in the text, overlaps included.

        Any order will do. No pattern is empty or holds a line feed.
        """


class Candidates(Ability):
    """Decorates a solver that proposes windows in bulk, and leaves confirming them to the family.

    It yields (length, starts). Each occurrence must be among them once; others do no harm.
    """

    def __init__(self, search: Callable[[str, Set[str]], Iterable[tuple[int, list[int]]]]) -> None:
        super().__init__(search)

    def __call__(self, text: str, patterns: Set[str], /) -> Iterator[Hit]:
        """The windows that are patterns, as a plain `GridSolver` gives them."""
        return chain.from_iterable(self._confirmed(text, patterns))

    def _confirmed(self, text: str, patterns: Set[str]) -> Iterator[list[Hit]]:
        with solver_at_fault():
            for length, starts in self.search(text, patterns) if patterns else ():
                last = len(text) - length  # A window that is cut short may be a shorter pattern.
                yield [
                    (window, start)
                    for start in starts
                    if (window := text[start : start + length]) in patterns and 0 <= start <= last
                ]


def checked_hits(solver: GridSolver, text: str, patterns: frozenset[str]) -> Iterator[Hit]:
    """The solver's hits. Raises `SolverError` for a false one, or if the solver crashes."""
    if isinstance(solver, Candidates):
        return solver(text, patterns)
    return _checked(solver, text, patterns)


def _checked(solver: GridSolver, text: str, patterns: frozenset[str]) -> Iterator[Hit]:
    with solver_at_fault():
        for pattern, index in solver(text, patterns) if patterns else ():
            if not (pattern in patterns and text.startswith(pattern, index) and index >= 0):
                raise SolverError(f"it placed {excerpt(str(pattern))} where the grid lacks it")
            yield pattern, operator.index(index)
