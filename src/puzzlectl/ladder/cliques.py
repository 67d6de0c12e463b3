"""Finding the words that are one letter apart, without comparing every pair."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache
from threading import Lock

Clique = frozenset[str]
"""Words that are all one move from each other."""
Letters = slice | int
"""Part of a word. One letter is an index, which is quicker than a slice."""


def letters_only(word: str) -> str:
    """A word with σ for ς, which is the same letter at the end of a word."""
    return word.replace("ς", "σ")


class CliqueIndex:
    """Groups words whose common prefix and common suffix add up to `shared` letters.

    With words of `shared + 1` letters, that is a changed letter. With those of `shared` letters
    among them, it is also an added or removed one. Two such words agree on the front half of
    what they share or on the back half, so halving finds them in any alphabet and at any length.
    A half is looked into only when one of its words is asked for.
    """

    def __init__(self, words: Collection[str], shared: int) -> None:
        self._shared = shared
        self._spellings = {letters_only(word): word for word in words if "ς" in word}
        if self._spellings:
            words = list(map(letters_only, words))
        self._cliques: defaultdict[str, list[Clique]] = defaultdict(list)
        self._lock = Lock()
        self._halves = cache(self._new_halves)
        self._unexplored = [
            (letters, _partition(words, letters), head, tail)
            for letters, head, tail in self._halves(0, 0)
        ]

    def cliques(self, word: str) -> list[Clique]:
        """The cliques that hold a word."""
        if self._spellings:
            word = letters_only(word)
        for letters, parts, head, tail in self._unexplored:
            if (key := word[letters]) in parts:
                with self._lock:  # A part stays listed until it is done, so other threads wait.
                    if key in parts:
                        self._explore(parts[key], head, tail)
                        del parts[key]
        return self._cliques[word]

    def _new_halves(self, head: int, tail: int) -> list[tuple[Letters, int, int]]:
        """The letters to compare next, each with the head and tail that then agree."""
        left = self._shared - head - tail
        if left < 1:
            return [(slice(0), head, tail)]
        front = (left + 1) // 2
        back = left + 1 - front
        return [
            (slice(head, head + front) if front > 1 else head, head + front, tail),
            (slice(-tail - back, -tail or None) if back > 1 else -tail - 1, head, tail + back),
        ]

    def _explore(self, words: list[str], head: int, tail: int) -> None:
        """Record the cliques among words that agree on `head` first and `tail` last letters."""
        if head + tail == self._shared:
            clique = frozenset(map(self._spellings.get, words, words) if self._spellings else words)
            for word in words:
                self._cliques[word].append(clique)
            return
        for letters, longer_head, longer_tail in self._halves(head, tail):
            if len(words) > 2:
                for part in _partition(words, letters).values():
                    self._explore(part, longer_head, longer_tail)
            elif words[0][letters] == words[1][letters]:
                self._explore(words, longer_head, longer_tail)
                return  # In a run of one letter, the other half would find the same pair again.


def _partition(words: Iterable[str], letters: Letters) -> dict[str, list[str]]:
    """The words that share these letters with another word, by those letters."""
    firsts: dict[str, str] = {}
    parts: dict[str, list[str]] = {}
    for word in words:
        key = word[letters]
        if key not in firsts:
            firsts[key] = word
        elif key in parts:
            parts[key].append(word)
        else:
            parts[key] = [firsts[key], word]
    return parts


def anagram_cliques(words: Iterable[str]) -> dict[str, Clique]:
    """Each word that has an anagram, with all the words of the same letters."""
    parts = defaultdict(list)
    for word in words:
        parts["".join(sorted(letters_only(word)))].append(word)
    cliques = (frozenset(part) for part in parts.values() if len(part) > 1)
    return {word: clique for clique in cliques for word in clique}
