"""The words that a puzzle may use."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache
from itertools import chain, groupby
from math import log10

from puzzlectl import wordlists
from puzzlectl.errors import InputError, at, excerpt
from puzzlectl.files import read_text, source_name

LOCAL_DICTIONARY = "dict.txt"
MOST_TAGGED = 0.2
"""Past this share of lines with digits, tags or symbols, a file is not a plain word list."""
COUNTED = r'(\D*?)["\s,;]+(\d+(?:[.,]\d+)*(?:[eE][+-]?\d{1,2})?)'
GROUPED = r"[1-9]\d{0,2}([.,]\d{3})+"
LONGEST_ENGLISH = 30


def normalise(text: str) -> str:
    """A word as it is compared: lower case and composed, with i for İ, and ς only at its end."""
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFC", text).replace("İ", "i").lower()
    text = re.sub(r"(?<=\w)σ\b", "ς", text.replace("ς", "σ"))
    return unicodedata.normalize("NFC", text)


class Dictionary:
    """A set of normalised words, unpacked one length at a time."""

    def __init__(
        self, name: str, lengths: Iterable[int], words: Callable[[int], Iterable[str]]
    ) -> None:
        self.name = name
        self.lengths = sorted(set(lengths))
        self.of_length = cache(lambda length: frozenset(words(length)))
        self.commonness: Mapping[str, float] = wordlists.Commonness()
        """Each word's rarity, from 10 to 100: by the file's counts, or by the embedded list."""
        self.skipped_names: Collection[str] = ()
        """The capitalised entries that were left out, normalised."""

    def __contains__(self, word: str) -> bool:
        return word in self.of_length(len(word))

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(map(self.of_length, self.lengths))

    def spell(self, typed: str) -> str:
        """A typed word, normalised. A capital I is the Turkish ı if that makes a listed word."""
        if "I" in typed and (dotless := normalise(typed.replace("I", "ı"))) in self:
            return dotless
        return normalise(typed)

    @classmethod
    def of(cls, words: Iterable[str], name: str = "the dictionary") -> "Dictionary":
        """A dictionary of exactly these words, which messages call `name`."""
        ordered = sorted(_folded(words), key=len)
        by_length = {length: list(same) for length, same in groupby(ordered, len)}
        return cls(name, by_length, lambda length: by_length.get(length, ()))

    @classmethod
    def load(
        cls, path: str | None = None, encoding: str = "utf-8", names: bool = False
    ) -> "Dictionary":
        """The words of a file with one word per line, or without a path the embedded list.

        `names` keeps capitalised entries. Raises `InputError` if the file is no such list.
        """
        if path is None:
            return cls("the embedded list", wordlists.embedded_lengths(), _embedded)
        source = source_name(path)
        # A spreadsheet saves one column with quotes around it or separators after it.
        entries = [line.strip(' \t\xa0",;') for line in read_text(path, encoding).split("\n")]
        entries, counts = _without_counts(entries)
        words = _usable_words(entries, source)
        lower = [word for word in words if word == word.lower()]
        skips_names = not names and len(words) > len(lower) > len(words) / 2
        dictionary = cls.of(lower if skips_names else words, source)
        if skips_names:
            dictionary.skipped_names = _folded(set(words).difference(lower))
        if counts:
            dictionary.commonness = _rarities(words, counts)
        return dictionary


def is_english(text: str) -> bool:
    """Whether the text is a word of the embedded list, or two longer ones run together."""
    word = text.lower()
    if not (word.isascii() and word.isalpha() and 2 < len(word) <= LONGEST_ENGLISH):
        return False
    # With the shorter part first, the long words seldom have to be loaded.
    splits = (sorted((word[:end], word[end:]), key=len) for end in range(4, len(word) - 3))
    return any(all(p in _embedded(len(p)) for p in parts) for parts in ([word], *splits))


@cache
def _embedded(length: int) -> frozenset[str]:
    return frozenset(chain.from_iterable(words for _, words in wordlists.embedded_words(length)))


def _folded(words: Iterable[str]) -> list[str]:
    text = "\n".join(words)
    is_turkish = "ı" in text or ("İ" in text and 3 * text.count("İ") > text.count("i"))
    return normalise(text.replace("I", "ı") if is_turkish else text).split()


def _without_counts(entries: list[str]) -> tuple[list[str], dict[str, float]]:
    """The entries less a second column of numbers, if most have one, and each one's total."""
    sample = list(filter(None, entries[:100]))
    if 2 * sum(bool(re.fullmatch(COUNTED, entry)) for entry in sample) <= len(sample):
        return entries, {}
    counts: dict[str, float] = {}
    bare = []
    for entry in entries:
        match = re.fullmatch(COUNTED, entry)
        bare.append(match[1] if match else entry)
        if match:
            counts[match[1]] = counts.get(match[1], 0) + _number(match[2])
    return bare, counts


def _number(text: str) -> float:
    """A count, with a comma or a dot between its thousands or before its decimals."""
    if re.fullmatch(GROUPED, text):
        return float(re.sub("[.,]", "", text))
    whole, mark, decimals = text.replace(",", ".").rpartition(".")
    return float(whole.replace(".", "") + mark + decimals)


def _rarities(words: Collection[str], counts: Mapping[str, float]) -> dict[str, float]:
    """10 for the commonest word, and 5 more for each tenfold fall, as SCOWL's sizes roughly go."""
    totals: dict[str, float] = {}
    for word, folded in zip(words, _folded(words)):
        totals[folded] = max(totals.get(folded, 0), counts.get(word, 0))
    top = max(totals.values())
    rarities = dict.fromkeys(totals, float(wordlists.UNLISTED))
    for word, count in totals.items():
        if count:
            # Multiples of a power of two add up exactly, so equal ladders tie.
            fall = round(5 * log10(top / count) * 2**16) / 2**16
            rarities[word] = min(10 + fall, wordlists.UNLISTED)
    return rarities


def _usable_words(entries: list[str], source: str) -> list[str]:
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
    return words


def _is_word(entry: str) -> bool:
    letters = entry.replace("\u200c", "").replace("\u200d", "")  # Joiners are part of spelling.
    return bool(letters) and all(unicodedata.category(letter)[0] in "LM" for letter in letters)
