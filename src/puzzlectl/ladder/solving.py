"""Handing queries to a solver, and checking what comes back."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, compress, pairwise, starmap
from typing import TYPE_CHECKING, Protocol

from puzzlectl.errors import SolverError
from puzzlectl.ladder.graph import WordGraph
from puzzlectl.ladder.junctions import Junctions
from puzzlectl.ladder.shortest import Ladder
from puzzlectl.solvers import Ability, solver_at_fault

if TYPE_CHECKING:
    from puzzlectl.ladder.distances import Distances
    from puzzlectl.ladder.links import Links

Pair = tuple[str, str]

DISTANCES_FROM = 100
"""This many pairs repay measuring the distances to their goals."""
LARGE = 100
"""A component with fewer words is searched faster than its distances are measured."""


class Graph(Protocol):
    """What a ladder solver sees. The move rules and banned words are already built in."""

    def neighbours(self, word: str, /) -> Sequence[str]:
        """The words one step away, in alphabetical order. Links run both ways."""

    def is_move(self, word: str, other: str, /) -> bool:
        """Whether two words of the graph are one step apart."""

    def onward(self, words: Collection[str], /) -> Sequence[str]:
        """The neighbours of any of the words, less dead ends. Linear in huge cliques.

        A dead end is a word that no shortest ladder passes through. The others come in any order,
        some more than once, and the words themselves may be among them.
        """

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
    """A `Graph` over a `WordGraph`."""

    def __init__(self, graph: WordGraph) -> None:
        self._graph = graph
        self._expected: Sequence[Sequence[Pair]] = ()
        self._distances = cache(self._new_distances)
        self._junctions = Junctions(graph)
        self._legal: set[Pair] = set()
        self._seen_links: set[Links] = set()
        self.neighbours = cache(lambda word: tuple(graph.neighbours(word)))
        self.is_move = graph.moves.allow
        self.onward = self._junctions.around

    @property
    def expanded(self) -> int:
        """How many words solvers have asked the neighbours of, repeats included."""
        calls = self.neighbours.cache_info()
        linked = sum(len(links.words) for links in self._seen_links)
        return calls.hits + calls.misses + self._junctions.expanded + linked

    def expect(self, parts: Sequence[Sequence[Pair]]) -> None:
        """Say which pairs come next, in order. If many, the bound to their goals is exact."""
        self._expected = parts if sum(map(len, parts)) >= DISTANCES_FROM else ()
        self._distances.cache_clear()

    def bound(self, goal: str) -> Callable[[str], int]:
        """As `Graph.bound`."""
        if self._expected and len(self._graph.component(goal)) >= LARGE:
            distances = self._distances(self._graph.links(goal))
            if goal in distances.goals:
                return distances.bound(goal)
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
                    ladders[pair] = _as_ladder(answer, *pair)
            self._check_steps(ladders)
        return ladders

    def _check_steps(self, ladders: Mapping[Pair, Ladder]) -> None:
        """Ladders share most of their steps, so each is checked only once."""
        steps = set(chain.from_iterable(map(pairwise, ladders.values()))) - self._legal
        if illegal := set(self._illegal(steps)):
            for pair, ladder in ladders.items():
                for number, step in enumerate(pairwise(ladder), 1):
                    if step in illegal:
                        raise false_answer(*pair, f"has an illegal move or word at step {number}")
        self._legal |= steps

    def _illegal(self, steps: Iterable[Pair]) -> Iterator[Pair]:
        for word, following in steps:
            for clique in self._graph.cliques(word):
                if following in clique and following != word:
                    break
            else:
                yield word, following

    def _new_distances(self, links: "Links") -> "Distances":
        from puzzlectl.ladder.distances import Distances

        return Distances(links, (goal for part in self._expected for _, goal in part))


def _as_ladder(answer: object, start: str, goal: str) -> Ladder:
    if type(answer) is not list:
        if not isinstance(answer, Sequence) or isinstance(answer, str):
            kind = type(answer).__name__
            raise false_answer(start, goal, f"is of type {kind}, not a list of words")
        answer = list(answer)
    if not answer or answer[0] != start or answer[-1] != goal:
        raise false_answer(start, goal, "does not lead from the one to the other")
    return answer


def false_answer(start: str, goal: str, flaw: str) -> SolverError:
    """The error for a solver's answer that has a flaw."""
    return SolverError(f"its answer for {start} to {goal} {flaw}")
