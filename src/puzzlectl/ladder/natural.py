"""The cheapest ladder, when each step costs something for the word that it reaches."""

from collections.abc import Callable
from heapq import heappop, heappush

from puzzlectl.ladder.cliques import Clique
from puzzlectl.ladder.graph import WordGraph
from puzzlectl.ladder.shortest import Ladder


def cheapest_ladder(
    graph: WordGraph, start: str, goal: str, cost: Callable[[str], float]
) -> Ladder | None:
    """The ladder with the lowest total, then the fewest steps, then first in the alphabet."""
    if not graph.may_join(start, goal):
        return None
    # A word costs the same from any side, so the first way to reach it is its best, and the
    # first way into a clique serves all of its words.
    queue: list[tuple[float, int, tuple[str, ...]]] = [(0, 0, (start,))]
    reached = {start}
    entered: set[Clique] = set()
    while queue and start != goal:
        total, steps, ladder = heappop(queue)
        for clique in graph.cliques(ladder[-1]):
            if clique not in entered:
                if goal in clique:
                    return [*ladder, goal]
                entered.add(clique)
                for word in clique - reached:
                    heappush(queue, (total + cost(word), steps + 1, (*ladder, word)))
                reached |= clique
    return [start] if start == goal else None
