"""A quick look at a small grid's unrolled text, which leaves an audit little to search for."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from puzzlectl.grid.layout import SEPARATOR
from puzzlectl.grid.spelling import Spelling

Triple = tuple[str, ...]
Ways = dict[Triple, list[tuple[Triple, str, str]]]
"""By its first three letters: a spelling's last three, the spelling, and its word."""


def suspects_in(text: str, forbidden: frozenset[str]) -> list[str]:
    """The forbidden words, less those that an ASCII text plainly lacks."""
    ways, others = _ways(forbidden)
    triples = set(zip(text, text[1:], text[2:]))
    found = {
        word
        for start in ways.keys() & triples
        for end, spelled, word in ways[start]
        if end in triples and spelled in text
    }
    return sorted(found.union(others))


def in_question(text: str, spellings: Sequence[str], forbidden: frozenset[str]) -> list[bool]:
    """For each listed word, False if it stands just once and has no bearing on any other."""
    entangled = _entangled(tuple(spellings), forbidden)
    return [word in entangled or not _is_once(word, text) for word in spellings]


def _is_once(word: str, text: str) -> bool:
    """Whether a word occurs once, read either way. Occurrences may overlap."""
    if (index := text.find(word)) >= 0:
        return text.find(word, index + 1) < 0 and word[::-1] not in text
    index = text.find(word[::-1])
    return index >= 0 and text.find(word[::-1], index + 1) < 0


@lru_cache(4)
def _entangled(words: tuple[str, ...], forbidden: frozenset[str]) -> set[str]:
    """The words that lie in another, or hold another or a forbidden one."""
    joined = SEPARATOR.join(words)
    inner = [word for word in words if not _is_once(word, joined)]
    holders = {word for word in words for one in inner if one in word or one[::-1] in word}
    return holders.union(word for word in words if suspects_in(word, forbidden))


@lru_cache(4)
def _ways(words: frozenset[str]) -> tuple[Ways, list[str]]:
    """Each word's ASCII spelling either way round; and the words too short or odd for that."""
    ways = defaultdict(list)
    others = []
    for word, spelled in zip(words, Spelling(["a"], exact=False).spell(list(words))):
        if len(spelled) < 3 or not word.isalpha():
            others.append(word)
        elif spelled.isascii():
            for way in (spelled, spelled[::-1]):
                ways[tuple(way[:3])].append((tuple(way[-3:]), way, word))
    return ways, others
