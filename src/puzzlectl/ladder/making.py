"""Setting ladders whose answer uses only everyday words."""

from collections.abc import Iterator, Set
from functools import cache
from itertools import islice, pairwise
from random import Random

from puzzlectl.errors import InputError
from puzzlectl.ladder.graph import WordGraph
from puzzlectl.ladder.shortest import ShortestLadders


def book(
    graph: WordGraph, everyday: Set[str], steps: int, unique: bool, count: int, rng: Random
) -> list[list[str]]:
    """Answers to different puzzles. A pair and its reverse count as one."""
    ladders = []
    seen = set()
    for pair in _pairs(graph, everyday, steps, unique, rng):
        if frozenset(pair) in seen:
            continue
        seen.add(frozenset(pair))
        plainest = ShortestLadders(graph, pair, lambda word: word not in everyday)
        ladders.append(next(iter(plainest)))
        if len(ladders) == count:
            return ladders
    raise InputError(
        f"{graph.dictionary.name} has only {len(ladders)} such puzzles among its"
        f" {len(everyday)} common words of that length, not {count};"
        " --commonness 100 admits every word"
    )


def _pairs(
    graph: WordGraph, everyday: Set[str], steps: int, unique: bool, rng: Random
) -> Iterator[tuple[str, str]]:
    """Every suitable pair; each start has one turn before any has a second."""
    hopeless: set[str] = set()
    waiting = []
    for start in rng.sample(sorted(everyday), len(everyday)):
        if start in hopeless:
            continue
        rings = list(islice(graph.rings(start), steps + 1))
        # If this word reaches only so far, a word near it cannot reach much farther.
        hopeless.update(*rings[: steps + 1 - len(rings)])
        goals = {start} if len(rings) > steps else set()
        for inner, ring in pairwise(rings):
            goals = graph.around(goals) & ring & everyday
            if unique:
                goals = _reached_one_way(graph, goals, inner)
        if shuffled := rng.sample(sorted(goals), len(goals)):
            yield start, shuffled.pop()
            waiting.append((start, shuffled))
    while waiting := [(start, left) for start, left in waiting if left]:
        yield from ((start, left.pop()) for start, left in waiting)


def _reached_one_way(graph: WordGraph, words: set[str], inner: set[str]) -> set[str]:
    ways = cache(lambda clique: len(inner & clique))
    return {word for word in words if sum(map(ways, graph.cliques(word))) == 1}
