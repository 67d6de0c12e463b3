"""Finding words in a grid, with a solver that knows only strings."""

from collections import defaultdict
from collections.abc import Collection, Sequence, Set
from itertools import chain, compress, filterfalse
from typing import TYPE_CHECKING

from puzzlectl.errors import InputError
from puzzlectl.grid.layout import SEPARATOR, Hit, Layout, axes_of
from puzzlectl.grid.model import EVERY_DIRECTION, Grid, Placement, compact
from puzzlectl.grid.scanner import Scanner
from puzzlectl.grid.solving import GridSolver
from puzzlectl.grid.spelling import Spelling

if TYPE_CHECKING:
    from puzzlectl.grid.coverage import Coverage

LONGEST_WORD = 10_000
"""Longer than the side of any square grid that a file can hold."""
LARGE = 2_000_000
"""From this many cells, it pays to have the solver prepare twice."""


def _fitting(words: Sequence[str], side: int) -> Set[str]:
    """The words that a grid with this longest side could hold."""
    lengths = set(map(len, words))
    if any(LONGEST_WORD < length <= side for length in lengths):
        raise InputError(f"a word is longer than the limit of {LONGEST_WORD:,} letters")
    if not all(0 < length <= side for length in lengths) or SEPARATOR in "".join(words):
        words = [word for word in words if 0 < len(word) <= side and SEPARATOR not in word]
    return dict.fromkeys(words).keys()  # In their own order they are quicker to go through.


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
        grid = list(map(compact, grid))
        if len(set(map(len, grid))) > 1:
            raise InputError("the grid's rows differ in length")
        if not directions or not set(directions) <= set(EVERY_DIRECTION):
            raise InputError("directions are numbers from 1 to 8")
        spelling = Spelling(grid, exact, words)
        self._grid, self._solver = grid, solver
        self._layout = Layout.of(spelling.rows, directions)
        self._scanner = Scanner(self._layout, solver)
        self.words, self.rows = words, spelling.rows
        self.spelled = spelling.spell(words)
        """Like `rows`, each word as it is compared: one character per cell."""
        self._words = _fitting(self.spelled, max(len(grid), len(grid[0])) if grid else 0)

    def first(self) -> list[Placement | None]:
        """Each word's placement with the lowest direction, then row, then column."""
        first, *later = self._passes()
        best = Scanner(first, self._solver).first(self._words)
        for layout in later:
            missing = dict.fromkeys(filterfalse(best.__contains__, self._words))
            best |= Scanner(layout, self._solver).first(missing.keys())
        placements = dict(zip(best, self._layout.placements(best.values())))
        return list(map(placements.get, self.spelled))

    def _passes(self) -> list[Layout]:
        """In a large grid the first axis has most short words, which the others then leave out."""
        layout = self._layout
        first, *others = axes_of(layout.steps)
        if len(layout.text) < LARGE or not others:
            return [layout]
        parts = (first, chain.from_iterable(others))
        return [layout._replace(steps={n: layout.steps[n] for n in part}) for part in parts]

    def every(self, most: int | None = None) -> list[list[Placement]]:
        """Each word's placements, one per set of cells, in the order that breaks ties.

        With `most`, a word that has more placements than that gives only so many of them.
        """
        hits: dict[str, set[Hit]] = defaultdict(set)
        for hit in self._scanner.distinct(self._words, most):
            if most is None or len(hits[hit[2]]) < most:
                hits[hit[2]].add(hit)
        placements = self._layout.placements
        return [placements(sorted(hits[word])) if word in hits else [] for word in self.spelled]

    def leftover(self) -> str:
        """The cells that no placement uses, in reading order."""
        masks = self._free_of(self._words).rows()
        return "".join("".join(compress(row, mask)) for row, mask in zip(self._grid, masks))

    def doubtful(self) -> list[bool]:
        """For each word, whether the leftover depends on which of its placements was meant."""
        counts = dict(zip(self.spelled, map(len, self.every(most=2))))
        single = frozenset(word for word in counts if counts[word] == 1)
        doubts = frozenset(word for word in counts if counts[word] == 2)
        if single and doubts:
            free = self._free_of(single)
            batches = self._scanner.covering(doubts) if free else ()
            doubts = frozenset(word for batch in batches for word in free.touching(*batch))
        return [word in doubts for word in self.spelled]

    def _free_of(self, words: Set[str]) -> "Coverage":
        from puzzlectl.grid.coverage import Coverage  # Most searches never need it.

        free = Coverage(self._layout)
        for batch in self._scanner.covering(words):
            free.use(*batch)
            if not free:
                break
        return free
