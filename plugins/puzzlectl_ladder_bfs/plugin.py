import click

from puzzlectl.api import LadderSolver, hookimpl, ladder_command
from puzzlectl_ladder_bfs.search import search


@hookimpl
def puzzlectl_solver() -> LadderSolver:
    return search


@hookimpl
def puzzlectl_command() -> click.Command:
    return ladder_command("ladder-bfs", search, "Solve a word ladder breadth-first.")
