"""A puzzle from a picture: its grid, then the list around it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from statistics import mode
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from puzzlectl.api import InputError, Puzzle, Source, is_english
from puzzlectl_scan.cells import LOOK_ALIKES, SURE, Cells, Cutter, read_cells, upright
from puzzlectl_scan.drawing import Sheet
from puzzlectl_scan.ink import (
    SIDE,
    Blots,
    Pixels,
    blots_of,
    grey_of,
    ink_of,
    open_picture,
    page_count,
)
from puzzlectl_scan.lattice import Lattice, lattices, open_edges
from puzzlectl_scan.paging import chosen_pages
from puzzlectl_scan.phrases import Flat, flattened, read_phrases
from puzzlectl_scan.words import Phrase, listed_words, typed_rows, without_rows

TREATMENTS = ((0, 0), (0, 5), (3, 0), (3, 1), (3, 7), (5, 1), (7, 1))
"""(smoothing, boldness) for finding letters, from clean print to heavy speckle."""
LEGIBLE = 0.6
"""The least mean confidence of a grid's letters."""
MOST_CELLS = 3600
MOST_GRIDS = 6


class Attempt(NamedTuple):
    """One way to make out a picture's ink, and the lattices that it gives."""

    ink: Pixels
    blots: Blots
    lattices: list[Lattice]


def read_picture(source: Source) -> list[Puzzle]:
    """The puzzles in a picture file. Raises `InputError` if it has none, or is damaged."""
    pages = page_count(source.path)
    puzzles = []
    for page in chosen_pages(source, pages):
        found = puzzles_in(partial(open_picture, source.path, page))
        for number, puzzle in enumerate(found, 1):
            place = [f"page {page}"] * (pages > 1) + [f"grid {number}"] * (len(found) > 1)
            puzzles.append(puzzle._replace(place=", ".join(place)))
    if not puzzles:
        raise InputError(f"{source.name} is a picture, but no grid of letters was found in it")
    return puzzles


def puzzles_in(load: Callable[[int], Image.Image]) -> list[Puzzle]:
    """The puzzles of the picture that `load` gives, when asked for it at some size."""
    grey = grey_of(load(SIDE))
    readings = []
    for ink, blots, found in _attempts(grey):
        likeness, cutter = upright(ink, blots, found[0])
        readings.append((likeness * len(found[0].members), likeness, ink, blots, found, cutter))
        if likeness > 0.9:
            break
    if not readings:
        return []
    _, likeness, ink, blots, found, cutter = max(readings, key=lambda reading: reading[0])
    size = float(np.median(blots.sizes[list(found[0].members.values())]))
    grids = [read_cells(cutter)] if likeness > LEGIBLE else []
    for other in _other_grids(found, blots, size) if grids else ():
        other_likeness, other_cutter = upright(ink, blots, other)
        grids += [read_cells(other_cutter)] if other_likeness > 0.9 else []
    grids = [cells for cells in grids if _is_grid(cells)]
    is_neat = _is_spaced(cutter, size) and cutter.raggedness < 0.07
    is_sound = bool(grids) and (is_neat or (found[0].fill == 1 and cutter.raggedness < 0.09))
    flat = flattened(_without(ink, grids) if is_sound else ink, cutter.middles, is_sound)
    phrases = read_phrases(flat)
    if not is_sound:
        rows = typed_rows(phrases)
        phrases = without_rows(phrases, rows)
        grids = (
            [_typed(rows, flat)]
            if rows
            else [_doubted(cells) for cells in grids if _is_spaced(cutter, size)]
        )
    grids.sort(
        key=lambda c: (
            round(c.middles.imag.mean() / grey.shape[0] * 3 - 0.5),
            c.middles.real.mean(),
        )
    )
    return [
        Puzzle(
            cells.rows,
            listed_words(phrases, cells.rows),
            original=Sheet(load, cells.middles / grey.shape[1]),
            doubtful=cells.doubtful(),
        )
        for cells in grids
    ]


def _attempts(grey: Pixels) -> Iterator[Attempt]:
    """The treatment that gives the fullest lattice, with each ink that it might be read from."""
    small = cv2.resize(grey, None, fx=0.5, fy=0.5) if min(grey.shape) > 1 else grey
    detail = small.astype(np.float32) - cv2.blur(small, (15, 15))
    is_light_on_dark = bool((detail * detail * detail).sum() > 0)  # Ink is the rarer extreme.
    for light_on_dark in (is_light_on_dark, not is_light_on_dark):
        ink = cache(partial(ink_of, grey, light_on_dark))
        tried: list[tuple[int, int, Blots, list[Lattice]]] = []
        for smoothing, bold in TREATMENTS:
            blots = blots_of(ink(smoothing), bold=bold)
            found = lattices(blots.middles, blots.sizes)
            if found := [lattice for lattice in found if np.prod(lattice.shape) <= MOST_CELLS]:
                count = len(found[0].members)
                is_best = all(count >= each[0] for each in tried)
                is_confirmed = any(each[0] == count and each[1] != smoothing for each in tried)
                tried.append((count, smoothing, blots, found))
                is_most = count > max(50, 0.55 * len(blots.sizes))
                is_whole = (found[0].fill > 0.95 and is_most) or is_confirmed
                if is_best and is_whole and not open_edges(found[0], blots.middles, blots.sizes):
                    break
        if tried:
            _, most, blots, found = max(tried, key=lambda each: each[0] * each[3][0].fill ** 0.5)
            for smoothing in sorted({0, 3, min(most, 5)}, key=lambda n: abs(n - min(most, 3))):
                yield Attempt(ink(smoothing), blots, found)


def _other_grids(found: Sequence[Lattice], blots: Blots, size: float) -> list[Lattice]:
    """Further puzzles on the page: sizeable lattices that lie clear of each other."""

    def middle_and_reach(lattice: Lattice) -> tuple[complex, float]:
        reach = min(lattice.shape) * min(abs(lattice.right), abs(lattice.down)) / 2
        return complex(blots.middles[list(lattice.members.values())].mean()), reach

    kept = [found[0]]
    for other in found[1:MOST_GRIDS]:
        here, reach = middle_and_reach(other)
        is_apart = all(abs(here - at) > 0.9 * (reach + r) for at, r in map(middle_and_reach, kept))
        is_sizeable = len(other.members) >= 25 and other.fill > 0.5
        if is_apart and is_sizeable and not other.is_like_text(size):
            kept.append(other)
    return kept[1:]


def _is_grid(cells: Cells) -> bool:
    """Whether these are mostly legible letters, and no list of words."""
    lines = ["".join(row).strip() for row in cells.rows]
    letters = np.char.isalpha(np.array(cells.rows))
    is_lettered = letters.sum() > 0.7 * (np.array(cells.rows) != " ").sum()
    is_list = 2 * sum(len(line) > 3 and is_english(line) for line in lines) > len(lines)
    is_varied = len(set("".join(lines)) - set("ITLOXHltiox+ ")) > 1  # A pattern is no puzzle.
    return bool(
        is_lettered and is_varied and not is_list and cells.confidences[letters].mean() > LEGIBLE
    )


def _is_spaced(cutter: Cutter, size: float) -> bool:
    return not cutter.lattice.is_like_text(size)


def _without(ink: Pixels, grids: Sequence[Cells]) -> Pixels:
    """The ink that is in no cell."""
    rest = ink.copy()
    for rows, _, middles in grids:
        rights, downs = np.gradient(middles, axis=1), np.gradient(middles, axis=0)
        corners = [
            middles + (x * rights + y * downs) * 0.5
            for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]
        for square in np.stack(corners, 2)[np.array(rows) != " "]:
            cv2.fillConvexPoly(rest, np.stack([square.real, square.imag], 1).astype(np.int32), (0,))
    return rest


def _doubted(cells: Cells) -> Cells:
    """A ragged lattice may have lost letters, so its holes are in doubt."""
    return cells._replace(confidences=cells.confidences * (np.array(cells.rows) != " "))


def _typed(rows: Sequence[Phrase], flat: Flat) -> Cells:
    """The cells of typed rows. All of a row with another length are in doubt."""
    width = mode(len(row.text) for row in rows)
    text = "".join(row.text for row in rows)
    is_small = sum(map(str.islower, text)) > sum(map(str.isupper, text))
    case = str.lower if is_small else str.upper
    letters, confidences, middles = [], [], []
    for row in rows:
        is_even = len(row.text) == width
        read = [LOOK_ALIKES[is_small].get(c, case(c)[0]) for c in row.text.ljust(width, "?")]
        letters.append(read[:width])
        confidences.append(row.confidences if is_even else [SURE / 2] * width)
        spread = np.linspace(row.middles[0], row.middles[-1], width)
        middles.append(row.middles if is_even else spread)
    return Cells(letters, np.array(confidences), flat.in_picture(np.array(middles)))
