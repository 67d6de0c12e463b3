"""Which places of a grid have a cell."""

from collections.abc import Callable, Sequence
from functools import partial
from math import cos, hypot, pi, sin
from typing import NamedTuple

from puzzlectl.errors import InputError, at, suggestion

Mask = tuple[str, ...]
"""Rows with # for a cell and a space for a hole."""
Point = tuple[float, float]

SMALLEST = 11
"""With fewer cells across, a named shape cannot be told."""
FINEST = 600


class Shape(NamedTuple):
    """An outline that can be drawn at any size."""

    covers: Callable[[float, float], bool]
    """Whether it has the point (x, y), both from -1 to 1, with y growing downwards."""
    rows: int = SMALLEST
    columns: int = SMALLEST
    """Its smallest size, which gives its proportions too."""

    def mask(self, rows: int, columns: int) -> Mask:
        """The shape at a size, less any row or column with no cell, which no text file can keep."""
        xs, ys = ([(2 * n + 1 - side) / side for n in range(side)] for side in (columns, rows))
        cells = [[self.covers(x, y) for x in xs] for y in ys]
        used = list(map(any, zip(*cells)))
        marks = (["#" if has else " " for has, kept in zip(row, used) if kept] for row in cells)
        return tuple("".join(row) for row in marks if "#" in row)


def _polygon(corners: Sequence[Point], x: float, y: float) -> bool:
    """Whether a ray from the point crosses an odd number of sides. Every polygon is symmetric."""
    x = abs(x) * 0.98  # Sampling must not lose the tips, nor treat the two halves differently.
    sides = zip(corners, [*corners[1:], corners[0]])
    crossings = (
        x < x1 + (y - y1) / (y2 - y1) * (x2 - x1)
        for (x1, y1), (x2, y2) in sides
        if (y1 > y) != (y2 > y)
    )
    return sum(crossings) % 2 == 1


def _regular(points: int, waist: float | None = None, turn: float = 0) -> Shape:
    """A regular polygon, or with a `waist` a star, stretched to fill the square."""
    radii = [1, waist] * points if waist else [1] * points
    angles = [(n + turn) * 2 * pi / len(radii) for n in range(len(radii))]
    corners = [(radius * sin(a), -radius * cos(a)) for radius, a in zip(radii, angles)]
    right, top, bottom = max(x for x, _ in corners), *(f(y for _, y in corners) for f in (min, max))
    stretched = [(x / right, 2 * (y - top) / (bottom - top) - 1) for x, y in corners]
    side = SMALLEST + 4 * bool(waist)
    return Shape(partial(_polygon, stretched), side, side)


def _heart(x: float, y: float) -> bool:
    in_lobe = hypot(abs(x) - 0.5, y + 0.45) < 0.53
    return in_lobe or (y > -0.45 and abs(x) < min(0.95, 0.84 * (1.02 - y)))


def _stem(x: float, y: float) -> bool:
    return y > 0 and abs(x) < 0.1 + 0.3 * y**3


def _club(x: float, y: float) -> bool:
    return min(hypot(x, y + 0.52), hypot(abs(x) - 0.52, y - 0.16)) < 0.48 or _stem(x, y + 0.05)


def _flower(x: float, y: float) -> bool:
    petals = ((0.6 * sin(n * pi / 3), 0.62 * cos(n * pi / 3)) for n in range(6))
    return hypot(x, y) < 0.5 or any(hypot(x * 0.92 - a, y - b) < 0.37 for a, b in petals)


def _fish(x: float, y: float) -> bool:
    return hypot((x + 0.25) / 0.75, y) < 1 or abs(y) < 1.7 * (x - 0.4)


def _tree(x: float, y: float) -> bool:
    tiers = ((-1.05, -0.45), (-0.8, 0.15), (-0.4, 0.75))
    return any(y < low and abs(x) < 0.88 * (y - tip) for tip, low in tiers) or (
        y > 0 and abs(x) < 0.2
    )


def named_shapes() -> dict[str, Shape]:
    """The shapes that --shape knows by name."""
    return {
        "circle": Shape(lambda x, y: hypot(x, y) < 1),
        "heart": Shape(_heart, 13, 13),
        "star": _regular(5, 0.46)._replace(rows=17, columns=19),
        "diamond": Shape(lambda x, y: abs(x) + abs(y) < 1.01),
        "triangle": Shape(lambda x, y: 2 * abs(x) < y + 1.01, 8, 15),
        "ring": Shape(lambda x, y: 0.42 < hypot(x, y) < 1),
        "hexagon": _regular(6, turn=0.5)._replace(columns=13),
        "pentagon": _regular(5),
        "octagon": _regular(8, turn=0.5),
        "star6": _regular(6, 0.6),
        "star8": _regular(8, 0.7),
        "oval": Shape(lambda x, y: hypot(x, y) < 1, 9, 13),
        "club": Shape(_club, 17, 17),
        "spade": Shape(lambda x, y: _heart(x, -1.2 * y - 0.2) or _stem(x, y), 17, 15),
        "flower": Shape(_flower, 19, 19),
        "fish": Shape(_fish, 11, 19),
        "tree": Shape(_tree, 19, 17),
    }


def shape_named(name: str) -> Shape:
    """The shape of that name. Raises `InputError` if there is none."""
    shapes = named_shapes()
    if name.lower() not in shapes:
        raise InputError(f"{name!r} is no shape and no file. {suggestion(name, shapes)}")
    return shapes[name.lower()]


def text_shape(text: str, source: str) -> Shape:
    """The shape of a drawing in which # is a cell. Raises `InputError` if it is something else."""
    lines = text.expandtabs().split("\n")
    for number, line in enumerate(lines, 1):
        if strays := set(line) - set("#.-_ \xa0"):
            raise at(
                source, number, f"a mask has # for a cell and . or a space, not {min(strays)!r}"
            )
    return _drawn([[mark == "#" for mark in line] for line in lines], source)


def picture_shape(path: str) -> Shape:
    """What is not transparent in a picture, or else differs from its corners. Needs Pillow."""
    import numpy as np
    from PIL import Image, ImageOps

    try:
        with Image.open(path) as opened:
            opened.thumbnail((FINEST, FINEST))
            pixels = np.asarray(ImageOps.exif_transpose(opened).convert("RGBA"), int)
    except (OSError, Image.DecompressionBombError) as error:
        raise InputError(f"cannot read {path} as a picture: {error}") from error
    ground = np.median(pixels[[0, 0, -1, -1], [0, -1, 0, -1]], axis=0)
    difference = pixels[..., 3] if ground[3] < 128 else abs(pixels - ground).max(axis=2)
    shape = _drawn((difference > difference.max() / 3).tolist(), path)
    scale = (SMALLEST + 4) / (shape.rows * shape.columns) ** 0.5
    return Shape(shape.covers, round(shape.rows * scale) or 1, round(shape.columns * scale) or 1)


def _drawn(dots: Sequence[Sequence[bool]], source: str) -> Shape:
    points = {(y, x) for y, row in enumerate(dots) for x, dot in enumerate(row) if dot}
    if not points:
        raise InputError(f"{source} shows no shape")
    ys, xs = zip(*points)
    top, left = min(ys), min(xs)
    rows, columns = max(ys) - top + 1, max(xs) - left + 1

    def covers(x: float, y: float) -> bool:
        return (top + int((y + 1) / 2 * rows), left + int((x + 1) / 2 * columns)) in points

    return Shape(covers, rows, columns)
