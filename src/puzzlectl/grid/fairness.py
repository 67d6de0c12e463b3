"""What makes a word search unfair. Checking and making puzzles both go by this."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from puzzlectl.grid.model import Cell, Grid, Placement
from puzzlectl.grid.search import WordSearch
from puzzlectl.grid.solving import GridSolver
from puzzlectl.grid.spelling import without_accents


class Finding(NamedTuple):
    """One flaw of a word search."""

    kind: str
    """missing, repeated, inside or offensive."""
    word: str
    placements: Sequence[Placement] = ()
    other: str | None = None
    """The listed word that this one lies inside."""


def findings(
    grid: Grid, words: Sequence[str], forbidden: Collection[str], solver: GridSolver, exact: bool
) -> Iterator[Finding]:
    """The flaws of a grid, given its listed words and the words that must not turn up."""
    # Case and accents excuse no offence, so those may need a search of their own.
    together = not exact and all("".join(row).isascii() for row in grid)
    search = WordSearch(grid, [*words, *(forbidden if together else ())], solver, exact)
    every = search.every()
    listed: dict[str, tuple[str, list[Placement]]] = {}
    for word, spelled, placements in zip(words, search.spelled, every):
        listed.setdefault(spelled or word, (word, placements))
    owners: dict[Cell, set[tuple[str, Placement]]] = defaultdict(set)
    for word, placements in listed.values():
        for placement in placements:
            for cell in placement.cells():
                owners[cell].add((word, placement))

    def around(placement: Placement) -> list[str]:
        """The listed words that hold a placement whole; two cells fix a line."""
        first, last = placement.cell(0), placement.cell(placement.length - 1)
        return sorted(word for word, _ in owners[first] & owners[last])

    for word, placements in listed.values():
        if len(placements) != 1:
            yield Finding("repeated" if placements else "missing", word, placements)
        inside = defaultdict(list)
        for placement in placements:
            for other in dict.fromkeys(around(placement)):
                inside[other].append(placement)
        yield from (
            Finding("inside", word, at, other) for other, at in inside.items() if other != word
        )
    offences = every[len(words) :]
    if not together:
        offences = WordSearch(without_accents(grid), list(forbidden), solver).every()
    for word, placements in sorted(pair for pair in zip(forbidden, offences) if pair[1]):
        if bare := [placement for placement in placements if not around(placement)]:
            yield Finding("offensive", word, bare)
