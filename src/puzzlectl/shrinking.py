"""Making a failing case small, for the conformance checks."""

import time
from collections.abc import Callable
from typing import TypeVar

Item = TypeVar("Item")
SHRINKING_SECONDS = 5


def shrunk(items: list[Item], fails: Callable[[list[Item]], object]) -> list[Item]:
    """What is left once every part that the failure does not need is dropped."""
    size, deadline = len(items), time.process_time() + SHRINKING_SECONDS
    while size := size // 2:
        for start in reversed(range(0, len(items), size)):
            fewer = items[:start] + items[start + size :]
            if fewer and time.process_time() < deadline and fails(fewer):
                items = fewer
    return items
