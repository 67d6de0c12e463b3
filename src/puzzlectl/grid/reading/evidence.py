"""Step 3: keeping the one reading that the words and the size line support."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, filterfalse, groupby, product, takewhile

from puzzlectl.dictionary import is_english
from puzzlectl.errors import at
from puzzlectl.grid.finder import Finder
from puzzlectl.grid.model import Grid, text_of
from puzzlectl.grid.puzzle import WordList
from puzzlectl.grid.reading import grids
from puzzlectl.grid.reading.grids import Rows, is_alphabet, is_ruler, is_separated
from puzzlectl.grid.reading.lines import JOINED, KEY_HEADING, Line

SAMPLE = 100
"""How many of the words are looked up."""
REMEDY = "--rows FIRST-LAST to say which lines are the grid"


class Reading:
    """Some lines taken as the grid, with what that makes of the others."""

    def __init__(self, lines: Sequence[Line], rows: Rows, grid: Grid, spoiler: Line | None) -> None:
        self.rows, self.grid, self.spoiler = rows, grid, spoiler
        self.above = [line for line in lines if line.number < rows[0].number]
        self.below = [line for line in lines if line.number > rows[-1].number]
        self.span = f"{rows[0].number}-{rows[-1].number}"
        self.holds = Finder(grid)
        self.listing = WordList([])

    @cached_property
    def found(self) -> int:
        """How many of the listed words lie in the grid."""
        return sum(map(self.holds, {w for w in self.listing.words[:SAMPLE] if len(w) > 1}))

    @cached_property
    def objection(self) -> tuple[int, str] | None:
        """The first reason to refuse this reading, with its line."""
        return next(self._objections(), None)

    def stated_size(self) -> set[int]:
        """The numbers of the size lines just above the grid."""
        rulers = takewhile(is_ruler, reversed(self.above))
        sizes = [re.fullmatch(grids.SIZE, line.text) for line in rulers]
        return {int(n) for size in sizes if size for n in size.groups() if n}

    def swallows_text(self) -> bool:
        """Whether the grid starts or ends with a block that looks more like words than rows."""
        parts = grids.blocks(self.rows)
        for block, rest in ((parts[0], parts[1:]), (parts[-1], parts[:-1])):
            others = list(chain.from_iterable(rest))
            if all(_is_text(text_of(line.cells), others) for line in block):
                return True
        return False

    def _objections(self) -> Iterator[tuple[int, str]]:
        if self.spoiler:
            usual = Counter(len(row.cells) for row in self.rows).most_common(1)[0][0]
            yield self.spoiler.number, f"{len(self.spoiler.cells)} cells, but others have {usual}"
        for outside, edge in (
            (self.above[::-1], self.rows[0]),
            (_before_key([*self.rows, *self.below])[len(self.rows) :], self.rows[-1]),
        ):
            for _, group in groupby(filterfalse(is_ruler, outside), lambda line: line.paragraph):
                paragraph = list(group)
                if self._has_stray_rows(paragraph, edge):
                    cause = f"this may be a damaged row of lines {self.span}, or a second grid"
                    yield paragraph[0].number, cause
            if self._may_be_a_word(edge):
                yield edge.number, f"this may be a row of lines {self.span}, or a title or word"
        first_column = [row[0] for row in self.grid[:26]]
        if self.above and is_ruler(self.above[-1]) and is_alphabet(first_column):
            yield self.rows[0].number, "the first column seems to label the rows"

    def _has_stray_rows(self, paragraph: Rows, edge: Line) -> bool:
        """Whether skipping these lines might drop a row, which would shift the answers."""
        width = grids.size_of(self.rows)[1]
        if paragraph[0].paragraph == edge.paragraph:
            return any(self._is_damaged_row(line, width, edge) for line in paragraph)
        near = [line for line in paragraph if abs(len(line.cells) - width) < 2 and line.cells[1:]]
        if any(is_separated(x) and not _is_text(text_of(x.cells), self.rows) for x in near):
            return True
        strays = sum(x.style == JOINED == edge.style and self._is_cells(x.cells) for x in near)
        double_spaced = len({row.paragraph for row in self.rows}) == len(self.rows)
        return 2 * strays > len(paragraph) and (strays > 1 or double_spaced)

    def _is_damaged_row(self, line: Line, width: int, edge: Line) -> bool:
        if line.style == JOINED == edge.style:
            text = text_of(line.cells)
            is_near = abs(len(text) - width) < 2 and text.isupper() == edge.text.isupper()
            return self._is_cells(text) or (is_near and text.isalpha() and not self.holds(text))
        pieces = re.findall(r"\w+", line.text)
        singles = [piece for piece in pieces if len(piece) == 1]
        if 2 * len(singles) >= max(width, len(pieces)):
            return not _is_text("".join(singles), self.rows)
        return any(len(piece) == width and self._is_cells(piece) for piece in pieces)

    def _is_cells(self, cells: Sequence[str]) -> bool:
        text = "".join(cells)
        return not (text.endswith(":") or _is_text(text, self.rows) or self.holds(text))

    def _may_be_a_word(self, edge: Line) -> bool:
        """Whether the first or last row is a word that neither the list nor a square needs."""
        words, text = self.listing.words[:SAMPLE], text_of(edge.cells)
        is_square = len(self.grid) == len(self.grid[0]) == min(len(r.cells) for r in self.rows)
        is_solid = is_square and self.rows[0].paragraph == self.rows[-1].paragraph
        if is_solid or not (words and self.rows[2:] and len(text) > 4 and is_english(text)):
            return False
        rest_holds = Finder(self.grid[1:] if edge is self.rows[0] else self.grid[:-1])
        return rest_holds(text) or sum(map(rest_holds, words)) == sum(map(self.holds, words))


def _is_text(text: str, rows: Rows) -> bool:
    """Whether this is a word or the alphabet, or is largely in a case that the rows lack."""
    sample = "".join(chain.from_iterable(row.cells[:50] for row in rows[:20]))
    cases = [case for case in (str.islower, str.isupper) if rows and not any(map(case, sample))]
    unlike = sum(case(character) for case in cases for character in text)
    return 3 * unlike > len(text) or is_alphabet(text) or is_english(text.rstrip("0123456789"))


def _before_key(lines: Sequence[Line]) -> Sequence[Line]:
    """A solved grid under a heading such as "Solution" is neither the puzzle nor a stray row."""
    ends = (n for n, line in enumerate(lines) if n > 2 and re.match(KEY_HEADING, line.text))
    return lines[: next(ends, None)]


def readings(lines: Sequence[Line]) -> Iterator[Reading]:
    """Each likely run of lines, whole and less up to two blocks at either end."""
    for run in grids.runs(_before_key(lines)):
        parts = grids.blocks(run)
        for first, last in product(range(len(parts))[:3], range(len(parts))[-3:]):
            yield from readings_of(lines, list(chain.from_iterable(parts[first : last + 1])))


def readings_of(lines: Sequence[Line], chosen: Rows) -> Iterator[Reading]:
    """The ways to lay out the chosen lines as the grid."""
    if rows := grids.without_rulers(chosen):
        yield from (Reading(lines, rows, *layout) for layout in grids.layouts(rows))


def _has_title(reading: Reading) -> bool:
    """Whether one line stands alone above the rest, and is not needed to make them a square."""
    sizes = list(map(len, grids.blocks(reading.rows)))
    return sizes[0] == 1 and len(sizes) == 2 and len(reading.grid) != len(reading.grid[0])


def choose(choices: list[Reading], source: str, settled: bool) -> Reading:
    """The one reading that fits. Raises `InputError` if two do, or none.

    If the user has `settled` which lines are the grid, only their layout can be wrong.
    """
    sized = [c for c in choices if c.stated_size() == {len(c.grid), len(c.grid[0])}]
    choices = sized or choices
    if len(choices) > 1:
        most = max(choice.found for choice in choices)
        best = [choice for choice in choices if choice.found == most]
        sound = [c for c in choices if (c.found or not most) and not c.objection]
        sound = [choice for choice in sound if not choice.swallows_text()]
        choices = [choice for choice in best if choice in sound] or best + sound
    largest = max(choices, key=lambda choice: len(choice.rows))
    if len(choices) == 2 and _has_title(largest) and largest.rows[1:] in (c.rows for c in choices):
        choices.remove(largest)
        [largest] = choices
    first = largest.rows[0].number
    is_one_short = largest.spoiler and len({len(row.cells) for row in largest.rows}) == 2
    if (is_one_short or not settled) and largest.objection:
        raise at(source, largest.objection[0], f"{largest.objection[1]}; mend it, or use {REMEDY}")
    if not (sized or settled) and len(largest.stated_size()) > 1:
        raise at(source, first, f"the size above it does not fit; mend that, or use {REMEDY}")
    for rival in (choice for choice in choices if choice.span != largest.span):
        both = f"lines {largest.span} or lines {rival.span}"
        raise at(source, first, f"the grid may be {both}; use {REMEDY}")
    return largest
