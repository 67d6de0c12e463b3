"""Puzzles from a PDF: exactly, from its glyphs' places, or else from a picture of the page."""

import ctypes
import unicodedata
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pypdfium2
from pypdfium2 import raw

from puzzlectl.api import (
    Finder,
    InputError,
    Puzzle,
    Source,
    is_answers_heading,
    is_english,
    is_right_to_left,
    with_progress,
)
from puzzlectl_scan.drawing import Sheet
from puzzlectl_scan.lattice import Lattice, Points, fitted, lattices
from puzzlectl_scan.words import Phrase, listed_words, typed_rows

if TYPE_CHECKING:
    from PIL import Image

MOST_PAGES = 2000
GAP, SPACE = 0.75, 0.14
"""The gaps, in line heights, that end a phrase and a word."""


class Glyph(NamedTuple):
    """A character with its marks, on the page as it is shown."""

    text: str
    middle: complex
    width: float
    height: float
    number: int
    """Its place in the page's text."""


def read_pdf(source: Source) -> list[Puzzle]:
    """The puzzles of a book, less its answers. Raises `InputError` if it cannot be opened."""
    document = _open(source.path)
    try:
        if len(document) > MOST_PAGES:
            raise InputError(f"{source.name} is past the limit of {MOST_PAGES:,} pages")
        if (source.page or 1) > len(document):
            raise InputError(f"{source.name} has only {len(document)} pages")
        numbers = [source.page] if source.page else range(1, len(document) + 1)
        puzzles: list[Puzzle] = []
        for number in with_progress(numbers, len(numbers), "pages"):
            found, is_answers = _read_page(document, source.path, number)
            new = [
                one
                for one in found
                if not _answers(puzzles, one) and not (is_answers and number > 1)
            ]
            for index, puzzle in enumerate(new, 1):
                place = f"page {number}, grid {index}" if new[1:] else f"page {number}"
                puzzles.append(puzzle._replace(place=place))
        return puzzles
    except pypdfium2.PdfiumError as error:
        raise InputError(f"{source.name} is a damaged PDF") from error
    finally:
        document.close()


def _open(path: str) -> pypdfium2.PdfDocument:
    with open(path, "rb"):  # pdfium would not say why a file is unreadable.
        try:
            return pypdfium2.PdfDocument(path)
        except pypdfium2.PdfiumError as error:
            is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
            cause = (
                "a PDF that is locked with a password" if is_locked else "damaged, or is not a PDF"
            )
            raise InputError(f"{path} is {cause}") from error


def _answers(puzzles: list[Puzzle], later: Puzzle) -> bool:
    """Whether a grid repeats an earlier one. If that had only clues, it takes the words from it."""
    for index, puzzle in enumerate(puzzles):
        if (len(puzzle.grid), len(puzzle.grid[0])) != (len(later.grid), len(later.grid[0])):
            continue
        if _agree(puzzle.grid[:2], later.grid[:2], 0.5) and _agree(puzzle.grid, later.grid, 0.9):
            if not puzzle.words:
                puzzles[index] = puzzle._replace(
                    words=list(filter(Finder(puzzle.grid), later.words))
                )
            return True
    return False


def _agree(grid: Sequence[Sequence[str]], other: Sequence[Sequence[str]], share: float) -> bool:
    same = [a == b for one, two in zip(grid, other) for a, b in zip(one, two) if b != " "]
    return sum(same) >= share * len(same)


def _read_page(
    document: pypdfium2.PdfDocument, path: str, number: int
) -> tuple[list[Puzzle], bool]:
    """A page's puzzles, and whether its heading says that they are answers."""
    page = document[number - 1]
    load = partial(_render, path, number)
    text = page.get_textpage()
    glyphs = _glyphs(page, text)
    points = np.array([glyph.middle for glyph in glyphs])
    right = _way(page, text, glyphs[len(glyphs) // 2]) if glyphs else 1
    grids = _grids(glyphs, right)
    used = {index for lattice in grids for index in lattice.members.values()}
    rest = [glyph for index, glyph in enumerate(glyphs) if index not in used]
    runs = [run for run in _runs(rest, right) if abs(_way(page, text, run[0]) - right) < 0.5]
    phrases = [_phrase(run, right) for run in runs]
    found = []
    for lattice in grids:
        rows = [[" "] * lattice.shape[1] for _ in range(lattice.shape[0])]
        for (row, column), index in lattice.members.items():
            rows[row][column] = glyphs[index].text
        found.append((rows, partial(_middles, lattice, points)))
    if not grids and (typed := typed_rows(phrases)):
        if len({len(row.text) for row in typed}) > 1:
            raise InputError(f"{path}, page {number}: the grid's rows differ in length")
        found.append(
            (
                [list(row.text) for row in typed],
                lambda: np.array([r.middles for r in typed]) * right,
            )
        )
        phrases = [phrase for phrase in phrases if not any(phrase[1:4] == r[1:4] for r in typed)]
    is_answers = any(is_answers_heading(p.text) for p in sorted(phrases, key=lambda p: p.y)[:1])
    if not found and (not glyphs or any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))):
        from puzzlectl_scan.pictures import puzzles_in

        return puzzles_in(load), is_answers
    puzzles = []
    for rows, middles in found:
        step = -1 if is_right_to_left("".join(map("".join, rows))) else 1
        grid = [row[::step] for row in rows]
        sheet = Sheet(load, middles()[:, ::step] / page.get_width())
        puzzles.append(Puzzle(grid, listed_words(phrases, grid), original=sheet, doubtful=()))
    return puzzles, is_answers


def _middles(lattice: Lattice, points: Points) -> Points:
    return fitted(lattice, points)[0]


def _glyphs(page: pypdfium2.PdfPage, text: pypdfium2.PdfTextPage) -> list[Glyph]:
    """The visible characters. The hidden text of a scan is someone's OCR, so it is not exact."""
    count = text.count_chars()
    sample = raw.FPDFText_GetTextObject(text, count // 2) if count else None
    if sample and raw.FPDFTextObj_GetTextRenderMode(sample) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
        return []
    left, bottom, right, top = page.get_bbox()
    turn = 1j ** (page.get_rotation() // 90)
    middle = complex(left + right, -top - bottom) / 2
    shown = complex(*page.get_size()) / 2
    box, handle = raw.FS_RECTF(), text.raw
    pointer = ctypes.byref(box)
    glyphs: list[Glyph] = []
    for number in range(count):
        character = chr(min(raw.FPDFText_GetUnicode(handle, number), 0x10FFFF))
        if character.isspace() or not character.isprintable():
            continue
        if glyphs and unicodedata.combining(character):
            glyphs[-1] = glyphs[-1]._replace(
                text=unicodedata.normalize("NFC", glyphs[-1].text + character)
            )
            continue
        raw.FPDFText_GetLooseCharBox(handle, number, pointer)
        place = complex(box.left + box.right, -box.top - box.bottom) / 2
        width, height = box.right - box.left, box.top - box.bottom
        if max(width, height) > 0:
            glyphs.append(Glyph(character, (place - middle) * turn + shown, width, height, number))
    return glyphs


def _way(page: pypdfium2.PdfPage, text: pypdfium2.PdfTextPage, glyph: Glyph) -> complex:
    """The direction of a glyph's line."""
    angle = raw.FPDFText_GetCharAngle(text, glyph.number)
    return complex(np.exp(1j * (angle + np.radians(page.get_rotation()))))


def _grids(glyphs: Sequence[Glyph], right: complex) -> list[Lattice]:
    """The lattices of letters that are no lines of text, in reading order."""
    points = np.array([glyph.middle for glyph in glyphs])
    sizes = np.array([max(glyph.width, glyph.height) for glyph in glyphs])
    grids = []
    taken: set[int] = set()
    for lattice in (found.turns(right)[0] for found in lattices(points, sizes)):
        members = [glyphs[index] for index in lattice.members.values()]
        rows, columns = lattice.shape
        lines = (
            "".join(
                glyphs[lattice.members[y, x]].text
                for x in range(columns)
                if (y, x) in lattice.members
            )
            for y in range(rows)
        )
        is_spaced = abs(lattice.right) > 1.25 * np.median([min(g.width, g.height) for g in members])
        is_block = (
            lattice.fill == 1 and min(rows, columns) > 4 and 2 * sum(map(is_english, lines)) < rows
        )
        is_lettered = sum(glyph.text[0].isalpha() for glyph in members) > 0.6 * len(members)
        if (is_spaced or is_block) and is_lettered and taken.isdisjoint(lattice.members.values()):
            taken.update(lattice.members.values())
            grids.append(lattice)
    return sorted(grids, key=lambda lattice: min(lattice.members.values()))


def _runs(glyphs: Sequence[Glyph], right: complex) -> Iterator[list[Glyph]]:
    """Stretches of glyphs that follow one another closely along a line."""
    run: list[Glyph] = []
    for glyph in glyphs:
        if run and _gap(run[-1], glyph, right) > GAP:
            yield run
            run = []
        run.append(glyph)
    if run:
        yield run


def _gap(before: Glyph, glyph: Glyph, right: complex) -> float:
    """The space between two glyphs in line heights, or much if they are on different lines."""
    offset = (glyph.middle - before.middle) / right
    height = max(before.height, before.width)
    if abs(offset.imag) > 0.4 * height:
        return np.inf
    return (abs(offset.real) - (min(before[2:4]) + min(glyph[2:4])) / 2) / height


def _phrase(run: Sequence[Glyph], right: complex) -> Phrase:
    text = ""
    middles = []
    for before, glyph in zip([run[0], *run], run):
        piece = " " * (_gap(before, glyph, right) > SPACE) + glyph.text
        text += piece
        middles += [glyph.middle / right] * len(piece)
    edges = [(g.middle / right).real + side * min(g[2:4]) / 2 for g in run for side in (-1, 1)]
    size = 0.55 * max(run[0].width, run[0].height)  # About a capital's, as in a picture.
    return Phrase(text, min(edges), max(edges), middles[0].imag, size, middles, [1] * len(text))


def _render(path: str, number: int, side: int) -> "Image.Image":
    document = _open(path)
    try:
        page = document[number - 1]
        picture: Image.Image = (
            page.render(1.3 * side / max(page.get_size())).to_pil().convert("RGB")
        )
        return picture
    finally:
        document.close()
