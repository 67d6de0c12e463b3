"""A component as numpy arrays, for searching from many words at once, each as one bit."""

import random
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from puzzlectl.ladder.cliques import Clique

Ids = NDArray[np.intp]
Bits = NDArray[np.uint64]
"""A row per word and a bit per search."""

LANDMARKS = 64
MOST_MARKS = 10_000
FARTHEST = 127


class Lists:
    """A list of numbers for each of some owners, which are numbered from longest list down."""

    def __init__(self, sizes: Ids, items: Ids) -> None:
        self.sizes = sizes
        self._firsts = np.cumsum(sizes) - sizes
        self._items = items
        # The owners that have an n-th item come first, so each column covers a prefix.
        heights = np.searchsorted(-sizes, -np.arange(sizes[0])).tolist()
        self._columns = [items[self._firsts[:height] + n] for n, height in enumerate(heights)]

    def of(self, owners: Ids) -> tuple[Ids, Ids]:
        """The owners' lists end to end, and where each starts."""
        sizes = self.sizes[owners]
        starts = np.cumsum(sizes) - sizes
        places = np.repeat(self._firsts[owners] - starts, sizes)
        places += np.arange(len(places))
        return self._items[places], starts

    def union(self, bits: Bits) -> Bits:
        """For each owner, the bits that any of its items has."""
        result = bits.take(self._columns[0], axis=0)
        for column in self._columns[1:]:
            result[: len(column)] |= bits.take(column, axis=0)
        return result


class Links:
    """One component of two or more words. It keeps cliques, so a huge one costs only its size."""

    def __init__(self, component: Collection[str], cliques: Callable[[str], list[Clique]]) -> None:
        self.words = sorted(component, key=lambda word: -len(cliques(word)))
        """The words, by their numbers."""
        self.ids = dict(zip(self.words, range(len(self.words))))
        """The numbers, by their words."""
        owned = list(map(cliques, self.words))
        distinct = sorted(set(chain.from_iterable(owned)), key=len, reverse=True)
        clique_ids = dict(zip(distinct, range(len(distinct))))
        self._cliques = Lists(
            np.fromiter(map(len, owned), np.intp),
            np.fromiter(map(clique_ids.__getitem__, chain.from_iterable(owned)), np.intp),
        )
        self._members = Lists(
            np.fromiter(map(len, distinct), np.intp),
            np.fromiter(map(self.ids.__getitem__, chain.from_iterable(distinct)), np.intp),
        )
        self.widest = int(self._cliques.sizes[0] * self._members.sizes[0])
        """No word has more entries in `around`."""

    def around(self, ids: Ids) -> tuple[Ids, Ids]:
        """The words' neighbours end to end, and where each word's start. It is among its own."""
        cliques, clique_starts = self._cliques.of(ids)
        members, starts = self._members.of(cliques)
        return members, starts[clique_starts]

    def rings(self, origins: Ids) -> Iterator[Bits]:
        """The words 0, 1, 2… steps from each origin.

        A ring has a row per word. Bit n % 64 of its column n // 64 stands for origin n.
        """
        searches = np.arange(len(origins), dtype=np.uint64)
        ring = np.zeros((len(self.words), -(-len(origins) // 64)), np.uint64)
        np.bitwise_or.at(ring, (origins, searches // 64), np.uint64(1) << searches % 64)
        unseen = ~ring
        while ring.any():
            yield ring
            ring = self._cliques.union(self._members.union(ring))
            ring &= unseen
            unseen ^= ring


class Landmarks:
    """Bounds by the triangle inequality: d(word, goal) ≥ |d(word, mark) − d(goal, mark)|.

    If `every_word` is a mark, and there are not too many, the goal's own row is the exact bound.
    """

    def __init__(self, links: Links, every_word: bool) -> None:
        size = len(links.words)
        self._ids = defaultdict(lambda: size, links.ids)
        self._is_exact = every_word and size <= MOST_MARKS
        # A mark helps the words that lie in line with it, so those on the rim help most.
        rim = range(size)[-max(LANDMARKS, size // 8) :]
        marks = np.array(range(size) if self._is_exact else random.Random(0).sample(rim, LANDMARKS))
        blocks = [_distances(links, marks[n : n + 1024]) for n in range(0, len(marks), 1024)]
        table = np.hstack(blocks)
        self._distances = table if self._is_exact else np.ascontiguousarray(table.T)

    def bound(self, goal: str) -> Callable[[str], int]:
        """A function that never overestimates a word's steps to the goal."""
        ids = self._ids
        if self._is_exact:
            row = self._distances[ids[goal]]
        else:
            gaps = self._distances - self._distances[:, ids[goal], None]
            row = np.abs(gaps, out=gaps).max(axis=0)
        # The last entry serves words of other components, of which the marks say nothing.
        bounds = row.tobytes() + b"\0"
        return lambda word: bounds[ids[word]]


def _distances(links: Links, marks: Ids) -> NDArray[np.int8]:
    """Each word's steps to each mark, up to `FARTHEST`, built up a binary digit at a time."""
    digits = np.zeros((FARTHEST.bit_length(), len(links.words), -(-len(marks) // 64)), np.uint64)
    for step, ring in enumerate(links.rings(marks)):
        for place, digit in enumerate(digits):
            if min(step, FARTHEST) >> place & 1:
                digit |= ring
    distances = np.zeros((len(links.words), len(marks)), np.uint8)
    for digit in digits[::-1]:
        distances += distances
        distances += np.unpackbits(digit.view(np.uint8), 1, len(marks), "little")
    return distances.view(np.int8)
