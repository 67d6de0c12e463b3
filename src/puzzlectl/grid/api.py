"""The word search functions of the public API that need a plugin."""

from collections.abc import Collection, Iterable, Sequence

import click

from puzzlectl.grid.fairness import Auditor, Finding
from puzzlectl.grid.model import EVERY_DIRECTION, Grid, Placement
from puzzlectl.grid.search import WordSearch
from puzzlectl.grid.solving import GridSolver
from puzzlectl.host.solvers import installed_solver
from puzzlectl.host.solving import solver_command


def word_search(
    grid: Grid,
    words: Iterable[str],
    *,
    exact: bool = False,
    directions: Collection[int] = EVERY_DIRECTION,
    algo: str = "auto",
) -> WordSearch:
    """A search to ask for `first()` or `every()` placement, or for the `leftover()`.

    `exact` minds case, accents and punctuation, and `algo` names an installed solver. Raises
    `InputError` if the rows differ in length.
    """
    if isinstance(grid, str) or isinstance(words, str):
        raise TypeError("the grid is a list of rows, and the words are a list too")
    return WordSearch(grid, list(words), grid_solver(algo), exact, directions)


def solve_grid(
    grid: Grid, words: Iterable[str], *, exact: bool = False
) -> dict[str, Placement | None]:
    """Each word's first placement, or None if it is absent. Raises as `word_search` does."""
    search = word_search(grid, words, exact=exact)
    return dict(zip(search.words, search.first()))


def audit(
    grid: Grid, words: Sequence[str], forbidden: Collection[str] = (), *, exact: bool = False
) -> list[Finding]:
    """The words that are missing, repeated, only inside another, or forbidden and outside all."""
    return Auditor(words, forbidden, grid_solver(), exact).findings(grid)


def grid_command(name: str, solver: GridSolver, summary: str) -> click.Command:
    """The `grid` command, with every option but --algo, for one solver."""
    return solver_command("grid", name, solver, summary)


def grid_solver(algo: str = "auto") -> GridSolver:
    """An installed solver, by the name that --algo takes."""
    solver: GridSolver = installed_solver(f"search-{'rabinkarp' if algo == 'auto' else algo}")
    return solver
