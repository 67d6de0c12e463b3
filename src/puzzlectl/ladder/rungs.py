"""From a solver's tables of word numbers to ladders."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

import numpy as np
from numpy.typing import ArrayLike

from puzzlectl.errors import SolverError
from puzzlectl.ladder.links import Ids, Links
from puzzlectl.ladder.shortest import Ladder

Search = Callable[[Links, Ids, Ids], Iterable[tuple[ArrayLike, ArrayLike]]]


def spelled_out(
    search: Search, links: Links, pairs: Sequence[tuple[str, str]]
) -> tuple[list[Ladder | None], Iterator[tuple[str, str]]]:
    """The ladders that a search gives for pairs of one component, and their distinct steps."""
    words = np.array(links.words, dtype=object)
    ends = np.fromiter(map(links.ids.__getitem__, chain.from_iterable(pairs)), np.intp)
    starts, goals = ends.reshape(-1, 2).T
    every_step = len(words), len(words)
    ladders: list[Ladder | None] = [None] * len(pairs)
    steps = [np.empty(0, np.intp)]
    for indices, rungs in search(links, starts.copy(), goals.copy()):
        try:
            chosen, inner = np.asarray(indices, np.intp), np.asarray(rungs, np.intp)
            table = np.column_stack((starts.take(chosen), inner, goals.take(chosen)))
            steps.append(np.ravel_multi_index((table[:, :-1], table[:, 1:]), every_step).ravel())
        except (IndexError, TypeError, ValueError) as error:
            raise SolverError("it did not give pairs' indices and a row of ids for each") from error
        for index, ladder in zip(chosen.tolist(), words[table].tolist()):
            ladders[index] = ladder
    befores, afters = np.unravel_index(_distinct(np.concatenate(steps)), every_step)
    return ladders, zip(words[befores].tolist(), words[afters].tolist())


def _distinct(numbers: Ids) -> Ids:
    """As `np.unique`, whose first call imports numpy.ma and takes longer than all the rest."""
    numbers.sort()
    return numbers[np.diff(numbers, prepend=-1) > 0]
