"""Looking a few words up in a grid, with no solver."""

from functools import cached_property

from puzzlectl.grid.layout import Layout
from puzzlectl.grid.model import EVERY_DIRECTION, Grid, compact
from puzzlectl.grid.spelling import Spelling
from puzzlectl.grid.unrolled import Unrolled


class Finder:
    """Tells whether a word lies in a grid, forgivingly."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid

    @cached_property
    def spelling(self) -> Spelling:
        """How the grid and any word are compared."""
        return Spelling(list(map(compact, self._grid)), exact=False)

    @cached_property
    def text(self) -> str:
        """Every row, column and diagonal, spelled as words are compared."""
        return Unrolled(Layout.of(self.spelling.rows, EVERY_DIRECTION)).text

    def __call__(self, word: str) -> bool:
        [spelled] = self.spelling.spell([word])
        return bool(spelled) and (spelled in self.text or spelled[::-1] in self.text)
