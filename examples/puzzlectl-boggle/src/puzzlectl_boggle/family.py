"""The family: reading a puzzle, checking a solver's answer, and testing a solver."""

from itertools import permutations
from random import Random
from typing import NamedTuple

import click

from puzzlectl.api import (
    Dictionary,
    Family,
    InputError,
    Report,
    SolverError,
    Source,
    hookimpl,
    options,
    read_source,
)
from puzzlectl_boggle.board import Board, Solver, board_of, read_text

SHORTEST = 3


class Puzzle(NamedTuple):
    """A board, and the words that count."""

    board: Board
    words: frozenset[str]


@click.command("boggle")
@click.argument("board", type=options.FILE)
@options.dictionary
@options.encoding
def read(board: str, dictionary: str | None, encoding: str) -> Puzzle:
    """Find the words on a Boggle BOARD.

    \b
    Example:
      puzzlectl boggle board.txt
    """
    boards = list(read_source("boggle", Source(board, encoding), Board, read_text))
    if len(boards) != 1:
        raise InputError(f"{board} holds {len(boards)} boards, not one")
    words = Dictionary.load(dictionary, encoding)
    return Puzzle(boards[0], frozenset(word for word in words if len(word) >= SHORTEST))


def solve(puzzle: Puzzle, solver: Solver) -> Report:
    """The words that a solver finds, in alphabetical order. Raises `SolverError`."""
    paths = dict(solver(puzzle.board, puzzle.words))
    for word, path in paths.items():
        if word not in puzzle.words or not puzzle.board.spells(word, path):
            raise SolverError(f"it found {word!r}, which is not there")
    words = sorted(paths)
    return Report(words, ({"word": word, "path": paths[word]} for word in words))


def check(solver: Solver) -> None:
    """Test a solver against trying every order of cells. Raises `AssertionError`."""
    rng = Random(0)
    faces = ["a", "b", "u", "qu"]
    for _ in range(50):
        rows = [rng.choices(faces, k=3) for _ in range(2)]
        board = board_of(rows)
        words = frozenset("".join(rng.choices(faces, k=rng.randint(3, 4))) for _ in range(40))
        orders = (path for n in (2, 3, 4, 5, 6) for path in permutations(board.letters, n))
        read = (("".join(board.letters[cell] for cell in path), path) for path in orders)
        expected = {word for word, path in read if word in words and board.spells(word, path)}
        if missed := expected.difference(solve(Puzzle(board, words), solver).lines):
            raise AssertionError(f"it missed {min(missed)} on {rows}")


@hookimpl
def puzzlectl_family() -> Family[Puzzle, Solver]:
    return Family(read, solve, check, default="trace")
