from puzzlectl.api import LadderSolver, hookimpl
from puzzlectl_ladder_bidir.search import search


@hookimpl
def puzzlectl_solver() -> LadderSolver:
    return search
