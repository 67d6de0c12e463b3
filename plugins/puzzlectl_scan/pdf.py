"""Puzzles from a PDF: exactly, from its glyphs' places, or else from a picture of the page."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
import pypdfium2
from pypdfium2 import raw

from puzzlectl.api import (
    Finder,
    InputError,
    Puzzle,
    Source,
    is_answers_heading,
    is_right_to_left,
)
from puzzlectl_scan.drawing import Sheet
from puzzlectl_scan.glyphs import Block, TextPage
from puzzlectl_scan.paging import chosen_pages
from puzzlectl_scan.words import listed_words, typed_rows, without_rows

if TYPE_CHECKING:
    from PIL import Image


def read_pdf(source: Source) -> list[Puzzle]:
    """The puzzles of a book, less its answers. Raises `InputError` if it cannot be opened."""
    document = _open(source.path)
    try:
        puzzles: list[Puzzle] = []
        for number in chosen_pages(source, len(document)):
            found, is_answers = _read_page(document, source.path, number)
            new = [one for one in found if not _answers(puzzles, one) and not is_answers]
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
    text = TextPage(page)
    blocks, phrases = text.grids(), text.phrases()
    if not blocks and (typed := typed_rows(phrases)):
        if len({len(row.text) for row in typed}) > 1:
            raise InputError(f"{path}, page {number}: the grid's rows differ in length")
        middles = np.array([row.middles for row in typed]) * text.right
        blocks = [Block([list(row.text) for row in typed], middles)]
        phrases = without_rows(phrases, typed)
    top = min(phrases, key=lambda phrase: phrase.y, default=None)
    is_answers = number > 1 and top is not None and is_answers_heading(top.text)
    if not blocks and (not text.glyphs or any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))):
        from puzzlectl_scan.pictures import puzzles_in

        return puzzles_in(load), is_answers
    if is_answers:  # All that is wanted of these is the numbered answers to clues.
        phrases = [phrase for phrase in phrases if phrase.text[0].isdigit()]
    puzzles = []
    for rows, middles in blocks:
        step = -1 if is_right_to_left("".join(map("".join, rows))) else 1
        grid = [row[::step] for row in rows]
        sheet = Sheet(load, middles[:, ::step] / page.get_width())
        puzzles.append(Puzzle(grid, listed_words(phrases, grid), original=sheet, doubtful=()))
    return puzzles, is_answers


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
