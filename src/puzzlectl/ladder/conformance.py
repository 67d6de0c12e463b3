"""Testing a ladder solver against the library's own search."""

import random
from collections.abc import Collection, Iterator, Sequence
from itertools import product

from puzzlectl.dictionary import Dictionary
from puzzlectl.errors import SolverError
from puzzlectl.ladder.graph import Moves, WordGraph
from puzzlectl.ladder.shortest import ShortestLadders
from puzzlectl.ladder.solving import LadderSolver, ManyPairs, Pair, SolverGraph
from puzzlectl.shrinking import shrunk

MOST_EXPANDED = 200_000
MOST_SHOWN = 100


def check_ladder_solver(solver: LadderSolver | ManyPairs) -> None:
    """Ladders must be legal and shortest, and none missed, under every set of move rules.

    Raises `AssertionError` with a small failing case.
    """
    for graph, pairs in _cases(random.Random(0)):
        for pair in pairs:
            if _fault(solver, graph, [pair]):
                raise AssertionError(_smallest_case(solver, graph, pair))
        if isinstance(solver, ManyPairs) and (cause := _fault(solver, graph, pairs)):
            raise AssertionError(f"{cause}, when given {len(pairs)} pairs at once")


def _cases(rng: random.Random) -> Iterator[tuple[WordGraph, list[Pair]]]:
    """Graphs from small to real, each with some pairs."""

    def pairs(words: Sequence[str], count: int) -> list[Pair]:
        return [(rng.choice(words), rng.choice(words)) for _ in range(count)]

    chain = ["b" * changed + "a" * (80 - changed) for changed in range(81)]
    for words in (["cat", "cot"], ["cat", "dog"], chain):
        yield WordGraph(Dictionary.of(words)), [(words[0], words[-1])]
    every_moves = map(Moves._make, product((False, True), repeat=2))
    for moves, letters in product(every_moves, ("abc", "abcd", "añяç") * 12):
        length = rng.randint(2, 5)
        choices = (length - 1, length, length, length + 1) if moves.add_remove else (length,)
        lengths = rng.choices(choices, k=rng.randint(5, 90))
        words = sorted({"".join(rng.choices(letters, k=length)) for length in lengths})
        yield WordGraph(Dictionary.of(words), moves), pairs(words, 4)
    english = WordGraph(Dictionary.load())
    for length, count in ((3, 100), (4, 150), (5, 20)):
        yield english, pairs(sorted(english.words(length)), count)


class _BoundedGraph(SolverGraph):
    """Stops a solver that seems to go round for ever."""

    def __init__(self, graph: WordGraph, most: int) -> None:
        super().__init__(graph)
        self._most = most
        neighbours, onward = self.neighbours, self.onward

        def counted_neighbours(word: str) -> Sequence[str]:
            self._spend(1)
            return neighbours(word)

        def counted_onward(words: Collection[str]) -> Sequence[str]:
            self._spend(len(words) or 1)
            return onward(words)

        vars(self).update(neighbours=counted_neighbours, onward=counted_onward)

    def _spend(self, words: int) -> None:
        self._most -= words
        if self._most < 0:
            raise SolverError(f"no end in sight after expanding {MOST_EXPANDED:,} words a pair")


def _fault(solver: LadderSolver | ManyPairs, graph: WordGraph, pairs: Sequence[Pair]) -> str | None:
    try:
        ladders = _BoundedGraph(graph, MOST_EXPANDED * len(pairs)).solve(solver, pairs)
    except SolverError as error:
        return str(error)
    for pair, ladder in zip(pairs, ladders):
        shortest = ShortestLadders(graph, pair).first()
        if shortest and len(ladder or ()) != len(shortest):
            found = " ".join(ladder or ["no ladder"])
            return f"it found {found}, but the shortest is {' '.join(shortest)}"
    return None


def _smallest_case(solver: LadderSolver | ManyPairs, graph: WordGraph, pair: Pair) -> str:
    def only(words: list[str]) -> WordGraph:
        return WordGraph(Dictionary.of([*pair, *words]), graph.moves)

    near = graph.dictionary if graph.moves.add_remove else graph.words(len(pair[0]))
    few = only(shrunk(sorted(near), lambda words: _fault(solver, only(words), [pair])))
    words = sorted(few.dictionary)
    cause = _fault(solver, few, [pair])
    listing = " ".join(words)
    if not cause or len(words) > MOST_SHOWN:
        cause = _fault(solver, graph, [pair])
        listing = graph.dictionary.name
    flags = [f"--{name.replace('_', '-')}" for name, on in graph.moves._asdict().items() if on]
    return f"{cause}\ndictionary: {listing}\nquery: {' '.join((*pair, *flags))}"
