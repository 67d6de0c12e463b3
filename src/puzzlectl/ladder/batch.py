"""Breadth-first search from many words at once, each carried as one bit. Needs numpy."""

import random
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import chain, groupby

import numpy as np
from numpy.typing import NDArray

from puzzlectl.ladder.graph import CROWD, Crowded, WordGraph
from puzzlectl.ladder.shortest import Ladder

Ids = NDArray[np.intp]
Bits = NDArray[np.uint64]
"""A row per word and a bit per search."""

GOALS_AT_ONCE = 1024
LANDMARKS = 64


class Links:
    """One connected component as arrays. Words are numbered from most neighbours to fewest."""

    def __init__(self, graph: WordGraph, component: Collection[str]) -> None:
        alphabetical = sorted(component)
        sources, targets = _pairs(graph, alphabetical)
        degrees = np.bincount(sources)
        order = np.argsort(-degrees, kind="stable")
        self.words = np.array(alphabetical, dtype=object)[order]
        self.ids = dict(zip(self.words.tolist(), range(len(order))))
        self.degrees = degrees[order]
        # A word's neighbours are `degree` entries of `targets` from `first`, alphabetically.
        self.first = (np.cumsum(degrees) - degrees)[order]
        self.targets = np.argsort(order)[targets]
        # The words that have an n-th neighbour come first, so each column covers a prefix.
        self._columns = [
            self.targets[self.first[self.degrees > n] + n] for n in range(self.degrees[0])
        ]

    def rings(self, origins: Ids) -> Iterator[Bits]:
        """The words 0, 1, 2… steps from each origin."""
        ring = np.zeros((len(self.words), -(-len(origins) // 64)), np.uint64)
        lanes, masks = _bit(np.arange(len(origins)))
        ring[origins, lanes] = masks
        unseen = ~ring
        while ring.any():
            yield ring
            inner, ring = ring, ring.take(self._columns[0], axis=0)
            for column in self._columns[1:]:
                ring[: len(column)] |= inner.take(column, axis=0)
            ring &= unseen
            unseen ^= ring

    def ladders(self, pairs: Collection[tuple[str, str]]) -> Iterator[Ladder]:
        """For each pair of different words, in any order, the first of its shortest ladders."""
        ends = np.fromiter(map(self.ids.__getitem__, chain.from_iterable(pairs)), np.intp)
        starts = ends[::2]
        goals, searches = np.unique(ends[1::2], return_inverse=True)
        for low in range(0, len(goals), GOALS_AT_ONCE):
            chosen = searches // GOALS_AT_ONCE == low // GOALS_AT_ONCE
            some_goals = goals[low : low + GOALS_AT_ONCE]
            yield from self._descend(starts[chosen], some_goals, searches[chosen] - low)

    def _descend(self, starts: Ids, goals: Ids, searches: Ids) -> Iterator[Ladder]:
        lanes, masks = _bit(searches)
        steps = np.full(len(starts), -1)
        # Neighbours differ by at most one step, so distances modulo 3 tell the way down.
        thirds = np.zeros((3, len(self.words), lanes.max() + 1), np.uint64)
        for step, ring in enumerate(self.rings(goals)):
            thirds[step % 3] |= ring
            steps[ring[starts, lanes] & masks != 0] = step
            if steps.min() >= 0:
                break
        # Column n of a route is its word n steps from the goal.
        routes = np.zeros((len(starts), steps.max() + 1), np.intp)
        routes[np.arange(len(starts)), steps] = starts
        for step in range(steps.max(), 0, -1):
            walking = np.flatnonzero(steps >= step)
            here = routes[walking, step]
            degrees = self.degrees[here]
            offsets = np.cumsum(degrees) - degrees
            walker = np.repeat(walking, degrees)
            choices = self.targets[
                np.arange(len(walker)) + np.repeat(self.first[here] - offsets, degrees)
            ]
            bits = thirds[(step - 1) % 3].take(choices * thirds.shape[2] + lanes[walker])
            closer = np.flatnonzero(bits & masks[walker] != 0)
            routes[walking, step - 1] = choices[closer[np.searchsorted(closer, offsets)]]
        for step in set(steps.tolist()):
            yield from self.words[routes[steps == step, step::-1]].tolist()


class Landmarks:
    """Bounds by the triangle inequality: d(word, goal) ≥ |d(word, mark) − d(goal, mark)|."""

    def __init__(self, links: Links) -> None:
        self._ids = defaultdict(lambda: -1, links.ids)
        # A mark helps the words that lie in line with it, so those on the rim help most.
        rim = range(len(links.words))[-max(LANDMARKS, len(links.words) // 8) :]
        marks = np.array(random.Random(0).sample(rim, LANDMARKS))
        distances = np.zeros((len(links.words), LANDMARKS), np.int32)
        for step, ring in enumerate(links.rings(marks)):
            reached = np.unpackbits(ring.view(np.uint8), axis=1).view(bool)
            np.copyto(distances, step, where=reached)
        self._distances = distances.T.astype(np.min_scalar_type(-1 - distances.max()), order="C")

    def bound(self, goal: str) -> Callable[[str], int]:
        ids, gaps = self._ids, self._distances - self._distances[:, [self._ids[goal]]]
        # The last entry serves words of other components, of which the marks say nothing.
        bounds: list[int] = [*np.abs(gaps, out=gaps).max(axis=0).tolist(), 0]
        return lambda word: bounds[ids[word]]


def _bit(searches: Ids) -> tuple[Ids, Bits]:
    return searches // 64, np.uint64(1) << (searches % 64).astype(np.uint64)


def _pairs(graph: WordGraph, words: Sequence[str]) -> tuple[Ids, Ids]:
    """Every link in both directions, as sorted positions in `words`."""
    position = dict(zip(words, range(len(words)))).__getitem__
    codes = []
    cliques = set(chain.from_iterable(map(graph.cliques, words)))
    for size, same in groupby(sorted(cliques, key=len), len):
        if size > CROWD:
            raise Crowded
        members = np.fromiter(map(position, chain.from_iterable(same)), np.intp).reshape(-1, size)
        one, other = np.nonzero(~np.eye(size, dtype=bool))
        codes.append((members[:, one] * len(words) + members[:, other]).ravel())
    links = np.sort(np.concatenate(codes))
    return np.divmod(links[np.diff(links, prepend=-1) != 0], len(words))
