"""Words that are absent by one letter."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from puzzlectl.grid.layout import SEPARATOR, Layout
from puzzlectl.grid.model import EVERY_DIRECTION, Cell, Grid, Placement
from puzzlectl.grid.search import WordSearch
from puzzlectl.grid.solving import GridSolver, checked_hits

LONGEST = 64


class NearMiss(NamedTuple):
    """Where a word would be, but for the cell at one index of it."""

    placement: Placement
    index_: int

    @property
    def cell(self) -> Cell:
        """The cell that differs."""
        return self.placement.cell(self.index_)

    def reads(self, grid: Grid) -> str:
        """What the grid has there."""
        return "".join(grid[row][column] for row, column in self.placement.cells())


def near_misses(
    search: WordSearch, absent: Collection[str], solver: GridSolver, within: Collection[Cell] = ()
) -> dict[str, NearMiss]:
    """Each absent word's first placement with one wrong letter, if possible not a listed word.

    With cells `within`, the wrong letter must be in one of those.
    """
    pairs = zip(search.words, search.spelled)
    spelled = {word: text for word, text in pairs if word in absent and 1 < len(text) <= LONGEST}
    if not spelled:
        return {}
    targets = {text[::step] for text in spelled.values() for step in (1, -1)}
    layout = Layout(search.rows, EVERY_DIRECTION)
    listed = set(search.spelled)
    # A word and a window are one letter apart if they agree once that letter is blanked out.
    wanted = {key for text in spelled.values() for key in _blanked(text)}
    best: dict[str, tuple[bool, Placement, int]] = {}
    for (window, axis), cell in _windows(layout, targets, solver, every=bool(within)):
        for direction in layout.axes[axis]:
            text = window if layout.steps[direction] > 0 else window[::-1]
            for key in wanted.intersection(_blanked(text)):
                [(_, placement)] = layout.placements(direction, [(text, cell)])
                rank = text in listed, placement, key.index(SEPARATOR)
                if not within or placement.cell(rank[2]) in within:
                    best[key] = min(best.get(key, rank), rank)
    found = {}
    for word, text in spelled.items():
        if ranks := [best[key] for key in _blanked(text) if key in best]:
            found[word] = NearMiss(*min(ranks)[1:])
    return found


def _blanked(text: str) -> list[str]:
    return [f"{text[:index]}{SEPARATOR}{text[index + 1 :]}" for index in range(len(text))]


def _windows(
    layout: Layout, targets: Collection[str], solver: GridSolver, every: bool
) -> Iterator[tuple[tuple[str, int], int]]:
    """((text, axis), lowest cell) of the windows that share a half with a target, as they must."""
    halves = defaultdict(set)
    for target in targets:
        middle = len(target) // 2
        halves[target[:middle]].add((0, len(target)))
        halves[target[middle:]].add((middle, len(target)))
    lowest: dict[tuple[str, int], int] = {}
    for half, index in checked_hits(solver, layout.text, frozenset(halves)):
        for offset, length in halves[half]:
            window = layout.text[index - offset : index - offset + length]
            if len(window) == length and SEPARATOR not in window:
                key, cell = (window, index // layout.size), layout.locate(index - offset)[1]
                if every:
                    yield key, cell
                elif lowest.setdefault(key, cell) > cell:
                    lowest[key] = cell
    yield from lowest.items()
