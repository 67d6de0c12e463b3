"""Finding the grids among a page's letters, from their places alone.

From a seed and its two nearest axes, a walk goes from letter to letter and updates the axes as it
goes. That needs no ruled lines, and absorbs tilt, perspective and a curved page.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Cell = tuple[int, int]
Points = NDArray[np.complex128]
Sizes = NDArray[np.float64]

FEWEST = 12
"""The cells of the smallest grid."""
SEEDS = 300
NEIGHBOURS = 16
NEAR = 0.3
"""How far a letter may be from where it is expected, in cells."""
CROWDED = 0.7
"""With another letter this near, in cells, a letter is part of a word."""
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))


class Lattice(NamedTuple):
    """Letters that stand in rows and columns."""

    members: dict[Cell, int]
    """The index of the letter at each cell, with rows and columns counted from 0."""
    right: complex
    down: complex

    @property
    def shape(self) -> tuple[int, int]:
        """The number of rows and of columns."""
        rows, columns = zip(*self.members)
        return max(rows) + 1, max(columns) + 1

    @property
    def fill(self) -> float:
        """The share of its rectangle that has letters."""
        return len(self.members) / (self.shape[0] * self.shape[1])

    def turned(self) -> "Lattice":
        """The same letters, with what was down as right."""
        last = self.shape[1] - 1
        members = {(last - column, row): index for (row, column), index in self.members.items()}
        return Lattice(members, self.down, -self.right)

    def turns(self, right: complex = 1) -> list["Lattice"]:
        """The four ways up, starting with that whose rows run nearest to `right`."""
        ways = [self]
        while len(ways) < 4:
            ways.append(ways[-1].turned())
        return sorted(ways, key=lambda way: -(way.right / abs(way.right) / right).real)

    def is_like_text(self, size: float) -> bool:
        """Whether letters of this size are as close as those of words in a monospaced font."""
        across, apart = sorted((abs(self.right), abs(self.down)))
        return apart > 1.45 * across and across < 1.25 * size


def lattices(points: Points, sizes: Sizes) -> list[Lattice]:
    """The lattices among letters with these middles and sizes, the likeliest grid first."""
    if len(points) < FEWEST:
        return []
    page = Page(points, sizes)
    found = []
    taken: set[int] = set()
    for seed, right, down in _seeds(points, sizes):
        if seed not in taken:
            members = _without_strays(page.walk(seed, right, down))
            taken.update(members.values())
            lattice = Lattice(members, right, down)
            if len(members) >= FEWEST and min(lattice.shape) > 2 and lattice.fill > 0.35:
                ragged_text = lattice.fill < 1 and lattice.is_like_text(sizes[seed])
                found.append((len(members) * lattice.fill / (4 if ragged_text else 1), lattice))
    return [lattice for _, lattice in sorted(found, key=lambda pair: -pair[0])]


def _seeds(points: Points, sizes: Sizes) -> Iterator[tuple[int, complex, complex]]:
    """Letters with like neighbours on all sides, and their two axes, the most regular first."""
    chosen = np.random.default_rng(0).permutation(len(points))[:SEEDS]
    offsets = points - points[chosen, None]
    ratios = sizes / sizes[chosen, None]
    distances = np.where((ratios > 0.6) & (ratios < 1.7) & (offsets != 0), abs(offsets), 1e9)
    nearest = np.argpartition(distances, min(NEIGHBOURS, len(points) - 1))[:, :NEIGHBOURS]
    near = np.take_along_axis(offsets + (distances == 1e9) * 1e9, nearest, 1)
    each = np.arange(len(chosen))
    right = near[each, abs(near).argmin(1)]
    crosswise = abs((near / right[:, None]).real) < 0.45 * abs(near / right[:, None])
    down = near[each, np.where(crosswise, abs(near), np.inf).argmin(1)]
    down *= np.sign((down / right).imag)
    expected = np.stack([right, -right, down, -down, right + down, -right - down], 1)
    errors = abs(near[:, None, :] - expected[..., None]).min(2).max(1) / abs(right)
    sound = (errors < 1.5 * NEAR) & (abs(down) > 0) & (abs(down) < 4 * abs(right))
    for index in sorted(np.flatnonzero(sound & crosswise.any(1)), key=errors.__getitem__):
        yield int(chosen[index]), complex(right[index]), complex(down[index])


class Page:
    """Letters in buckets, to find those near a point."""

    def __init__(self, points: Points, sizes: Sizes) -> None:
        self._points: list[complex] = points.tolist()
        self._sizes: list[float] = sizes.tolist()
        self._side = 2 * float(np.median(sizes))
        self._buckets = defaultdict(list)
        for index, point in enumerate(self._points):
            self._buckets[int(point.real // self._side), int(point.imag // self._side)].append(
                index
            )

    def walk(self, seed: int, right: complex, down: complex) -> dict[Cell, int]:
        """The letters that can be reached from a seed, by their cells."""
        members = {(0, 0): seed}
        used = {seed}
        tries: dict[Cell, int] = defaultdict(int)
        queue = deque([((0, 0), self._points[seed], right, down, self._sizes[seed])])
        while queue:
            (row, column), here, right, down, size = queue.popleft()
            for rows, columns in STEPS:
                cell = row + rows, column + columns
                if cell in members or tries[cell] > 3:
                    continue
                tries[cell] += 1
                expected = here + rows * down + columns * right
                index = self._letter_at(expected, right, down, size)
                if index is not None and index not in used:
                    members[cell] = index
                    used.add(index)
                    # A letter's middle is not quite its cell's, so each step is half believed.
                    error = self._points[index] - expected
                    axes = right + columns * error / 5, down + rows * error / 5
                    usual = size + (self._sizes[index] - size) / 6
                    queue.append((cell, expected + error * 0.6, *axes, usual))
        return members

    def _letter_at(self, point: complex, right: complex, down: complex, size: float) -> int | None:
        """The letter at a point, if it is of about this size and stands alone there."""
        reach = (CROWDED + NEAR) * max(abs(right), abs(down))
        xs, ys = (
            range(int((middle - reach) // self._side), int((middle + reach) // self._side) + 1)
            for middle in (point.real, point.imag)
        )
        area = (right.conjugate() * down).imag
        near = []
        for bucket in product(xs, ys) if area > 0 else ():
            for index in self._buckets.get(bucket, ()):
                offset = self._points[index] - point
                x = (offset.conjugate() * down).imag / area
                y = (right.conjugate() * offset).imag / area
                if 0.55 < self._sizes[index] / size < 1.8:
                    near.append((max(abs(x), abs(y)), x, y, index))
        if not near:
            return None
        distance, x, y, index = min(near)
        company = sum(abs(x - a) < CROWDED > abs(y - b) for _, a, b, _ in near)
        return index if distance < NEAR and company == 1 else None


def _without_strays(members: dict[Cell, int]) -> dict[Cell, int]:
    """A rectangle, less a page number or the like that lines up with it. A shape stays whole."""
    cells = np.array(list(members))
    cells -= cells.min(0)
    has = np.zeros(cells.max(0) + 1, bool)
    has[tuple(cells.T)] = True
    rows, columns = (np.flatnonzero(2 * sums > sums.max()) for sums in (has.sum(1), has.sum(0)))
    top, left = rows[0], columns[0]
    core = has[top : rows[-1] + 1, left : columns[-1] + 1]
    corners = core[[0, 0, -1, -1], [0, -1, 0, -1]]
    share = core.sum() / len(members)
    is_symmetric = (has == has[:, ::-1]).all() and (has == has[::-1]).all()
    if core.mean() < 0.9 or corners.sum() < 3 or share < 0.88 or is_symmetric:
        top, left, core = 0, 0, has
    moved = zip((cells - (top, left)).tolist(), members.values())
    return {(y, x): i for (y, x), i in moved if 0 <= y < core.shape[0] and 0 <= x < core.shape[1]}


def fitted(lattice: Lattice, points: Points, margin: int = 0) -> tuple[Points, Points, Points]:
    """Every cell's middle and its two axes, from a plane through the letters around it.

    The `margin` is that many more cells on every side.
    """
    shape = tuple(side + 2 * margin for side in lattice.shape)
    known = np.array(list(lattice.members), float)
    every = np.indices(shape).reshape(2, -1).T - margin
    offsets = known - every[:, None]
    weights = 1 / (1 + (offsets**2).sum(2) / 6) ** 4
    terms = np.concatenate([np.ones((*weights.shape, 1)), offsets], 2)
    weighted = (terms * weights[..., None]).transpose(0, 2, 1)
    targets = weighted @ points[list(lattice.members.values())]
    planes = np.linalg.solve(weighted @ terms, targets[..., None]).reshape(*shape, 3)
    return planes[..., 0], planes[..., 2], planes[..., 1]


def open_edges(lattice: Lattice, points: Points, sizes: Sizes) -> list[Cell]:
    """The cells of any edge that a further line of letters runs along, so that it may be none."""
    cells = np.array(list(lattice.members))
    indexes = np.array(list(lattice.members.values()))
    alike = points[abs(np.log(sizes / np.median(sizes[indexes]))) < 0.4]
    found = []
    for axis, step in ((0, lattice.down), (1, lattice.right)):
        for end, way in ((0, -1), (lattice.shape[axis] - 1, 1)):
            edge = cells[:, axis] == end
            beyond = points[indexes[edge]] + way * step
            offsets = (alike - beyond[:, None]) / step
            across, along = np.sort(abs(np.stack([offsets.real, offsets.imag])), axis=0)
            in_line = (across < NEAR) & (along < CROWDED)  # The letters of a word would be.
            met = (along < NEAR).any(1) & (in_line.sum(1) == 1)
            if met.sum() > max(2, 0.75 * len(met)):
                found += [(row, column) for row, column in cells[edge].tolist()]
    return found
