"""Rabin-Karp: hashes propose windows, and comparing characters confirms them."""

import sys
from collections.abc import Iterator, Set

from puzzlectl_search_rabinkarp import rolling

NUMPY_IMPORT = 400_000
NUMPY_SET_UP = 3_000
"""What numpy costs to import, and then per search, in characters that Python hashes meanwhile."""


def search(text: str, patterns: Set[str]) -> Iterator[tuple[str, int]]:
    if not patterns:
        return
    candidates = rolling.candidates
    if _work(text, patterns) > (NUMPY_SET_UP if "numpy" in sys.modules else NUMPY_IMPORT):
        from puzzlectl_search_rabinkarp import sieve

        candidates = sieve.candidates
    for length, starts in candidates(text, patterns):
        for start in starts:
            window = text[start : start + length]
            # A window cut short by the text's end may be a shorter pattern, found already.
            if window in patterns and len(window) == length:
                yield window, start


def _work(text: str, patterns: Set[str]) -> int:
    work = len(text) + 3 * len(patterns)
    if work > NUMPY_IMPORT:
        return work
    lengths = set(map(len, patterns))
    return work + len(text) * len(lengths) // 16 + len(patterns) * min(lengths) // 3
