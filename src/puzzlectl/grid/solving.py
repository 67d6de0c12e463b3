"""Handing a grid to a solver, and checking what comes back."""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from itertools import chain
from typing import Protocol

from puzzlectl.errors import SolverError, excerpt
from puzzlectl.grid.layout import Hit, Layout
from puzzlectl.solvers import Ability, solver_at_fault

Windows = tuple[int, int, Sequence[int]]
"""A step, a length, and the lowest index of each window."""


class GridSolver(Protocol):
    """A function that finds strings in a string."""

    def __call__(self, text: str, patterns: Set[str], /) -> Iterable[tuple[str, int]]:
        """Every (pattern, index) at which a pattern occurs in the text, overlaps included.

        Any order will do. No pattern is empty or holds a line feed.
        """


class Candidates(Ability):
    """Decorates a solver that proposes windows in bulk, and leaves confirming them to the family.

    It takes (text, patterns, strides) and yields (step, length, starts). Each window is
    `text[start::stride][:length]`; the step is the stride, or its negative if the window is to be
    read backwards. Each occurrence must be among them once; others do no harm.
    """

    def __init__(self, search: Callable[[str, Set[str], Sequence[int]], Iterable[Windows]]) -> None:
        super().__init__(search)

    def __call__(self, text: str, patterns: Set[str], /) -> Iterator[tuple[str, int]]:
        """The windows that are patterns, as a plain `GridSolver` gives them."""
        hits = chain.from_iterable(_confirmed(self, text, patterns, {1: 1}))
        return ((pattern, index) for _, index, pattern in hits)


def checked_hits(solver: GridSolver, layout: Layout, words: Set[str]) -> Iterator[Hit]:
    """The solver's hits. Raises `SolverError` for a false one, or if the solver crashes."""
    directions = {step: direction for direction, step in layout.steps.items()}
    if isinstance(solver, Candidates):
        return chain.from_iterable(_confirmed(solver, layout.text, words, directions))
    return _checked(solver, layout, words, directions)


def _confirmed(
    solver: Candidates, text: str, words: Set[str], directions: Mapping[int, int]
) -> Iterator[list[Hit]]:
    strides = sorted(set(map(abs, directions)))
    with solver_at_fault():
        for step, length, starts in solver.search(text, words, strides) if words else ():
            if direction := directions.get(step):
                extent = (length - 1) * abs(step)
                # Counted from the text's end, a backward slice can stop before the first index.
                begin, end = (0, extent + 1) if step > 0 else (extent, -1 - len(text))
                last = len(text) - extent  # A window cut short may be a shorter word.
                yield [
                    (direction, low, word)
                    for low in map(operator.index, starts)
                    if (word := text[low + begin : low + end : step]) in words and 0 <= low < last
                ]


def _checked(
    solver: GridSolver, layout: Layout, words: Set[str], directions: Mapping[int, int]
) -> Iterator[Hit]:
    from puzzlectl.grid.unrolled import Unrolled

    unrolled = Unrolled(layout)
    text = unrolled.text
    backwards = {word[::-1]: word for word in words} if min(directions) < 0 else {}
    patterns = frozenset(words).union(backwards)
    with solver_at_fault():
        for pattern, index in solver(text, patterns) if patterns else ():
            if not (pattern in patterns and text.startswith(pattern, index) and index >= 0):
                raise SolverError(f"it placed {excerpt(str(pattern))} where the grid lacks it")
            stride, low = unrolled.locate(operator.index(index))
            if pattern in words and stride in directions:
                yield directions[stride], low, pattern
            if pattern in backwards and -stride in directions:
                yield directions[-stride], low, backwards[pattern]
