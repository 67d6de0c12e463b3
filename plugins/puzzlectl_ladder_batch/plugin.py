from puzzlectl.api import ManyPairs, hookimpl
from puzzlectl_ladder_batch.search import search


@hookimpl
def puzzlectl_solver() -> ManyPairs:
    return search
