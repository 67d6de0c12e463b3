"""The cheapest ladder, when each step costs something for the word that it reaches."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from heapq import heappop, heappush
from math import inf

from puzzlectl.ladder.cliques import Clique
from puzzlectl.ladder.graph import WordGraph
from puzzlectl.ladder.shortest import Ladder

Weight = Callable[[str], int]

UNIT = 2**48
"""The weight of a cost of 1. A step adds only 1 more, so steps count where costs tie."""


class CheapestLadders:
    """Searches from both ends, cheapest first (Dijkstra)."""

    def __init__(self, graph: WordGraph, cost: Callable[[str], float]) -> None:
        self._graph = graph
        self._weight: Weight = cache(lambda word: round(cost(word) * UNIT) + 1)

    def first(self, start: str, goal: str) -> Ladder | None:
        """The ladder with the lowest total, then the fewest steps, then first in the alphabet."""
        if not self._graph.may_join(start, goal):
            return None
        if start == goal:
            return [start]
        weight = self._weight
        ahead, behind = (Side(self._graph, end, weight) for end in (start, goal))
        meetings = {}
        lowest = inf
        # A ladder that has no meeting yet weighs at least as much as the two next words' ways.
        while ahead.queue and behind.queue and ahead.queue[0][0] + behind.queue[0][0] <= lowest:
            side = ahead if len(ahead.queue) <= len(behind.queue) else behind
            for word in side.grow():
                if word in ahead.totals and word in behind.totals:
                    meetings[word] = ahead.totals[word] + behind.totals[word] - weight(word)
                    lowest = min(lowest, meetings[word])
        if not meetings:
            return None
        best = [word for word, total in meetings.items() if total == lowest]
        to_goal = behind.totals | self._on_the_way(best, ahead.totals, int(lowest))
        ladder = [start]
        while ladder[-1] != goal:
            rest = to_goal[ladder[-1]] - weight(ladder[-1])
            choices = self._graph.around(ladder[-1:])
            ladder.append(min(word for word in choices if to_goal.get(word) == rest))
        return ladder

    def _on_the_way(
        self, meetings: Iterable[str], totals: dict[str, int], whole: int
    ) -> dict[str, int]:
        """The words of the cheapest ways to these meetings, each with its weight to the goal."""
        to_goal = {}
        by_total_before = defaultdict(set)
        words = set(meetings)
        while words:
            for word in words:
                before = totals[word] - self._weight(word)
                to_goal[word] = whole - before
                by_total_before[before].add(word)
            # Going back from the heaviest, it ends at the start, which has no word before it.
            total = max(by_total_before)
            choices = self._graph.around(by_total_before.pop(total))
            words = {word for word in choices if totals.get(word) == total}
        return to_goal


class Side:
    """The search from one end.

    A word weighs the same from any side, so the first way to reach it is its best, and the first
    way into a clique serves all of its words.
    """

    def __init__(self, graph: WordGraph, end: str, weight: Weight) -> None:
        self._cliques = graph.cliques
        self._weight = weight
        self._entered: set[Clique] = set()
        self.totals = {end: weight(end)}
        """The weight of the way to each word that was reached, both ends included."""
        self.queue = [(weight(end), end)]

    def grow(self) -> list[str]:
        """Step on from the cheapest word that is waiting, and return the words newly reached."""
        total, word = heappop(self.queue)
        reached = []
        for clique in self._cliques(word):
            if clique not in self._entered:
                self._entered.add(clique)
                for other in clique:
                    if other not in self.totals:
                        self.totals[other] = onward = total + self._weight(other)
                        heappush(self.queue, (onward, other))
                        reached.append(other)
        return reached
