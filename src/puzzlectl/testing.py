"""The conformance kit behind `puzzlectl plugins check`, for a plugin's own tests too.

Each check raises `AssertionError` with a small failing case. The references here are brute
force on purpose, and share nothing with the solvers.
"""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from string import ascii_letters
from typing import TypeVar

from puzzlectl.errors import SolverError, excerpt
from puzzlectl.grid.model import DIRECTIONS, Placement
from puzzlectl.grid.search import GridSolver, WordSearch
from puzzlectl.ladder.dictionary import Dictionary
from puzzlectl.ladder.graph import Moves, WordGraph
from puzzlectl.ladder.solving import LadderSolver, SolverGraph

__all__ = ["check_grid_solver", "check_ladder_solver"]

Item = TypeVar("Item")
PATIENCE = 0.7
"""Seconds. A solver slower than this on one large grid is not given the next."""


def check_ladder_solver(solver: LadderSolver) -> None:
    """Ladders must be legal and shortest, and none missed, under every set of move rules."""
    for case in _ladder_cases(random.Random(0)):
        _check_ladder(solver, *case)


def check_grid_solver(solver: GridSolver) -> None:
    """Every placement must be found, in every direction, with no false hit."""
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


def _shrunk(items: list[Item], fails: Callable[[list[Item]], object]) -> list[Item]:
    """What is left once every part that the failure does not need is dropped."""
    size, deadline = len(items), time.monotonic() + 10 * PATIENCE
    while size := size // 2:
        for start in reversed(range(0, len(items), size)):
            fewer = items[:start] + items[start + size :]
            if fewer and time.monotonic() < deadline and fails(fewer):
                items = fewer
    return items


def _ladder_cases(rng: random.Random) -> Iterator[tuple[list[str], Moves, str, str]]:
    chain = ["b" * changed + "a" * (80 - changed) for changed in range(81)]
    yield ["cat", "cot"], Moves(), "cat", "cot"
    yield ["cat", "dog"], Moves(), "cat", "dog"
    yield chain, Moves(), chain[0], chain[-1]
    for moves, alphabet in product(map(Moves._make, product((False, True), repeat=2)), range(40)):
        letters = ("abc", "abcd", "añяç")[alphabet % 3]
        length = rng.randint(2, 5)
        lengths = rng.choices((length - 1, length, length, length + 1), k=rng.randint(5, 90))
        words = sorted({_word(rng, letters, n if moves.add_remove else length) for n in lengths})
        for _ in range(4):
            yield words, moves, rng.choice(words), rng.choice(words)


def _check_ladder(
    solver: LadderSolver, words: list[str], moves: Moves, start: str, goal: str
) -> None:
    def fault(words: list[str]) -> str | None:
        graph = WordGraph(Dictionary.of([start, goal, *words]), moves)
        try:
            ladder = SolverGraph(graph).solve(solver, start, goal)
        except SolverError as error:
            return str(error)
        steps = _distance({goal, *words}, moves, start, goal)
        if steps is not None and ladder is None:
            return f"it found no ladder, but one of {steps} steps exists"
        if ladder and len(ladder) - 1 != steps:
            return (
                f"{' '.join(ladder)} takes {len(ladder) - 1} steps, but the shortest takes {steps}"
            )
        return None

    if fault(words):
        few = _shrunk(words, fault)
        flags = [f"--{name.replace('_', '-')}" for name, on in moves._asdict().items() if on]
        raise AssertionError(
            f"{fault(few)}\ndictionary: {' '.join(sorted({start, goal, *few}))}"
            f"\nquery: {' '.join((start, goal, *flags))}"
        )


def _distance(words: set[str], moves: Moves, start: str, goal: str) -> int | None:
    ring, steps = {start}, 0
    while ring and goal not in ring:
        words = words - ring
        ring = {word for word in words if any(moves.allow(word, other) for other in ring)}
        steps += 1
    return steps if ring else None


def _grid_cases(rng: random.Random) -> Iterator[tuple[list[str], list[str]]]:
    yield ["a"], ["a", "b"]
    yield ["aaaa"] * 4, ["a", "aa", "aaaa", "aab"]
    yield [".*[", "\\ (", "Aa$"], [".*", "\\ (", "a$", "AA", "..", "[ A"]
    for alphabet in ("ab", "abc", "aAñя字😀") * 40:
        width = rng.randint(1, 7)
        rows = [_word(rng, alphabet, width) for _ in range(rng.randint(1, 7))]
        yield rows, [_word(rng, alphabet, rng.randint(1, 5)) for _ in range(rng.randint(1, 12))]
    # Polynomial hashes modulo 2^32 or 2^64 confuse the Thue-Morse word with its complement if
    # their base is odd, and overlook a long word's first letter if it is even.
    thue_morse = "".join("ab"[index.bit_count() % 2] for index in range(1024))
    for row in (thue_morse[:128], thue_morse):
        yield [row], [row.translate(str.maketrans("ab", "ba")), "c" + row[1:]]


def _check_grid(solver: GridSolver, rows: list[str], words: list[str]) -> float:
    """The seconds that the solver took."""

    def run(rows: list[str], words: list[str]) -> list[list[Placement]] | str:
        try:
            return WordSearch(rows, words, solver, exact=True).every()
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

    began = time.monotonic()
    found = run(rows, words)
    seconds = time.monotonic() - began
    if fault(rows, words, found):
        words = _shrunk(words, lambda fewer: fault(rows, fewer))
        rows = _shrunk(rows, lambda fewer: fault(fewer, words))
        rows = _turned(_shrunk(_turned(rows), lambda fewer: fault(_turned(fewer), words)))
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
