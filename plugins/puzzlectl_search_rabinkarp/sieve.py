"""The candidate filter for large jobs: the same hashes, a block at a time, in numpy."""

from collections.abc import Iterator, Set

import numpy as np
from numpy.typing import NDArray

from puzzlectl_search_rabinkarp.rolling import PRIME

Hashes = NDArray[np.uint32]
Starts = NDArray[np.intp]

BLOCK = 2**16
"""Small enough that numpy's temporaries are reused, and not mapped afresh each time."""
GOLDEN = np.uint32(0x9E3779B1)
LONGEST_STRIDE = 8
LETTERS = 16
"""Two letters of ordinary text are the same about once in this many."""


def candidates(text: str, patterns: Set[str]) -> Iterator[tuple[int, list[int]]]:
    """(length, starts) of windows that may be patterns.

    Windows of the shortest length are hashed first. Those that may begin a pattern are rolled on
    to the next length, and so on, so each further length costs less than the one before.
    """
    codes, starts, lengths = _packed(patterns)
    prefix_finder = PrefixFinder(codes, starts, int(lengths[0]))
    stages = _stages(codes, starts, lengths)
    longest = int(lengths[-1])
    for offset in range(0, len(text), BLOCK):
        size = min(BLOCK, len(text) - offset)
        codes = _codes(text[offset : offset + size + longest].ljust(size + longest, "\n"))
        starts, hashes = prefix_finder.windows(codes, size)
        for length, whole, more, prefixes in stages:
            yield length, (starts[whole.passing(hashes)] + offset).tolist()
            if not prefixes or not len(starts):
                break
            hashes = _extended(hashes, codes, starts + length, more)
            kept = prefixes.passing(hashes)
            starts, hashes = starts[kept], hashes[kept]


class Sieve:
    """A set of hashes that lets through about one in 2^sparseness of all others."""

    def __init__(self, hashes: Hashes, sparseness: int, scrambled: bool = False) -> None:
        self._bits = min(max(len(hashes).bit_length() + sparseness, 15), 22)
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


class PrefixFinder:
    """Finds the windows that may be the first `length` characters of a pattern.

    If a shorter piece is rare enough, only every `stride`-th piece of the text is looked up:
    each window holds exactly one of those among its first `stride` pieces.
    """

    def __init__(self, codes: Hashes, starts: Starts, length: int) -> None:
        strides = range(1, min(length, LONGEST_STRIDE) + 1)
        rare = (n for n in strides if LETTERS ** (length - n + 1) > 32 * n * len(starts))
        self._length, self._stride = length, max(rare, default=1)
        self._piece = length - self._stride + 1
        self._shifts = np.arange(self._stride)
        pieces = _hashed(codes, (starts[:, None] + self._shifts).ravel(), self._piece)
        self._sieve = Sieve(pieces, 5)
        self._second_sieve = Sieve(pieces, 4, scrambled=True) if self._stride > 1 else None

    def windows(self, codes: Hashes, size: int) -> tuple[Starts, Hashes]:
        """The starts below `size` of such windows, and their hashes."""
        pieces = _every_hash(codes, self._piece)[self._stride - 1 :: self._stride]
        kept = self._sieve.passing(pieces[: -(-size // self._stride)])
        if not self._second_sieve:
            return kept, pieces[kept]
        kept = kept[self._second_sieve.passing(pieces[kept])]
        starts = (kept[:, None] * self._stride + self._shifts).ravel()
        starts = starts[starts < size]
        return starts, _hashed(codes, starts, self._length)


def _packed(patterns: Set[str]) -> tuple[Hashes, Starts, Starts]:
    """The patterns' codes end to end, with their starts and lengths from shortest to longest."""
    codes = _codes("\n".join(patterns) + "\n")
    ends = (codes == ord("\n")).nonzero()[0]
    lengths = np.diff(ends, prepend=-1) - 1
    order = lengths.astype(np.min_scalar_type(lengths.max())).argsort(kind="stable")
    return codes, (ends - lengths)[order], lengths[order]


def _stages(
    codes: Hashes, starts: Starts, lengths: Starts
) -> list[tuple[int, Sieve, int, Sieve | None]]:
    """For each length: its patterns, the way to the next length, and the prefixes of that one."""
    counts = np.bincount(lengths)
    distinct: list[int] = counts.nonzero()[0].tolist()
    hashes, stages = _hashed(codes, starts, distinct[0]), []
    for length, following in zip(distinct, [*distinct[1:], 0]):
        whole, prefixes = Sieve(hashes[: counts[length]], 5, scrambled=True), None
        if following:
            starts, hashes = starts[counts[length] :], hashes[counts[length] :]
            hashes = _extended(hashes, codes, starts + length, following - length)
            prefixes = Sieve(hashes, 3)
        stages.append((length, whole, following - length, prefixes))
    return stages


def _codes(text: str) -> Hashes:
    if text.isascii():
        return np.frombuffer(text.encode(), np.uint8).astype(np.uint32)
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")


def _power(exponent: int) -> np.uint32:
    return np.uint32(pow(PRIME, exponent, 2**32))


def _every_hash(codes: Hashes, length: int) -> Hashes:
    """The hash of every window, from those of its two halves."""
    if length == 1:
        return codes
    half = length // 2
    halves = _every_hash(codes, half)
    hashes = halves[:-half] * _power(half)
    hashes += halves[half:]
    if length % 2:
        hashes = hashes[:-1]
        hashes *= _power(1)
        hashes += codes[length - 1 :]
    return hashes


def _hashed(codes: Hashes, starts: Starts, length: int) -> Hashes:
    """The hashes of some windows; if they are many or long, hashing all is quicker."""
    if length * (len(starts) + 1000) > len(codes):
        return _every_hash(codes, length).take(starts)
    hashes = codes.take(starts)
    for index in range(1, length):
        hashes *= np.uint32(PRIME)
        hashes += codes[index:].take(starts)
    return hashes


def _extended(hashes: Hashes, codes: Hashes, ends: Starts, more: int) -> Hashes:
    """The hashes of the windows that stop at `ends`, once they take in `more` characters."""
    return hashes * _power(more) + _hashed(codes, ends, more)
