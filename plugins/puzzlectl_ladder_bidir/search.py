"""Bidirectional search: grow the smaller of two frontiers until they meet."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from puzzlectl.api import Graph


def search(graph: Graph, start: str, goal: str) -> list[str] | None:
    """Solve a word ladder from both ends."""
    if graph.is_move(start, goal):
        return [start, goal]

    # Each end's rings of words 1, 2, 3… steps away; its last ring is its frontier.
    forward, backward = [set(graph.onward([start]))], [set(graph.onward([goal]))]
    rings = forward  # Those that grew last.
    while not (middle := forward[-1] & backward[-1]):
        # A new ring also holds words of the two inside it. They cannot meet the other end, so
        # taking them out can wait until the search is known to go on.
        rings[-1].difference_update(*rings[-3:-1])
        rings = forward if len(forward[-1]) <= len(backward[-1]) else backward
        if not rings[-1]:
            return None
        rings.append(set(graph.onward(rings[-1])))

    # Go on towards the start, through the forward words only. Then every ring leads to the goal.
    backward[-1] = middle
    for ring in reversed(forward[:-1]):
        backward.append(ring.intersection(graph.onward(backward[-1])))
    ladder = [start]
    for ring in reversed(backward):
        choices = ring.intersection(graph.onward(ladder[-1:])) if len(ring) > 1 else ring
        ladder.append(min(choices))
    return [*ladder, goal]
