"""The public names, for plugins and for solving puzzles from Python. See docs/api.md."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

from puzzlectl.cli import grid as _grid
from puzzlectl.cli import ladder as _ladder
from puzzlectl.cli import options
from puzzlectl.cli.grid import grid_command
from puzzlectl.cli.ladder import ladder_command
from puzzlectl.cli.output import as_json, emit, emit_folder, note
from puzzlectl.errors import InputError
from puzzlectl.files import read_text
from puzzlectl.grid.fairness import Finding, findings, forbidden_words
from puzzlectl.grid.formats import placement_record, solution_line, solution_record
from puzzlectl.grid.model import DIRECTIONS, EVERY_DIRECTION, Grid, Placement
from puzzlectl.grid.puzzle import parse_puzzle, read_puzzle
from puzzlectl.grid.search import WordSearch
from puzzlectl.grid.solving import GridSolver
from puzzlectl.grid.spelling import letters_of
from puzzlectl.grid.words import read_words
from puzzlectl.host.hooks import hookimpl
from puzzlectl.host.registry import Registry
from puzzlectl.ladder.answers import NOT_IN_DICTIONARY, Answerer, Question
from puzzlectl.ladder.dictionary import Dictionary, normalise
from puzzlectl.ladder.explain import reasons
from puzzlectl.ladder.graph import Moves, WordGraph
from puzzlectl.ladder.shortest import ShortestLadders
from puzzlectl.ladder.solving import Graph, LadderSolver
from puzzlectl.wordlists import COMMON, Commonness

__all__ = [  # noqa: RUF022
    # Solving
    "solve_ladder",
    "solve_grid",
    "word_search",
    "InputError",
    # Writing a plugin
    "hookimpl",
    "Graph",
    "LadderSolver",
    "GridSolver",
    "ladder_command",
    "grid_command",
    "options",
    "emit",
    "emit_folder",
    "note",
    "as_json",
    "read_text",
    # Ladders
    "Dictionary",
    "normalise",
    "Moves",
    "WordGraph",
    "ShortestLadders",
    "reasons",
    "Commonness",
    "COMMON",
    # Grids
    "Grid",
    "Placement",
    "DIRECTIONS",
    "WordSearch",
    "read_puzzle",
    "parse_puzzle",
    "read_words",
    "letters_of",
    "solution_line",
    "solution_record",
    "placement_record",
    "audit",
    "Finding",
    "forbidden_words",
]


def solve_ladder(
    start: str,
    goal: str,
    words: WordGraph | Dictionary | Iterable[str] | None = None,
    *,
    algo: str = _ladder.DEFAULT_ALGORITHM,
) -> list[str] | None:
    """The first of the shortest ladders, or None. An unknown word raises `InputError`.

    `words` defaults to the embedded list. A `WordGraph` adds move rules and banned words, and
    keeps what it has built from one call to the next.
    """
    if isinstance(words, str):
        raise TypeError("words is a collection; for a file, use Dictionary.load(path)")
    if words is None:
        words = _embedded_graph()
    elif not isinstance(words, WordGraph):
        words = WordGraph(words if isinstance(words, Dictionary) else Dictionary.of(words))
    stops = normalise(start), normalise(goal)
    [answer] = _answerer(words, algo).answers(*stops)
    if answer.status == NOT_IN_DICTIONARY:
        raise InputError(" ".join(reasons(words, stops)))
    return answer.ladder


def word_search(
    grid: Grid,
    words: Iterable[str],
    *,
    exact: bool = False,
    directions: Collection[int] = EVERY_DIRECTION,
    algo: str = _grid.DEFAULT_ALGORITHM,
) -> WordSearch:
    """A search to ask for `first()` or `every()` placement, or for the `leftover()`."""
    if isinstance(grid, str) or isinstance(words, str):
        raise TypeError("the grid is a list of rows, and the words are a list too")
    return WordSearch(grid, list(words), _solver(f"search-{algo}"), exact, directions)


def solve_grid(
    grid: Grid, words: Iterable[str], *, exact: bool = False
) -> dict[str, Placement | None]:
    """Each word's first placement, or None if it is absent."""
    search = word_search(grid, words, exact=exact)
    return dict(zip(search.words, search.first()))


def audit(
    grid: Grid, words: Sequence[str], forbidden: Collection[str] = (), *, exact: bool = False
) -> list[Finding]:
    """The words that are missing, repeated, inside another, or forbidden and outside all."""
    solver = _solver(f"search-{_grid.DEFAULT_ALGORITHM}")
    return list(findings(grid, words, forbidden, solver, exact))


@lru_cache(maxsize=1)
def _answerer(graph: WordGraph, algo: str) -> Answerer:
    """Kept for the next call, since it remembers the neighbours that it has looked up."""
    return Answerer(graph, _solver(f"ladder-{algo}"), Question())


@cache
def _solver(name: str) -> Any:
    """An installed solver. Settings belong to the command line, and do not reach here."""
    return Registry()[name].solver()


@cache
def _embedded_graph() -> WordGraph:
    return WordGraph(Dictionary.load())
