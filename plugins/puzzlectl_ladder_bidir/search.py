"""Bidirectional search: grow the smaller of two frontiers until they meet."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from puzzlectl.api import Graph


class Side:
    """A breadth-first search from one end, a step at a time."""

    def __init__(self, end: str) -> None:
        self.parent = {end: end}
        self.frontier = [end]

    def grow(self, graph: Graph) -> None:
        parent, reached = self.parent, []
        for word in self.frontier:
            for neighbour in graph.neighbours(word):
                if neighbour not in parent:
                    parent[neighbour] = word
                    reached.append(neighbour)
        self.frontier = reached

    def way_back(self, word: str) -> list[str]:
        words = [word]
        while (parent := self.parent[words[-1]]) != words[-1]:
            words.append(parent)
        return words


def search(graph: Graph, start: str, goal: str) -> list[str] | None:
    # The first word to reach another becomes its parent. The forward frontier stays in the order
    # of its ladders, and the backward one is sorted, so both halves come out alphabetically first.
    forward, backward = Side(start), Side(goal)
    meetings = {start} & {goal}
    while not meetings:
        near, far = sorted((forward, backward), key=lambda side: len(side.frontier))
        if not near.frontier:
            return None
        near.grow(graph)
        backward.frontier.sort()
        meetings = far.parent.keys() & near.frontier
    return min(forward.way_back(word)[::-1] + backward.way_back(word)[1:] for word in meetings)
