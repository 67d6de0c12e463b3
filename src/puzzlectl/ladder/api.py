"""The ladder functions of the public API that need a plugin."""

from collections.abc import Iterable
from functools import cache, lru_cache

import click

from puzzlectl.dictionary import Dictionary
from puzzlectl.errors import InputError
from puzzlectl.host.solvers import installed_solver
from puzzlectl.host.solving import solver_command
from puzzlectl.ladder.answers import NOT_IN_DICTIONARY, Answerer, Question
from puzzlectl.ladder.explain import reasons
from puzzlectl.ladder.graph import WordGraph
from puzzlectl.ladder.solving import LadderSolver, ManyPairs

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
