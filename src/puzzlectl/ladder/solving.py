"""Handing a query to a solver, and checking what comes back."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, Protocol

from puzzlectl.errors import SolverError, describe
from puzzlectl.ladder.graph import CROWD, Crowded, WordGraph
from puzzlectl.ladder.shortest import Ladder, ShortestLadders

if TYPE_CHECKING:
    from puzzlectl.ladder.batch import Landmarks

LARGE = 100
"""A component with fewer words is searched faster than its landmarks are built."""


class Graph(Protocol):
    """What a ladder solver sees. The move rules and banned words are already built in."""

    def neighbours(self, word: str, /) -> Sequence[str]:
        """The words one step away, in alphabetical order. Links run both ways."""

    def bound(self, goal: str, /) -> Callable[[str], int]:
        """A function that never overestimates a word's steps to `goal`.

        It is 0 at the goal, and differs by at most 1 between neighbours.
        """


class LadderSolver(Protocol):
    def __call__(self, graph: Graph, start: str, goal: str, /) -> Sequence[str] | None:
        """A shortest ladder, start and goal included, or None if there is none."""


class SolverGraph:
    """A `Graph` over a `WordGraph`. Landmarks sharpen its bound, but only a batch repays them."""

    def __init__(self, graph: WordGraph, landmarks: bool = False) -> None:
        self._graph = graph
        self._use_landmarks = landmarks
        self._landmarks = cache(self._new_landmarks)
        self.neighbours = cache(self._neighbours)
        self.expanded = 0
        """How often solvers have asked for neighbours: the cache's hits and misses."""

    def bound(self, goal: str) -> Callable[[str], int]:
        if self._use_landmarks and len(component := self._graph.component(goal)) >= LARGE:
            return self._landmarks(component).bound(goal)
        moves = self._graph.moves
        return lambda word: moves.bound(word, goal)

    def solve(self, solver: LadderSolver, start: str, goal: str) -> Ladder | None:
        """The solver's ladder, once it is known to be legal."""
        if not self._graph.may_join(start, goal):
            return None
        if start == goal:
            return [start]
        try:
            answer = self._ask(solver, start, goal)
            if answer is not None and (flaw := self._flaw(answer, start, goal)):
                raise SolverError(f"its answer for {start} to {goal} {flaw}")
        except Crowded:
            return ShortestLadders(self._graph, (start, goal)).first()
        return None if answer is None else list(answer)

    def _ask(self, solver: LadderSolver, start: str, goal: str) -> Sequence[str] | None:
        before = sum(self.neighbours.cache_info()[:2])
        try:
            return solver(self, start, goal)
        except (Exception, SystemExit) as error:
            raise SolverError(f"its solver raised {describe(error)}") from error
        finally:
            self.expanded += sum(self.neighbours.cache_info()[:2]) - before

    def _neighbours(self, word: str) -> tuple[str, ...]:
        neighbours = self._graph.neighbours(word)
        if len(neighbours) > CROWD:
            raise Crowded
        return tuple(neighbours)

    def _new_landmarks(self, component: frozenset[str]) -> "Landmarks":
        from puzzlectl.ladder.batch import Landmarks, Links

        return Landmarks(Links(self._graph, component))

    def _flaw(self, answer: object, start: str, goal: str) -> str | None:
        if not isinstance(answer, Sequence) or isinstance(answer, str):
            return f"is of type {type(answer).__name__}, not a list of words"
        if not answer or (answer[0], answer[-1]) != (start, goal):
            return "does not lead from the one to the other"
        for step, (word, following) in enumerate(pairwise(answer), 1):
            if following not in self.neighbours(word):
                return f"has an illegal move or word at step {step}"
        return None
