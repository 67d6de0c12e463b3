"""Finding words in a grid, with a solver that knows only strings."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from itertools import compress
from typing import Protocol

from puzzlectl.errors import InputError, SolverError, describe, excerpt
from puzzlectl.grid.layout import SEPARATOR, Layout
from puzzlectl.grid.model import EVERY_DIRECTION, Grid, Placement, cells_of
from puzzlectl.grid.spelling import Spelling

LONGEST_WORD = 10_000
"""Longer than the side of any square grid that a file can hold."""

Hit = tuple[str, int]


class GridSolver(Protocol):
    def __call__(self, text: str, patterns: Set[str], /) -> Iterable[Hit]:
        """Every (pattern, index) at which a pattern occurs in the text, overlaps included.

        Any order will do. No pattern is empty.
        """


def _row(cells: Sequence[str]) -> Sequence[str]:
    """A row's cells; as a string if it can be one, since that is far quicker to work with."""
    if isinstance(cells, str):
        return cells_of(cells)
    joined = "".join(cells)
    return joined if len(joined) == len(cells) else cells


class WordSearch:
    """Some words, sought in a grid. Results are lists in the order of the words."""

    def __init__(
        self,
        grid: Grid,
        words: Sequence[str],
        solver: GridSolver,
        exact: bool = False,
        directions: Collection[int] = EVERY_DIRECTION,
    ) -> None:
        grid = list(map(_row, grid))
        if len(set(map(len, grid))) > 1:
            raise InputError("the grid's rows differ in length")
        spelling = Spelling(grid, exact)
        self._grid, self._solver = grid, solver
        self._layout = Layout(spelling.rows, directions)
        self.rows = spelling.rows
        self.spelled = spelling.spell(words)
        """Like `rows`, each word as it is compared: one character per cell."""
        side = max(len(grid), self._layout.width - 1)
        fitting = [word for word in self.spelled if 0 < len(word) <= side and SEPARATOR not in word]
        if side > LONGEST_WORD and any(len(word) > LONGEST_WORD for word in fitting):
            raise InputError(f"a word is longer than the limit of {LONGEST_WORD:,} letters")
        self._words = self._patterns = frozenset(fitting)
        if fitting and any(step < 0 for step in self._layout.steps.values()):
            self._patterns = self._words.union(SEPARATOR.join(fitting)[::-1].split(SEPARATOR))

    def first(self) -> list[Placement | None]:
        """Each word's placement with the lowest direction, then row, then column."""
        layout, words = self._layout, self._words
        size, strides = layout.size, layout.strides
        # Read either way, a pattern's lowest cell on an axis gives its lowest row and column.
        lowest: list[dict[str, int]] = [{} for _ in strides]
        for pattern, index in self._hits():
            axis = index // size
            if (cell := index * strides[axis] % size) < lowest[axis].get(pattern, size):
                lowest[axis][pattern] = cell
        best: dict[str, Placement] = {}
        for directions, cells in zip(layout.axes, lowest):
            for direction in directions:
                backwards = layout.steps[direction] < 0
                for pattern, cell in cells.items():
                    word = pattern[::-1] if backwards else pattern
                    if word in words and word not in best:
                        best[word] = layout.placement(direction, cell, len(word))
        return list(map(best.get, self.spelled))

    def every(self) -> list[list[Placement]]:
        """Each word's placements, one per set of cells, in the order that breaks ties."""
        layout, found = self._layout, defaultdict(set)
        for word, direction, index in self._occurrences():
            found[word].add(layout.placement(direction, layout.locate(index)[1], len(word)))
        return [sorted(found.get(word, ())) for word in self.spelled]

    def leftover(self) -> str:
        """The cells that no placement uses, in reading order."""
        free = self._free_cells((index, len(word)) for word, _, index in self._occurrences())
        return "".join("".join(compress(row, mask)) for row, mask in zip(self._grid, free))

    def doubtful(self) -> list[bool]:
        """For each word, whether the leftover depends on which of its placements was meant."""
        firsts: dict[str, int] = {}
        repeated = {
            w for w, _, index in self._occurrences() if firsts.setdefault(w, index) != index
        }
        doubts = set()
        if repeated:
            sure = ((index, len(word)) for word, index in firsts.items() if word not in repeated)
            free = self._layout.lay_out([mask.decode() for mask in self._free_cells(sure)])
            for word, _, index in self._occurrences():
                if word in repeated and free.find("\1", index, index + len(word)) >= 0:
                    doubts.add(word)
        return [word in doubts for word in self.spelled]

    def _free_cells(self, spans: Iterable[tuple[int, int]]) -> list[bytearray]:
        """Rows that hold 1 for each cell outside these (index, length) spans of the text."""
        layout = self._layout
        # Marking the text first merges overlapping spans, so no cell is visited over and over.
        used = bytearray(len(layout.text))
        for index, length in spans:
            used[index : index + length] = b"\1" * length
        free, end = bytearray(b"\1") * layout.size, 0
        while (start := used.find(1, end)) >= 0:
            end = used.find(0, start)
            stride, cell = layout.locate(start)
            free[cell : cell + (end - start) * stride : stride] = bytes(end - start)
        starts = range(0, len(self._grid) * layout.width, layout.width)
        return [free[start : start + layout.width - 1] for start in starts]

    def _occurrences(self) -> Iterator[tuple[str, int, int]]:
        """(word, direction, index), with only the lowest direction for one set of cells."""
        layout = self._layout
        for pattern, index in self._hits():
            axis, previous = index // layout.size, None
            for direction in layout.axes[axis]:
                word = pattern if layout.steps[direction] > 0 else pattern[::-1]
                if word in self._words and word != previous and (len(word) > 1 or not axis):
                    yield word, direction, index
                previous = word

    def _hits(self) -> Iterator[Hit]:
        """The solver's hits, each one checked."""
        text, patterns = self._layout.text, self._patterns
        if not patterns:
            return
        try:
            for hit in self._solver(text, patterns):
                pattern, index = hit
                if not (pattern in patterns and text.startswith(pattern, index) and index >= 0):
                    raise SolverError(f"it placed {excerpt(str(pattern))} where the grid lacks it")
                yield hit
        except SolverError:
            raise
        except (Exception, SystemExit) as error:
            raise SolverError(f"its solver raised {describe(error)}") from error
