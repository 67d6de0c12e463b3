"""Exact distances to the goals of many pairs, which make the sharpest bound."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from puzzlectl.ladder.links import Ids, Links

FARTHEST = 127
GOALS_AT_ONCE = 1024
MOST_BYTES = 2**26


class Distances:
    """Each word's steps to those `goals` that are in one component, measured as they fall due."""

    def __init__(self, links: Links, goals: Iterable[str]) -> None:
        self._links = links
        size = len(links.words)
        self._ids = defaultdict(lambda: size, links.ids)
        own = list(filter(links.ids.__contains__, goals))
        self.goals = frozenset(own)
        self._coming = iter(own)
        self._columns: dict[str, Sequence[int]] = {}
        self._most_kept = max(64, MOST_BYTES // size)

    def bound(self, goal: str) -> Callable[[str], int]:
        """A word's steps to the goal, up to `FARTHEST`; 0 for a word of another component."""
        if goal not in self._columns:
            self._measure(goal)
        ids, column = self._ids, self._columns[goal]
        return lambda word: column[ids[word]]

    def _measure(self, goal: str) -> None:
        """Measure to this goal, and in the same search to those that come next."""
        count = min(GOALS_AT_ONCE, self._most_kept)
        if len(self._columns) + count > self._most_kept:
            self._columns.clear()
        goals = {goal}
        for coming in self._coming:
            if coming not in self._columns:
                goals.add(coming)
            if len(goals) == count:
                break
        origins = np.fromiter(map(self._ids.__getitem__, goals), np.intp)
        table = _table(self._links, origins).ravel().data
        self._columns |= {goal: table[n :: len(goals)] for n, goal in enumerate(goals)}


def _table(links: Links, origins: Ids) -> NDArray[np.uint8]:
    """Each word's steps to each origin, built up a binary digit at a time, and a row of zeros."""
    size = len(links.words)
    digits = np.zeros((FARTHEST.bit_length(), size, -(-len(origins) // 64)), np.uint64)
    for step, ring in enumerate(links.rings(origins)):
        for place, digit in enumerate(digits):
            if min(step, FARTHEST) >> place & 1:
                digit |= ring
    table = np.zeros((size + 1, len(origins)), np.uint8)
    for digit in digits[::-1]:
        table += table
        table[:size] += np.unpackbits(digit.view(np.uint8), 1, len(origins), "little")
    return table
