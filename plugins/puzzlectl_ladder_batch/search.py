"""Many pairs at once, a component at a time."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, starmap

from puzzlectl.api import Graph, ManyPairs


@ManyPairs
def search(graph: Graph, pairs: Sequence[tuple[str, str]]) -> list[list[str] | None]:
    """Solve many word ladders at once."""
    from puzzlectl_ladder_batch.descent import ladders  # Help must not wait for numpy.

    components = {goal: graph.links(goal) for goal in {goal for _, goal in pairs}}
    connected = defaultdict(list)
    for pair in pairs:
        links = components[pair[1]]
        if links and pair[0] in links.ids:
            connected[links].append(pair)
    solved = dict(chain.from_iterable(starmap(ladders, connected.items())))
    return list(map(solved.get, pairs))
