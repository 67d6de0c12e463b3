"""The board, and what a solver is."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from itertools import pairwise, product
from typing import NamedTuple

from puzzlectl.api import InputError, Source, normalise

Cell = tuple[int, int]
Path = Sequence[Cell]


class Board(NamedTuple):
    """The letters on each cell. A cell may have two, as Qu does."""

    letters: dict[Cell, str]

    def touching(self, cell: Cell) -> Iterator[Cell]:
        """The cells beside this one, corners included."""
        around = product(*(range(n - 1, n + 2) for n in cell))
        return (other for other in around if other != cell and other in self.letters)

    def spells(self, word: str, path: Path) -> bool:
        """Whether a path reads as the word, and uses no cell twice."""
        joined = all(later in self.touching(cell) for cell, later in pairwise(path))
        read = "".join(self.letters.get(cell, "?") for cell in path)
        return joined and read == word and len(set(path)) == len(path)


Solver = Callable[[Board, Set[str]], Iterable[tuple[str, Path]]]
"""Gives each of the words that is on the board, with a path for it."""


def board_of(rows: Iterable[Iterable[str]]) -> Board:
    """The board with these rows of cells."""
    return Board({(y, x): cell for y, row in enumerate(rows) for x, cell in enumerate(row)})


def read_text(source: Source) -> list[Board]:
    """A row per line, with or without spaces. `Qu` is one cell. Raises `InputError`."""
    rows: list[list[str]] = []
    for number, line in enumerate(source.text().splitlines(), 1):
        if not re.fullmatch(r"[^\W\d_]*", re.sub(r"[\s,]", "", line)):
            raise InputError(f"{source.name}, line {number}: expected a row of letters")
        if cells := re.findall(r"qu|[^\W\d_]", normalise(line)):
            if rows and len(cells) != len(rows[0]):
                raise InputError(f"{source.name}, line {number}: expected {len(rows[0])} cells")
            rows.append(cells)
    return [board_of(rows)] if rows else []
