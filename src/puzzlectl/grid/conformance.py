"""Testing a word search solver against brute force."""

import random
import time
from collections.abc import Iterator, Sequence, Set
from itertools import product
from string import ascii_letters

from puzzlectl.errors import SolverError, excerpt
from puzzlectl.grid.model import DIRECTIONS, Placement
from puzzlectl.grid.search import WordSearch
from puzzlectl.grid.solving import Candidates, GridSolver
from puzzlectl.shrinking import shrunk

PATIENCE = 1.5
"""Seconds of processor time. A solver that takes more on one large grid is not given the next."""


def check_grid_solver(solver: GridSolver) -> None:
    """Every placement must be found, in every direction, with no false hit.

    Raises `AssertionError` with a small failing case.
    """
    rng = random.Random(0)
    for rows, words in _grid_cases(rng):
        _check_grid(solver, rows, words)
    # Among this many windows and words, some pair shares any 32-bit hash.
    for side in (15, 30, 60, 110, 180, 260):
        rows = [_word(rng, ascii_letters, side) for _ in range(side)]
        words = [_word(rng, ascii_letters, 9) for _ in range(side * side)]
        if _check_grid(solver, rows, [*words, rows[-1][-9:]]) > PATIENCE:
            break


def _word(rng: random.Random, alphabet: str, length: int) -> str:
    return "".join(rng.choices(alphabet, k=length))


def _grid_cases(rng: random.Random) -> Iterator[tuple[list[str], list[str]]]:
    yield ["a"], ["a", "b"]
    yield ["aaaa"] * 4, ["a", "aa", "aaaa", "aab"]
    yield [".*[", "\\ (", "Aa$"], [".*", "\\ (", "a$", "AA", "..", "[ A"]
    for alphabet in ("ab", "abc", "aAñя字😀") * 40:
        width = rng.randint(1, 7)
        rows = [_word(rng, alphabet, width) for _ in range(rng.randint(1, 7))]
        yield rows, [_word(rng, alphabet, rng.randint(1, 5)) for _ in range(rng.randint(1, 12))]
    # A polynomial hash with base b confuses "one more here" with "b more next door".
    yield ["b一"], ["a" + chr(ord("一") + base) for base in range(1, 2000)]
    # Polynomial hashes modulo 2^32 or 2^64 confuse the Thue-Morse word with its complement if
    # their base is odd, and overlook a long word's first letter if it is even.
    thue_morse = "".join("ab"[index.bit_count() % 2] for index in range(1024))
    for row in (thue_morse[:128], thue_morse):
        yield [row], [row.translate(str.maketrans("ab", "ba")), "c" + row[1:]]


def _check_grid(solver: GridSolver, rows: list[str], words: list[str]) -> float:
    """The seconds that the solver took."""

    misread = []

    def watched(text: str, patterns: Set[str]) -> Iterator[tuple[str, int]]:
        for pattern, index in solver(text, patterns):
            if (window := text[index : index + len(pattern)]) != pattern:
                misread.append((window, pattern))
            yield pattern, index

    searcher = solver if isinstance(solver, Candidates) else watched

    def run(rows: list[str], words: list[str]) -> list[list[Placement]] | str:
        try:
            return WordSearch(rows, words, searcher, exact=True).every()
        except SolverError as error:
            return str(error)

    def fault(rows: list[str], words: list[str], found: list[list[Placement]] | str = "") -> str:
        if isinstance(found := found or run(rows, words), str):
            return found
        cells = {(word, frozenset(p.cells())) for word, all_ in zip(words, found) for p in all_}
        for word, p in _placements(rows, words):
            if (word, frozenset(p.cells())) not in cells:
                where = f"({p.row},{p.column}), going {DIRECTIONS[p.direction].name}"
                return f"it missed {excerpt(word)} at {where}"
        return ""

    began = time.process_time()
    found = run(rows, words)
    seconds = time.process_time() - began
    if fault(rows, words, found):
        # A false hit needs only its own window, and saying so spares shrinking a large grid.
        for window, pattern in misread[:1]:
            if window.isprintable() and fault([window], [pattern]):
                rows, words = [window], [pattern]
        words = shrunk(words, lambda fewer: fault(rows, fewer))
        rows = shrunk(rows, lambda fewer: fault(fewer, words))
        rows = _turned(shrunk(_turned(rows), lambda fewer: fault(_turned(fewer), words)))
        raise AssertionError("\n".join((fault(rows, words), "grid:", *rows, "words:", *words)))
    return seconds


def _turned(rows: Sequence[str]) -> list[str]:
    return list(map("".join, zip(*rows)))


def _placements(rows: list[str], words: list[str]) -> Iterator[tuple[str, Placement]]:
    prefixes = {word[:length] for word in words for length in range(len(word))}
    wanted, height, width = set(words), len(rows), len(rows[0])
    for row, column, direction in product(range(height), range(width), DIRECTIONS):
        (_, down, right), y, x, read = DIRECTIONS[direction], row, column, ""
        while 0 <= y < height and 0 <= x < width and read in prefixes:
            read, y, x = read + rows[y][x], y + down, x + right
            if read in wanted:
                yield read, Placement(direction, row, column, len(read))
