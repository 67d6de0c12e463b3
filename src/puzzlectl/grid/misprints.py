"""Words that are absent by one letter."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from puzzlectl.grid.layout import SEPARATOR, Hit, Layout, first_hits
from puzzlectl.grid.model import EVERY_DIRECTION, Cell, Grid, Placement
from puzzlectl.grid.search import WordSearch
from puzzlectl.grid.solving import GridSolver, checked_hits

Margins = tuple[int, int]
"""How many letters of a word lie before one of its halves, and how many after."""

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
    layout = Layout.of(search.rows, EVERY_DIRECTION)
    listed = set(search.spelled)
    # A word and a window are one letter apart if they agree once that letter is blanked out.
    wanted = {key for text in spelled.values() for key in _blanked(text)}
    best: dict[str, tuple[bool, Placement, int]] = {}
    windows = _windows(layout, spelled.values(), solver)
    for hit in windows if within else first_hits(windows).values():
        for key in wanted.intersection(_blanked(hit[2])):
            [placement] = layout.placements([hit])
            rank = hit[2] in listed, placement, key.index(SEPARATOR)
            if not within or placement.cell(rank[2]) in within:
                best[key] = min(best.get(key, rank), rank)
    found = {}
    for word, text in spelled.items():
        if ranks := [best[key] for key in _blanked(text) if key in best]:
            found[word] = NearMiss(*min(ranks)[1:])
    return found


def _blanked(text: str) -> list[str]:
    return [f"{text[:index]}{SEPARATOR}{text[index + 1 :]}" for index in range(len(text))]


def _windows(layout: Layout, words: Collection[str], solver: GridSolver) -> Iterator[Hit]:
    """The windows that share a half with a word, and half of its other half, as they must."""
    quarters: dict[str, dict[Margins, set[str]]] = defaultdict(lambda: defaultdict(set))
    for word in words:
        front, back = _halves(word)
        quarters[front][0, len(back)].update(_halves(back))
        quarters[back][len(front), 0].update(_halves(front))
    text = layout.text
    for direction, low, half in checked_hits(solver, layout, frozenset(quarters)):
        step = layout.steps[direction]
        for (before, after), wanted in quarters[half].items():
            start = low - before * step if step > 0 else low + after * step
            length = before + len(half) + after
            window = text[layout.span(direction, start, length)][:: 1 if step > 0 else -1]
            if wanted.isdisjoint(_halves(window[:before] if before else window[-after:])):
                continue
            if start >= 0 and len(window) == length and SEPARATOR not in window:
                yield direction, start, window


def _halves(text: str) -> tuple[str, str]:
    middle = len(text) // 2
    return text[:middle], text[middle:]
