"""What makes a word search unfair. Checking and making puzzles both go by this."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, compress
from typing import NamedTuple

from puzzlectl.grid.finder import Finder
from puzzlectl.grid.model import Grid, Placement, axis_of, text_of
from puzzlectl.grid.screening import in_question, suspects_in
from puzzlectl.grid.search import WordSearch
from puzzlectl.grid.solving import GridSolver
from puzzlectl.grid.spelling import without_accents

MOST_PLACEMENTS = 1000
"""A finding lists no more than these."""
SMALL, FEW = 5000, 100
"""With no more cells and words than these, a quick look saves most of the search."""


class Finding(NamedTuple):
    """One flaw of a word search."""

    kind: str
    """missing, repeated, inside or offensive."""
    word: str
    placements: Sequence[Placement] = ()
    other: str | None = None
    """The listed word that this one lies inside."""


class Auditor:
    """Finds the flaws of grids that list these `words`, and may hide `secret` ones too."""

    def __init__(
        self,
        words: Sequence[str],
        forbidden: Collection[str],
        solver: GridSolver,
        exact: bool = False,
        secret: Sequence[str] = (),
    ) -> None:
        self._words = [*words, *secret]
        self._secret = secret
        self._forbidden = frozenset(forbidden)
        self._solver = solver
        self._exact = exact

    def findings(self, grid: Grid) -> list[Finding]:
        """A word is fair if it stands exactly once outside the other listed words."""
        # Case and accents excuse no offence, so those may need a search of their own.
        is_ascii = "".join(map(text_of, grid)).isascii()
        plain = grid if is_ascii else without_accents(grid)
        together = is_ascii and not self._exact
        words, suspects = self._words, list(self._forbidden)
        finder = Finder(plain)
        if sum(map(len, grid)) <= SMALL and finder.text.isascii():
            suspects = suspects_in(finder.text, self._forbidden)
            if together and len(words) <= FEW:
                needed = in_question(finder.text, finder.spelling.spell(words), self._forbidden)
                words = list(compress(words, needed))
        search = WordSearch(grid, words + suspects * together, self._solver, self._exact)
        every = search.every(MOST_PLACEMENTS)
        listed: dict[str, tuple[str, list[Placement]]] = {}
        for word, spelled, placements in zip(words, search.spelled, every):
            listed.setdefault(spelled or word, (word, placements))
        cover = Cover(pair for pair in listed.values() if pair[0] not in self._secret)
        found = [flaw for pair in listed.values() for flaw in _flaws(*pair, cover)]
        offences = every[len(words) :]
        if suspects and not together:
            offences = WordSearch(plain, suspects, self._solver).every(MOST_PLACEMENTS)
        for word, placements in sorted(compress(zip(suspects, offences), offences)):
            if bare := [placement for placement in placements if not cover.words(placement)]:
                found.append(Finding("offensive", word, bare))
        return found


class Cover:
    """Which listed words hold a placement whole."""

    def __init__(self, listed: Iterable[tuple[str, Sequence[Placement]]]) -> None:
        self._spans: dict[tuple[int, int], list[tuple[int, int, str]]] = defaultdict(list)
        for word, placements in listed:
            for placement in placements:
                line, low, high = _span(placement.direction, placement)
                self._spans[line].append((low, high, word))

    def words(self, placement: Placement) -> set[str]:
        """The words that have all of its cells, itself included if it is listed."""
        # A single cell lies on a line of every axis.
        directions = (placement.direction,) if placement.length > 1 else (1, 3, 5, 7)
        spans = (_span(direction, placement) for direction in directions)
        return {
            word
            for line, low, high in spans
            for start, end, word in self._spans.get(line, ())
            if start <= low and high <= end
        }


def maximal(every: Sequence[Sequence[Placement]]) -> list[list[Placement]]:
    """Each word's placements, less those that lie inside a longer placement of any word."""
    spans = defaultdict(set)
    for placement in chain.from_iterable(every):
        line, low, high = _span(placement.direction, placement)
        spans[line].add((low, -high))
    outer = set()
    for line, extents in spans.items():
        reach = -1
        for low, negative_high in sorted(extents):
            if -negative_high > reach:
                reach = -negative_high
                outer.add((line, low, reach))
    has_singles = any(each[0].length == 1 for each in every if each)
    longer = (p for each in every for p in each if p.length > 1) if has_singles else ()
    covered = {cell for placement in longer for cell in placement.cells()}

    def is_outer(placement: Placement) -> bool:
        is_covered = placement.length == 1 and placement.cell(0) in covered
        return _span(placement.direction, placement) in outer and not is_covered

    return [list(filter(is_outer, each)) for each in every]


def _span(direction: int, placement: Placement) -> tuple[tuple[int, int], int, int]:
    """The line through a placement along a direction's axis, and its extent on that line."""
    _, row, column, length = placement
    axis = axis_of(direction)
    line = (row, column, row - column, row + column)[axis - 1]
    first = row if axis == 2 else column
    low = first if direction % 2 else first - length + 1
    return (axis, line), low, low + length - 1


def _flaws(word: str, placements: Sequence[Placement], cover: Cover) -> Iterator[Finding]:
    outside = []
    inside = defaultdict(list)
    for placement in placements:
        # A word with that many places is repeated, whatever may cover some of them.
        others = set() if len(placements) == MOST_PLACEMENTS else cover.words(placement) - {word}
        for other in sorted(others):
            inside[other].append(placement)
        if not others:
            outside.append(placement)
    if not placements:
        yield Finding("missing", word)
    elif len(outside) > 1:
        yield Finding("repeated", word, outside)
    elif not outside:
        yield from (Finding("inside", word, places, other) for other, places in inside.items())
