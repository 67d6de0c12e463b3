"""The cells that words leave over."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from puzzlectl.grid.layout import SEPARATOR, Hit, Layout

LETTER_BITS = 2**31
"""The letters' masks are kept up to this size, which is 256 MiB."""
TO_DIGITS = bytes.maketrans(b"\0\1", b"01")
FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")


class Coverage:
    """Which cells of a layout no word uses yet. It is true while there are any."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._masks = Masks(layout)
        stretches = layout.text.split(SEPARATOR)
        self._free = bytearray(b"\0").join(b"\1" * len(stretch) for stretch in stretches)

    def __bool__(self) -> bool:
        return 1 in self._free

    def use(self, hits: Iterable[Hit], frequent: Collection[str]) -> None:
        """Take the cells under these hits, and under every hit of the frequent words."""
        for direction, low, word in hits:
            self._free[self._layout.span(direction, low, len(word))] = bytes(len(word))
        if frequent:
            mask = self._mask()
            for word in frequent:
                mask ^= self._masks.under(word, mask)
            digits = f"{mask:0{len(self._free)}b}".encode()
            self._free[:] = digits.translate(FROM_DIGITS)

    def touching(self, hits: Iterable[Hit], frequent: Collection[str]) -> set[str]:
        """The words that `use` would take a cell for."""
        free, span = self._free, self._layout.span
        words = {word for way, low, word in hits if 1 in free[span(way, low, len(word))]}
        if frequent:
            mask = self._mask()
            words.update(word for word in frequent if self._masks.under(word, mask))
        return words

    def rows(self) -> list[bytearray]:
        """Rows that hold 1 for each free cell."""
        width = self._layout.width
        return [self._free[start : start + width] for start in range(0, len(self._free), width)]

    def _mask(self) -> int:
        return int(self._free.translate(TO_DIGITS), 2)


class Masks:
    """Seeks a word at every cell at once, in a time that does not grow with its hits.

    A mask is a set of cells as the binary digits of a number, in the order of the layout's text.
    """

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._letter = lru_cache(LETTER_BITS // (1 + len(layout.text)))(self._new_letter)
        self._starts = lru_cache(32)(self._new_starts)

    def under(self, word: str, cells: int) -> int:
        """Those of the cells that any hit of the word covers."""
        if not any(cells & self._letter(letter) for letter in set(word)):
            return 0
        covered = 0
        for step in self._layout.steps.values():
            stride = abs(step)
            mask = self._starts(word if step > 0 else word[::-1], stride)
            length = 1
            while length < len(word):
                more = min(length, len(word) - length)
                mask |= mask >> more * stride
                length += more
            covered |= mask
        return covered & cells

    def _new_starts(self, piece: str, stride: int) -> int:
        """Where a piece starts. In a word that repeats itself, most halves are the same."""
        if len(piece) == 1:
            return self._letter(piece)
        half = len(piece) // 2
        front = self._starts(piece[:half], stride)
        return front and front & (self._starts(piece[half:], stride) << half * stride)

    def _new_letter(self, letter: str) -> int:
        gaps = self._layout.text.split(letter)
        return int("1".join(["0" * len(gap) for gap in gaps]), 2)
