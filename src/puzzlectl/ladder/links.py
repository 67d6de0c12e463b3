"""A component as numpy arrays, for searching from many words at once, each as one bit."""

from collections.abc import Callable, Collection, Iterator
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from puzzlectl.ladder.cliques import Clique

Ids = NDArray[np.intp]
Bits = NDArray[np.uint64]
"""A row per word and a bit per search."""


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
        """The owners' lists end to end, and for each item the index in `owners` of its own."""
        sizes = self.sizes.take(owners)
        ends = sizes.cumsum()
        sources = np.bincount(ends).cumsum()[:-1]  # Three times as quick as `repeat`.
        places = (self._firsts.take(owners) + sizes - ends).take(sources)
        places += np.arange(len(places))
        return self._items.take(places), sources

    def union(self, bits: Bits) -> Bits:
        """For each owner, the bits that any of its items has."""
        result = bits.take(self._columns[0], axis=0)
        for column in self._columns[1:]:
            result[: len(column)] |= bits.take(column, axis=0)
        return result


class Links:
    """One component of two or more words. It keeps cliques, so a huge one costs only its size."""

    def __init__(self, component: Collection[str], cliques: Callable[[str], list[Clique]]) -> None:
        self.words = tuple(sorted(component, key=lambda word: -len(cliques(word))))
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
        """The words' neighbours, themselves included, and for each its word's index in `ids`."""
        cliques, words = self._cliques.of(ids)
        members, sources = self._members.of(cliques)
        return members, words.take(sources)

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
