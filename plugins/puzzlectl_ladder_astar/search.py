"""A* search: always extend the ladder that could still turn out shortest."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from puzzlectl.api import Graph


def search(graph: Graph, start: str, goal: str) -> tuple[str, ...] | None:
    bound = graph.bound(goal)
    # The bound changes by at most one per step, so a word first leaves the queue on a shortest
    # ladder; ties go by the ladders themselves, so that is also the alphabetically first.
    queue: list[tuple[int, tuple[str, ...]]] = [(0, (start,))]
    closed = set()
    while queue:
        _, ladder = heappop(queue)
        word = ladder[-1]
        if word == goal:
            return ladder
        if word not in closed:
            closed.add(word)
            for neighbour in graph.neighbours(word):
                if neighbour not in closed:
                    heappush(queue, (len(ladder) + bound(neighbour), (*ladder, neighbour)))
    return None
