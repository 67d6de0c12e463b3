"""A grid under construction: words are laid on it, and lifted again."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from random import Random

from puzzlectl.grid.making.shapes import Mask
from puzzlectl.grid.model import DIRECTIONS, Placement, axis_of

SPOTS_GUESSED = 20
CROSSINGS_COMPARED = 2


class Frame:
    """A mask, with its places numbered row by row, and how far a word can go from each."""

    def __init__(self, mask: Mask) -> None:
        self.width = len(mask[0]) + 1
        self.places = "\n".join(mask) + "\n"
        self.cells = [place for place, mark in enumerate(self.places) if mark == "#"]
        self.steps = {n: way.down * self.width + way.right for n, way in DIRECTIONS.items()}
        self.room: dict[int, dict[int, int]] = {}
        """For each direction, the number of cells from each cell to the edge."""
        for direction, step in self.steps.items():
            room = self.room[direction] = {}
            for cell in self.cells[:: -1 if step > 0 else 1]:
                room[cell] = 1 + room.get(cell + step, 0)
        self.longest = {n: max(room.values()) for n, room in self.room.items()}

    def span(self, placement: Placement) -> range:
        """The places under a placement."""
        start = placement.row * self.width + placement.column
        step = self.steps[placement.direction]
        return range(start, start + step * placement.length, step)


frame_of = lru_cache(16)(Frame)


class Board:
    """The words laid so far. They cross, but never run into each other."""

    def __init__(self, frame: Frame, directions: Sequence[int], rng: Random) -> None:
        self._frame = frame
        self._rng = rng
        self._uses = dict.fromkeys(directions, 0)
        self._cells_with: dict[str, list[int]] = defaultdict(list)
        self.placements: dict[str, Placement] = {}
        self.letters: dict[int, str] = {}
        self.owners: dict[int, dict[int, str]] = {}
        """The word along each axis through a cell."""

    def lay(self, word: str, letters: Sequence[str], cross: bool, pack: bool) -> bool:
        """Lay a word in a little-used direction. False if nothing fits.

        With `cross` it goes across others if it can; with `pack`, into the first gap, not any.
        """
        uses, random = self._uses, self._rng.random
        usable = [way for way in uses if self._frame.longest[way] >= len(letters)]
        usable.sort(key=lambda way: uses[way] + random())
        fewest = uses[usable[0]] if usable else 0
        # Every direction has a turn before any has two; after that, a crossing is worth one more.
        for way in usable if cross else ():
            if uses[way] <= fewest + bool(fewest):
                spots = self._fitting(self._crossing(way, letters), way, letters)
                if best := max(islice(spots, CROSSINGS_COMPARED), default=None):
                    return self._put(word, letters, way, best[2])
        for way in usable:
            starts = iter(self._frame.cells) if pack else self._anywhere()
            for *_, start in self._fitting(starts, way, letters):
                return self._put(word, letters, way, int(start))
        return False

    def lift(self, word: str) -> None:
        """Take a word off the board, but leave the letters that others share."""
        placement = self.placements.pop(word)
        self._uses[placement.direction] -= 1
        for cell in self._frame.span(placement):
            del self.owners[cell][axis_of(placement.direction)]
            if not self.owners[cell]:
                del self.owners[cell]
                self._cells_with[self.letters.pop(cell)].remove(cell)

    def _put(self, word: str, letters: Sequence[str], way: int, start: int) -> bool:
        placement = Placement(way, *divmod(start, self._frame.width), len(letters))
        self.placements[word] = placement
        self._uses[way] += 1
        axis = axis_of(way)
        for cell, letter in zip(self._frame.span(placement), letters):
            if cell in self.letters:
                self.owners[cell][axis] = word
            else:
                self.letters[cell] = letter
                self.owners[cell] = {axis: word}
                self._cells_with[letter].append(cell)
        return True

    def _crossing(self, way: int, letters: Sequence[str]) -> Iterator[int]:
        """Starts from which a letter of the word meets its like, among the latest to be laid."""
        step = self._frame.steps[way]
        first = int(self._rng.random() * len(letters))
        for index in range(first, first + len(letters)):
            index %= len(letters)
            for cell in self._cells_with[letters[index]][-SPOTS_GUESSED:]:
                yield cell - index * step

    def _anywhere(self) -> Iterator[int]:
        cells, random = self._frame.cells, self._rng.random
        for _ in range(SPOTS_GUESSED):
            yield cells[int(random() * len(cells))]
        first = int(random() * len(cells))
        yield from cells[first:]
        yield from cells[:first]

    def _fitting(
        self, starts: Iterator[int], way: int, letters: Sequence[str]
    ) -> Iterator[tuple[int, float, int]]:
        """(crossings, a tie-breaker, start) for the starts that agree with the board."""
        step, room, axis = self._frame.steps[way], self._frame.room[way].get, axis_of(way)
        laid, owners, length = self.letters, self.owners, len(letters)
        for start in starts:
            if room(start, 0) < length:
                continue
            crossings = 0
            cell = start
            for letter in letters:
                if cell in laid:
                    if laid[cell] != letter or axis in owners[cell]:
                        break
                    crossings += 1
                cell += step
            else:
                yield crossings, self._rng.random(), start
