"""Reading a lattice's cells. Each is cut out upright, and pasted into a strip at a fixed pitch."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from puzzlectl_scan.ink import Blots, Pixels
from puzzlectl_scan.lattice import STEPS, Cell, Lattice, Points, fitted, open_edges
from puzzlectl_scan.recogniser import HEIGHT, STEP, recogniser

PITCH = 32
LETTER = 26
"""The height of a capital in a strip, in pixels."""
BASE = 26
"""The row of a strip for a cell's middle, which leaves room for accents."""
SQUEEZE = 0.85
"""Letters are narrowed by this much, which the model does not mind, to make strips shorter."""
STRIP = 24
SAMPLE = 14
FAINT = 0.3
"""If the model gives less than this to any character at all, that is a doubt in itself."""
SURE, DOUBT = 0.88, 0.5
RECTANGLE = 0.87
"""A lattice that fills more of its bounds than this is no shape."""
BEYOND_DOUBT = 0.98
"""A cell below this is read twice more, at other sizes and among other neighbours."""
OTHER_SIZES = (0.85, 1.12)
LOOK_ALIKES = (
    {"0": "O", "1": "I", "|": "I", "l": "I"},
    {"0": "o", "1": "l", "|": "l", "I": "l"},
)
"""What else the model may call a letter, in a grid of capitals and in one of small letters."""


class Cells(NamedTuple):
    """A grid that was read from a page."""

    rows: list[list[str]]
    confidences: Pixels
    middles: Points

    def doubtful(self) -> list[Cell]:
        """The cells that may be misread."""
        return [(row, column) for row, column in np.argwhere(self.confidences < SURE).tolist()]


class Cutter:
    """Cuts the cells of a lattice out of the ink. Its arrays have one more cell on every side."""

    def __init__(self, ink: Pixels, blots: Blots, lattice: Lattice) -> None:
        self._ink = ink
        self._blots = blots.middles
        self.open_edges = open_edges(lattice, blots.middles, blots.sizes)
        self.lattice = lattice
        self.middles, self._rights, self._downs = fitted(lattice, blots.middles, margin=1)
        members = list(lattice.members.values())
        cells = tuple(np.array(list(lattice.members)).T + 1)
        sideways = abs(lattice.right.imag) > abs(lattice.right.real)
        heights = blots.boxes[members, 2 if sideways else 3] / abs(self._downs[cells])
        self._height = float(np.quantile(heights, 0.9))
        self._aspect = float(np.median(abs(self._downs) / abs(self._rights)))
        # Sideways, a letter's own middle is the better guide. Its height on the line tells case.
        drift = ((blots.middles[members] - self.middles[cells]) / self._rights[cells]).real
        self._centres = self.middles.copy()
        self._centres[cells] += drift * self._rights[cells]
        self.raggedness = float(np.std(drift))
        """How far letters stand from the middles of their cells, in cells."""

    def has_text(self, cell: Cell) -> bool:
        """Whether a cell has blots that the walk passed over, as it does the letters of words."""
        place = cell[0] + 1, cell[1] + 1
        return bool((abs(self._blots - self.middles[place]) < 0.6 * abs(self._rights[place])).any())

    def cut(self, cells: Sequence[Cell], zoom: float = 1) -> Pixels:
        """A picture of each cell, with its neighbours and any ruled lines masked out."""
        chosen = tuple(np.array(cells).T + 1)
        unit = self._height / LETTER / zoom
        across = (np.arange(PITCH) - (PITCH - 1) / 2) * unit * self._aspect / SQUEEZE
        down = (np.arange(HEIGHT) - BASE)[:, None] * unit
        axes = (self._centres, self._rights, self._downs)
        centres, rights, downs = (each[chosen][:, None, None] for each in axes)
        places = (centres + across * rights + down * downs).astype(np.complex64)
        places[:, (abs(across) > 0.6) | (abs(down) > 0.7)] = -9
        shrink = float(np.median(abs(downs))) * unit
        ink = cv2.GaussianBlur(self._ink, (0, 0), shrink / 2.5) if shrink > 1.5 else self._ink
        maps = places.view(np.float32).reshape(len(cells), HEIGHT, PITCH, 2)
        pictures = [cv2.remap(ink, m[..., 0], m[..., 1], cv2.INTER_LINEAR) for m in maps]
        middle = (abs(across) < 0.25) & (abs(down) < 0.25)
        rim = (abs(across) > 0.47) | (abs(down) > 0.66)
        rim[[0, -1]] = rim[:, [0, -1]] = True
        return np.array([_isolated(_unruled(p, across, down[:, 0]), middle, rim) for p in pictures])


def _unruled(picture: Pixels, across: Pixels, down: Pixels) -> Pixels:
    """Less any line near the cell's edge that runs its whole length, as no letter's stroke does."""
    inked = picture > 70
    rows = inked[:, abs(across) < 0.56].all(1) & (abs(down) > 0.36)
    columns = inked[abs(down) < 0.56].all(0) & (abs(across) > 0.36)
    lines = (rows[:, None] | columns).view(np.uint8)
    return np.asarray(picture * (1 - cv2.dilate(lines, np.ones((3, 3), np.uint8))))


def _isolated(picture: Pixels, middle: Pixels, rim: Pixels) -> Pixels:
    """Only the ink that reaches the middle of the cell, or keeps off its rim, as an accent does."""
    count, found = cv2.connectedComponents((picture > 90).view(np.uint8))
    labels = found.astype(np.intp)
    kept = np.ones(count, bool)
    kept[labels[rim]] = False
    kept[labels[middle]] = True
    kept[0] = False
    return np.asarray(picture * cv2.dilate(kept[labels].view(np.uint8), np.ones((3, 3), np.uint8)))


def upright(ink: Pixels, blots: Blots, lattice: Lattice) -> tuple[float, Cutter]:
    """The way up in which a sample of the cells looks most like letters, and how much it does."""
    indexes = list(lattice.members.values())
    sample = set(indexes[:: max(1, len(indexes) // SAMPLE)][:SAMPLE])
    likenesses: dict[complex, float] = {}

    def likeness(way: Lattice) -> float:
        if way.right not in likenesses:
            cells = [cell for cell, index in way.members.items() if index in sample]
            chances = _chances(Cutter(ink, blots, way).cut(cells))
            merged = _by_letter(chances, _is_small(chances), digits=False)[1]
            likenesses[way.right] = float(merged.max(1).mean())
        return likenesses[way.right]

    # The model also knows vertical text, so upright letters read well after one more turn.
    ways = []
    for way in lattice.turns():
        ways.append((min(likeness(way), likeness(way.turned()) + 0.1), way))
        if ways[-1][0] > 0.97:
            break
    best, way = max(ways, key=lambda pair: pair[0])
    return best, Cutter(ink, blots, way)


def read_cells(cutter: Cutter) -> Cells:
    """Every cell's letter, with a space where the lattice has a hole."""
    lattice = cutter.lattice
    is_rectangle = lattice.fill > RECTANGLE
    cells, pictures = _inked(cutter, list(_candidates(cutter)))
    letters, certainties = _recognised(cutter, cells, pictures)
    grid = np.full(cutter.middles.shape, " ", object)
    confidences = np.ones(grid.shape)
    for cell, letter, certainty in zip(cells, letters, certainties):
        # Beside a shape, ink that was not found as a letter must be beyond doubt to be one.
        is_expected = is_rectangle or cell in lattice.members
        place = cell[0] + 1, cell[1] + 1
        grid[place] = letter if is_expected or certainty > SURE else " "
        confidences[place] = certainty if is_expected or _company(lattice, cell) > 4 else DOUBT
    if lattice.fill > 0.95:  # Too few holes for a shape, so they may be letters that were lost.
        confidences[grid == " "] = DOUBT
    smudged = _smudged_edges(cutter, float(np.median(pictures.sum((1, 2)))))
    for row, column in (*cutter.open_edges, *(smudged if is_rectangle else ())):
        confidences[row + 1, column + 1] = DOUBT
    rows, columns = np.nonzero(grid != " ")
    used = np.s_[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    return Cells(grid[used].tolist(), confidences[used], cutter.middles[used])


def _smudged_edges(cutter: Cutter, usual_ink: float) -> Iterator[Cell]:
    """The cells of any edge with ink enough for letters beyond it, as a pen may have joined."""
    places = np.moveaxis(np.indices(cutter.middles.shape) - 1, 0, 2)
    for turn in range(4):
        beyond, edge = np.rot90(places, turn)[:2, 1:-1].tolist()
        is_inked = cutter.cut(beyond).sum((1, 2)) > 0.9 * usual_ink
        is_word = np.array([cutter.has_text(cell) for cell in beyond])
        if (is_inked & ~is_word).mean() > 0.5:
            yield from map(tuple, edge)


def _candidates(cutter: Cutter) -> Iterator[Cell]:
    """All of a rectangle, or a shape with the places beside it, where a letter may be lost."""
    lattice = cutter.lattice
    margin = int(lattice.fill <= RECTANGLE)
    for row, column in product(*(range(-margin, side + margin) for side in lattice.shape)):
        company = _company(lattice, (row, column))
        is_beside = company > 4 or (company > 2 and not cutter.has_text((row, column)))
        if not margin or (row, column) in lattice.members or is_beside:
            yield row, column


def _company(lattice: Lattice, cell: Sequence[int]) -> int:
    return sum((cell[0] + down, cell[1] + right) in lattice.members for down, right in STEPS)


def _inked(cutter: Cutter, cells: Sequence[Cell]) -> tuple[list[Cell], Pixels]:
    """The cells that have ink, and their pictures, shuffled: the model would mend a misprint."""
    pictures = cutter.cut(cells)
    amounts = pictures.sum((1, 2))
    found = np.array([cell in cutter.lattice.members for cell in cells])
    inked = np.flatnonzero(found | (amounts > 0.25 * np.median(amounts[found])))
    order = np.random.default_rng(0).permutation(inked)
    return [cells[index] for index in order], pictures[order]


def _recognised(
    cutter: Cutter, cells: Sequence[Cell], pictures: Pixels
) -> tuple[list[str], Pixels]:
    """Each cell's letter, and the confidence in it."""
    chances = _chances(pictures)
    is_small = _is_small(chances)
    alphabet, merged = _by_letter(chances, is_small)
    weakest = np.argsort(merged.max(1))[: 3 * STRIP]
    if len(unsure := weakest[merged[weakest].max(1) < BEYOND_DOUBT]):
        again = [cutter.cut([cells[index] for index in unsure], zoom) for zoom in OTHER_SIZES]
        more = _by_letter(_chances(np.concatenate(again)), is_small)[1]
        merged[unsure] = (merged[unsure] + more.reshape(2, len(unsure), -1).sum(0)) / 3
    best = merged.argmax(1)
    letters = [alphabet[index] for index in best]
    second, first = np.sort(merged, 1)[:, -2:].T
    certainties = np.minimum(first / (first + second + 1e-6), 0.4 + first)
    for index, letter in enumerate(letters):
        lost_accent = letter.isascii() and letter not in "ij" and _has_accent(pictures[index])
        if letter.isdigit() or lost_accent:
            certainties[index] = DOUBT
    return letters, np.where(_misfits(pictures, best), DOUBT, certainties)


def _chances(pictures: Pixels) -> Pixels:
    """For each picture, the probabilities of the characters that it may be."""
    found = []
    for some in np.array_split(pictures, -(-len(pictures) // STRIP)):
        margin = np.zeros((HEIGHT, STEP), np.uint8)
        columns = recogniser()(np.hstack([margin, *some, margin]))[1:-1]
        by_cell = columns.reshape(len(some), PITCH // STEP, -1)
        summed = by_cell.sum(1)
        # A letter may fall in any of its cell's columns, or between two, so all are pooled.
        something = summed[:, 1:-1].sum(1, keepdims=True)
        found.append(summed[:, _latin()[0]] / np.maximum(something, FAINT))
    return np.concatenate(found)


@cache
def _latin() -> tuple[list[int], list[str]]:
    """The model's Latin letters, digits and their look-alikes: their indexes, and themselves."""
    twins = dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧχον×丨〇", "ABEZHIKMNOPTYXxovx|O"))
    found = {}
    for index, character in enumerate(recogniser().characters):
        plain = twins.get(character) or unicodedata.normalize("NFKC", character)
        is_latin = plain.isalnum() and (plain < "ƀ" or plain in "ȘșȚț")
        if len(plain) == 1 and (is_latin or plain == "|"):
            found[index] = plain
    return list(found), list(found.values())


def _is_small(chances: Pixels) -> bool:
    """Whether the grid is in small letters, going by those that differ from their capitals."""
    votes = [(name in "abdefghnqrt") - (name in "ABDEFGHNQRT") for name in _latin()[1]]
    return bool(chances.sum(0) @ np.array(votes) > 0)


def _by_letter(chances: Pixels, is_small: bool, digits: bool = True) -> tuple[list[str], Pixels]:
    """The letters of one case, and the probabilities summed for each."""
    cased = (character.lower() if is_small else character.upper() for character in _latin()[1])
    names = [
        LOOK_ALIKES[is_small].get(character, name if len(name) == 1 else character)
        for character, name in zip(_latin()[1], cased)
    ]
    letters = sorted(name for name in set(names) if digits or not name.isdigit())
    return letters, chances @ (np.array(names)[:, None] == np.array(letters)).astype(np.float32)


def _misfits(pictures: Pixels, letters: Pixels) -> Pixels:
    """Which cells look much more like those of another letter than like any of their own."""
    shapes = np.array([_centred(picture) for picture in pictures])
    shapes /= np.linalg.norm(shapes, axis=1, keepdims=True) + 1e-6
    gaps = 1 - shapes @ shapes.T + 9 * np.eye(len(shapes), dtype=np.float32)
    alike = letters[:, None] == letters
    own, other = (np.where(mask, gaps, 9).min(1) for mask in (alike, ~alike))
    usual = np.median(own[own < 9]) if (own < 9).any() else 1
    return np.asarray((own < 9) & (own > 2 * other + usual + 0.005))


def _has_accent(picture: Pixels) -> bool:
    """Whether some ink stands clear above the rest."""
    inked = (picture > 110).sum(1)
    above, below = np.cumsum(inked), np.cumsum(inked[::-1])[::-1]
    return bool(((inked == 0) & (above > 8) & (below > 2 * above)).any())


def _centred(picture: Pixels) -> Pixels:
    moments = cv2.moments(picture)
    middle = (moments[name] / (moments["m00"] or 1) for name in ("m10", "m01"))
    patch = cv2.getRectSubPix(picture.astype(np.float32), (PITCH, HEIGHT), tuple(middle))
    return cv2.GaussianBlur(patch, (0, 0), 1.2)[::2, ::2].ravel()
