"""From questions about ladders to their answers."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, pairwise
from typing import NamedTuple, TypeVar

from puzzlectl.ladder.graph import WordGraph
from puzzlectl.ladder.natural import CheapestLadders
from puzzlectl.ladder.portions import in_portions
from puzzlectl.ladder.shortest import Ladder, ShortestLadders
from puzzlectl.ladder.solving import LadderSolver, ManyPairs, Pair, Rungs, SolverGraph, false_answer
from puzzlectl.wordlists import offensive_words

Solved = dict[Pair, Ladder | None]
Told = TypeVar("Told")

SOLVED, NO_SOLUTION, NOT_IN_DICTIONARY = "solved", "no_solution", "not_in_dictionary"
BATCH_FROM = 1000
"""From this many pairs, searching for all at once beats searching for each."""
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

    @property
    def is_plain(self) -> bool:
        """Whether the solver's ladder is the whole answer."""
        return not (self.every or self.counted or self.common or self.natural)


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
        self._cheapest = CheapestLadders(graph, graph.dictionary.commonness.__getitem__)
        self.solver_graph = SolverGraph(graph)

    def answers(self, start: str, goal: str) -> Iterable[Answer]:
        """One answer, or one per ladder if every ladder was asked for. Raises `SolverError`."""
        return next(self.each([(start, goal)]))

    def each(self, pairs: Sequence[Pair]) -> Iterator[Iterable[Answer]]:
        """Each pair's answers, in order."""
        return self.told(pairs, _unchanged)

    def told(
        self, pairs: Sequence[Pair], tell: Callable[[Answer], Told]
    ) -> Iterator[Iterable[Told]]:
        """What `tell` makes of each pair's answers, in order. It may run on a second core."""
        if self._question.is_plain:
            return zip(self._plain(pairs, tell))  # A tuple of one for each pair.
        return (map(tell, self._full(answer)) for answer in self._plain(pairs, _unchanged))

    def _plain(self, pairs: Sequence[Pair], tell: Callable[[Answer], Told]) -> Iterator[Told]:
        """What `tell` makes of the solver's answer for each pair."""
        if isinstance(self._solver, Rungs):  # numpy loads quicker now than on two cores at once.
            import puzzlectl.ladder.rungs  # noqa: F401
        work = partial(self._by_portion, tell=tell)
        return in_portions(work, pairs, in_bulk=isinstance(self._solver, ManyPairs))

    def _by_portion(
        self, portions: Sequence[Sequence[Pair]], tell: Callable[[Answer], Told]
    ) -> Iterator[list[Told]]:
        via = self._question.via
        legs = [_legs(portion, via) for portion in portions]
        self.solver_graph.expect(legs)
        for pairs, own_legs in zip(portions, legs):
            ladders = self.solver_graph.solve(self._solver, own_legs)
            if via:
                solved = dict(zip(own_legs, ladders))
                ladders = [_joined(solved, (start, *via, goal)) for start, goal in pairs]
            yield list(map(tell, map(self._answer, pairs, ladders)))

    def _answer(self, pair: Pair, ladder: Ladder | None) -> Answer:
        start, goal = pair
        if ladder:
            return Answer(start, goal, SOLVED, ladder)
        return self._failure((start, *self._question.via, goal))

    def _full(self, plain: Answer) -> Iterable[Answer]:
        stops = (plain.start, *self._question.via, plain.goal)
        if self._question.natural:
            return [self._natural(stops, plain.ladder)]
        return self._from_every_ladder(stops, plain.ladder)

    def _natural(self, stops: Sequence[str], solvers: Ladder | None) -> Answer:
        ladder = _joined({leg: self._cheapest.first(*leg) for leg in pairwise(stops)}, stops)
        if ladder and not solvers:
            raise false_answer(stops[0], stops[-1], MISSED)
        return self._answer((stops[0], stops[-1]), ladder)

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


def _unchanged(answer: Answer) -> Answer:
    return answer


def _legs(pairs: Sequence[Pair], via: Sequence[str]) -> Sequence[Pair]:
    return [leg for start, goal in pairs for leg in pairwise((start, *via, goal))] if via else pairs


def _joined(solved: Solved, stops: Sequence[str]) -> Ladder | None:
    ladder = [stops[0]]
    for leg in pairwise(stops):
        if not (words := solved[leg]):
            return None
        ladder += words[1:]
    return ladder
