"""The family `grid`."""

from puzzlectl.grid.commands.solve import Query, command, measure, solve
from puzzlectl.grid.solving import GridSolver
from puzzlectl.host.family import Family
from puzzlectl.host.hooks import hookimpl


@hookimpl
def puzzlectl_family() -> Family[Query, GridSolver]:
    return Family(command, solve, _check, "rabinkarp", measure=measure, templates=__package__)


def _check(solver: GridSolver) -> None:
    from puzzlectl.grid.conformance import check_grid_solver

    check_grid_solver(solver)
