"""Breadth-first search, as in the textbook."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from puzzlectl.api import Graph


def search(graph: Graph, start: str, goal: str) -> list[str] | None:
    """Solve a word ladder breadth-first."""
    # Neighbours arrive alphabetically, so the first way found to a word is its first ladder.
    open_words = deque([start])
    parent = {start: start}
    while open_words and goal not in parent:
        word = open_words.popleft()
        for neighbour in graph.neighbours(word):
            if neighbour not in parent:
                parent[neighbour] = word
                open_words.append(neighbour)
    if goal not in parent:
        return None
    ladder = [goal]
    while ladder[-1] != start:
        ladder.append(parent[ladder[-1]])
    return ladder[::-1]
