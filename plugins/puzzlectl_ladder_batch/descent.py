"""Breadth-first search from 1,024 goals at once, and then every start walks down to its own."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from puzzlectl.api import Links

Ids = NDArray[np.intp]
Pair = tuple[str, str]

GOALS_AT_ONCE = 1024
CHOICES_AT_ONCE = 2**22
"""Bounds the memory of a step through huge cliques."""


def ladders(links: Links, pairs: Sequence[Pair]) -> Iterator[tuple[Pair, list[str]]]:
    """Each pair of different words of one component, in any order, with its first ladder."""
    alphabetical = np.array(sorted(links.words), dtype=object)
    by_rank = np.fromiter(map(links.ids.__getitem__, alphabetical), np.intp)
    ranks = np.argsort(by_rank)
    ends = np.fromiter(map(links.ids.__getitem__, chain.from_iterable(pairs)), np.intp)
    starts = ends[::2]
    goals, searches = np.unique(ends[1::2], return_inverse=True)
    walkers_at_once = max(1, CHOICES_AT_ONCE // links.widest)
    for low in range(0, len(goals), GOALS_AT_ONCE):
        chosen = np.flatnonzero(searches // GOALS_AT_ONCE == low // GOALS_AT_ONCE)
        distances = Distances(links, goals[low : low + GOALS_AT_ONCE], searches[chosen] - low)
        steps = distances.spread_to(starts[chosen])
        # Row n has the rank of each walker's word n steps from its goal.
        routes = np.full((steps.max() + 1, len(chosen)), len(ranks))
        routes[steps, np.arange(len(chosen))] = ranks[starts[chosen]]
        for step in range(steps.max(), 0, -1):
            walking = (steps >= step).nonzero()[0]
            for first in range(0, len(walking), walkers_at_once):
                some = walking[first : first + walkers_at_once]
                choices, sources = links.around(by_rank[routes[step, some]])
                walkers = some.take(sources)
                closer = distances.are(step - 1, choices, walkers).nonzero()[0]
                np.minimum.at(routes[step - 1], walkers[closer], ranks[choices[closer]])
        for step in set(steps.tolist()):
            arrived = steps == step
            words = alphabetical[routes[step::-1, arrived].T]
            yield from zip(map(pairs.__getitem__, chosen[arrived].tolist()), words.tolist())


class Distances:
    """Each word's steps to each walker's goal, modulo 3.

    Neighbours differ by at most one step, so that is enough to tell the way down.
    """

    def __init__(self, links: Links, goals: Ids, searches: Ids) -> None:
        self._rings = links.rings(goals)
        self._lanes = searches // 64
        self._masks = np.uint64(1) << (searches % 64).astype(np.uint64)
        self._by_remainder = np.zeros((3, len(links.words), -(-len(goals) // 64)), np.uint64)

    def spread_to(self, starts: Ids) -> Ids:
        """Search until every walker's start is reached, and return the steps to each."""
        steps = np.full(len(starts), -1)
        for step, ring in enumerate(self._rings):
            self._by_remainder[step % 3] |= ring
            steps[ring[starts, self._lanes] & self._masks != 0] = step
            if steps.min() >= 0:
                break
        return steps

    def are(self, steps: int, words: Ids, walkers: Ids) -> NDArray[np.bool_]:
        """Whether each word is that many steps from its walker's goal."""
        table = self._by_remainder[steps % 3]
        bits = table.take(words * table.shape[1] + self._lanes.take(walkers))
        result: NDArray[np.bool_] = bits & self._masks.take(walkers) != 0
        return result
