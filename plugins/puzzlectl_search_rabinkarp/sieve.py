"""The candidate filter for large jobs: the same hashes, a block at a time, in numpy."""

from collections.abc import Iterator, Sequence, Set
from math import ceil

import numpy as np
from numpy.typing import NDArray

from puzzlectl_search_rabinkarp.arrays import Codes, Hashes, Starts, codes_of, every_hash, extended

Windows = tuple[int, int, Starts]

BLOCK = 2**16
"""Small enough that numpy's temporaries are reused, and not mapped afresh each time."""
BLOCKS_AT_ONCE = 16
GOLDEN = np.uint32(0x9E3779B1)
LONGEST_SKIP = 8
LONGEST_PIECE = 16
LETTERS = 16
"""Two letters of ordinary text are the same about once in this many."""
FORWARD, BACKWARD, LONGER = 1, 2, 4
"""What a hash may be: a pattern, one read backwards, or the start of a longer one."""


def candidates(
    text: str, patterns: Set[str], strides: Sequence[int]
) -> Iterator[tuple[int, int, list[int]]]:
    """(step, length, starts) of windows that may be patterns."""
    sifted = _sifted(text, patterns, strides)
    while burst := _burst(sifted):
        for step, length, starts in burst:
            portion = 1 + BLOCK // length  # The family holds a portion's windows at once.
            for low in range(0, len(starts), portion):
                yield step, length, starts[low : low + portion].tolist()


def _burst(sifted: Iterator[Windows]) -> list[Windows]:
    """A block's worth of windows. Sifting and confirming by turns would empty the CPU's cache."""
    burst, count = [], 0
    for windows in sifted:
        burst.append(windows)
        count += 1 + len(windows[2])
        if count > BLOCK:
            break
    return burst


def _sifted(text: str, patterns: Set[str], strides: Sequence[int]) -> Iterator[Windows]:
    """The windows whose hashes may be patterns'.

    Windows of the shortest length are hashed first. Those that may begin a pattern are rolled on
    to the next length, and so on, so each further length costs less than the one before.
    """
    packed = Patterns(patterns)
    opener, stages = Opener(packed), list(_stages(packed))
    codes = codes_of(text)
    for stride in strides:
        # Hashing reads on for a whole pattern, which must not be most of the work.
        size = max(BLOCK * BLOCKS_AT_ONCE, stages[-1][0] * stride)
        for offset in range(0, len(text), size):
            rest = codes[offset:]
            starts, hashes, hashed = opener.windows(rest, size, stride)
            for length, sieve in stages:
                hashes = extended(hashes, rest[hashed * stride :], starts, length - hashed, stride)
                marks, hashed = sieve.marks(hashes), length
                yield stride, length, starts.take(_having(marks, FORWARD)) + offset
                yield -stride, length, starts.take(_having(marks, BACKWARD)) + offset
                kept = _having(marks, LONGER)
                starts, hashes = starts.take(kept), hashes.take(kept)
                if not len(kept):
                    break


class Patterns:
    """The patterns' codes end to end, both ways round, and their starts, shortest first."""

    def __init__(self, patterns: Set[str]) -> None:
        joined = "\n".join(patterns)
        self.codes = codes_of(f"{joined}\n{joined[::-1]}\n")
        ends = (self.codes == ord("\n")).nonzero()[0]
        lengths = np.diff(ends, prepend=-1) - 1
        order = lengths.astype(np.min_scalar_type(lengths.max())).argsort(kind="stable")
        self.starts = (ends - lengths)[order]
        self.lengths = lengths[order]
        self.is_forward = order < len(patterns)


class Sieve:
    """Marks for `count` hashes. Of all others, about one in 2^sparseness shares a mark."""

    def __init__(self, count: int, sparseness: int) -> None:
        self._bits = min(max(count.bit_length() + sparseness, 12), 22)
        self._table = np.zeros(1 << self._bits, np.uint8)

    def add(self, hashes: Hashes, mark: int) -> None:
        self._table[self._slots(hashes)] |= mark

    def marks(self, hashes: Hashes) -> NDArray[np.uint8]:
        return self._table.take(self._slots(hashes), mode="wrap")

    def _slots(self, hashes: Hashes) -> Starts:
        slots = hashes * GOLDEN
        slots >>= np.uint32(32 - self._bits)
        return slots.astype(np.intp)


class Opener:
    """Finds the windows that may begin a pattern, by the hash of a short piece.

    If pieces are rare enough, only every `skip`-th one along a line is looked up: each window holds
    exactly one of those among its first `skip` pieces.
    """

    def __init__(self, patterns: Patterns) -> None:
        shortest, count = int(patterns.lengths[0]), len(patterns.starts)
        skips = range(1, min(shortest, LONGEST_SKIP) + 1)
        rare = (n for n in skips if LETTERS ** (shortest - n + 1) > 32 * n * count)
        self._skip = max(rare, default=1)
        self._piece = min(shortest - self._skip + 1, LONGEST_PIECE)
        starts = (patterns.starts[:, None] + np.arange(self._skip)).ravel()
        pieces = extended(_zeros(starts), patterns.codes, starts, self._piece)
        # The lowest bits are quickest to look up. A `Sieve` goes by others, so it stops more.
        self._table = np.zeros(1 << min(max(len(pieces).bit_length() + 5, 15), 22), bool)
        self._mask = np.uint32(len(self._table) - 1)
        self._table[pieces & self._mask] = True
        self._sieve = Sieve(len(pieces), 4) if self._skip > 1 else None
        if self._sieve:
            self._sieve.add(pieces, LONGER)

    def windows(self, codes: Codes, size: int, stride: int) -> tuple[Starts, Hashes, int]:
        """Such windows' starts below `size`, their hashes, and how many letters were hashed."""
        gap = self._skip * stride
        block = ceil(BLOCK / stride) * gap
        lows = range(0, min(size, len(codes)), block)
        found = [self._pieces(codes[low:], block, stride) for low in lows]
        starts = np.concatenate([starts + low for low, (starts, _) in zip(lows, found)])
        hashes = np.concatenate([hashes for _, hashes in found])
        if not self._sieve:
            end = starts.searchsorted(size)
            return starts[:end], hashes[:end], self._piece
        starts = starts.take(_having(self._sieve.marks(hashes), LONGER))
        starts = (starts[:, None] + np.arange(0, gap, stride)).ravel()
        starts = starts[starts < size]
        return starts, _zeros(starts), 0

    def _pieces(self, codes: Codes, size: int, stride: int) -> tuple[Starts, Hashes]:
        """One block's likely pieces: the first start that each may belong to, and its hash."""
        hashes = every_hash(codes[: size + (self._piece - 1) * stride], self._piece, stride)
        if ragged := -len(hashes) % stride:
            hashes = np.append(hashes, np.zeros(ragged, np.uint32))
        rows = hashes.reshape(-1, stride)  # So that each line runs down a column.
        pieces = rows[self._skip - 1 :: self._skip].ravel()
        kept = self._table.take(pieces & self._mask, mode="wrap").nonzero()[0]
        starts = kept if self._skip == 1 else kept + kept // stride * (self._skip - 1) * stride
        return starts, pieces.take(kept)


def _stages(patterns: Patterns) -> Iterator[tuple[int, Sieve]]:
    """Each length, with the marks for its hashes."""
    counts = np.bincount(patterns.lengths)
    starts, is_forward = patterns.starts, patterns.is_forward
    hashes, hashed = _zeros(starts), 0
    for length in counts.nonzero()[0].tolist():
        hashes, hashed = extended(hashes, patterns.codes[hashed:], starts, length - hashed), length
        count = counts[length]
        sieve = Sieve(len(hashes), 3)
        sieve.add(hashes[:count][is_forward[:count]], FORWARD)
        sieve.add(hashes[:count][~is_forward[:count]], BACKWARD)
        starts, hashes, is_forward = starts[count:], hashes[count:], is_forward[count:]
        sieve.add(hashes, LONGER)
        yield length, sieve


def _having(marks: NDArray[np.uint8], mark: int) -> Starts:
    return (marks & mark > 0).nonzero()[0]


def _zeros(starts: Starts) -> Hashes:
    return np.zeros(len(starts), np.uint32)
