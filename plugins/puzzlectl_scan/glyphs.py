"""The grids and the phrases of a PDF page that has real text."""

import ctypes
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

import numpy as np
import pypdfium2
from pypdfium2 import raw

from puzzlectl_scan.lattice import Lattice, Points, lattices
from puzzlectl_scan.words import Phrase

GAP, SPACE = 0.75, 0.12
"""The gaps, in line heights, that end a phrase and a word."""
EXACT = 0.07
"""How far a typeset grid's letters may stray from their cells, in cells."""


class Glyph(NamedTuple):
    """A character with its marks, on the page as it is shown."""

    text: str
    middle: complex
    width: float
    size: float
    """The height of its line."""
    number: int
    """Its place in the page's text."""


class Block(NamedTuple):
    """A grid on the page."""

    rows: list[list[str]]
    middles: Points


class TextPage:
    """A page's visible characters. The hidden text of a scan is someone's OCR, so it is none."""

    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self._page = page
        self._text = page.get_textpage()
        self.glyphs = list(self._read())
        self.right = self._way(self.glyphs[len(self.glyphs) // 2]) if self.glyphs else 1
        """The direction of most of its lines."""
        self._gaps = [inf, *map(self._gap, self.glyphs, self.glyphs[1:]), inf]
        self._alone = [n for n, gaps in enumerate(pairwise(self._gaps)) if min(gaps) > SPACE]
        if self.glyphs and self._alone:  # An answer key may be upside down, but no grid is.
            self.right = self._way(self.glyphs[self._alone[len(self._alone) // 4]])
        self._in_grids: set[int] = set()

    def grids(self) -> list[Block]:
        """The lattices of letters that stand alone, in reading order."""
        alone = self._alone if self.glyphs else []
        glyphs = [self.glyphs[index] for index in alone]
        points = np.array([glyph.middle for glyph in glyphs])
        found = {}
        for any_way in lattices(points, np.array([glyph.size for glyph in glyphs])):
            lattice = any_way.turns(self.right)[0]
            indexes = {alone[index] for index in lattice.members.values()}
            letters = sum(self.glyphs[index].text[0].isalpha() for index in indexes)
            middles, error = _plane(lattice, points)
            if error < EXACT and letters > 0.6 * len(indexes) and not indexes & self._in_grids:
                self._in_grids |= indexes
                rows = [[" "] * lattice.shape[1] for _ in range(lattice.shape[0])]
                for (row, column), index in lattice.members.items():
                    rows[row][column] = glyphs[index].text
                found[min(indexes)] = Block(rows, middles)
        return [found[first] for first in sorted(found)]

    def phrases(self) -> list[Phrase]:
        """The rest of the text that is the right way up, once `grids` has taken its own."""
        runs: list[list[int]] = []
        for index in range(len(self.glyphs)):
            if index not in self._in_grids:
                if self._gaps[index] > GAP or not runs or runs[-1][-1] != index - 1:
                    runs.append([])
                runs[-1].append(index)
        level = (run for run in runs if abs(self._way(self.glyphs[run[0]]) - self.right) < 0.5)
        return list(map(self._phrase, level))

    def _read(self) -> Iterator[Glyph]:
        page, handle = self._page, self._text.raw
        count = self._text.count_chars()
        sample = raw.FPDFText_GetTextObject(handle, count // 2) if count else None
        if (
            sample
            and raw.FPDFTextObj_GetTextRenderMode(sample) == raw.FPDF_TEXTRENDERMODE_INVISIBLE
        ):
            return
        left, bottom, right, top = page.get_bbox()
        turn = 1j ** (page.get_rotation() // 90)
        origin = complex(*page.get_size()) / 2 - complex(left + right, -top - bottom) / 2 * turn
        box = raw.FS_RECTF()
        pointer = ctypes.byref(box)
        text = [chr(min(raw.FPDFText_GetUnicode(handle, n), 0x10FFFF)) for n in range(count)]
        last = Glyph("", 0, 0, 0, 0)
        for number, character in enumerate(text):
            if character.isspace() or not character.isprintable() or _is_mark(character):
                continue
            end = number + 1
            while end < count and _is_mark(text[end]):
                end += 1
            if end > number + 1:
                character = unicodedata.normalize("NFC", "".join(text[number:end]))
            raw.FPDFText_GetLooseCharBox(handle, number, pointer)
            middle = complex(box.left + box.right, -box.top - box.bottom) / 2 * turn + origin
            width, size = sorted((box.right - box.left, box.top - box.bottom))
            # An accent that is a glyph of its own repeats its letter's text.
            is_repeat = last.text[1:] and last.text[0] == character[0]
            if width > size / 50 and not (is_repeat and abs(middle - last.middle) < last.size / 2):
                last = Glyph(character, middle, width, size, number)
                yield last

    def _way(self, glyph: Glyph) -> complex:
        angle = raw.FPDFText_GetCharAngle(self._text.raw, glyph.number)
        return complex(np.exp(1j * (angle + np.radians(self._page.get_rotation()))))

    def _gap(self, before: Glyph, glyph: Glyph) -> float:
        """The space between two glyphs in line heights, or much if they are on different lines."""
        offset = (glyph.middle - before.middle) / self.right / before.size
        if abs(offset.imag) > 0.4:
            return inf
        return abs(offset.real) - (before.width + glyph.width) / 2 / before.size

    def _phrase(self, run: Sequence[int]) -> Phrase:
        text = ""
        middles = []
        for index in run:
            glyph = self.glyphs[index]
            piece = " " * (index > run[0] and self._gaps[index] > SPACE) + glyph.text
            text += piece
            middles += [glyph.middle / self.right] * len(piece)
        size = 0.55 * glyph.size  # About a capital's, as in a picture.
        left, right = (end(middle.real for middle in middles) for end in (min, max))
        return Phrase(
            text, left - size / 3, right + size / 3, middles[0].imag, size, middles, [1] * len(text)
        )


def _is_mark(character: str) -> bool:
    return character >= "\u0300" and unicodedata.category(character)[0] == "M"


def _plane(lattice: Lattice, points: Points) -> tuple[Points, float]:
    """Every cell's middle, and how far the letters are from theirs, in cells."""
    terms = np.array([(1, row, column) for row, column in lattice.members], float)
    places = points[list(lattice.members.values())]
    origin, down, right = plane = np.linalg.lstsq(terms, places)[0]
    rows, columns = np.indices(lattice.shape)
    return origin + rows * down + columns * right, float(
        abs(terms @ plane - places).mean() / abs(right)
    )
