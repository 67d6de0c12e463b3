"""What reading gives: a puzzle, or a list of words."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from puzzlectl.grid.model import Cell, Grid


class WordList(NamedTuple):
    """Words and phrases as they were typed."""

    words: list[str]
    clues: Mapping[str, str] = MappingProxyType({})
    title: str | None = None
    notes: Sequence[str] = ()
    """The lines that were skipped, for standard error."""


class Puzzle(NamedTuple):
    """A grid and its words. A space in the grid is a hole."""

    grid: Grid
    words: list[str]
    notes: Sequence[str] = ()
    """What was skipped or doubtful in reading it, for standard error."""
    place: str = ""
    """Which puzzle of its file this is, such as "page 3"; empty if it is the only one."""
    original: object = None
    """What it was read from, for a format that draws the answers on that."""
    doubtful: Sequence[Cell] | None = None
    """The cells that may be misread, if it was read from a page."""

    def name(self, source: str) -> str:
        """What messages call it, given its file's name."""
        return f"{source}, {self.place}" if self.place else source
