"""The rolling hash, and the candidate filter for small jobs."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence, Set
from itertools import chain, compress, count, repeat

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
    lengths = list(map(len, patterns))
    shortest = min(lengths)
    shapes = defaultdict(set)
    for way in (1, -1):
        hashes = prefix_hashes([pattern[::way] for pattern in patterns], shortest)
        for value, length in zip(hashes, lengths):
            shapes[value].add((way, length))
    for stride in strides:
        hashes = window_hashes(text, shortest, stride)
        starts = defaultdict(list)
        for start in compress(count(), map(shapes.__contains__, hashes)):
            starts[hashes[start]].append(start)
        for value, hits in starts.items():
            for way, length in shapes[value]:
                yield way * stride, length, hits
