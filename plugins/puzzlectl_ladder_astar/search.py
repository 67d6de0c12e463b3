"""A* search: always extend the ladder that could still turn out shortest."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from puzzlectl.api import Graph


def search(graph: Graph, start: str, goal: str) -> list[str] | None:
    """Solve a word ladder with A*."""
    bound = graph.bound(goal)
    # The bound changes by at most one per step, so a word first leaves the queue on a shortest
    # ladder; ties go by the ladder's text, so that is also the alphabetically first.
    queue = [(0, start, start, 0)]
    closed = set()
    while queue:
        _, ladder, word, steps = heappop(queue)
        if word == goal:
            return ladder.split()
        if word not in closed:
            closed.add(word)
            steps += 1
            for neighbour in graph.neighbours(word):
                if neighbour not in closed:
                    estimate = steps + bound(neighbour)
                    heappush(queue, (estimate, f"{ladder} {neighbour}", neighbour, steps))
    return None
