"""From questions about ladders to their answers."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice, pairwise, starmap
from typing import NamedTuple

from puzzlectl.ladder.graph import Crowded, WordGraph
from puzzlectl.ladder.shortest import Ladder, ShortestLadders
from puzzlectl.ladder.solving import LadderSolver, SolverGraph
from puzzlectl.wordlists import Commonness

Pair = tuple[str, str]

SOLVED, NO_SOLUTION, NOT_IN_DICTIONARY = "solved", "no_solution", "not_in_dictionary"
LANDMARKS_FROM = 100
"""From this many pairs, landmarks save A* more time than they take to build."""
BATCH_FROM = 1000
"""From this many pairs, searching for all at once beats searching for each."""
BATCH_SIZE = 100_000


class Question(NamedTuple):
    """What to say about each pair."""

    via: Sequence[str] = ()
    every: bool = False
    limit: int | None = None
    counted: bool = False
    common: bool = False


class Answer(NamedTuple):
    """A ladder between two words, or why there is none."""

    start: str
    goal: str
    status: str
    ladder: Ladder | None = None
    ladders: int | None = None
    """How many there are, if that was asked."""


class Answerer:
    """Answers one question for any number of pairs of normalised words."""

    def __init__(
        self, graph: WordGraph, solver: LadderSolver, question: Question, pairs: int = 1
    ) -> None:
        self.graph = graph
        self.question = question
        self.solver_graph = SolverGraph(graph, landmarks=pairs >= LANDMARKS_FROM)
        self._solve = partial(self.solver_graph.solve, solver)
        self._solved: dict[Pair, Ladder | None] = {}
        self._commonness = Commonness() if question.common else None
        self._needs_every_ladder = question.every or question.counted or question.common

    def answers(self, start: str, goal: str) -> Iterable[Answer]:
        """One answer, or one per ladder if every ladder was asked for."""
        stops = (start, *self.question.via, goal)
        if self._needs_every_ladder:
            return self._from_every_ladder(stops)
        ladder = [start]
        for leg in pairwise(stops):
            words = self._solved[leg] if leg in self._solved else self._solve(*leg)
            if not words:
                return [self._failure(stops)]
            ladder += words[1:]
        return [Answer(start, goal, SOLVED, ladder)]

    def each(self, pairs: Sequence[Pair], may_batch: bool = False) -> Iterator[Iterable[Answer]]:
        """Each pair's answers. With `may_batch`, one search for all may stand in for the solver."""
        for low in range(0, len(pairs), BATCH_SIZE):
            some = pairs[low : low + BATCH_SIZE]
            if may_batch and len(some) >= BATCH_FROM and not self._needs_every_ladder:
                self._solved = self._solve_together(some)
            yield from starmap(self.answers, some)

    def _solve_together(self, pairs: Sequence[Pair]) -> dict[Pair, Ladder | None]:
        from puzzlectl.ladder.batch import Links

        via, graph = self.question.via, self.graph
        legs = [leg for a, b in pairs for leg in pairwise((a, *via, b))] if via else pairs
        goals = {goal for _, goal in legs}
        components = {goal: graph.component(goal) for goal in goals if goal in graph}
        solved: dict[Pair, Ladder | None] = {}
        connected = defaultdict(list)
        for leg in legs:
            if leg[0] not in components.get(leg[1], ()):
                solved[leg] = None
            elif leg[0] != leg[1]:
                connected[components[leg[1]]].append(leg)
        for component, within in connected.items():
            if len(within) >= BATCH_FROM // 20:
                with suppress(Crowded):
                    ladders = Links(graph, component).ladders(within)
                    solved.update(((ladder[0], ladder[-1]), ladder) for ladder in ladders)
        return solved

    def _failure(self, stops: Sequence[str]) -> Answer:
        if all(word in self.graph.dictionary for word in stops):
            return Answer(
                stops[0], stops[-1], NO_SOLUTION, None, 0 if self.question.counted else None
            )
        return Answer(stops[0], stops[-1], NOT_IN_DICTIONARY)

    def _from_every_ladder(self, stops: Sequence[str]) -> Iterable[Answer]:
        start, goal, question = stops[0], stops[-1], self.question
        cost = None if self._commonness is None else self._commonness.__getitem__
        shortest = ShortestLadders(self.graph, stops, cost)
        count = shortest.count if question.counted else None
        if not shortest.count:
            return [self._failure(stops)]
        limit = question.limit if question.every else 1
        ladders = islice(shortest, limit and min(limit, sys.maxsize))
        return (Answer(start, goal, SOLVED, ladder, count) for ladder in ladders)
