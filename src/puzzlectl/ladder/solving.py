"""Handing queries to a solver, and checking what comes back."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from itertools import compress, pairwise, starmap
from typing import TYPE_CHECKING, Protocol

from puzzlectl.errors import SolverError
from puzzlectl.ladder.graph import WordGraph
from puzzlectl.ladder.shortest import Ladder
from puzzlectl.solvers import Ability, solver_at_fault

if TYPE_CHECKING:
    from puzzlectl.ladder.links import Landmarks, Links

Pair = tuple[str, str]

LANDMARKS_FROM, EVERY_DISTANCE_FROM = 100, 4000
"""The numbers of pairs that repay some landmarks, and making every word one."""
CROWD = 250
LARGE = 100
"""A component with fewer words is searched faster than its landmarks are built."""


class Graph(Protocol):
    """What a ladder solver sees. The move rules and banned words are already built in."""

    def neighbours(self, word: str, /) -> Sequence[str]:
        """The words one step away, in alphabetical order. Links run both ways."""

    def around(self, words: Collection[str], /) -> set[str]:
        """The neighbours of any of the words, which may be among them. Linear in huge cliques."""

    def bound(self, goal: str, /) -> Callable[[str], int]:
        """A function that never overestimates a word's steps to `goal`.

        It is 0 at the goal, and differs by at most 1 between neighbours.
        """

    def links(self, word: str, /) -> "Links | None":
        """The word's component as numpy arrays, or None if it has no neighbours."""


class LadderSolver(Protocol):
    """A function that finds one ladder."""

    def __call__(self, graph: Graph, start: str, goal: str, /) -> Sequence[str] | None:
        """A shortest ladder, start and goal included, or None if there is none."""


class ManyPairs(Ability):
    """Decorates a solver that takes a list of pairs, and gives a ladder or None for each."""

    def __init__(
        self, search: Callable[[Graph, Sequence[Pair]], Iterable[Sequence[str] | None]]
    ) -> None:
        super().__init__(search)


class SolverGraph:
    """A `Graph` over a `WordGraph`. The more `pairs` are to come, the sharper its bound."""

    def __init__(self, graph: WordGraph, pairs: int = 1) -> None:
        self._graph = graph
        self._pairs = pairs
        self._landmarks = cache(self._new_landmarks)
        self._is_step = cache(self._joins)
        self._near = cache(self._new_near)
        self._crowded: set[str] = set()
        self._read_in_bulk = 0
        self._seen_links: set[Links] = set()
        self.neighbours = cache(lambda word: tuple(graph.neighbours(word)))

    @property
    def expanded(self) -> int:
        """How many words solvers have asked the neighbours of, repeats included."""
        calls = self.neighbours.cache_info()
        linked = sum(len(links.words) for links in self._seen_links)
        return calls.hits + calls.misses + self._read_in_bulk + linked

    def around(self, words: Collection[str]) -> set[str]:
        """As `Graph.around`."""
        self._read_in_bulk += len(words)
        found = set[str]().union(*map(self._near, words))
        if self._crowded:
            found |= self._graph.around(self._crowded.intersection(words))
        return found

    def _new_near(self, word: str) -> frozenset[str]:
        """A word's cliques as one set, which is quicker to read, unless they are huge."""
        cliques = self._graph.cliques(word)
        if sum(map(len, cliques)) <= CROWD:
            return frozenset[str]().union(*cliques) - {word}
        self._crowded.add(word)
        return frozenset()

    def bound(self, goal: str) -> Callable[[str], int]:
        """As `Graph.bound`."""
        if self._pairs >= LANDMARKS_FROM and len(self._graph.component(goal)) >= LARGE:
            return self._landmarks(self._graph.links(goal)).bound(goal)
        moves = self._graph.moves
        return lambda word: moves.bound(word, goal)

    def links(self, word: str) -> "Links | None":
        """As `Graph.links`."""
        if links := self._graph.links(word):
            self._seen_links.add(links)
        return links

    def solve(self, solver: LadderSolver | ManyPairs, pairs: Iterable[Pair]) -> dict[Pair, Ladder]:
        """The solver's ladder for each pair that has one. Raises `SolverError` if it is false."""
        distinct = dict.fromkeys(pairs)
        possible = list(compress(distinct, starmap(self._graph.may_join, distinct)))
        ladders = {pair: [pair[0]] for pair in possible if pair[0] == pair[1]}
        asked = [pair for pair in possible if pair not in ladders] if ladders else possible
        with solver_at_fault():
            if isinstance(solver, ManyPairs):
                answers = list(solver.search(self, asked)) if asked else []
            else:
                answers = [solver(self, start, goal) for start, goal in asked]
            if len(answers) != len(asked):
                raise SolverError(f"it gave {len(answers)} answers for {len(asked)} pairs")
            for pair, answer in zip(asked, answers):
                if answer is not None:
                    ladders[pair] = self._checked(answer, *pair)
        return ladders

    def _checked(self, answer: object, start: str, goal: str) -> Ladder:
        if type(answer) is not list:
            if not isinstance(answer, Sequence) or isinstance(answer, str):
                kind = type(answer).__name__
                raise false_answer(start, goal, f"is of type {kind}, not a list of words")
            answer = list(answer)
        if not answer or answer[0] != start or answer[-1] != goal:
            raise false_answer(start, goal, "does not lead from the one to the other")
        if not all(map(self._is_step, answer, answer[1:])):
            legal = [self._is_step(*step) for step in pairwise(answer)]
            step = legal.index(False) + 1
            raise false_answer(start, goal, f"has an illegal move or word at step {step}")
        return answer

    def _joins(self, word: str, following: str) -> bool:
        for clique in self._graph.cliques(word):
            if following in clique:
                return following != word
        return False

    def _new_landmarks(self, links: "Links") -> "Landmarks":
        from puzzlectl.ladder.links import Landmarks

        return Landmarks(links, every_word=self._pairs >= EVERY_DISTANCE_FROM)


def false_answer(start: str, goal: str, flaw: str) -> SolverError:
    """The error for a solver's answer that has a flaw."""
    return SolverError(f"its answer for {start} to {goal} {flaw}")
