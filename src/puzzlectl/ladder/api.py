"""The ladder functions of the public API that need a plugin."""

from collections.abc import Iterable
from functools import cache, lru_cache

import click

from puzzlectl.dictionary import Dictionary, normalise
from puzzlectl.errors import InputError
from puzzlectl.host.solvers import installed_solver
from puzzlectl.host.solving import solver_command
from puzzlectl.ladder.answers import BATCH_FROM, NOT_IN_DICTIONARY, Answerer, Question
from puzzlectl.ladder.explain import reasons
from puzzlectl.ladder.graph import WordGraph
from puzzlectl.ladder.judging import Verdict, judge, rungs_in
from puzzlectl.ladder.making import make_ladders
from puzzlectl.ladder.solving import LadderSolver, ManyPairs, Pair, SolverGraph
from puzzlectl.wordlists import COMMON, offensive_words

Words = WordGraph | Dictionary | Iterable[str] | None


def solve_ladder(
    start: str, goal: str, words: Words = None, *, algo: str = "auto"
) -> list[str] | None:
    """The first of the shortest ladders, or None. An unknown word raises `InputError`.

    `words` defaults to the embedded list. A `WordGraph` adds move rules and banned words, and
    keeps what it has built from one call to the next. `algo` names an installed solver.
    """
    graph = _graph(words)
    stops = graph.dictionary.spell(start), graph.dictionary.spell(goal)
    [answer] = _answerer(graph, algo).answers(*stops)
    if answer.status == NOT_IN_DICTIONARY:
        raise InputError(" ".join(reasons(graph, stops)))
    return answer.ladder


def judge_ladder(
    answer: str | Iterable[str],
    words: Words = None,
    *,
    start: str | None = None,
    goal: str | None = None,
) -> Verdict:
    """The verdict on a ladder, given as its words or as text. A bad answer raises nothing.

    `words` is as for `solve_ladder`. Without `start` or `goal`, the answer's own ends serve.
    """
    graph = _graph(words)
    spell, answerer = graph.dictionary.spell, _answerer(graph, "auto")
    rungs = list(map(spell, rungs_in(answer, goal) if isinstance(answer, str) else answer))

    def shortest(start: str, goal: str) -> list[str] | None:
        [first] = answerer.answers(start, goal)
        return first.ladder

    return judge(graph, rungs, start and spell(start), goal and spell(goal), shortest)


def make_ladder(
    words: Words = None,
    *,
    seed: int,
    length: int = 4,
    steps: int = 5,
    unique: bool = False,
    commonness: int = COMMON,
    forbidden: Iterable[str] = (),
) -> list[str]:
    """The answer to a puzzle: the one that `make ladder` sets with this seed and these options.

    `words` is as for `solve_ladder`, and `forbidden` adds to the offensive words. Raises
    `InputError` if there is no such puzzle.
    """
    if min(length, steps) < 1:
        raise InputError("the length and the steps must be 1 or more")
    rude = offensive_words().union(map(normalise, forbidden))
    [ladder] = make_ladders(_graph(words), [length], [steps], 1, seed, unique, commonness, rude)
    return ladder


def shortest_ladders(graph: WordGraph, pairs: Iterable[Pair]) -> dict[Pair, list[str]]:
    """The first shortest ladder of each pair of normalised words that has one."""
    distinct = list(set(pairs))
    name = "ladder-batch" if len(distinct) >= BATCH_FROM else "ladder-bidir"
    ladders = SolverGraph(graph).solve(installed_solver(name), distinct)
    return {pair: ladder for pair, ladder in zip(distinct, ladders) if ladder}


def ladder_command(name: str, solver: LadderSolver | ManyPairs, summary: str) -> click.Command:
    """The `ladder` command, with every option but --algo, for one solver."""
    return solver_command("ladder", name, solver, summary)


def _graph(words: Words) -> WordGraph:
    if isinstance(words, str):
        raise TypeError("words is a collection; for a file, use Dictionary.load(path)")
    if words is None:
        return _embedded_graph()
    if isinstance(words, WordGraph):
        return words
    return WordGraph(words if isinstance(words, Dictionary) else Dictionary.of(words))


@lru_cache(maxsize=1)
def _answerer(graph: WordGraph, algo: str) -> Answerer:
    """Kept for the next call, since it remembers the neighbours that it has looked up."""
    name = "bidir" if algo == "auto" else algo
    return Answerer(graph, installed_solver(f"ladder-{name}"), Question())


@cache
def _embedded_graph() -> WordGraph:
    return WordGraph(Dictionary.load())
