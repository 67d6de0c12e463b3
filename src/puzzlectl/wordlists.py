"""The word lists that ship with the package."""

from collections.abc import Iterator
from functools import cache

from puzzlectl.errors import InputError

LANGUAGES = ("en", "de", "es", "fr", "he", "it", "nl", "pt", "tr")
"""Those with labels, and a list of offensive words."""
COMMON = 35
"""The largest SCOWL size whose words count as common."""
UNLISTED = 100
"""The commonness of a word that the embedded list lacks."""


def data_file(name: str) -> bytes:
    """The content of a file that ships with the package."""
    from pkgutil import get_data  # The contracts and most grids never need it.

    content = get_data(__package__, f"data/{name}")
    assert content is not None
    return content


def listed(name: str) -> list[str]:
    """The lines of a data file, less its comments."""
    return [line for line in data_file(name).decode().splitlines() if not line.startswith("#")]


@cache
def offensive_words(language: str = "en") -> frozenset[str]:
    """The words that must not turn up in a puzzle by accident: English, and one of `LANGUAGES`."""
    if language == "en":
        return frozenset(listed("offensive.txt") + listed("risky.txt"))
    if language not in LANGUAGES:
        raise InputError(f"{language!r} is not one of {', '.join(LANGUAGES)}")
    return offensive_words().union(listed(f"vulgar/{language}.txt"))


@cache
def _sections() -> list[tuple[int, int, memoryview]]:
    """The embedded list as (length, size, words), left unsplit because most go unused."""
    content = data_file("words.txt") + b"#"
    sections = []
    start = 0
    while (end := content.find(b"#", start + 1)) > 0:
        first = content.index(b"\n", start)
        length, size = content[start + 1 : first].split()
        sections.append((int(length), int(size), memoryview(content)[first:end]))
        start = end
    return sections


def embedded_lengths() -> set[int]:
    """The lengths that the embedded list's words have."""
    return {length for length, _, _ in _sections()}


def embedded_words(length: int) -> Iterator[tuple[int, list[str]]]:
    """The embedded list's words of one length, in groups by size."""
    for letters, size, words in _sections():
        if letters == length:
            yield size, str(words, "ascii").split()


class Commonness(dict[str, int]):
    """Each word's SCOWL size, from 10 for the commonest to 60, and 100 if it is not listed."""

    def __init__(self) -> None:
        self._lengths_read: set[int] = set()

    def __missing__(self, word: str) -> int:
        if len(word) not in self._lengths_read:
            for size, words in embedded_words(len(word)):
                self.update(dict.fromkeys(words, size))
            self._lengths_read.add(len(word))  # Last, or another thread might find a word missing.
        return self.setdefault(word, UNLISTED)
