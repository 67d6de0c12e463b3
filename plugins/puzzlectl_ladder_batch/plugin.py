from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from puzzlectl.api import Rungs, hookimpl

if TYPE_CHECKING:
    from puzzlectl.api import Links
    from puzzlectl_ladder_batch.descent import Ids


@Rungs
def search(links: Links, starts: Ids, goals: Ids) -> Iterator[tuple[Ids, Ids]]:
    """Solve many word ladders at once."""
    from puzzlectl_ladder_batch.descent import rungs  # Help must not wait for numpy.

    return rungs(links, starts, goals)


@hookimpl
def puzzlectl_solver() -> Rungs:
    return search
