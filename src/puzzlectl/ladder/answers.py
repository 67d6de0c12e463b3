"""From questions about ladders to their answers."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import chain, islice, pairwise
from math import ceil
from operator import ior
from typing import NamedTuple

from puzzlectl.ladder.graph import WordGraph
from puzzlectl.ladder.natural import CheapestLadders
from puzzlectl.ladder.shortest import Ladder, ShortestLadders
from puzzlectl.ladder.solving import LadderSolver, ManyPairs, Pair, SolverGraph, false_answer
from puzzlectl.parallel import has_second_core, shared
from puzzlectl.wordlists import offensive_words

Solved = dict[Pair, Ladder]

SOLVED, NO_SOLUTION, NOT_IN_DICTIONARY = "solved", "no_solution", "not_in_dictionary"
BATCH_FROM = 1000
"""From this many pairs, searching for all at once beats searching for each."""
BATCH_SIZE = 50_000
PORTIONS = 100
"""A one-pair solver gets a batch in so many portions, so that answers keep coming."""
SHARED_FROM = 4000
"""From this many pairs, a second core is worth starting."""
MISSED = "is that there is no ladder, but there is one"
RISKY = 2**24
"""Under --common, an offensive word costs more than any ladder of rare ones."""


class Question(NamedTuple):
    """What to say about each pair."""

    via: Sequence[str] = ()
    every: bool = False
    limit: int | None = None
    counted: bool = False
    common: bool = False
    natural: bool = False


class Answer(NamedTuple):
    """A ladder between two words, or why there is none."""

    start: str
    goal: str
    status: str
    ladder: Ladder | None = None
    ladders: int | None = None
    """How many there are, if that was asked."""


class Answerer:
    """Answers one question for pairs of normalised words."""

    def __init__(
        self, graph: WordGraph, solver: LadderSolver | ManyPairs, question: Question
    ) -> None:
        self._graph = graph
        self._solver = solver
        self._question = question
        self._needs_every_ladder = question.every or question.counted or question.common
        self._cheapest = CheapestLadders(graph, graph.dictionary.commonness.__getitem__)
        self.solver_graph = SolverGraph(graph)

    def answers(self, start: str, goal: str) -> Iterable[Answer]:
        """One answer, or one per ladder if every ladder was asked for. Raises `SolverError`."""
        return next(self.each([(start, goal)]))

    def each(self, pairs: Sequence[Pair]) -> Iterator[Iterable[Answer]]:
        """Each pair's answers, in order."""
        via = self._question.via
        for some, solved in self._portions(pairs):
            for start, goal in some:
                stops = (start, *via, goal)
                ladder = _joined(solved, stops) if via else solved.get((start, goal))
                if self._question.natural:
                    yield [self._natural(stops, ladder)]
                elif self._needs_every_ladder:
                    yield self._from_every_ladder(stops, ladder)
                else:
                    yield [Answer(start, goal, SOLVED, ladder) if ladder else self._failure(stops)]

    def _portions(self, pairs: Sequence[Pair]) -> Iterator[tuple[Sequence[Pair], Solved]]:
        """The pairs a portion at a time, each with the solver's ladders for its legs."""
        via, takes_many = self._question.via, isinstance(self._solver, ManyPairs)
        for some in _cut(pairs, BATCH_SIZE):
            if len(some) >= SHARED_FROM and has_second_core():
                legs = sorted(_legs(some, via), key=_side)
                parts = _cut(legs, ceil(len(legs) / (2 if takes_many else PORTIONS)))
                yield some, reduce(ior, shared(self._solve_each, parts))
            else:
                parts = _cut(some, len(some) if takes_many else ceil(len(some) / PORTIONS))
                yield from zip(parts, self._solve_each([_legs(part, via) for part in parts]))

    def _solve_each(self, parts: Sequence[Sequence[Pair]]) -> Iterator[Solved]:
        self.solver_graph.expect(list(chain.from_iterable(parts)))
        return (self.solver_graph.solve(self._solver, part) for part in parts)

    def _natural(self, stops: Sequence[str], solvers: Ladder | None) -> Answer:
        legs = {leg: self._cheapest.first(*leg) for leg in pairwise(stops)}
        ladder = _joined({leg: words for leg, words in legs.items() if words}, stops)
        if ladder and not solvers:
            raise false_answer(stops[0], stops[-1], MISSED)
        return Answer(stops[0], stops[-1], SOLVED, ladder) if ladder else self._failure(stops)

    def _rarity(self, word: str) -> float:
        return self._graph.dictionary.commonness[word] + RISKY * (word in offensive_words())

    def _failure(self, stops: Sequence[str]) -> Answer:
        if not all(word in self._graph.dictionary for word in stops):
            return Answer(stops[0], stops[-1], NOT_IN_DICTIONARY)
        return Answer(stops[0], stops[-1], NO_SOLUTION, None, 0 if self._question.counted else None)

    def _from_every_ladder(self, stops: Sequence[str], solvers: Ladder | None) -> Iterable[Answer]:
        """The solver has found one ladder. Listing the rest shows whether it was a shortest."""
        start, goal, question = stops[0], stops[-1], self._question
        cost = self._rarity if question.common else None
        shortest = ShortestLadders(self._graph, stops, cost)
        if not shortest.count:
            return [self._failure(stops)]
        if not solvers:
            raise false_answer(start, goal, MISSED)
        if len(solvers) - 1 > shortest.steps:
            raise false_answer(
                start, goal, f"is longer than the shortest, of {shortest.steps} steps"
            )
        count = shortest.count if question.counted else None
        limit = question.limit if question.every else 1
        ladders = islice(shortest, limit and min(limit, sys.maxsize))
        return (Answer(start, goal, SOLVED, ladder, count) for ladder in ladders)


def _legs(pairs: Sequence[Pair], via: Sequence[str]) -> Sequence[Pair]:
    return [leg for start, goal in pairs for leg in pairwise((start, *via, goal))] if via else pairs


def _cut(pairs: Sequence[Pair], size: int) -> list[Sequence[Pair]]:
    return [pairs[low : low + size] for low in range(0, len(pairs), size)]


def _side(pair: Pair) -> int:
    """An order whose two ends need different parts of the graph, where they can."""
    # Neighbouring lengths are about equally hard, so they go to different ends.
    return len(pair[1]) * (-1 if len(pair[1]) % 2 else 1)


def _joined(solved: Solved, stops: Sequence[str]) -> Ladder | None:
    ladder = [stops[0]]
    for leg in pairwise(stops):
        if leg not in solved:
            return None
        ladder += solved[leg][1:]
    return ladder
