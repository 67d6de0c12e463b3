"""The candidate filter for large jobs: the same hashes, a block at a time, in numpy."""

from collections.abc import Iterator, Set
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlectl_search_rabinkarp.rolling import MACHINE_WORD, PRIME

Hashes = NDArray[np.uint32]
Starts = NDArray[np.intp]

BLOCK = 2**17
GOLDEN = np.uint32(0x9E3779B1)


class Sieve:
    """A set of hashes that lets a few others through."""

    def __init__(self, hashes: Hashes, scrambled: bool) -> None:
        self._bits = min(max(len(hashes).bit_length() + 6, 16), 22)
        self._scrambled = scrambled
        self._table = np.zeros(1 << self._bits, bool)
        self._table[self._slots(hashes)] = True

    def passing(self, hashes: Hashes) -> Starts:
        return self._table.take(self._slots(hashes), mode="wrap").nonzero()[0]

    def _slots(self, hashes: Hashes) -> Hashes:
        # Two sieves in a row must go by different bits, or the second would stop nothing.
        if self._scrambled:
            return hashes * GOLDEN >> np.uint32(32 - self._bits)
        return hashes & np.uint32(len(self._table) - 1)


class Stage(NamedTuple):
    length: int
    prefixes: Sieve
    whole: Sieve


def candidates(text: str, patterns: Set[str]) -> Iterator[tuple[int, list[int]]]:
    """(length, starts) of windows that may be patterns.

    Every window of the shortest length is hashed. Those that may begin a pattern are rolled on
    to the next length, and so on, so each further length costs less than the one before.
    """
    stages = _stages(patterns)
    longest = stages[-1].length
    block = max(BLOCK, 4 * longest)
    for offset in range(0, len(text), block):
        codes = _codes(text[offset : offset + block + longest].ljust(block + longest, "\0"))
        hashes = _windows(codes, stages[0].length)[: min(block, len(text) - offset)]
        starts, hashed = None, stages[0].length
        for length, prefixes, whole in stages:
            if starts is not None:
                hashes = _extended(hashes, codes, starts + hashed, length - hashed)
            kept = prefixes.passing(hashes)
            if not len(kept):
                break
            starts, hashes, hashed = kept if starts is None else starts[kept], hashes[kept], length
            yield length, (starts[whole.passing(hashes)] + offset).tolist()


def _stages(patterns: Set[str]) -> list[Stage]:
    lengths = np.fromiter(map(len, patterns), np.intp, len(patterns))
    codes, ends = _codes("".join(patterns)), np.cumsum(lengths)
    hashes, hashed, stages = np.zeros(len(patterns), np.uint32), 0, []
    for length in np.bincount(lengths).nonzero()[0].tolist():
        hashes = _extended(hashes, codes, ends - lengths + hashed, length - hashed)
        longer = lengths > length
        stages.append(Stage(length, Sieve(hashes, False), Sieve(hashes[~longer], True)))
        hashes, ends, lengths, hashed = hashes[longer], ends[longer], lengths[longer], length
    return stages


def _codes(text: str) -> Hashes:
    if text.isascii():
        return np.frombuffer(text.encode(), np.uint8).astype(np.uint32)
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")


def _power(exponent: int) -> np.uint32:
    return np.uint32(pow(PRIME, exponent, MACHINE_WORD + 1))


def _windows(codes: Hashes, length: int) -> Hashes:
    """The hash of every window, from those of its two halves."""
    if length == 1:
        return codes
    half = length // 2
    halves = _windows(codes, half)
    hashes = halves[:-half] * _power(half)
    hashes += halves[half:]
    if length % 2:
        hashes = hashes[:-1]
        hashes *= _power(1)
        hashes += codes[length - 1 :]
    return hashes


def _extended(hashes: Hashes, codes: Hashes, ends: Starts, more: int) -> Hashes:
    """The hashes of the windows that stop at `ends`, once they take in `more` characters."""
    return hashes * _power(more) + _windows(codes, more).take(ends)
