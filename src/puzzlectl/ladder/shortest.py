"""Every shortest ladder at once: to list, to count and to choose from."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from puzzlectl.ladder.graph import WordGraph

Ladder = list[str]


class ShortestLadders:
    """The shortest ladders through `stops` (a start, any words on the way, and a goal).

    With `cost`, only those count whose words have the lowest total. Iterating gives them
    lazily, in alphabetical order.
    """

    def __init__(
        self, graph: WordGraph, stops: Sequence[str], cost: Callable[[str], float] | None = None
    ) -> None:
        cost = cost or (lambda word: 0)
        self._start = stops[0]
        self._onward: list[dict[str, list[str]]] = []
        self.count = 0
        """How many there are."""
        self.steps = 0
        """How long each is."""
        legs = [_layers(graph, start, goal) for start, goal in pairwise(stops)]
        if not all(legs):
            return
        layers = [{stops[0]}, *(layer for leg in legs for layer in leg[1:])]
        totals: dict[str, float] = {stops[-1]: 0}
        counts = {stops[-1]: 1}
        for layer, later in reversed(list(pairwise(layers))):
            onward = {}
            for word, choices in _links(graph, layer, later):
                lowest = min(map(totals.__getitem__, choices))
                onward[word] = sorted(choice for choice in choices if totals[choice] == lowest)
            totals = {word: cost(word) + totals[best[0]] for word, best in onward.items()}
            counts = {word: sum(map(counts.__getitem__, best)) for word, best in onward.items()}
            self._onward.append(onward)
        self._onward.reverse()
        self.count = counts[self._start]
        self.steps = len(self._onward)

    def __iter__(self) -> Iterator[Ladder]:
        pending = [(0, self._start)] if self.count else []
        ladder: Ladder = []
        while pending:
            step, word = pending.pop()
            ladder[step:] = [word]
            if step == len(self._onward):
                yield ladder.copy()
            else:
                pending += [(step + 1, choice) for choice in reversed(self._onward[step][word])]

    def first(self) -> Ladder | None:
        """The alphabetically first, or None if there is none."""
        return next(iter(self), None)


def _layers(graph: WordGraph, start: str, goal: str) -> list[set[str]]:
    """For each step, the words that some shortest ladder has there; empty if there is none."""
    if not graph.may_join(start, goal):
        return []
    rings = graph.rings(start), graph.rings(goal)
    sides = [[next(ring)] for ring in rings]
    while not (middle := sides[0][-1] & sides[1][-1]):
        smaller = len(sides[1][-1]) < len(sides[0][-1])
        sides[smaller].append(next(rings[smaller], set()))
        if not sides[smaller][-1]:
            return []
    for side in sides:
        side[-1] = middle
        for step in reversed(range(len(side) - 1)):
            side[step] = side[step] & graph.around(side[step + 1])
    return sides[0] + sides[1][-2::-1]


def _links(graph: WordGraph, layer: set[str], later: set[str]) -> Iterator[tuple[str, set[str]]]:
    """Each word's neighbours in the later layer, without reading those in its own."""
    members = defaultdict(list)
    for word in later:
        for clique in graph.cliques(word):
            members[clique].append(word)
    for word in layer:
        yield word, {choice for clique in graph.cliques(word) for choice in members[clique]}
