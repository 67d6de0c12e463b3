"""`boggle-prefix`: walk the board, and turn back where no word starts that way."""

from collections.abc import Iterator, Set

import click

from puzzlectl.api import hookimpl, options
from puzzlectl_boggle.board import Board, Path, Solver


@options.setting("--longest", type=click.IntRange(1), default=25, help="The most cells in a word.")
def search(board: Board, words: Set[str], longest: int = 25) -> Iterator[tuple[str, Path]]:
    """Each word that is on the board, with every path for it."""
    prefixes = {word[:end] for word in words for end in range(1, len(word))}
    walks = [(letters, [cell]) for cell, letters in board.letters.items()]
    while walks:
        read, path = walks.pop()
        if read in words:
            yield read, path
        if read in prefixes and len(path) < longest:
            onward = (cell for cell in board.touching(path[-1]) if cell not in path)
            walks += [(read + board.letters[cell], [*path, cell]) for cell in onward]


@hookimpl
def puzzlectl_solver() -> Solver:
    return search
