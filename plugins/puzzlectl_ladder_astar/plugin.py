from puzzlectl.api import LadderSolver, hookimpl
from puzzlectl_ladder_astar.search import search


@hookimpl
def puzzlectl_solver() -> LadderSolver:
    return search
