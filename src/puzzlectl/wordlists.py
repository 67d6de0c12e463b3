"""The word lists that ship with the package."""

from collections.abc import Iterator

COMMON = 35
"""The largest SCOWL size whose words count as common."""
UNLISTED = 100
"""The commonness of a word that the embedded list lacks."""


def _read(name: str) -> str:
    from importlib.resources import files  # Slow to import, and the contracts seldom need it.

    return (files(__package__) / "data" / name).read_text("utf-8")


def listed(name: str) -> list[str]:
    """The lines of a data file, less its comments."""
    return [line for line in _read(name).splitlines() if not line.startswith("#")]


def offensive_words() -> frozenset[str]:
    """The words that must not turn up in a puzzle by accident."""
    return frozenset(listed("offensive.txt") + listed("risky.txt"))


def sections() -> Iterator[tuple[int, int, str]]:
    """The embedded list as (length, size, words), left unsplit because most go unused."""
    for section in _read("words.txt").split("#")[1:]:
        length, size, words = section.split(maxsplit=2)
        yield int(length), int(size), words


class Commonness(dict[str, int]):
    """Each word's SCOWL size, from 10 for the commonest to 60, and 100 if it is not listed."""

    def __init__(self) -> None:
        self._unread = list(sections())

    def __missing__(self, word: str) -> int:
        for section in [section for section in self._unread if section[0] == len(word)]:
            self._unread.remove(section)
            self.update(dict.fromkeys(section[2].split(), section[1]))
        return self.setdefault(word, UNLISTED)
