"""The conformance kit behind `puzzlectl plugins check`, for a plugin's own tests too.

Each check raises `AssertionError` with a small failing case.
"""

import random
import time
from collections.abc import Callable, Iterator, Sequence, Set
from itertools import count, product
from string import ascii_letters
from types import SimpleNamespace
from typing import TypeVar

from puzzlectl.errors import SolverError, excerpt
from puzzlectl.grid.model import DIRECTIONS, Placement
from puzzlectl.grid.search import WordSearch
from puzzlectl.grid.solving import GridSolver
from puzzlectl.ladder.dictionary import Dictionary
from puzzlectl.ladder.graph import Moves, WordGraph
from puzzlectl.ladder.shortest import ShortestLadders
from puzzlectl.ladder.solving import Graph, LadderSolver, SolverGraph

__all__ = ["check_grid_solver", "check_ladder_solver"]

Item = TypeVar("Item")
PATIENCE = 1.5
"""Seconds of processor time. A solver that takes more on one large grid is not given the next."""
SHRINKING_SECONDS = 5
MOST_EXPANDED = 200_000
MOST_SHOWN = 100


def check_ladder_solver(solver: LadderSolver) -> None:
    """Ladders must be legal and shortest, and none missed, under every set of move rules."""
    for graph, ends in _ladder_cases(random.Random(0)):
        _check_ladder(_bounded(solver), graph, *ends)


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
    size, deadline = len(items), time.process_time() + SHRINKING_SECONDS
    while size := size // 2:
        for start in reversed(range(0, len(items), size)):
            fewer = items[:start] + items[start + size :]
            if fewer and time.process_time() < deadline and fails(fewer):
                items = fewer
    return items


def _ladder_cases(rng: random.Random) -> Iterator[tuple[WordGraph, Sequence[str]]]:
    """Graphs from small to real, each with a start and a goal."""
    chain = ["b" * changed + "a" * (80 - changed) for changed in range(81)]
    for words in (["cat", "cot"], ["cat", "dog"], chain):
        yield WordGraph(Dictionary.of(words)), (words[0], words[-1])
    every_moves = map(Moves._make, product((False, True), repeat=2))
    for moves, letters in product(every_moves, ("abc", "abcd", "añяç") * 12):
        length = rng.randint(2, 5)
        lengths = rng.choices((length - 1, length, length, length + 1), k=rng.randint(5, 90))
        words = sorted({_word(rng, letters, n if moves.add_remove else length) for n in lengths})
        graph = WordGraph(Dictionary.of(words), moves)
        yield from ((graph, rng.choices(words, k=2)) for _ in range(4))
    english = WordGraph(Dictionary.load())
    for length, pairs in ((3, 100), (4, 150), (5, 20)):
        words = sorted(english.words(length))
        yield from ((english, rng.sample(words, 2)) for _ in range(pairs))


def _bounded(solver: LadderSolver) -> LadderSolver:
    """The same solver, but stopped if it seems to go round for ever."""

    def search(graph: Graph, start: str, goal: str) -> Sequence[str] | None:
        calls = count()

        def neighbours(word: str) -> Sequence[str]:
            if next(calls) > MOST_EXPANDED:
                raise TimeoutError(f"no end in sight after expanding {MOST_EXPANDED:,} words")
            return graph.neighbours(word)

        return solver(SimpleNamespace(neighbours=neighbours, bound=graph.bound), start, goal)

    return search


def _check_ladder(solver: LadderSolver, graph: WordGraph, start: str, goal: str) -> None:
    def fault(graph: WordGraph) -> str | None:
        try:
            ladder = SolverGraph(graph).solve(solver, start, goal)
        except SolverError as error:
            return str(error)
        shortest = ShortestLadders(graph, (start, goal)).first()
        if shortest and len(ladder or ()) != len(shortest):
            found = " ".join(ladder or ["no ladder"])
            return f"it found {found}, but the shortest is {' '.join(shortest)}"
        return None

    def only(words: list[str]) -> WordGraph:
        return WordGraph(Dictionary.of([start, goal, *words]), graph.moves)

    if cause := fault(graph):
        near = graph.dictionary if graph.moves.add_remove else graph.words(len(start))
        few = only(_shrunk(sorted(near), lambda words: fault(only(words))))
        words = sorted(few.dictionary)
        listing = " ".join(words) if len(words) <= MOST_SHOWN else graph.dictionary.name
        flags = [f"--{name.replace('_', '-')}" for name, on in graph.moves._asdict().items() if on]
        cause = (len(words) <= MOST_SHOWN and fault(few)) or cause
        raise AssertionError(
            f"{cause}\ndictionary: {listing}\nquery: {' '.join((start, goal, *flags))}"
        )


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

    def run(rows: list[str], words: list[str]) -> list[list[Placement]] | str:
        try:
            return WordSearch(rows, words, watched, exact=True).every()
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
