"""What to set, and what comes of it."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from puzzlectl.grid.making.shapes import Shape
from puzzlectl.grid.model import EVERY_DIRECTION, Placement
from puzzlectl.grid.spelling import fold, fold_turkish, letters_of

LEVELS = {"easy": (1, 3), "medium": (1, 3, 5, 7), "hard": EVERY_DIRECTION}


class Recipe(NamedTuple):
    """Everything about a word search but its luck."""

    words: Sequence[str]
    size: tuple[int, int] | None = None
    """Rows and columns. Without it, the grid is as small as is comfortable."""
    shape: Shape | None = None
    directions: Collection[int] = EVERY_DIRECTION
    decoys: bool = False
    message: str = ""
    secret: Sequence[str] = ()
    pick: int | None = None
    """How many of the words each puzzle takes."""
    lowercase: bool = False
    turkish: bool = False
    forbidden: Collection[str] = ()
    """Words that may only be read within a listed word."""
    unwanted: Collection[str] = ()
    """Words that may also be read within the message or a secret word."""

    def letters(self, text: str) -> list[str]:
        """The cells that spell a word or a message."""
        cells = letters_of(text, self.turkish)
        return list(map(fold_turkish if self.turkish else fold, cells)) if self.lowercase else cells


class SetPuzzle(NamedTuple):
    """A word search with its answers."""

    grid: Sequence[Sequence[str]]
    """Rows of cells, with a space for a hole."""
    placements: Mapping[str, Placement]
    """Each listed word's own place."""
    secret: Mapping[str, Placement]
    leftover: str
    """The cells that no listed word uses."""
