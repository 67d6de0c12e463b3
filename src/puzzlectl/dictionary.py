"""The words that a ladder may use."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from itertools import chain, groupby

from puzzlectl import wordlists
from puzzlectl.errors import InputError, at, excerpt
from puzzlectl.files import read_text, source_name

LOCAL_DICTIONARY = "dict.txt"
MOST_TAGGED = 0.2
"""Past this share of lines with digits, tags or symbols, a file is not a plain word list."""


def normalise(text: str) -> str:
    """A word as it is compared: lower case, and composed."""
    return unicodedata.normalize("NFC", text.lower())


class Dictionary:
    """A set of normalised words, unpacked one length at a time."""

    def __init__(
        self, name: str, lengths: Iterable[int], words: Callable[[int], Iterable[str]]
    ) -> None:
        self.name = name
        self.lengths = sorted(set(lengths))
        self.of_length = cache(lambda length: frozenset(words(length)))

    def __contains__(self, word: str) -> bool:
        return word in self.of_length(len(word))

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(map(self.of_length, self.lengths))

    @classmethod
    def of(cls, words: Iterable[str], name: str = "the dictionary") -> "Dictionary":
        """A dictionary of exactly these words."""
        ordered = sorted(normalise("\n".join(words)).split(), key=len)
        by_length = {length: list(same) for length, same in groupby(ordered, len)}
        return cls(name, by_length, lambda length: by_length.get(length, ()))

    @classmethod
    def load(cls, path: str | None = None, encoding: str = "utf-8") -> "Dictionary":
        """The words of a file with one word per line, or the embedded list."""
        if path is not None:
            name = source_name(path)
            return cls.of(_usable_words(read_text(path, encoding), name), name)
        sections = list(wordlists.sections())
        return cls(
            "the embedded list",
            (length for length, _, _ in sections),
            lambda wanted: "".join(text for n, _, text in sections if n == wanted).split(),
        )


def _usable_words(text: str, source: str) -> list[str]:
    # A spreadsheet saves one column with quotes around it or separators after it.
    entries = [line.strip(' \t\xa0",;') for line in text.split("\n")]
    words = list(filter(str.isalpha, entries))
    others = [entry for entry in entries if entry and not entry.isalpha()]
    words += filter(_is_word, others)
    # Apostrophes and hyphens are ordinary in a word list, and phrases too, up to a point.
    odd = [entry for entry in others if not _is_word(re.sub("['’.-]", "", entry))]
    tagged = [entry for entry in odd if not _is_word(re.sub("['’. -]", "", entry))]
    total = sum(map(bool, entries))
    for wrong, most in (
        (tagged, max(2, MOST_TAGGED * total)),
        (odd, max(2, total / 2)),
        (others, total if words else 0),
    ):
        if len(wrong) > most:
            cause = f"{excerpt(wrong[0])} is not a word; a dictionary has one plain word per line"
            raise at(source, entries.index(wrong[0]) + 1, cause)
    if not words:
        raise InputError(f"{source} has no words")
    return _without_names(words)


def _is_word(entry: str) -> bool:
    letters = entry.replace("\u200c", "").replace("\u200d", "")  # Joiners are part of spelling.
    return bool(letters) and all(unicodedata.category(letter)[0] in "LM" for letter in letters)


def _without_names(words: Collection[str]) -> list[str]:
    lower = [word for word in words if word == word.lower()]
    return lower if 2 * len(lower) > len(words) else list(words)
