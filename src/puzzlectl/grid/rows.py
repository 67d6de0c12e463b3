"""Telling a grid's rows from the lines around it. docs/word-searches.md states the rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, dropwhile, groupby, pairwise
from typing import NamedTuple
from unicodedata import category

from puzzlectl.errors import at
from puzzlectl.grid.lines import JOINED, PROSE, SPACED, Line, fields, gaps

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
    if len(rows) > 2 and _is_alphabet(rows[0].cells) and _is_numbered(rows[1]):
        rows = rows[1:]  # Column letters go with row numbers.
    elif len(rows) > 2 and paragraphs.count(rows[0].paragraph) == 1 and _together(*rows[1:3]):
        above, rows = [*above, rows[0]], rows[1:]
    if "Nd" not in _kinds(rows):
        above, below = ([line for line in side if not _is_ruler(line)] for side in (above, below))
    return Parts(above, _without_frame(rows), below)


def doubts(rows: Lines) -> Iterator[tuple[int, str]]:
    """(line number, remark) for what was taken as cells, but may not be."""
    for row, others in ((rows[0], rows[1:]), (rows[-1], rows[:-1])) if len(rows) > 3 else ():
        if not _kinds([row]) <= _kinds(others) or _is_alphabet(row.cells):
            yield row.number, "read as a row; if it is not one, remove it"
    if _is_alphabet([row.cells[0] for row in rows[:26]]):
        yield rows[0].number, "read the first column as cells; if it labels the rows, remove it"


def _likeness(run: Lines) -> tuple[bool, bool, int]:
    """A long list of equally long words must not outweigh a grid, so only a square counts."""
    width = len(run[0].cells)
    return len(run) > 1, run[0].style == SPACED, width * min(width, len(run))


def _kinds(lines: Lines) -> set[str]:
    """The sorts of character (capital, digit…) in a sample of the lines."""
    sample = lines[:40] + lines[-10:]
    return {category(cell[0]) for cell in set().union(*(line.cells[:200] for line in sample))}


def _together(line: Line, other: Line) -> bool:
    return line.paragraph == other.paragraph


def _is_ruler(line: Line) -> bool:
    """A size line or column numbers."""
    return line.cells[0].isdigit() and all(cell.isdigit() or cell in "x×" for cell in line.cells)


def _is_numbered(row: Line) -> bool:
    return any(map(str.isdigit, row.text)) and not any(map(str.isdigit, row.cells))


def _is_alphabet(cells: Sequence[str]) -> bool:
    return len(cells) > 2 and "ABCDEFGHIJKLMNOPQRSTUVWXYZ".startswith("".join(cells).upper())


def _without_rulers(run: Lines) -> Lines:
    def measures(line: Line) -> bool:
        steps = (ord(b[0]) - ord(a[0]) for a, b in pairwise(line.cells))
        size = len(line.cells) <= 2 or not "".join(line.cells).isdigit()
        return _is_ruler(line) and (size or all(step in (0, 1, -9) for step in steps))

    rows = list(dropwhile(measures, list(dropwhile(measures, run))[::-1]))[::-1]
    return rows if rows and "Nd" not in _kinds(rows) else run


def _without_frame(rows: Lines) -> Lines:
    """A symbol that fills whole columns, and is nowhere else, frames or separates the cells."""
    first = rows[0].cells
    symbols = {cell for cell in set(first) if not cell[0].isalnum() and cell != "."}
    for symbol in symbols if len(rows) > 2 else ():
        kept = [cell != symbol for cell in rows[0].cells]
        if sum(kept) > 1 and all([cell != symbol for cell in row.cells] == kept for row in rows):
            rows = [row._replace(cells=list(compress(row.cells, kept))) for row in rows]
    return rows


def _without_words(run: Lines, lines: Lines, source: str, with_words: bool) -> Lines:
    """Words as long as a row look like rows. Their paragraph or their case gives them away."""
    parts = [list(part) for _, part in groupby(run, lambda line: line.paragraph)]
    sizes, width = Counter(line.paragraph for line in lines), len(run[0].cells)

    def whole(part: Lines) -> bool:
        return len(part) == sizes[part[0].paragraph]

    def is_words(part: Lines) -> bool:
        unlike = not _kinds(part) <= _kinds(grid)
        if not whole(part):
            return part is not grid and (unlike or 2 * len(part) <= sizes[part[0].paragraph])
        double_spaced = len(part) == 1 < len(grid) and sizes[part[0].paragraph + 1] == 1
        return part is not grid and with_words and (unlike or double_spaced)

    grid = max(parts, key=lambda p: (whole(p), len(p) == width, p[0].text.isupper(), len(p)))
    if is_words(parts[-1]):
        parts.pop()
    nothing_below = parts[-1][-1] is lines[-1]
    if with_words and nothing_below and is_words(parts[0]):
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
    width, parts = len(edge.cells), fields(line.text)

    def alike(cells: Sequence[str]) -> float:
        """The share of these cells that are of a sort that the grid has."""
        return sum(category(cell[0]) in kinds for cell in cells) / len(cells)

    near = abs(len(line.cells) - width) <= 1 and alike(line.cells) > 0.7
    touching = _together(line, edge) or (len(rows) > 1 and not _together(rows[-2], edge))
    starts_list = with_words and len(outside) > 1 and _together(outside[1], line)
    in_one_piece = line.style == JOINED and alike(line.cells) == 1 and not starts_list
    if edge.style == SPACED:
        singles = sum(len(part) == 1 and alike(part) for part in parts)
        spaced = 2 * singles >= width or singles == len(parts)
        suspect = (spaced and (touching or near)) or (
            touching and in_one_piece and len(line.cells) == width
        )
    elif _together(line, edge):
        holds_row = any(len(part) == width and alike(part) == 1 for part in parts)
        suspect = in_one_piece or holds_row or (near and line.cells[-1] != ":")
    else:
        suspect = touching and near and not starts_list
    # Rows further on show that the grid goes on, unless they could be words.
    no_words = edge.style == SPACED or (near and not with_words)
    goes_on = any(
        other.shape == edge.shape
        and alike(other.cells) == 1
        and (no_words or _together(other, edge))
        for other in outside[1:]
    )
    if suspect or goes_on:
        cause = f"{len(line.cells)} cells, but the other rows have {width}"
        if line.style != edge.style:
            cause = f"not {width} cells of one character each, written as in the other rows"
        raise at(source, line.number, f"{cause}; mend it, or set it apart if it is not a row")


def _refuse_shifted_cells(above: Lines, rows: Lines, source: str) -> None:
    if above and _is_ruler(above[-1]) and _is_alphabet([row.cells[0] for row in rows]):
        raise at(source, rows[0].number, "the first column seems to label the rows; remove it")
    if rows[0].style == SPACED:
        patterns = [gaps(row.text) for row in rows]
        usual = Counter(patterns).most_common(1)[0][0]
        for row, pattern in zip(rows, patterns):
            if pattern != usual:
                raise at(source, row.number, "an empty cell; fill it with a mark such as a dot")
