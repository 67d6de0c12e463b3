"""Rabin-Karp: hashes propose windows, for the family to confirm by comparing characters."""

import sys
from collections.abc import Iterator, Sequence, Set

from puzzlectl_search_rabinkarp import rolling

NUMPY_IMPORT = 400_000
NUMPY_SET_UP = 3_000
"""What numpy costs to import, and then per search, in characters that Python hashes meanwhile."""


def candidates(
    text: str, patterns: Set[str], strides: Sequence[int]
) -> Iterator[tuple[int, int, list[int]]]:
    """(step, length, starts) of the windows whose hashes say that they may be patterns."""
    work = _work(len(text) * len(strides), patterns)
    if work > (NUMPY_SET_UP if "numpy" in sys.modules else NUMPY_IMPORT):
        from puzzlectl_search_rabinkarp import sieve

        return sieve.candidates(text, patterns, strides)
    return rolling.candidates(text, patterns, strides)


def _work(windows: int, patterns: Set[str]) -> int:
    work = windows + 6 * len(patterns)
    if work > NUMPY_IMPORT:
        return work
    lengths = set(map(len, patterns))
    return work + windows * len(lengths) // 16 + len(patterns) * min(lengths)
