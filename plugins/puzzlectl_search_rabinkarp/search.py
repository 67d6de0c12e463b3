"""Rabin-Karp: hashes propose windows, for the family to confirm by comparing characters."""

import sys
from collections.abc import Iterator, Set

from puzzlectl_search_rabinkarp import rolling

NUMPY_IMPORT = 400_000
NUMPY_SET_UP = 3_000
"""What numpy costs to import, and then per search, in characters that Python hashes meanwhile."""


def candidates(text: str, patterns: Set[str]) -> Iterator[tuple[int, list[int]]]:
    """(length, starts) of the windows whose hashes say that they may be patterns."""
    if _work(text, patterns) > (NUMPY_SET_UP if "numpy" in sys.modules else NUMPY_IMPORT):
        from puzzlectl_search_rabinkarp import sieve

        return sieve.candidates(text, patterns)
    return rolling.candidates(text, patterns)


def _work(text: str, patterns: Set[str]) -> int:
    work = len(text) + 3 * len(patterns)
    if work > NUMPY_IMPORT:
        return work
    lengths = set(map(len, patterns))
    return work + len(text) * len(lengths) // 16 + len(patterns) * min(lengths) // 3
