"""From a picture file to its ink, and the blots that may be letters."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from puzzlectl.api import InputError
from puzzlectl_scan.lattice import Points, Sizes

Pixels = NDArray[Any]

MOST_PIXELS = 200_000_000
SIDE = 1700
"""A picture is scaled to about this many pixels on its longer side."""
MOST_ENLARGED = 3
PAPER = 45
"""Whatever is wider than this many pixels is paper or shadow, and no stroke of a letter."""
MOST_BLOTS = 12_000


class Blots(NamedTuple):
    """Connected patches of ink."""

    middles: Points
    sizes: Sizes
    boxes: Pixels
    """Left, top, width and height."""


def page_count(path: str) -> int:
    """Only a TIFF has pages. Other files' frames are previews or animation."""
    with _opened(path) as picture:
        return int(getattr(picture, "n_frames", 1)) if picture.format == "TIFF" else 1


def open_picture(path: str, page: int, side: int) -> Image.Image:
    """The page, upright and opaque, and if it is larger then at least `side` pixels long."""
    with _opened(path) as opened:
        if page > 1:
            opened.seek(page - 1)
        if opened.width * opened.height > MOST_PIXELS:
            raise InputError(f"{path} is past the limit of 200 megapixels")
        scale = side / max(opened.size)
        opened.draft("RGB", (int(opened.width * scale) or 1, int(opened.height * scale) or 1))
        opened.load()
        return _opaque(ImageOps.exif_transpose(opened) if opened.getexif() else opened, side)


@contextmanager
def _opened(path: str) -> Iterator[Image.Image]:
    if path.lower().endswith((".heic", ".heif")):
        from pillow_heif import register_heif_opener

        register_heif_opener()
    Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit is lower than ours.
    with open(path, "rb") as file:
        try:
            yield Image.open(file)
        except InputError:
            raise
        except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
            raise InputError(f"{path} is damaged, or is not a picture") from error


def _opaque(picture: Image.Image, side: int) -> Image.Image:
    if picture.mode.startswith("I"):  # Sixteen bits, which would be clipped and not scaled.
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    mode = "RGBA" if picture.has_transparency_data else "L" if picture.mode in "1L" else "RGB"
    picture = picture if picture.mode == mode else picture.convert(mode)
    if (factor := max(picture.size) // side) > 1:
        picture = picture.reduce(factor)
    if mode != "RGBA":
        return picture.convert("RGB")
    grey, alpha = np.moveaxis(np.asarray(picture.convert("LA")), 2, 0)
    is_light = (grey[alpha > 128] > 220).sum() > 0.9 * (alpha > 128).sum() and alpha.mean() < 128
    ground = Image.new("RGBA", picture.size, "black" if is_light else "white")
    return Image.alpha_composite(ground, picture).convert("RGB")


def grey_of(picture: Image.Image) -> Pixels:
    """The picture in grey, at the working size."""
    scale = min(SIDE / max(picture.size), MOST_ENLARGED)
    size = round(picture.width * scale) or 1, round(picture.height * scale) or 1
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return cv2.resize(np.asarray(picture.convert("L")), size, interpolation=method)


def ink_of(grey: Pixels, light_on_dark: bool, smoothing: int) -> Pixels:
    """How much darker than the paper around it each pixel is, with 255 for the ink nearby."""
    grey = 255 - grey if light_on_dark else grey
    if smoothing:
        grey = cv2.medianBlur(grey, smoothing)
    soft = cv2.GaussianBlur(grey, (0, 0), 1 + smoothing / 5)
    square = np.ones((PAPER, PAPER), np.uint8)
    paper = cv2.blur(cv2.morphologyEx(soft, cv2.MORPH_CLOSE, square), (9, 9))
    depth = cv2.subtract(paper, soft)
    grain = float(np.median(depth[::4, ::4]))
    # Where there is no print, the darkest thing nearby is only noise.
    least = max(24 + 3 * grain, 0.4 * float(np.quantile(depth[::4, ::4], 0.99)))
    darkest = np.maximum(cv2.blur(cv2.dilate(depth, square), (15, 15)), np.uint8(min(least, 255)))
    sharp = cv2.subtract(paper, soft if smoothing or grain > 4 else grey)
    floor = np.full_like(grey, grain)
    return cv2.divide(cv2.subtract(sharp, floor), cv2.subtract(darkest, floor), scale=255)


def blots_of(ink: Pixels, smallest: float = 8, bold: int = 0) -> Blots:
    """The patches of ink that are neither specks, nor lines, nor pictures.

    `bold` takes in fainter ink, and closes gaps narrower than that many pixels. It mends broken
    letters, and joins accents to theirs.
    """
    marks: Pixels = (ink > (75 if bold else 120)).view(np.uint8)
    if bold > 1:
        marks = cv2.morphologyEx(marks, cv2.MORPH_CLOSE, np.ones((bold, bold), np.uint8))
    _, _, figures, _ = cv2.connectedComponentsWithStats(marks)
    boxes, areas = figures[1:, :4], figures[1:, 4]
    sizes = boxes[:, 2:].max(1)
    kept = np.flatnonzero(
        (sizes >= smallest) & (sizes < max(ink.shape) / 6) & (areas > 1.2 * sizes)
    )
    kept = kept[np.argsort(-areas[kept], kind="stable")[:MOST_BLOTS]]
    left, top, width, height = boxes[kept].T
    return Blots(
        left + (width - 1) / 2 + 1j * (top + (height - 1) / 2), sizes[kept] * 1.0, boxes[kept]
    )
