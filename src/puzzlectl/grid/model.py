"""Grids, directions and placements."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from puzzlectl.errors import InputError, excerpt, suggestion

Grid = Sequence[Sequence[str]]
"""Rows of cells, all equally long. A row may be a string if each cell is one character."""
Cell = tuple[int, int]
HOLE = " "
"""A place with no cell, in a shaped grid. Under exact matching, a space is a cell."""


class Direction(NamedTuple):
    """A name, and the rows and columns that one step moves."""

    name: str
    down: int
    right: int


DIRECTIONS = {
    1: Direction("right", 0, 1),
    2: Direction("left", 0, -1),
    3: Direction("down", 1, 0),
    4: Direction("up", -1, 0),
    5: Direction("down-right", 1, 1),
    6: Direction("up-left", -1, -1),
    7: Direction("up-right", -1, 1),
    8: Direction("down-left", 1, -1),
}
EVERY_DIRECTION = tuple(DIRECTIONS)


class Placement(NamedTuple):
    """Where a word lies, counted from 0. Placements sort in the order that breaks ties."""

    direction: int
    row: int
    column: int
    length: int

    def cell(self, index: int) -> Cell:
        _, down, right = DIRECTIONS[self.direction]
        return self.row + index * down, self.column + index * right

    def cells(self) -> list[Cell]:
        return [self.cell(index) for index in range(self.length)]


def parse_directions(text: str) -> tuple[int, ...]:
    """Direction numbers from a list such as "1,3" or "right,down"."""
    numbers = {direction.name: number for number, direction in DIRECTIONS.items()}
    numbers |= {str(number): number for number in DIRECTIONS}
    names = text.lower().replace(",", " ").split() or [text]
    for name in names:
        if name not in numbers:
            raise InputError(f"{excerpt(name)} is not a direction. {suggestion(name, numbers)}")
    return tuple(sorted({numbers[name] for name in names}))


def cells_of(text: str, conjuncts: bool = False) -> Sequence[str]:
    """Split text into cells: a character with its marks is one, and so may be an Indic conjunct."""
    if text.isascii() or (text := unicodedata.normalize("NFC", text)).isalpha():
        return text
    cells: list[str] = []
    for character in text:
        attached = unicodedata.category(character)[0] == "M" or character in "\u200c\u200d"
        if cells and (attached or (conjuncts and _joins_next(cells[-1][-1]))):
            cells[-1] += character
        else:
            cells.append(character)
    return text if len(cells) == len(text) else cells


def compact(cells: Sequence[str]) -> Sequence[str]:
    """A row's cells; as a string if it can be one, since that is far quicker to work with."""
    if isinstance(cells, str):
        return cells_of(cells)
    joined = "".join(cells)
    return joined if len(joined) == len(cells) else cells


def _joins_next(character: str) -> bool:
    virama = 9
    return character == "\u200d" or unicodedata.combining(character) == virama


def display_width(cell: str) -> int:
    """How many columns of a terminal a cell takes."""
    return 2 if unicodedata.east_asian_width(cell[0]) in "WF" else 1


def text_of(cells: Sequence[str]) -> str:
    """Cells run together. A row is often a string already, and joining that would be slow."""
    return cells if isinstance(cells, str) else "".join(cells)


def axis_of(direction: int) -> int:
    """The number, from 1 to 4, that a direction shares with its opposite."""
    return (direction + 1) // 2
