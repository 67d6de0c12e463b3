"""A grid's rows, columns and diagonals end to end, for whatever finds only plain substrings."""

from collections.abc import Iterator
from math import gcd

from puzzlectl.grid.layout import SEPARATOR, Hit, Layout


class Unrolled:
    """Padded to a `size` that shares no factor with its strides, a layout's text can be read round
    and round in each of them until every cell was met once.

    `text` holds one such reading per stride, so its index `i` is cell `i * stride % size`.
    """

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._strides = list(dict.fromkeys(map(abs, layout.steps.values())))
        width = layout.width
        self._size = size = len(layout.text) + width + 1
        while gcd(size, (width - 1) * width * (width + 1)) > 1:
            self._size = size = size + 1
        padded = layout.text.ljust(size, SEPARATOR)
        text = []
        for stride in self._strides:
            laps = [padded[offset::stride] for offset in range(stride)]  # Cut in cache order.
            # Each lap starts where the one before it ran past the end.
            text += [laps[-lap * size % stride] for lap in range(stride)]
        self.text = "".join(text)

    def locate(self, index: int) -> tuple[int, int]:
        """The stride and the cell at an index of the text."""
        stride = self._strides[index // self._size]
        return stride, index * stride % self._size

    def hits(self, word: str, direction: int) -> Iterator[Hit]:
        """A word's hits in one direction."""
        pattern, start, end = self._sought(word, direction)
        while (index := self.text.find(pattern, start, end)) >= 0:
            yield direction, self.locate(index)[1], word
            start = index + 1

    def first(self, word: str) -> list[Hit]:
        """A word's first hit, if it has any, by looking for it once in each lap of the text."""
        for direction in self._layout.steps:
            pattern, start, end = self._sought(word, direction)
            cells = []
            while (index := self.text.find(pattern, start, end)) >= 0:
                stride, cell = self.locate(index)
                cells.append(cell)
                start = index + len(range(cell, self._size, stride))  # The next lap.
            if cells:
                return [(direction, min(cells), word)]
        return []

    def _sought(self, word: str, direction: int) -> tuple[str, int, int]:
        """What a word looks like in one direction, and the part of the text to look in."""
        step = self._layout.steps[direction]
        start = self._strides.index(abs(step)) * self._size
        return word if step > 0 else word[::-1], start, start + self._size
