from puzzlectl.api import LadderSolver, hookimpl
from puzzlectl_ladder_bfs.search import search


@hookimpl
def puzzlectl_solver() -> LadderSolver:
    return search
