"""Setting ladders whose answer uses only everyday words."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence, Set
from itertools import chain, islice, product
from random import Random

from puzzlectl.errors import InputError
from puzzlectl.ladder.graph import WordGraph
from puzzlectl.ladder.shortest import Ladder, ShortestLadders
from puzzlectl.wordlists import UNLISTED

EFFORT = 3_000_000
"""How many words the search may look at without finding one more puzzle."""


def make_ladders(
    graph: WordGraph,
    lengths: Sequence[int],
    steps: Sequence[int],
    count: int,
    seed: int,
    unique: bool,
    commonness: int,
    forbidden: Collection[str],
) -> Iterator[Ladder]:
    """The answers to different puzzles, spread evenly over the lengths and numbers of steps.

    A pair and its reverse count as one. Raises `InputError` if there are too few.
    """
    rng, rarity = Random(seed), graph.dictionary.commonness
    everyday = {
        length: {w for w in graph.words(length) if rarity[w] <= commonness and w not in forbidden}
        for length in lengths
    }
    kinds = list(product(lengths, steps))
    # If they do not divide evenly, chance decides which kinds get one more.
    lucky = rng.sample(range(len(kinds)), count % len(kinds))
    for index, (length, fewest) in enumerate(kinds):
        wanted = count // len(kinds) + (index in lucky)
        search = PairSearch(graph, everyday[length], fewest, unique, rng)
        pairs = list(islice(search.pairs(), wanted))
        if len(pairs) < wanted:
            verb = (
                "the search gave up after"
                if search.gave_up
                else f"{graph.dictionary.name} has only"
            )
            advice = "; --commonness 100 admits every word" if commonness < UNLISTED else ""
            raise InputError(
                f"{verb} {len(pairs)} such puzzles of {fewest} steps among"
                f" {len(everyday[length])} words of {length} letters, not {wanted}{advice}"
            )
        for pair in pairs:
            yield next(iter(ShortestLadders(graph, pair, lambda w: w not in everyday[len(w)])))


class PairSearch:
    """The pairs that are `steps` apart, by a ladder of everyday words."""

    def __init__(
        self, graph: WordGraph, everyday: Set[str], steps: int, unique: bool, rng: Random
    ) -> None:
        self._graph = graph
        self._everyday = everyday
        self._steps = steps
        self._unique = unique
        self._rng = rng
        self._hopeless: set[str] = set()
        self._effort = 0
        self.gave_up = False

    def pairs(self) -> Iterator[tuple[str, str]]:
        """Each once; every start has one turn before any has a second."""
        seen = set()
        for pair in self._every_pair():
            if frozenset(pair) not in seen:
                seen.add(frozenset(pair))
                yield pair

    def _every_pair(self) -> Iterator[tuple[str, str]]:
        waiting = []
        for start in self._rng.sample(sorted(self._everyday), len(self._everyday)):
            if self._effort > EFFORT:
                self.gave_up = True
                break
            if start not in self._hopeless and (goals := sorted(self._goals(start))):
                self._effort = 0
                self._rng.shuffle(goals)
                yield start, goals.pop()
                waiting.append((start, goals))
        while waiting := [(start, left) for start, left in waiting if left]:
            yield from ((start, left.pop()) for start, left in waiting)

    def _goals(self, start: str) -> set[str]:
        rings = self._graph.rings(start)
        passed = [next(rings)]
        goals = {start}
        for ring in islice(rings, self._steps):
            self._effort += len(ring)
            goals = self._graph.around(goals) & ring & self._everyday
            if self._unique:
                goals = self._reached_one_way(goals, passed[-1])
            if not goals:
                return goals
            passed.append(ring)
        # If this word reaches only so far, a word near it cannot reach much farther.
        self._hopeless.update(*passed[: self._steps + 1 - len(passed)])
        return goals if len(passed) > self._steps else set()

    def _reached_one_way(self, words: set[str], inner: set[str]) -> set[str]:
        once: set[str] = set()
        twice: set[str] = set()
        for clique, ways in Counter(chain.from_iterable(map(self._graph.cliques, inner))).items():
            twice |= clique if ways > 1 else once & clique
            once |= clique
        return words - twice
