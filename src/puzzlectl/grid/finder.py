"""Looking words up in a grid while its file is being read."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from puzzlectl.errors import InputError
from puzzlectl.grid.layout import Layout
from puzzlectl.grid.model import EVERY_DIRECTION, Grid, compact
from puzzlectl.grid.spelling import Spelling
from puzzlectl.grid.unrolled import Unrolled

Result = TypeVar("Result")

CELLS_SCANNED = 30_000_000
"""Look-ups go one by one until they have passed over this many cells."""


class Finder:
    """Tells whether a word lies in a grid, forgivingly."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._known: dict[str, bool] = {}

    @cached_property
    def spelling(self) -> Spelling:
        """How the grid and any word are compared."""
        return Spelling(list(map(compact, self._grid)), exact=False)

    @cached_property
    def text(self) -> str:
        """Every row, column and diagonal, spelled as words are compared."""
        return Unrolled(Layout.of(self.spelling.rows, EVERY_DIRECTION)).text

    def __call__(self, word: str) -> bool:
        if word not in self._known:
            [spelled] = self.spelling.spell([word])
            is_found = spelled in self.text or spelled[::-1] in self.text
            self._known[word] = bool(spelled) and is_found
        return self._known[word]

    def consulted_by(self, parse: Callable[[Callable[[str], bool]], Result]) -> Result:
        """`parse(self)`, however many words it asks about.

        Past a few it is told no for now, and runs again once a solver has sought them all.
        """
        most_known = len(self._known) + CELLS_SCANNED // (1 + sum(map(len, self._grid)))
        put_off: list[str] = []

        def holds(word: str) -> bool:
            if word in self._known or len(self._known) < most_known:
                return self(word)
            put_off.append(word)
            return False

        while True:
            try:
                result = parse(holds)
                if not put_off:
                    return result
            except InputError:
                if not put_off:
                    raise
            self._learn(put_off)
            put_off.clear()

    def _learn(self, words: list[str]) -> None:
        from puzzlectl.grid.api import word_search

        self._known |= zip(words, map(bool, word_search(self._grid, words).first()))
