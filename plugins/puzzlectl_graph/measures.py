"""Figures about a whole word graph."""

from collections import Counter, deque
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from puzzlectl.api import InputError, ShortestLadders, WordGraph

MOST_SINGLE_SEARCHES = 60
PATIENCE = 6
"""If so many searches rule out few words, more will do no better."""
MOST_PAIRS = 1_000_000_000
SEARCHES_AT_ONCE = 1024


class Stats(NamedTuple):
    """What `graph stats` prints."""

    words: int
    links: int
    components: int
    isolated: int
    largest: int
    diameter: int
    hardest: list[str] | None
    """The first shortest ladder of the alphabetically first pair that takes `diameter` steps."""


def degrees(graph: WordGraph, words: Iterable[str]) -> Counter[int]:
    """How many words have each number of neighbours."""
    if graph.moves.add_remove:  # Only then can two words share more than one clique.
        return Counter(len(graph.around([word]) - {word}) for word in words)
    return Counter(sum(map(len, cliques)) - len(cliques) for cliques in map(graph.cliques, words))


def stats(graph: WordGraph, words: Collection[str], histogram: Counter[int]) -> Stats:
    """The figures for all of a graph's words, given their `degrees`."""
    components = sorted(set(map(graph.component, filter(graph.cliques, words))), key=len)
    hardest = Hardest(graph)
    for component in reversed(components):
        hardest.search(component)
    return Stats(
        words=len(words),
        links=sum(degree * count for degree, count in histogram.items()) // 2,
        components=len(components) + histogram[0],
        isolated=histogram[0],
        largest=len(components[-1]) if components else min(len(words), 1),
        diameter=hardest.steps,
        hardest=hardest.ladder(),
    )


def farthest(graph: WordGraph, word: str) -> tuple[int, list[str]]:
    """The most steps that a word's ladders take, and the words that take them."""
    *inner, rim = graph.rings(word)
    return len(inner), sorted(rim) if inner else []


class Hardest:
    """The alphabetically first word whose farthest word is as far as any's.

    A search from one word bounds the reach of all: if it reaches `r` steps, a word `d` steps
    away reaches at most `r + d`. Searching from the rim and the centre in turn soon rules out
    nearly every word (Takes and Kosters' bounding diameters).
    """

    def __init__(self, graph: WordGraph) -> None:
        self._graph = graph
        self.steps, self._word = 0, ""

    def ladder(self) -> list[str] | None:
        """The first ladder from that word to its first farthest word, if there are links."""
        if not self.steps:
            return None
        goal = farthest(self._graph, self._word)[1][0]
        return ShortestLadders(self._graph, (self._word, goal)).first()

    def search(self, component: Collection[str]) -> None:
        """Take one more component into account."""
        upper = dict.fromkeys(component, len(component) - 1)
        lower = dict.fromkeys(component, 0)
        rivals = self._rivals(component, upper)
        for turn in range(MOST_SINGLE_SEARCHES):
            if not rivals:
                return
            if turn == PATIENCE and len(rivals) > 0.9 * len(component):
                break
            if turn % 2:
                word = min(lower, key=lower.__getitem__)
            else:
                word = max(rivals, key=upper.__getitem__)
            rings = list(self._graph.rings(word))
            reach = len(rings) - 1
            self._record(word, reach)
            for steps, ring in enumerate(rings):
                least, most = max(steps, reach - steps), reach + steps
                for other in ring:
                    if lower[other] < least:
                        lower[other] = least
                    if upper[other] > most:
                        upper[other] = most
            lower[word] = len(component)  # So that it is not chosen as the centre again.
            rivals = self._rivals(rivals, upper)
        # In a very regular graph no word rules out another.
        if len(rivals) * len(component) > MOST_PAIRS:
            raise InputError(
                f"the diameter of this very regular graph takes {len(rivals):,} searches of"
                f" {len(component):,} words, past the limit of {MOST_PAIRS:,} for their product"
            )
        rivals.sort()
        for low in range(0, len(rivals), SEARCHES_AT_ONCE):
            self._search_together(rivals[low : low + SEARCHES_AT_ONCE])

    def _rivals(self, words: Iterable[str], upper: dict[str, int]) -> list[str]:
        steps, first = self.steps, self._word
        return [w for w in words if upper[w] > steps or (upper[w] == steps and w < first)]

    def _record(self, word: str, reach: int) -> None:
        if reach > self.steps or (reach == self.steps and word < self._word):
            self.steps, self._word = reach, word

    def _search_together(self, origins: Sequence[str]) -> None:
        """Search from all these words at once, and record the first that reaches farthest."""
        import numpy as np

        links = self._graph.links(origins[0])
        assert links
        rings = links.rings(np.array([links.ids[word] for word in origins]))
        [(reach, rim)] = deque(enumerate(rings), maxlen=1)
        reaching = np.unpackbits(np.bitwise_or.reduce(rim).view(np.uint8), bitorder="little")
        self._record(origins[int(reaching.argmax())], reach)
