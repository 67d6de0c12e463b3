"""What the word list can say about a grid that was read from a picture."""

from collections.abc import Iterator

from puzzlectl.errors import excerpt
from puzzlectl.grid.api import grid_solver
from puzzlectl.grid.misprints import near_misses
from puzzlectl.grid.model import DIRECTIONS
from puzzlectl.grid.puzzle import Puzzle
from puzzlectl.grid.search import WordSearch
from puzzlectl.grid.spelling import letters_of

SHORTEST = 4
"""A shorter word is often one letter off by chance."""


def settled(puzzle: Puzzle, source: str) -> Puzzle:
    """The puzzle with each doubtful cell that completes a listed word changed, and all named."""
    if not puzzle.doubtful:
        return puzzle
    grid = list(map(list, puzzle.grid))
    search = WordSearch(grid, puzzle.words, grid_solver())
    firsts = search.first()
    # A cell that one word needs as it is cannot be changed for another.
    free = set(puzzle.doubtful).difference(*(first.cells() for first in firsts if first))
    absent = [word for word, first in zip(puzzle.words, firsts) if not first]
    is_small = "".join(map("".join, grid)).islower()
    reasons = {}
    for word, miss in near_misses(search, absent, grid_solver(), free).items() if free else ():
        letters = letters_of(word)
        if miss.cell not in reasons and SHORTEST <= len(letters) == miss.placement.length:
            row, column = miss.cell
            grid[row][column] = letters[miss.index_].lower() if is_small else letters[miss.index_]
            reasons[miss.cell] = f", to make {excerpt(word)}"
    notes = [
        f"{puzzle.name(source)}: cell ({row},{column}) is doubtful;"
        f" read as {grid[row][column]!r}{reasons.get((row, column), '')}"
        for row, column in puzzle.doubtful
    ]
    return puzzle._replace(grid=grid, notes=[*puzzle.notes, *notes])


def misprint_notes(puzzle: Puzzle) -> Iterator[str]:
    """A note for each listed word that is absent by one letter."""
    search = WordSearch(puzzle.grid, puzzle.words, grid_solver())
    absent = [word for word, first in zip(puzzle.words, search.first()) if not first]
    for word, miss in near_misses(search, absent, grid_solver()).items():
        direction, row, column, _ = miss.placement
        where = f"({row},{column}) {DIRECTIONS[direction].name}"
        page = f"{puzzle.place}: " if puzzle.place else ""
        yield f"{page}{excerpt(word)} is one letter off: {miss.reads(puzzle.grid)} at {where}"
