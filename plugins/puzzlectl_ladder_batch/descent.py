"""Breadth-first search from 1,024 goals at once, and then every start walks down to its own."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from puzzlectl.api import Links

Ids = NDArray[np.intp]
Bits = NDArray[np.uint64]

GOALS_AT_ONCE = 1024
CHOICES_AT_ONCE = 2**22
"""Bounds the memory of a step through huge cliques."""


def rungs(links: Links, starts: Ids, ends: Ids) -> Iterator[tuple[Ids, Ids]]:
    """Pairs by their indices, with a row for each: the inner words of its first ladder."""
    goals, searches = np.unique(ends, return_inverse=True)
    by_rank = np.fromiter(map(links.ids.__getitem__, sorted(links.words)), np.intp)
    walkers_at_once = max(1, CHOICES_AT_ONCE // links.widest)
    for low in range(0, len(goals), GOALS_AT_ONCE):
        chosen = np.flatnonzero(searches // GOALS_AT_ONCE == low // GOALS_AT_ONCE)
        descent = Descent(links, by_rank, goals[low : low + GOALS_AT_ONCE])
        steps = descent.spread(starts[chosen], searches[chosen] - low)
        farthest_first = np.argsort(-steps)
        for first in range(0, len(chosen), walkers_at_once):
            some = farthest_first[first : first + walkers_at_once]
            walkers = chosen[some]
            for equal, table in descent.walk(starts[walkers], searches[walkers] - low, steps[some]):
                yield walkers[equal], table


class Descent:
    """A search from each of some goals, which keeps each word's steps to it, modulo 3.

    Neighbours differ by at most one step, so that is enough to tell the way down.
    """

    def __init__(self, links: Links, by_rank: Ids, goals: Ids) -> None:
        self._links = links
        self._by_rank = by_rank
        self._ranks = np.argsort(by_rank)
        self._goals = goals
        self._by_remainder = np.zeros((3, len(by_rank), -(-len(goals) // 64)), np.uint64)

    def spread(self, starts: Ids, searches: Ids) -> Ids:
        """Go on until each start is reached by its own search, and return the steps to each."""
        lanes, masks = _places(searches)
        steps = np.full(len(starts), -1)
        for step, ring in enumerate(self._links.rings(self._goals)):
            self._by_remainder[step % 3] |= ring
            steps[_has(ring, starts, lanes, masks)] = step
            if steps.min() >= 0:
                break
        return steps

    def walk(self, starts: Ids, searches: Ids, steps: Ids) -> Iterator[tuple[slice, Ids]]:
        """For starts that come farthest first: each run of equally far ones, and their rungs."""
        lanes, masks = _places(searches)
        ranks, farthest = self._ranks, steps[0]
        # Row n has the words n steps from the goals, for the first `counts[n]` walkers.
        routes = np.full((farthest + 1, len(starts)), len(ranks))
        routes[steps, np.arange(len(starts))] = ranks[starts]
        counts = np.searchsorted(-steps, -np.arange(farthest + 2), "right").tolist()
        for step in range(farthest, 1, -1):
            choices, walkers = self._links.around(self._by_rank.take(routes[step, : counts[step]]))
            nearer = self._by_remainder[(step - 1) % 3]
            down = _has(nearer, choices, lanes.take(walkers), masks.take(walkers)).nonzero()[0]
            np.minimum.at(routes[step - 1], walkers.take(down), ranks.take(choices.take(down)))
        for step in range(farthest, 0, -1):
            equal = slice(counts[step + 1], counts[step])
            yield equal, self._by_rank.take(routes[step - 1 : 0 : -1, equal].T)


def _places(searches: Ids) -> tuple[Ids, Bits]:
    """Each search's column in a ring, and its bit there."""
    return searches // 64, np.uint64(1) << (searches % 64).astype(np.uint64)


def _has(ring: Bits, words: Ids, lanes: Ids, masks: Bits) -> NDArray[np.bool_]:
    """Whether each word has its bit."""
    bits: Bits = ring.take(words * ring.shape[1] + lanes)
    bits &= masks
    return bits.astype(bool)
