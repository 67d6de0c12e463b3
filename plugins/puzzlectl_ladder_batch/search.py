"""Many pairs at once, a component at a time."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from puzzlectl.api import Graph, ManyPairs

if TYPE_CHECKING:
    from puzzlectl.api import Links


@ManyPairs
def search(graph: Graph, pairs: Sequence[tuple[str, str]]) -> list[list[str] | None]:
    """Solve many word ladders at once."""
    from puzzlectl_ladder_batch.descent import ladders  # Help must not wait for numpy.

    links_of = cache(graph.links)
    queries: dict[Links, list[int]] = defaultdict(list)
    for number, (start, goal) in enumerate(pairs):
        links = links_of(goal)
        if links and start in links.ids:
            queries[links] += number, links.ids[start], links.ids[goal]
    found: list[list[str] | None] = [None] * len(pairs)
    for links, within in queries.items():
        for number, ladder in ladders(links, within):
            found[number] = ladder
    return found
