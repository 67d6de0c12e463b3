"""Why a word that seems absent may not be."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import compress

from puzzlectl.errors import InputError, excerpt
from puzzlectl.grid.model import text_of
from puzzlectl.grid.puzzle import Puzzle
from puzzlectl.grid.search import WordSearch
from puzzlectl.grid.solving import GridSolver

MOST_NAMED = 5


def named(words: Sequence[str]) -> str:
    """The first few words, for a message."""
    more = f" and {len(words) - MOST_NAMED} more" if len(words) > MOST_NAMED else ""
    return ", ".join(map(excerpt, words[:MOST_NAMED])) + more


def advice(
    puzzle: Puzzle,
    absent: Sequence[str],
    solver: GridSolver,
    exact: bool,
    directions: Collection[int],
) -> Iterator[str]:
    """Notes on how the absent words might be found after all."""
    if absent and len(absent) == len(puzzle.words):
        yield "no word of the list is in the grid"
    if exact and absent and not _one_case("".join([*map(text_of, puzzle.grid), *absent])):
        grid = puzzle.grid
        if isinstance(puzzle.original, str):  # A square that was taken literally.
            from puzzlectl.grid.files import parse_puzzle

            with suppress(InputError):
                grid = parse_puzzle(puzzle.original, "", with_words=False).grid
        found = WordSearch(grid, absent, solver, False, directions).first()
        if missed := list(compress(absent, found)):
            yield f"exact matching missed {named(missed)}; forgiving matching (--no-exact) does not"
    if phrases := [word for word in absent if not word.isalpha() and word.split()[1:]]:
        parts = [part for phrase in phrases for part in phrase.split()]
        found = WordSearch(puzzle.grid, parts, solver, exact, directions).first()
        present = set(compress(parts, found))
        for phrase in phrases:
            if present.issuperset(phrase.split()):
                yield (
                    f"{excerpt(phrase)} is absent as a phrase, but each of its parts is there;"
                    " to find them, separate them with commas"
                )


def _one_case(text: str) -> bool:
    """Whether forgiving matching has nothing to forgive."""
    return text.isascii() and text.isalnum() and text in (text.lower(), text.upper())
