"""Writing a grid and its words in one alphabet, with one character per cell."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import chain, count

from puzzlectl.grid.model import Grid, cells_of

PRIVATE_USE = 0xF0000
UNDECOMPOSED = str.maketrans(
    {"æ": "ae", "œ": "oe", "ı": "i", "þ": "th", "ð": "d"} | dict(zip("ךםןףץ", "כמנפצ"))
)


def fold(cell: str) -> str:
    """A cell without its case, and still one cell: ß does not become ss."""
    folded = cell.replace("İ", "i").casefold()
    return unicodedata.normalize("NFC", folded if len(folded) == len(cell) else cell.lower())


def letters_of(word: str) -> list[str]:
    """The cells that a setter writes for a word: capitals, with no spaces or punctuation."""
    cells = (cell for cell in cells_of(word) if not _is_left_out(cell))
    # ß and ı stay as they are: their capitals would read as ss and i.
    return [cell.upper() if fold(cell.upper()) == fold(cell) else cell for cell in cells]


def without_accents(grid: Grid) -> Grid:
    cells = set(chain.from_iterable(grid))
    bases = {cell: base for cell in cells if len(base := _base_letters(cell)) == 1}
    return [[bases.get(cell, cell) for cell in row] for row in grid]


def _is_left_out(cell: str) -> bool:
    """Whether this is a space, punctuation or invisible."""
    return unicodedata.category(cell[0])[0] in "ZPC" or cell in "`´"


class Spelling:
    """A grid's `rows`, and any word, as the strings that get compared."""

    def __init__(self, grid: Grid, exact: bool) -> None:
        self._exact = exact
        self._key: Callable[[str], str] = str if exact else fold
        self._grid = grid
        plain = [row for row in grid if isinstance(row, str) and row.isascii()]
        if len(plain) == len(grid):
            self.rows = plain if exact else [row.lower() for row in plain]
        else:
            code = {cell: self._codes[self._key(cell)] for cell in self._cells}
            self.rows = ["".join(map(code.__getitem__, row)) for row in grid]

    @cached_property
    def _cells(self) -> set[str]:
        return set(chain.from_iterable(self._grid))

    @cached_property
    def _codes(self) -> dict[str, str]:
        """A character for each cell. One of several code points gets a private-use stand-in."""
        keys = sorted(set(map(self._key, self._cells)))
        spare = (code for code in map(chr, count(PRIVATE_USE)) if code not in self._cells)
        return {key: key if len(key) == 1 else next(spare) for key in keys}

    def spell(self, words: Sequence[str]) -> Sequence[str]:
        letters = "".join(words)
        if letters.isascii() and (
            self._exact or (letters.isalpha() and letters == letters.lower())
        ):
            return words
        return [
            word.lower()
            if word.isascii() and word.isalnum() and not self._exact
            else self._one(word)
            for word in words
        ]

    def _one(self, word: str) -> str:
        return "".join(map(self._cell, cells_of(word, conjuncts=True)))

    def _cell(self, cell: str) -> str:
        key = self._key(cell)
        if key in self._codes:
            return self._codes[key]
        if len(parts := cells_of(cell)) > 1:
            return "".join(map(self._cell, parts))
        if self._exact:
            return key
        if _is_left_out(cell):
            return ""
        base = _base_letters(key)
        return key if base == key else self._one(base)


def _base_letters(cell: str) -> str:
    letters = unicodedata.normalize("NFKD", cell).casefold().translate(UNDECOMPOSED)
    bare = (_without_stroke(letter) for letter in letters if not unicodedata.combining(letter))
    return unicodedata.normalize("NFC", "".join(bare))


def _without_stroke(letter: str) -> str:
    """ø and ł do not decompose, but their names say what they are made from."""
    base, stroke, _ = unicodedata.name(letter, "").partition(" WITH STROKE")
    return unicodedata.lookup(base) if stroke and base.startswith("LATIN SMALL") else letter
