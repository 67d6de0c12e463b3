"""A grid's rows, columns and diagonals, laid out as one string."""

from collections.abc import Collection, Sequence
from math import gcd

from puzzlectl.grid.model import DIRECTIONS, Placement

SEPARATOR = "\n"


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
        pairs = ([n for n in (odd, odd + 1) if n in directions] for odd in (1, 3, 5, 7))
        self.axes = [pair for pair in pairs if pair]
        """The directions along each axis, lowest first."""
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

    def placement(self, direction: int, lowest_cell: int, length: int) -> Placement:
        step = self.steps[direction]
        start = lowest_cell if step > 0 else lowest_cell - step * (length - 1)
        return Placement(direction, start // self.width, start % self.width, length)
