"""The polynomial hash of many windows at once, modulo 2^32."""

import numpy as np
from numpy.typing import NDArray

from puzzlectl_search_rabinkarp.rolling import PRIME

Codes = NDArray[np.uint8] | NDArray[np.uint32]
Hashes = NDArray[np.uint32]
Starts = NDArray[np.intp]

FEW = 8


def codes_of(text: str) -> Codes:
    """Each character's code."""
    if text.isascii():
        return np.frombuffer(text.encode(), np.uint8)
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")


def every_hash(codes: Codes, length: int, stride: int = 1) -> Hashes:
    """The hash of every window, from those of its two halves."""
    if length == 1:
        return codes.astype(np.uint32, copy=False)
    half = length // 2
    halves = every_hash(codes, half, stride)
    hashes = halves[: -half * stride] * _power(half)
    hashes += halves[half * stride :]
    if length % 2:
        hashes = hashes[:-stride]
        hashes *= _power(1)
        hashes += codes[(length - 1) * stride :]
    return hashes


def extended(hashes: Hashes, codes: Codes, ends: Starts, more: int, stride: int = 1) -> Hashes:
    """The hashes of windows that stop at `ends`, once they take in `more` characters.

    That of a window which runs past the codes means nothing.
    """
    if not (more and len(ends)) or len(codes) <= (more - 1) * stride:
        return hashes
    if more > FEW:
        span = codes[: ends.max() + more * stride]
        # For many long windows, it is quicker to hash all that there are.
        if more * (len(ends) + 1000) > 4 * len(span):
            return hashes * _power(more) + every_hash(span, more, stride).take(ends, mode="clip")
    for index in range(more):
        hashes = hashes * _power(1)
        hashes += codes[index * stride :].take(ends, mode="clip")
    return hashes


def _power(exponent: int) -> np.uint32:
    return np.uint32(pow(PRIME, exponent, 2**32))
