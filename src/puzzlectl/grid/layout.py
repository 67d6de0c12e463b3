"""A grid's rows, columns and diagonals, laid out as one string."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from math import gcd

from puzzlectl.grid.model import DIRECTIONS, Placement

SEPARATOR = "\n"


def axes_of(directions: Collection[int]) -> list[list[int]]:
    """The directions along each axis, lowest first."""
    pairs = ([n for n in (odd, odd + 1) if n in directions] for odd in (1, 3, 5, 7))
    return [pair for pair in pairs if pair]


class Layout:
    """Cell (row, column) is number `row * width + column` of the rows joined by separators.

    Stepping through that string by 1, width, width + 1 or width − 1 follows an axis, and meets a
    separator at every edge. Padded to a `size` that shares no factor with those strides, it can
    be read round and round until each cell was met once. `text` holds one such reading per axis,
    so index `i` lies on axis `i // size`, at cell `i * stride % size`.
    """

    def __init__(self, rows: Sequence[str], directions: Collection[int]) -> None:
        self.width = width = len(rows[0]) + 1 if rows and rows[0] else 2
        self.size = (len(rows) + 1) * width + 1
        while gcd(self.size, (width - 1) * width * (width + 1)) > 1:
            self.size += 1
        self.steps = {n: DIRECTIONS[n].down * width + DIRECTIONS[n].right for n in directions}
        """How far each direction moves; it reads the text backwards if that is negative."""
        self.axes = axes_of(directions)
        self.strides = [abs(self.steps[axis[0]]) for axis in self.axes]
        self.text = self.lay_out(rows)

    def lay_out(self, rows: Sequence[str]) -> str:
        flat = SEPARATOR.join(rows).ljust(self.size, SEPARATOR)
        text = []
        for stride in self.strides:
            laps = [flat[offset::stride] for offset in range(stride)]  # Cut in cache order.
            text += [laps[-lap * self.size % stride] for lap in range(stride)]
        return "".join(text)

    def locate(self, index: int) -> tuple[int, int]:
        """The stride and the cell at an index of the text."""
        stride = self.strides[index // self.size]
        return stride, index * stride % self.size

    def hits(self, patterns: Iterable[str], covering: bool = False) -> Iterator[tuple[str, int]]:
        """Each occurrence of a few patterns, found lazily and with no solver.

        If `covering`, only enough of them to cover the same cells.
        """
        for pattern in sorted(patterns):
            reach = 2 * len(pattern) * covering
            index = self.text.find(pattern)
            while index >= 0:
                yield pattern, index
                overlapping = self.text.rfind(pattern, index + 1, index + reach)
                index = overlapping if overlapping >= 0 else self.text.find(pattern, index + 1)

    def first(self, word: str) -> Placement | None:
        """A word's first placement, by looking for it once in each lap of the text."""
        for axis, (directions, stride) in enumerate(zip(self.axes, self.strides)):
            for direction in directions:
                pattern = word if self.steps[direction] > 0 else word[::-1]
                start, end = axis * self.size, (axis + 1) * self.size
                cells = []
                while (index := self.text.find(pattern, start, end)) >= 0:
                    cells.append(self.locate(index)[1])
                    start = index - (cells[-1] - self.size) // stride
                if cells:
                    [(_, placement)] = self.placements(direction, [(word, min(cells))])
                    return placement
        return None

    def placements(
        self, direction: int, hits: Iterable[tuple[str, int]]
    ) -> Iterator[tuple[str, Placement]]:
        """Each word's placement in one direction, given the lowest cell that it covers."""
        back, width = max(0, -self.steps[direction]), self.width
        new = tuple.__new__  # Twice as quick as calling Placement, and there may be millions.
        for word, cell in hits:
            start = cell + back * (len(word) - 1)
            yield word, new(Placement, (direction, start // width, start % width, len(word)))


class Coverage:
    """Which cells no word uses yet. It is true while there are any."""

    def __init__(self, rows: Sequence[str]) -> None:
        self._free = bytearray().join(_cells(row) + b"\0" for row in rows)
        self._width = len(rows[0]) + 1 if rows else 1

    def __bool__(self) -> bool:
        return 1 in self._free

    def use(self, layout: Layout, spans: Iterable[tuple[int, int]]) -> None:
        """Take the cells under these (index, length) spans of a layout's text."""
        # Marking the text first merges overlapping spans, so no cell is visited over and over.
        used, end = bytearray(len(layout.text)), 0
        for index, length in spans:
            used[index : index + length] = b"\1" * length
        while (start := used.find(1, end)) >= 0:
            end = used.find(0, start)
            stride, cell = layout.locate(start)
            self._free[cell : cell + (end - start) * stride : stride] = bytes(end - start)

    def rows(self) -> list[bytearray]:
        """Rows that hold 1 for each free cell."""
        starts = range(0, len(self._free), self._width)
        return [self._free[start : start + self._width - 1] for start in starts]


def _cells(row: str) -> bytes:
    """1 for each cell of a row, and 0 for each hole."""
    return b"\0".join(b"\1" * len(stretch) for stretch in row.split(SEPARATOR))
