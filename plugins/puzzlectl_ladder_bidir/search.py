"""Bidirectional search: grow the smaller of two frontiers until they meet."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from puzzlectl.api import Graph


def search(graph: Graph, start: str, goal: str) -> list[str] | None:
    """Solve a word ladder from both ends."""
    # Each end's rings of words 0, 1, 2… steps away; its last ring is its frontier.
    forward, backward = [{start}], [{goal}]
    rings = forward  # Those that grew last.
    while forward[-1].isdisjoint(backward[-1]):
        # A new ring also holds words of the two inside it. They cannot meet the other end, so
        # taking them out can wait until the search is known to go on.
        rings[-1].difference_update(*rings[-3:-1])
        rings = forward if len(forward[-1]) <= len(backward[-1]) else backward
        if not rings[-1]:
            return None
        rings.append(graph.around(rings[-1]))

    # Keep only the forward words that lead to the meeting; every backward word leads to the goal.
    route = [forward.pop() & backward.pop()]
    while forward:
        route.append(graph.around(route[-1]) & forward.pop())
    ladder = [start]
    for ring in route[-2::-1] + backward[::-1]:
        ladder.append(min(ring & graph.around(ladder[-1:])))
    return ladder
