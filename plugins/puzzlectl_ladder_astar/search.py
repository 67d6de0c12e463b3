"""A* search: always extend the ladder that could still turn out shortest."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from puzzlectl.api import Graph

Ladder = tuple[str, ...]


def search(graph: Graph, start: str, goal: str) -> list[str] | None:
    """Solve a word ladder with A*."""
    bound = graph.bound(goal)
    # The bound changes by at most one per step, so a word is first taken on a shortest ladder.
    # Of equal estimates the first in the alphabet goes first, so that is also the first ladder.
    waiting: dict[int, list[tuple[Ladder, str]]] = defaultdict(list)
    waiting[bound(start)].append(((), start))
    closed = set()
    while waiting:
        estimate = min(waiting)
        stack = [(*ladder, word) for ladder, word in waiting.pop(estimate) if word not in closed]
        stack.sort(reverse=True)
        while stack:
            ladder = stack.pop()
            word = ladder[-1]
            if word == goal:
                return list(ladder)
            if word not in closed:
                closed.add(word)
                steps = len(ladder)
                for neighbour in reversed(graph.neighbours(word)):
                    if neighbour not in closed:
                        total = steps + bound(neighbour)
                        if total == estimate:
                            stack.append((*ladder, neighbour))
                        else:
                            waiting[total].append((ladder, neighbour))
    return None
