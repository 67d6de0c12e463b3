"""The rolling hash, and the candidate filter for small jobs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from itertools import compress, count

PRIME = 101
SMALL_INT = 2**22 - 1
"""Reduced this far, each step stays within one of Python's 30-bit digits, which is quickest."""
UNREDUCED = -1


def polynomial(text: str, prime: int = PRIME, mask: int = SMALL_INT) -> int:
    """The sum of each character's code × prime^(its places from the end)."""
    value = 0
    for code in _codes(text):
        value = (value * prime + code) & mask
    return value


def window_hashes(text: str, length: int, prime: int = PRIME, mask: int = SMALL_INT) -> list[int]:
    """The hash of every window of the text, each rolled from the last."""
    if length > len(text):
        return []
    codes, weight = _codes(text), -(prime**length) & mask
    first = value = polynomial(text[:length], prime, mask)
    steps = zip(codes, codes[length:])
    later = [(value := (value * prime + new + old * weight) & mask) for old, new in steps]
    return [first, *later]


def _codes(text: str) -> Sequence[int]:
    return text.encode() if text.isascii() else list(map(ord, text))


def candidates(text: str, patterns: Set[str]) -> Iterator[tuple[int, list[int]]]:
    """(length, starts) of windows that may be patterns, going by the shortest length's hash."""
    shortest = min(map(len, patterns))
    lengths = defaultdict(set)
    for prefix, length in {(pattern[:shortest], len(pattern)) for pattern in patterns}:
        lengths[polynomial(prefix)].add(length)
    hashes, starts = window_hashes(text, shortest), defaultdict(list)
    for start in compress(count(), map(lengths.__contains__, hashes)):
        starts[hashes[start]].append(start)
    for value, hits in starts.items():
        for length in lengths[value]:
            yield length, hits
