"""The rolling hash, and the candidate filter for small jobs."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence, Set
from itertools import chain, compress, count, groupby, repeat

PRIME = 101
SMALL_INT = 2**22 - 1
"""Reduced this far, each step stays within one of Python's 30-bit digits, which is quickest."""
UNREDUCED = -1


def prefix_hashes(patterns: Collection[str], length: int) -> list[int]:
    """For each pattern's first characters, the sum of each code × PRIME^(places from the end)."""
    codes = _codes("".join([pattern[:length] for pattern in patterns]))
    hashes = [0] * len(patterns)
    for place in range(length):
        column = codes[place::length]
        hashes = [(value * PRIME + code) & SMALL_INT for value, code in zip(hashes, column)]
    return hashes


def window_hashes(
    text: str, length: int, stride: int = 1, prime: int = PRIME, mask: int = SMALL_INT
) -> list[int]:
    """The hash of every window of the text, each rolled from the one a stride before it."""
    codes, weight = _codes(text), -(prime**length) & mask
    # Before the text come zeros, so the first windows fill up by the same rule.
    leaving = chain(repeat(0, length * stride), codes)
    hashes = [0] * stride
    for value, old, new in zip(hashes, leaving, codes):  # It reads the list as that grows.
        hashes.append((value * prime + new + old * weight) & mask)
    return hashes[length * stride :]


def _codes(text: str) -> Sequence[int]:
    return text.encode() if text.isascii() else list(map(ord, text))


def candidates(
    text: str, patterns: Set[str], strides: Sequence[int]
) -> Iterator[tuple[int, int, list[int]]]:
    """(step, length, starts) of windows that may be patterns, by the shortest length's hash."""
    by_length = {length: list(same) for length, same in groupby(sorted(patterns, key=len), len)}
    shortest = min(by_length)
    prefixes = {
        (way, length): set(prefix_hashes([pattern[::way] for pattern in same], shortest))
        for length, same in by_length.items()
        for way in (1, -1)
    }
    wanted: set[int] = set().union(*prefixes.values())
    for stride in strides:
        hashes = window_hashes(text, shortest, stride)
        starts = defaultdict(list)
        for start in compress(count(), map(wanted.__contains__, hashes)):
            starts[hashes[start]].append(start)
        for (way, length), own in prefixes.items():
            if shared := sorted(starts.keys() & own):
                yield way * stride, length, [start for value in shared for start in starts[value]]
