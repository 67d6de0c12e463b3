import click

from puzzlectl.api import LadderSolver, hookimpl, ladder_command
from puzzlectl_ladder_bidir.search import search


@hookimpl
def puzzlectl_solver() -> LadderSolver:
    return search


@hookimpl
def puzzlectl_command() -> click.Command:
    return ladder_command("ladder-bidir", search, "Solve a word ladder from both ends.")
