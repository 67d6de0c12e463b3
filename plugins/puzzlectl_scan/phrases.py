"""Reading the text around a grid, a stretch of one line at a time."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from puzzlectl_scan.ink import Pixels, blots_of
from puzzlectl_scan.lattice import Points
from puzzlectl_scan.recogniser import HEIGHT, STEP, recogniser
from puzzlectl_scan.words import Phrase

REACH = 1.6
"""How far from the grid text is sought, in the grid's own longer sides."""
LARGEST = 2400
GAP = 1.25
"""A gap of more letter heights than this ends a phrase."""
MOST_PHRASES = 250


class Flat(NamedTuple):
    """The page as if seen from straight above, and the way back to the picture."""

    ink: Pixels
    back: Pixels

    def in_picture(self, points: Points) -> Points:
        """Where points of the flat page are in the picture."""
        return _mapped(points, self.back)


def flattened(ink: Pixels, middles: Points, is_regular: bool) -> Flat:
    """Undo the tilt of a grid with these `middles`, and if it is regular its perspective too."""
    across, down = (float(np.median(abs(np.diff(middles, axis=axis)))) for axis in (1, 0))
    rows, columns = np.indices(middles.shape)
    ideal: Points = np.asarray(columns * across + 1j * rows * down)
    if is_regular:
        forth, _ = cv2.findHomography(_pairs(middles), _pairs(ideal))
    else:
        turn = np.exp(-1j * np.angle(np.diff(middles, axis=1).sum()))
        forth = np.array([[turn.real, -turn.imag, 0], [turn.imag, turn.real, 0], [0, 0, 1]])
    height, width = ink.shape
    seen = _mapped(np.add.outer(np.linspace(0, width, 9), np.linspace(0, 1j * height, 9)), forth)
    grid, reach = _pairs(_mapped(middles, forth)), REACH * abs(ideal[-1, -1]) if is_regular else 1e4
    low = np.maximum(_pairs(seen).min(0), grid.min(0) - reach) - HEIGHT
    high = np.minimum(_pairs(seen).max(0), grid.max(0) + reach) + HEIGHT
    scale = min(1.0, LARGEST / (high - low).max())
    forth = np.array([[scale, 0, -scale * low[0]], [0, scale, -scale * low[1]], [0, 0, 1]]) @ forth
    size = tuple(((high - low) * scale).astype(int).tolist())
    return Flat(cv2.warpPerspective(ink, forth, size), np.linalg.inv(forth))


def _pairs(points: Points) -> Pixels:
    return np.stack([points.real.ravel(), points.imag.ravel()], 1)


def _mapped(points: Points, matrix: Pixels) -> Points:
    x, y = cv2.perspectiveTransform(_pairs(points)[None], matrix)[0].T
    return np.asarray((x + 1j * y).reshape(points.shape), np.complex128)


def read_phrases(flat: Flat) -> list[Phrase]:
    """The phrases of a flat page, with their places on it."""
    boxes = sorted(_phrase_boxes(flat.ink), key=lambda box: box[1])[:MOST_PHRASES]
    phrases = (_read(flat.ink, *box) for box in boxes)
    return [phrase for phrase in phrases if phrase.text and np.mean(phrase.confidences) > 0.6]


def _phrase_boxes(ink: Pixels) -> Iterator[tuple[int, int, int, int, float]]:
    """Left, top, right, bottom and letter height, for each chain of like blots along a line."""
    boxes = blots_of(ink, smallest=7).boxes
    boxes = boxes[(boxes[:, 3] >= 7) & (boxes[:, 3] < 25 * boxes[:, 2])]
    chains: list[list[list[int]]] = []
    open_chains: list[list[list[int]]] = []
    for box in sorted(boxes.tolist()):
        left, top, _, height = box
        open_chains = [c for c in open_chains if left - c[-1][0] - c[-1][2] < 3 * c[-1][3]]
        for chain in open_chains:
            x, y, w, h = chain[-1]
            overlap = min(y + h, top + height) - max(y, top)
            tallest = max(height, *(other[3] for other in chain[-4:]))
            near = left - x - w < GAP * tallest and max(h, height) < 2.1 * min(h, height)
            if near and overlap > 0.6 * min(h, height):
                chain.append(box)
                break
        else:
            chains.append([box])
            open_chains.append(chains[-1])
    for chain in chains:
        lefts, tops, widths, heights = np.array(chain).T
        size = float(np.quantile(heights, 0.95))
        width, height = (lefts + widths).max() - lefts.min(), (tops + heights).max() - tops.min()
        is_solid = (widths * heights).sum() > 0.4 * width * height  # Wood grain, say, is not.
        if is_solid and width > (1.3 if chain[1:] else 2) * size and (size > 10 or chain[2:]):
            yield lefts.min(), tops.min(), (lefts + widths).max(), (tops + heights).max(), size


def _read(ink: Pixels, left: int, top: int, right: int, bottom: int, size: float) -> Phrase:
    above, below, beside = round(0.33 * size), round(0.2 * size), round(0.35 * size)
    start = max(0, left - beside)
    picture = ink[max(0, top - above) : bottom + below, start : right + beside]
    width = int(np.clip(picture.shape[1] * HEIGHT / picture.shape[0], 2 * STEP, 3000))
    strip = cv2.resize(picture, (width, HEIGHT), interpolation=cv2.INTER_AREA)
    columns = recogniser()(strip)
    best = columns.argmax(1)
    kept = np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0))
    xs = start + (kept + 0.5) / len(best) * picture.shape[1]
    text = "".join(map(_name, best[kept]))
    rivals = np.argpartition(-columns[kept], 2)[:, :3]
    confidences = [
        float(sum(column[index] for index in indexes if _name(index) == character))
        for column, indexes, character in zip(columns[kept], rivals, text)
    ]
    middle = (top + bottom) / 2
    return Phrase(text, left, right, middle, size, (xs + 1j * middle).tolist(), confidences)


def _name(index: int) -> str:
    """Full-width letters are only the model's other names for the usual ones."""
    return unicodedata.normalize("NFKC", recogniser().characters[index])[:1]
