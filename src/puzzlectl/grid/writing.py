"""A puzzle as one file of text."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from puzzlectl.errors import InputError
from puzzlectl.grid.model import HOLE, Grid, display_width
from puzzlectl.grid.reading.text import parse_text

PUNCTUATION = frozenset(',;\t":.)')


def puzzle_lines(grid: Grid, words: Sequence[str], strict: bool = True) -> list[str]:
    """The plainest lines that read back as this grid and these words.

    If none do, raises `InputError`, or without `strict` gives the plainest of all.
    """
    meant = list(map(list, grid)), list(words)
    for lines in _layouts(grid, words):
        with suppress(InputError):
            read = parse_text("\n".join(lines), "", None, None)
            if (list(map(list, read.grid)), read.words) == meant:
                return lines
    if strict:
        raise InputError("as text this puzzle would not read back; try --format json, html or pdf")
    return next(_layouts(grid, words))


def _layouts(grid: Grid, words: Sequence[str]) -> Iterator[list[str]]:
    blank = HOLE * max(display_width(cell) for row in grid for cell in set(row))
    spaced = [" ".join(blank if cell == HOLE else cell for cell in row).rstrip() for row in grid]
    plain = [word if PUNCTUATION.isdisjoint(word) else _quoted(word) for word in words]
    for rows in (spaced, [",".join(map(str.strip, row)) for row in grid]):
        yield [*rows, "", *plain] if words else rows
        yield [*rows, "", *map(_quoted, words)]


def _quoted(word: str) -> str:
    return '"' + word.replace('"', '""') + '"'
