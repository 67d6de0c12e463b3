"""A grid as one string, in which each direction is a step of some size."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from puzzlectl.grid.model import DIRECTIONS, Placement

SEPARATOR = "\n"

Hit = tuple[int, int, str]
"""A direction, the lowest index that is covered, and a word. A word's hits sort as ties break."""


def axes_of(directions: Collection[int]) -> list[list[int]]:
    """The directions along each axis, lowest first."""
    pairs = ([n for n in (odd, odd + 1) if n in directions] for odd in (1, 3, 5, 7))
    return [pair for pair in pairs if pair]


def first_hits(hits: Iterable[Hit]) -> dict[str, Hit]:
    """The first hit of each word that has any."""
    firsts: dict[str, Hit] = {}
    for hit in hits:
        if firsts.setdefault(hit[2], hit) > hit:
            firsts[hit[2]] = hit
    return firsts


class Layout(NamedTuple):
    """Cell (row, column) is `text[row * width + column]`.

    Stepping through the text by 1, width, width + 1 or width − 1 follows an axis, and meets a
    separator at every edge.
    """

    text: str
    width: int
    steps: Mapping[int, int]
    """How far each direction moves, lowest first. A negative step reads the text backwards."""

    @classmethod
    def of(cls, rows: Sequence[str], directions: Collection[int]) -> "Layout":
        """The layout of some rows, to be read in these directions."""
        columns = len(rows[0]) if rows else 0
        width = max(columns + 1, 3)  # In a narrower text, two axes would share a step.
        text = (SEPARATOR * (width - columns)).join([*rows, ""])
        steps = {n: DIRECTIONS[n].down * width + DIRECTIONS[n].right for n in sorted(directions)}
        return cls(text, width, steps)

    def span(self, direction: int, low: int, length: int) -> slice:
        """The part of the text that a word covers, lowest index first."""
        stride = abs(self.steps[direction])
        return slice(low, low + length * stride, stride)

    def placements(self, hits: Iterable[Hit]) -> list[Placement]:
        """The hits, in rows and columns."""
        steps, width = self.steps, self.width
        new = tuple.__new__  # Twice as quick as calling Placement, and there may be millions.
        placements = []
        for direction, low, word in hits:
            step, length = steps[direction], len(word)
            start = low if step > 0 else low - step * (length - 1)
            placements.append(new(Placement, (direction, start // width, start % width, length)))
        return placements
