"""Handing queries to a solver, and checking what comes back."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, pairwise
from typing import TYPE_CHECKING, Protocol

from puzzlectl.errors import SolverError
from puzzlectl.ladder.graph import WordGraph
from puzzlectl.ladder.junctions import Junctions
from puzzlectl.ladder.shortest import Ladder
from puzzlectl.solvers import Ability, solver_at_fault

if TYPE_CHECKING:
    from puzzlectl.ladder.distances import Distances
    from puzzlectl.ladder.links import Links
    from puzzlectl.ladder.rungs import Search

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


class Rungs(ManyPairs):
    """Decorates a many-pairs solver that stays in arrays, and leaves the words to the family.

    It takes (links, starts, goals), with the ids of the pairs in one component. It yields
    (indices, rungs): some of those pairs, and for each a row of the ids between its two ends.
    """

    def __init__(self, search: "Search") -> None:
        Ability.__init__(self, search)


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

    def solve(self, solver: LadderSolver | ManyPairs, pairs: Sequence[Pair]) -> list[Ladder | None]:
        """The solver's ladder for each pair, or None. Raises `SolverError` if one is false."""
        may_join = self._graph.may_join
        asked = [pair for pair in dict.fromkeys(pairs) if pair[0] != pair[1] and may_join(*pair)]
        with solver_at_fault():
            found = dict(zip(asked, self._ladders(solver, asked))) if asked else {}
        return [found.get(pair) or self._trivial(*pair) for pair in pairs]

    def _trivial(self, start: str, goal: str) -> Ladder | None:
        return [start] if start == goal and start in self._graph else None

    def _ladders(self, solver: LadderSolver | ManyPairs, pairs: list[Pair]) -> list[Ladder | None]:
        if isinstance(solver, Rungs):
            return self._from_rungs(solver, pairs)
        if isinstance(solver, ManyPairs):
            answers = list(solver.search(self, pairs))
        else:
            answers = [solver(self, start, goal) for start, goal in pairs]
        if len(answers) != len(pairs):
            raise SolverError(f"it gave {len(answers)} answers for {len(pairs)} pairs")
        ladders = list(map(_as_ladder, answers, pairs))
        # Ladders share most of their steps, so each is checked only once.
        steps = set(chain.from_iterable(map(pairwise, filter(None, ladders)))) - self._legal
        self._check(steps, ladders)
        self._legal |= steps
        return ladders

    def _from_rungs(self, solver: Rungs, pairs: Sequence[Pair]) -> list[Ladder | None]:
        from puzzlectl.ladder.rungs import spelled_out

        by_component = defaultdict(list)
        for index, (start, goal) in enumerate(pairs):
            if start in (component := self._graph.component(goal)):
                by_component[component].append(index)
        found: list[Ladder | None] = [None] * len(pairs)
        for indices in by_component.values():
            own = [pairs[index] for index in indices]
            links = self.links(own[0][0])
            assert links
            ladders, steps = spelled_out(solver.search, links, own)
            self._check(steps, ladders)
            for index, ladder in zip(indices, ladders):
                found[index] = ladder
        return found

    def _check(self, steps: Iterable[Pair], ladders: Iterable[Ladder | None]) -> None:
        """Raise `SolverError` for the first ladder that takes an illegal one of these steps."""
        if illegal := set(self._illegal(steps)):
            for ladder in filter(None, ladders):
                for number, step in enumerate(pairwise(ladder), 1):
                    if step in illegal:
                        flaw = f"has an illegal move or word at step {number}"
                        raise false_answer(ladder[0], ladder[-1], flaw)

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


def _as_ladder(answer: object, pair: Pair) -> Ladder | None:
    if answer is None:
        return None
    start, goal = pair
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
