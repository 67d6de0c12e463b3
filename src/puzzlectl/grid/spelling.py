"""Writing a grid and its words in one alphabet, with one character per cell."""

import unicodedata
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from itertools import chain, count

from puzzlectl.grid.layout import SEPARATOR
from puzzlectl.grid.model import HOLE, Grid, cells_of

PRIVATE_USE = 0xF0000
UNDECOMPOSED = str.maketrans(
    {"æ": "ae", "œ": "oe", "ı": "i", "þ": "th", "ð": "d"} | dict(zip("ךםןףץ", "כמנפצ"))
)
ACCENTS = frozenset((*range(0x300, 0x370), *range(0x591, 0x5C8), *range(0x64B, 0x660), 0x670))
"""The marks of Latin, Greek and Cyrillic, and Hebrew and Arabic vowels. Others make new letters."""
OWN_LETTERS = "йїўѓќ"


def fold(cell: str) -> str:
    """A cell without its case, and still one cell: ß does not become ss."""
    folded = cell.replace("İ", "i").casefold()
    return unicodedata.normalize("NFC", folded if len(folded) == len(cell) else cell.lower())


def fold_turkish(cell: str) -> str:
    """As `fold`, in an alphabet where I is the capital of ı."""
    return "ı" if cell == "I" else fold(cell)


def letters_of(word: str, turkish: bool = False) -> list[str]:
    """The cells that a setter writes for a word: capitals, with no spaces or punctuation.

    If it is `turkish`, i becomes İ and ı becomes I.
    """
    if turkish:
        word = word.replace("i", "İ").replace("ı", "I")
    cells = (cell for cell in cells_of(word) if not _is_left_out(cell))
    # ß and ı stay as they are: their capitals would read as ss and i.
    capitals = ((unicodedata.normalize("NFC", cell.upper()), cell) for cell in cells)
    return [capital if fold(capital) == fold(cell) else cell for capital, cell in capitals]


def without_accents(grid: Grid) -> Grid:
    """The grid with base letters in place of accented ones."""
    cells = set(chain.from_iterable(grid))
    bases = {cell: base for cell in cells if len(base := _base_letters(cell)) == 1}
    return [[bases.get(cell, cell) for cell in row] for row in grid]


def _is_left_out(cell: str) -> bool:
    """Whether this is a space, punctuation or invisible."""
    return unicodedata.category(cell[0])[0] in "ZPC" or cell in "`´"


class Spelling:
    """A grid's `rows`, and any word, as the strings that get compared."""

    def __init__(self, grid: Grid, exact: bool, words: Sequence[str] = ()) -> None:
        self._exact = exact
        self._key: Callable[[str], str] = str if exact else fold
        self._grid = grid
        plain = [row for row in grid if isinstance(row, str) and row.isascii()]
        if len(plain) == len(grid):
            self.rows = plain if exact else [row.lower().replace(HOLE, SEPARATOR) for row in plain]
        else:
            if not exact and _is_turkish(self._cells, "".join(words)):
                self._key = fold_turkish
            code = {cell: self._codes.get(self._key(cell), SEPARATOR) for cell in self._cells}
            self.rows = ["".join(map(code.__getitem__, row)) for row in grid]

    @cached_property
    def _cells(self) -> set[str]:
        return set(chain.from_iterable(self._grid))

    @cached_property
    def _codes(self) -> dict[str, str]:
        """A character for each cell. One of several code points gets a private-use stand-in."""
        keys = sorted(set(map(self._key, self._cells)))
        if not self._exact:
            keys = [key for key in keys if key != HOLE]
        spare = (code for code in map(chr, count(PRIVATE_USE)) if code not in self._cells)
        return {key: key if len(key) == 1 else next(spare) for key in keys}

    def spell(self, words: Sequence[str]) -> Sequence[str]:
        """Each word with one character per cell, as `rows` would have it."""
        letters = "".join(words)
        if letters.isascii() and (
            self._exact or (letters.isalpha() and letters == letters.lower())
        ):
            return words
        simple = self._key is fold
        return [
            w.lower() if simple and w.isascii() and w.isalnum() else self._one(w) for w in words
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


def _is_turkish(cells: Collection[str], words: str) -> bool:
    """Whether I is the capital of ı in a grid with these cells and words."""
    if "ı" in cells:
        return "I" not in cells
    # İzmir among other languages' words is written İZMIR.
    return "İ" in cells and not ("İ" in words and "i" in words and "ı" not in words)


def _base_letters(cell: str) -> str:
    letters = unicodedata.normalize("NFKC", cell).casefold().translate(UNDECOMPOSED)
    split = (c if c in OWN_LETTERS else unicodedata.normalize("NFD", c) for c in letters)
    bare = (
        _without_stroke(c) for c in "".join(split).translate(UNDECOMPOSED) if ord(c) not in ACCENTS
    )
    return unicodedata.normalize("NFC", "".join(bare))


def _without_stroke(letter: str) -> str:
    """ø and ł do not decompose, but their names say what they are made from."""
    base, stroke, _ = unicodedata.name(letter, "").partition(" WITH STROKE")
    return unicodedata.lookup(base) if stroke and base.startswith("LATIN SMALL") else letter
