"""Step 2: the few ways to take some of the lines as the grid."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, compress, filterfalse, groupby, pairwise
from math import gcd
from string import ascii_uppercase

from puzzlectl.dictionary import is_english
from puzzlectl.grid.model import HOLE, Grid, cells_of, display_width, text_of
from puzzlectl.grid.reading.lines import DELIMITED, GAPPED, JOINED, SEPARATORS, SPACED, Line

Rows = list[Line]
MOST_RUNS = 4
SIZE = r"(?i)\W*(?:(?:grid )?size\W*)?(\d{1,4})(?:(?:\s*[x×]\s*|[\s,;]+)(\d{1,4}))?\W*"


def is_separated(line: Line) -> bool:
    """Whether the line is cells with something between them, which no word is."""
    return line.style in (DELIMITED, SPACED)


def is_alphabet(cells: Sequence[str]) -> bool:
    """Whether the cells are A, B, C and so on."""
    return len(cells) > 2 and ascii_uppercase.startswith("".join(cells).upper())


def is_ruler(line: Line) -> bool:
    """Whether the line is a size, or numbers that count the columns."""
    if not text_of(line.cells).isdecimal():
        return bool(re.fullmatch(SIZE, line.text))
    numbers = line.cells if line.style == JOINED else re.findall(r"\d+", line.text)
    steps = {int(after[-1]) - int(before[-1]) for before, after in pairwise(numbers)}
    return steps <= {0, 1, -9} or (len(line.cells) < 3) or line.style == GAPPED or len(numbers) < 3


def runs(lines: Sequence[Line]) -> list[Rows]:
    """The likeliest stretches of lines that are written alike, less the rulers at their ends."""
    found = [list(run) for manner, run in groupby(lines, _manner) if manner]
    for _, group in groupby(lines, lambda line: (line.paragraph, _case(line))):
        run = list(filterfalse(is_ruler, group))
        if run not in found and _may_be_a_shape(run):
            found.append(run)
    found = list(filter(without_rulers, found))
    separated = [run for run in found if all(map(is_separated, run)) and min(size_of(run)) > 1]
    squares = [width * min(height, width) for height, width in map(size_of, separated or found)]
    least = max(squares, default=0) / 4
    ranked = sorted(zip(squares, separated or found), key=lambda pair: -pair[0])
    return [run for square, run in ranked[:MOST_RUNS] if square >= least]


def _may_be_a_shape(run: Rows) -> bool:
    """Whether these are run-together cells of one case, with gaps."""
    has_gaps = any(line.style == GAPPED or line.slots[0] == " " for line in run)
    plain = all(text_of(line.cells).isalnum() and not _case(line)[1] for line in run)
    beside = sum(x.style == GAPPED and is_english(x.text.split()[-1]) for x in run[:20])
    plain &= 2 * beside < min(len(run), 20) or beside < 3  # Words beside a grid are no cells.
    return len(run) > 2 and has_gaps and plain and set(SEPARATORS).isdisjoint(run[0].text)


def size_of(rows: Rows) -> tuple[int, int]:
    """The number of rows, and the cells of the longest."""
    return len(rows), max(len(row.cells) for row in rows)


def blocks(run: Rows) -> list[Rows]:
    """A run, cut wherever something else may start: at a blank line or a change of case."""
    parts = [list(part) for _, part in groupby(run, lambda line: (line.paragraph, _case(line)))]
    merged = parts[:1]
    for before, part in pairwise(parts):
        if len(before) == len(part) == 1 and _case(before[0]) == _case(part[0]):
            merged[-1] = merged[-1] + part  # Double-spaced lines belong together.
        else:
            merged.append(part)
    return merged


def without_rulers(run: Rows) -> Rows:
    """The run less the sizes, column numbers and column letters at its ends."""
    numbered = 2 * sum(line.labelled for line in run) >= len(run) - 2 > 0
    rulers = [is_ruler(x) or (numbered and not x.labelled and is_alphabet(x.cells)) for x in run]
    if all(rulers):
        return run if len(run) > 2 else []
    rows = run[rulers.index(False) : len(run) - rulers[::-1].index(False)]
    if len(rows) < len(run) and any(cell.isdigit() for row in rows for cell in row.cells):
        return [line for line in run if line in rows or len(line.cells) == len(rows[0].cells)]
    return rows


def layouts(rows: Rows) -> Iterator[tuple[Grid, Line | None]]:
    """The rows as a rectangle or a shape, each with the row that spoils it, if any."""
    widths = Counter(len(row.cells) for row in rows)
    delimited = all(row.style == DELIMITED for row in rows)
    is_plain = all(
        row.slots[0] != " " and "  " not in row.slots and row.style != GAPPED for row in rows
    )
    if len(widths) == 1 and is_plain and not delimited:
        yield _without_frame([row.cells for row in rows]), None
        return
    places = list(map(_places, rows))
    left = min(each[0] for each in places)
    steps = [after - before for each in places for before, after in pairwise(each)]
    pitch = gcd(*(place - left for each in places for place in each)) or 1
    columns = [[(place - left) // pitch for place in each] for each in places]
    width = 1 + max(map(max, columns))
    grid = [[HOLE] * width for _ in rows]
    for cells, row, each in zip(grid, rows, columns):
        for column, cell in zip(each, row.cells):
            cells[column] = cell
    usual = widths.most_common(1)[0][0]
    odd = [index for index, row in enumerate(rows) if len(row.cells) != usual]
    solid = [each[-1] == len(each) - 1 for each in columns]
    has_empty_ends = delimited and len({len(row.slots) for row in rows}) == 1
    ragged = solid[odd[0]] if len(odd) == 1 else all(solid) and not has_empty_ends
    aligned = delimited or pitch == min(steps, default=pitch)
    # Rows of one length may just be typed unevenly, unless all have a hole in the same place.
    patterns = Counter(map(tuple, columns))
    is_uneven = len(patterns) > 1 and (
        not delimited or (len(set(steps)) == 1 and len(patterns) == 2)
    )
    if not odd and (is_uneven or not aligned):
        yield _without_frame([row.cells for row in rows]), None
    if odd or aligned:
        yield _without_frame(grid), rows[odd[0]] if odd and (ragged or not aligned) else None


def _manner(line: Line) -> int | bool:
    """Separated lines go together, and run-together ones if they are equally long."""
    return -1 if is_separated(line) else line.style == JOINED and len(line.cells)


def _case(line: Line) -> tuple[bool, bool]:
    """Whether a line has small letters, and whether it has capitals too."""
    text = line.text.replace("ß", "").replace("ı", "")  # These stand among capitals.
    small = text != text.upper()
    return small, small and text != text.lower()


def _places(row: Line) -> tuple[int, ...]:
    """Where each cell stands: in which field, or in which column of a terminal."""
    if row.style == DELIMITED:
        return tuple(index for index, slot in enumerate(row.slots) if slot)
    slots = cells_of("".join(row.slots), conjuncts=row.style == SPACED)
    starts = accumulate(map(display_width, slots), initial=0)
    return tuple(start for start, slot in zip(starts, slots) if not slot.isspace())


def _without_frame(grid: Grid) -> Grid:
    """A symbol that fills whole columns, and is nowhere else, frames or separates the cells."""
    for symbol in {cell for cell in set(grid[0]) if not cell[0].isalnum()} - {".", HOLE}:
        kept = [cell != symbol for cell in grid[0]]
        if len(grid) > 2 and sum(kept) > 1 and all([c != symbol for c in r] == kept for r in grid):
            grid = [list(compress(row, kept)) for row in grid]
    return grid
