"""Working through a long list of pairs a portion at a time, on two cores if that pays."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from math import ceil
from typing import TypeVar

from puzzlectl.ladder.solving import Pair
from puzzlectl.parallel import has_second_core, shared

Result = TypeVar("Result")
Work = Callable[[Sequence[Sequence[Pair]]], Iterable[list[Result]]]
"""Takes portions of pairs, and lazily gives a list for each, with a result for each pair."""

BATCH_SIZE = 50_000
PORTIONS = 100
"""A one-pair solver gets a batch in so many portions, so that answers keep coming."""
SHARED_FROM = 4000
"""From this many pairs, a second core is worth starting."""


def in_portions(work: Work[Result], pairs: Sequence[Pair], in_bulk: bool) -> Iterator[Result]:
    """Each pair's result, in order. Work that is done `in_bulk` gets the largest portions."""
    batches = _cut(pairs, BATCH_SIZE)
    return chain.from_iterable(_results(work, batch, in_bulk) for batch in batches)


def _results(work: Work[Result], pairs: Sequence[Pair], in_bulk: bool) -> Iterable[Result]:
    cores = 2 if len(pairs) >= SHARED_FROM and has_second_core() else 1
    size = ceil(len(pairs) / (cores if in_bulk else PORTIONS))
    if cores == 1:
        return chain.from_iterable(work(_cut(pairs, size)))
    # The two ends of this order need different parts of the graph, where they can. Neighbouring
    # lengths are about equally hard, so they go to different ends.
    sides = [-len(goal) if len(goal) % 2 else len(goal) for _, goal in pairs]
    order = sorted(range(len(pairs)), key=sides.__getitem__)
    portions = _cut([pairs[index] for index in order], size)
    results = dict(zip(order, chain.from_iterable(shared(work, portions))))
    return map(results.__getitem__, range(len(pairs)))


def _cut(pairs: Sequence[Pair], size: int) -> list[Sequence[Pair]]:
    return [pairs[low : low + size] for low in range(0, len(pairs), size)]
