"""Telling a grid's rows from the lines around it. docs/word-searches.md states the rules."""

from collections import Counter
from itertools import dropwhile, groupby
from typing import NamedTuple
from unicodedata import category

from puzzlectl.errors import at
from puzzlectl.grid.lines import JOINED, PROSE, SPACED, Line, gaps, is_alphabet

Lines = list[Line]


class Parts(NamedTuple):
    above: Lines
    rows: Lines
    below: Lines


def split_grid(lines: Lines, source: str, with_words: bool) -> Parts:
    """The grid is the likeliest run of lines of one shape. `with_words`: words are there too."""
    runs = [list(run) for shape, run in groupby(lines, lambda x: x.shape) if shape[0] != PROSE]
    if not runs:
        raise at(source, lines[0].number, "expected a grid row, with one character per cell")
    rows = _without_rulers(max(runs, key=_likeness))
    if rows[0].style == JOINED:
        rows = _without_words(rows, lines, source, with_words)
    above = [line for line in lines if line.number < rows[0].number]
    below = [line for line in lines if line.number > rows[-1].number]
    _refuse_broken_row(above[::-1], rows[::-1], source, with_words)
    _refuse_broken_row(below, rows, source, with_words)
    _refuse_shifted_cells(above, rows, source)
    paragraphs = [line.paragraph for line in above[-1:] + rows[:3]]
    if len(rows) > 2 and paragraphs.count(rows[0].paragraph) == 1 and _together(*rows[1:3]):
        above, rows = [*above, rows[0]], rows[1:]
    if "Nd" not in _kinds(rows):
        above, below = ([line for line in side if not _is_ruler(line)] for side in (above, below))
    return Parts(above, rows, below)


def _likeness(run: Lines) -> tuple[bool, bool, int]:
    """A long list of equally long words must not outweigh a grid, so only a square counts."""
    width = len(run[0].cells)
    return len(run) > 1, run[0].style == SPACED, width * min(width, len(run))


def _kinds(lines: Lines) -> set[str]:
    """The sorts of character (capital, digit…) in a sample of the lines."""
    return {
        category(cell[0]) for line in lines[:40] + lines[-10:] for cell in set(line.cells[:200])
    }


def _together(line: Line, other: Line) -> bool:
    return line.paragraph == other.paragraph


def _is_ruler(line: Line) -> bool:
    """A size line or column numbers."""
    return line.cells[0].isdigit() and all(cell.isdigit() or cell in "x×" for cell in line.cells)


def _without_rulers(run: Lines) -> Lines:
    rows = list(dropwhile(_is_ruler, list(dropwhile(_is_ruler, run))[::-1]))[::-1]
    return rows if rows and "Nd" not in _kinds(rows) else run


def _without_words(run: Lines, lines: Lines, source: str, with_words: bool) -> Lines:
    """Words as long as a row look like rows. Their paragraph or their case gives them away."""
    parts = [list(part) for _, part in groupby(run, lambda line: line.paragraph)]
    sizes, width = Counter(line.paragraph for line in lines), len(run[0].cells)

    def whole(part: Lines) -> bool:
        return len(part) == sizes[part[0].paragraph]

    def is_words(part: Lines) -> bool:
        signs = not whole(part), not _kinds(part) <= _kinds(grid)
        return part is not grid and (any(signs) if with_words else all(signs))

    grid = max(parts, key=lambda p: (whole(p), p[0].text.isupper(), len(p) == width, len(p)))
    if is_words(parts[-1]):
        parts.pop()
    nothing_below = parts[-1][-1] is lines[-1]
    if nothing_below and is_words(parts[0]):
        parts.pop(0)
    rows = [line for part in parts for line in part]
    if with_words and nothing_below and len(lines) - len(rows) < 2 and 1 < len(parts) < len(rows):
        if len(grid) == width:
            return grid
        raise at(source, parts[-1][0].number, "cannot tell rows from words; pass the words with -w")
    return rows


def _refuse_broken_row(outside: Lines, rows: Lines, source: str, with_words: bool) -> None:
    """Skipping a damaged row would shift the answers. `outside` leads away from `rows[-1]`."""
    if not outside:
        return
    line, edge, kinds = outside[0], rows[-1], _kinds(rows)

    def alike(other: Line) -> bool:
        strange = [category(cell[0]) not in kinds for cell in other.cells[:200]]
        return not strange[0] and sum(strange) <= 1 and other.cells[-1] != ":"

    near = abs(len(line.cells) - len(edge.cells)) <= 1
    starts_list = with_words and len(outside) > 1 and _together(outside[1], line)
    if _together(line, edge):
        suspect = near or (line.style == edge.style and not starts_list)
    else:
        double_spaced = len(rows) > 1 and not _together(rows[-2], edge)
        suspect = near and not starts_list and (double_spaced or line.style == SPACED)
    # Rows further on show that the grid goes on, unless they could be words.
    may_be_words = edge.style == JOINED and (with_words or not alike(line))
    goes_on = any(
        other.shape == edge.shape and alike(other) and (_together(other, edge) or not may_be_words)
        for other in outside[1:]
    )
    if goes_on or (suspect and alike(line)):
        raise at(source, line.number, _misfit(line, edge))


def _misfit(line: Line, row: Line) -> str:
    if line.style == row.style:
        cause = f"{len(line.cells)} cells, but the other rows have {len(row.cells)}"
    else:
        cause = f"not a row of {len(row.cells)} single cells written like the others"
    return f"{cause}; if it is not a row, set it apart with a blank line"


def _refuse_shifted_cells(above: Lines, rows: Lines, source: str) -> None:
    if above and _is_ruler(above[-1]) and is_alphabet([row.cells[0] for row in rows]):
        raise at(source, rows[0].number, "the first column seems to label the rows; remove it")
    if rows[0].style == SPACED:
        patterns = [gaps(row.text) for row in rows]
        usual = Counter(patterns).most_common(1)[0][0]
        for row, pattern in zip(rows, patterns):
            if pattern != usual:
                raise at(
                    source, row.number, "an empty cell; fill it with a mark such as a full stop"
                )
