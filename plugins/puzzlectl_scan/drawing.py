"""Drawing the answers on the picture that a puzzle was read from."""

import io
from collections.abc import Callable
from itertools import cycle
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from puzzlectl.api import InputError, Report, Solution, current_output
from puzzlectl_scan.lattice import Points

if TYPE_CHECKING:
    from PIL import Image

SIDE = 2000
COLOURS = ("#e69f00", "#56b4e9", "#009e73", "#f0e442", "#0072b2", "#cc79a7")
"""Colours that most colour-blind people can tell apart. Red is kept for doubts."""
OPACITY = 0.4


class Sheet(NamedTuple):
    """Where a puzzle is on its picture."""

    load: Callable[[int], "Image.Image"]
    """Gives the picture, at about a size or larger."""
    middles: Points
    """Of each cell, in widths of the picture."""


def draw(report: Report) -> bytes:
    """The picture with each found word highlighted, and a red ring round each doubtful cell."""
    from PIL import Image, ImageDraw

    solutions = report.subject if isinstance(report.subject, list) else []
    if len(solutions) > 1:
        raise InputError(f"a picture shows one puzzle, not {len(solutions)}; choose it with --page")
    solution: Solution | None = solutions[0] if solutions else None
    if not (solution and isinstance(sheet := solution.puzzle.original, Sheet)):
        raise InputError("answers are drawn only on a puzzle that came from a picture or a PDF")
    picture = sheet.load(SIDE)
    middles = sheet.middles * picture.width
    radius = 0.42 * min(float(np.median(abs(np.diff(middles, axis=axis)))) for axis in (0, 1))
    marked = picture.copy()
    pen = ImageDraw.Draw(marked)
    placements = (placement for _, each in solution.found for placement in each)
    for placement, colour in zip(placements, cycle(COLOURS)):
        points = [(middles[cell].real, middles[cell].imag) for cell in placement.cells()]
        pen.line(points, colour, round(2 * radius), joint="curve")
        for end in (points[0], points[-1]):
            pen.circle(end, radius, colour)
    picture = Image.blend(picture, marked, OPACITY)
    for cell in solution.puzzle.doubtful or ():
        middle = middles[cell].real, middles[cell].imag
        ImageDraw.Draw(picture).circle(middle, 1.3 * radius, None, "red", round(1 + radius / 6))
    file = io.BytesIO()
    if current_output().format == "png":
        picture.save(file, "PNG", compress_level=1)
    else:
        picture.save(file, "JPEG", quality=90)
    return file.getvalue()
