"""Only as many hits as a question needs, even where a word is at nearly every cell."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Set
from functools import cache, cached_property
from itertools import chain, islice
from typing import TYPE_CHECKING

from puzzlectl.grid.layout import SEPARATOR, Hit, Layout, axes_of, first_hits
from puzzlectl.grid.solving import GridSolver, checked_hits

if TYPE_CHECKING:
    from puzzlectl.grid.unrolled import Unrolled

LookUp = Callable[[str], Iterable[Hit]]
Batch = tuple[Iterable[Hit], list[str]]
"""Some hits, and the words whose hits are too many to read."""

FREQUENT = 250
"""A word with more hits than this is quicker to look up by itself."""
CELLS_PER_HIT = 50
"""A solver passes over this many cells in the time that it takes to read one hit."""
CELLS_PER_MASK_HIT = 2000
"""Seeking a word with masks gets through this many in that time."""
PER_LETTER = 10
"""Masks take longer for a long word, so it needs this many more hits a letter."""
AT_ONCE = 4096
"""So many hits are held at a time."""


class Scanner:
    """Finds words in a layout with a solver. Hits come in any order, and some may come twice."""

    def __init__(self, layout: Layout, solver: GridSolver) -> None:
        self._layout = layout
        self._solver = solver

    def first(self, words: Set[str]) -> dict[str, Hit]:
        """The first hit of each word that has any."""
        return first_hits(self._hits(words, FREQUENT, lambda word: self._unrolled.first(word)))

    def distinct(self, words: Set[str], most: int | None) -> Iterator[Hit]:
        """One hit for each set of cells, but a word may stop at `most` of them."""

        def look_up(word: str) -> Iterator[Hit]:
            hits = (self._unrolled.hits(word, way) for way in self._directions(word))
            return islice(chain.from_iterable(hits), most)

        if most is None:
            hits = checked_hits(self._solver, self._layout, words)
        else:
            hits = self._hits(words, max(most, FREQUENT), look_up)
        directions = cache(self._directions)
        return (hit for hit in hits if hit[0] in directions(hit[2]))

    def covering(self, words: Set[str]) -> Iterator[Batch]:
        """Every hit, but in place of a word's many hits the word, for a `Coverage` to seek."""
        limit = FREQUENT + len(self._layout.text) // CELLS_PER_MASK_HIT
        return self._batches(words, lambda word: limit + PER_LETTER * len(word))

    def _directions(self, word: str) -> Collection[int]:
        """Of the directions in which a word would cover the same cells, only the lowest."""
        if word != word[::-1]:
            return self._layout.steps
        one_way = [axis[0] for axis in axes_of(self._layout.steps)]
        return one_way if len(word) > 1 else one_way[:1]

    @cached_property
    def _unrolled(self) -> "Unrolled":
        from puzzlectl.grid.unrolled import Unrolled  # Most searches never need it.

        return Unrolled(self._layout)

    def _hits(self, words: Set[str], limit: int, look_up: LookUp) -> Iterator[Hit]:
        def parts() -> Iterator[Iterable[Hit]]:
            for hits, frequent in self._batches(words, lambda word: limit):
                yield hits
                yield from map(look_up, frequent)

        return chain.from_iterable(parts())

    def _batches(self, words: Set[str], limit: Callable[[str], int]) -> Iterator[Batch]:
        """The solver's hits, until most are of words with more than their `limit`.

        Those words are then given to be looked up, and the solver starts again without them. Each
        batch must be used up before the next is taken.
        """
        # Reading so many hits costs about as much as starting again.
        size = AT_ONCE + len(words) + len(self._layout.text) // CELLS_PER_HIT
        hits = checked_hits(self._solver, self._layout, words)
        yield islice(hits, size), []  # Most searches end here, with nothing kept or counted.
        counts = Counter[str]()
        unjudged = 0
        while batch := list(islice(hits, AT_ONCE)):
            yield batch, []
            counts.update([word for _, _, word in batch])
            unjudged += len(batch)
            if unjudged < size:
                continue
            unjudged = 0
            frequent = {word for word, count in counts.items() if count > limit(word)}
            if 2 * sum(map(counts.__getitem__, frequent)) > counts.total():
                frequent |= self._beside(batch[-1], words)
                yield [], sorted(frequent, key=len)
                words = frozenset(words) - frequent
                hits = checked_hits(self._solver, self._layout, words)
                counts.clear()

    def _beside(self, hit: Hit, words: Set[str]) -> set[str]:
        """The words that cross a hit's first cell, along its line. In a flood, they are next."""
        direction, low, _ = hit
        stride = abs(self._layout.steps[direction])
        stretches = {}
        for length in set(map(len, words)):
            start = max(low % stride, low - (length - 1) * stride)
            stretch = self._layout.text[start : low + length * stride : stride]
            stretches[length] = stretch + SEPARATOR + stretch[::-1]
        return {word for word in words if word in stretches[len(word)]}
