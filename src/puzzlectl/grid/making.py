"""Setting word searches: lay the words, fill the rest, and repair whatever the audit finds."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import chain, product
from math import isqrt
from random import Random
from typing import NamedTuple

from puzzlectl.errors import InputError
from puzzlectl.grid.board import Board, Cell
from puzzlectl.grid.fairness import Finding, findings
from puzzlectl.grid.files import parse_puzzle
from puzzlectl.grid.model import DIRECTIONS, Placement
from puzzlectl.grid.search import WordSearch
from puzzlectl.grid.solving import GridSolver
from puzzlectl.grid.spelling import letters_of

Size = tuple[int, int]

LARGEST_SIDE = 300
SNUG = 0.7
"""The share of a chosen size that the words and the message may take."""
GROWTH = 5
"""How many larger sizes are tried when a chosen one fails."""
EFFORT = 200_000
"""Bounds the search: the number of repairs, times the cells that each looks at plus overhead."""
ROUNDS = range(40, 200, 15)
MOST_REPEATS = 200
STUCK = 4
"""A word moved this often may have nowhere else to go, so another moves too."""


class Recipe(NamedTuple):
    """What to set."""

    words: Sequence[str]
    directions: Sequence[int]
    message: str
    forbidden: Collection[str]
    solver: GridSolver
    as_text: bool = True


class SetPuzzle(NamedTuple):
    """A puzzle with its answers."""

    grid: list[list[str]]
    placements: dict[str, Placement]
    leftover: str
    message: str

    def lines(self) -> list[str]:
        """The puzzle as one file."""
        return [*map(" ".join, self.grid), "", *map(_quoted, self.placements)]


def _quoted(word: str) -> str:
    plain = all(character not in ',;\t":.)' for character in word)
    return word if plain else '"' + word.replace('"', '""') + '"'


class NoLayout(InputError):
    """The bounded search gave up."""


def book(recipe: Recipe, size: Size | None, count: int, rng: Random) -> Iterator[SetPuzzle]:
    """Different puzzles that each pass the audit and read back from their own text."""
    letters = {word: letters_of(word) for word in recipe.words}
    _refuse_nested(letters, recipe.solver)
    sizes = [size] if size else _snug_sizes(letters.values(), letters_of(recipe.message))
    _refuse_too_long(letters, sizes[0], recipe.directions)
    seen: set[str] = set()
    repeats = 0
    while len(seen) < count:
        try:
            made = _set_one(recipe, letters, sizes[0], rng, EFFORT // (4 if sizes[1:] else 1))
            text = "\n".join(made.lines())
            if text not in seen and (not recipe.as_text or _reads_back(text, made)):
                seen.add(text)
                repeats = 0
                yield made
            elif (repeats := repeats + 1) > MOST_REPEATS:
                few = f"only {len(seen)} different puzzles turned up, not {count}"
                raise NoLayout(few if seen else "as text it would not read back; try --format html")
        except NoLayout as failure:
            (rows, columns), *sizes = sizes
            if not sizes:
                raise InputError(f"no layout found on {rows}x{columns}: {failure}") from failure


def _set_one(
    recipe: Recipe, letters: dict[str, list[str]], size: Size, rng: Random, effort: int
) -> SetPuzzle:
    """A search that has gone wrong seldom recovers, so start afresh, more patiently each time."""
    for rounds in ROUNDS:
        effort -= rounds * (size[0] * size[1] + 100)
        if effort < 0:
            break
        with suppress(NoLayout):
            return Setter(recipe, letters, size, rng).run(rounds)
    return Setter(recipe, letters, size, rng).run(rounds)


def _reads_back(text: str, made: SetPuzzle) -> bool:
    try:
        grid, words, *_ = parse_puzzle(text, "")
    except InputError:
        return False
    return list(map(list, grid)) == made.grid and words == list(made.placements)


def _snug_sizes(words: Collection[Sequence[str]], message: Sequence[str]) -> list[Size]:
    cells = (sum(map(len, words)) + len(message)) / SNUG
    side = max(isqrt(int(cells)) + 1, *map(len, words))
    if side > LARGEST_SIDE:
        raise InputError(f"these words need a grid past the limit of {LARGEST_SIDE} cells a side")
    sides = (min(side + more * (1 + side // 15), LARGEST_SIDE) for more in range(GROWTH + 1))
    return [(side, side) for side in sides]


def _refuse_nested(letters: dict[str, list[str]], solver: GridSolver) -> None:
    words = list(letters)
    for word in words:
        if not 0 < len(letters[word]) <= LARGEST_SIDE:
            raise InputError(f"{word[:40]!r} must have from 1 to {LARGEST_SIDE} letters")
    width = max(map(len, letters.values()))
    shelf = [cells + [" "] * (width - len(cells)) for cells in letters.values()]
    search = WordSearch(shelf, list(map("".join, letters.values())), solver, directions=(1, 2))
    for row, placements in enumerate(search.every()):
        for placement in (placement for placement in placements if placement.row != row):
            how = "backwards in" if placement.direction == 2 else "in"
            raise InputError(
                f"{words[row]!r} cannot be unique: it can be read {how} {words[placement.row]!r}"
            )


def _refuse_too_long(letters: dict[str, list[str]], size: Size, directions: Sequence[int]) -> None:
    room = max(
        min(side for side, step in zip(size, DIRECTIONS[direction][1:]) if step)
        for direction in directions
    )
    for word, cells in letters.items():
        if len(cells) > room:
            raise InputError(f"{word!r} has {len(cells)} letters, but the grid has room for {room}")


class Setter:
    """The search for one puzzle."""

    def __init__(
        self, recipe: Recipe, letters: dict[str, list[str]], size: Size, rng: Random
    ) -> None:
        self._recipe, self._letters, self._size, self._rng = recipe, letters, size, rng
        self._board = Board(*size, recipe.directions, rng)
        self._message = letters_of(recipe.message)
        self._cells = list(product(range(size[0]), range(size[1])))
        longer = [cells for cells in letters.values() if len(cells) > 1]
        pool = list(chain.from_iterable(longer or letters.values()))
        self._alphabet = sorted(set(pool))
        self._filler = dict(zip(self._cells, rng.choices(pool, k=len(self._cells))))
        self._blamed = Counter[str]()
        self._crowded = 0

    def run(self, rounds: int) -> SetPuzzle:
        board, (rows, columns) = self._board, self._size
        for _ in range(rounds):
            if trouble := self._lay_words():
                continue
            free = [cell for cell in self._cells if cell not in board.letters]
            if len(free) < len(self._message):
                trouble = f"the message needs {len(self._message)} cells that no word uses"
                board.lift(self._rng.choice(list(board.placements)))
                continue
            message = dict(zip(free, self._message))
            cells = self._filler | message | board.letters
            grid = [[cells[row, column] for column in range(columns)] for row in range(rows)]
            recipe = self._recipe
            flaws = list(findings(grid, recipe.words, recipe.forbidden, recipe.solver, False))
            if not flaws:
                placements = {word: board.placements[word] for word in self._recipe.words}
                return SetPuzzle(
                    grid, placements, "".join(map(cells.__getitem__, free)), "".join(self._message)
                )
            for finding in flaws:
                self._repair(finding, message)
            trouble = f"{flaws[0].word!r} keeps turning up where it must not"
            if "".join(letters_of(flaws[0].word)) in "".join(self._message):
                trouble += ", as the message contains it"
        raise NoLayout(f"{trouble}; try another --size or other words")

    def _lay_words(self) -> str | None:
        """Lay what is not on the board, longest first; if one has no room, make some."""
        board, rng = self._board, self._rng
        waiting = [word for word in self._letters if word not in board.placements]
        for word in sorted(waiting, key=lambda word: rng.random() - len(self._letters[word])):
            # Crossing is what makes look-alike words repeat, so a word often blamed stops trying.
            cross = rng.random() * self._blamed[word] < 1
            pack = rng.random() * self._crowded > STUCK
            if not board.lay(word, self._letters[word], cross, pack):
                self._crowded += 1
                for other in rng.sample(list(board.placements), min(2, len(board.placements))):
                    board.lift(other)
                return f"there is no room for {word!r}"
        return None

    def _repair(self, finding: Finding, message: Collection[Cell]) -> None:
        """Change one filler cell of each unwanted placement, or else move a word."""
        board, rng = self._board, self._rng
        if finding.kind == "missing":
            raise InputError(f"{finding.word!r} cannot be written so that it is found again")
        meant = board.placements.get(finding.word) if finding.kind == "repeated" else None
        for cells in (placement.cells() for placement in finding.placements):
            if finding.kind == "repeated" and (not meant or set(cells) == set(meant.cells())):
                continue
            if loose := [c for c in cells if c not in board.letters and c not in message]:
                self._filler[rng.choice(loose)] = rng.choice(self._alphabet)
            elif board.placements:
                owners = [word for cell in cells for word in board.owners.get(cell, {}).values()]
                word = rng.choice(owners or list(board.placements))
                self._blamed[word] += 1
                board.lift(word)
                if self._blamed[word] % STUCK == 0 and board.placements:
                    board.lift(rng.choice(list(board.placements)))
