"""A grid under construction: words are laid on it, and lifted again."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from puzzlectl.grid.model import DIRECTIONS, Placement

Cell = tuple[int, int]
CROSSINGS_TRIED = 12
"""For each letter of a word, how many cells that hold it are tried."""
SPOTS_GUESSED = 20


class Board:
    """The words laid so far."""

    def __init__(self, rows: int, columns: int, directions: Sequence[int], rng: Random) -> None:
        self._rows, self._columns, self._directions, self._rng = rows, columns, directions, rng
        self.placements: dict[str, Placement] = {}
        self.letters: dict[Cell, str] = {}
        self.owners: dict[Cell, dict[int, str]] = {}
        """The word along each axis through a cell. Words cross, but never run into each other."""
        self._cells_with: dict[str, list[Cell]] = defaultdict(list)
        self._uses = Counter[int]()

    def lay(self, word: str, letters: Sequence[str], cross: bool, pack: bool) -> bool:
        """Lay a word in a little-used direction. False if nothing fits.

        With `cross` it goes across others if it can; with `pack`, into the first gap, not any.
        """
        usable = [d for d in self._directions if all(self._starts(d, len(letters)))]
        usable.sort(key=lambda direction: self._uses[direction] + self._rng.random())
        fewest = self._uses[usable[0]]
        # Every direction has a turn before any has two; after that, a crossing is worth one more.
        rare = [d for d in usable if cross and self._uses[d] <= fewest + bool(fewest)]
        for direction in rare:
            spots = self._fitting(self._crossing(direction, letters), direction, letters)
            if best := max(spots, key=lambda spot: spot[0] + self._rng.random(), default=None):
                return self._put(word, letters, best[1])
        for direction in usable:
            starts = self._starts(direction, len(letters))
            tried = product(*starts) if pack else self._anywhere(*starts)
            for _, spot in self._fitting(tried, direction, letters):
                return self._put(word, letters, spot)
        return False

    def lift(self, word: str) -> None:
        placement = self.placements.pop(word)
        self._uses[placement.direction] -= 1
        for cell in placement.cells():
            del self.owners[cell][_axis(placement.direction)]
            if not self.owners[cell]:
                del self.owners[cell]
                self._cells_with[self.letters.pop(cell)].remove(cell)

    def _put(self, word: str, letters: Sequence[str], placement: Placement) -> bool:
        self.placements[word] = placement
        self._uses[placement.direction] += 1
        for cell, letter in zip(placement.cells(), letters):
            if cell not in self.letters:
                self.letters[cell], self.owners[cell] = letter, {}
                self._cells_with[letter].append(cell)
            self.owners[cell][_axis(placement.direction)] = word
        return True

    def _starts(self, direction: int, length: int) -> tuple[range, range]:
        """The rows and columns from which a word stays on the board."""
        down, right = (step * (length - 1) for step in DIRECTIONS[direction][1:])
        return (
            range(max(0, -down), self._rows - max(0, down)),
            range(max(0, -right), self._columns - max(0, right)),
        )

    def _crossing(self, direction: int, letters: Sequence[str]) -> Iterator[Cell]:
        rows, columns = self._starts(direction, len(letters))
        _, down, right = DIRECTIONS[direction]
        for index, letter in enumerate(letters):
            cells = self._cells_with[letter]
            if len(cells) > CROSSINGS_TRIED:
                cells = self._rng.sample(cells, CROSSINGS_TRIED)
            for y, x in cells:
                if y - index * down in rows and x - index * right in columns:
                    yield y - index * down, x - index * right

    def _anywhere(self, rows: range, columns: range) -> Iterator[Cell]:
        for _ in range(SPOTS_GUESSED):
            yield self._rng.choice(rows), self._rng.choice(columns)
        yield from product(*(self._rng.sample(side, len(side)) for side in (rows, columns)))

    def _fitting(
        self, starts: Iterator[Cell], direction: int, letters: Sequence[str]
    ) -> Iterator[tuple[int, Placement]]:
        """The placements that agree with the board, each with its number of crossings."""
        (_, down, right), axis = DIRECTIONS[direction], _axis(direction)
        for row, column in starts:
            crossings = 0
            for index, letter in enumerate(letters):
                cell = row + index * down, column + index * right
                if cell in self.letters:
                    if self.letters[cell] != letter or axis in self.owners[cell]:
                        break
                    crossings += 1
            else:
                yield crossings, Placement(direction, row, column, len(letters))


def _axis(direction: int) -> int:
    return (direction + 1) // 2
