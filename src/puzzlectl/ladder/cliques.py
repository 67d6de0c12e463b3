"""Finding the words that are one letter apart, without comparing every pair."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

Clique = frozenset[str]
"""Words that are all one move from each other."""


class CliqueIndex:
    """Groups words whose common prefix and common suffix add up to `shared` letters.

    With words of `shared + 1` letters, that is a changed letter. With those of `shared` letters
    among them, it is also an added or removed one. Two such words agree on the front half of
    what they share or on the back half, so halving finds them in any alphabet and at any length.
    A half is looked into only when one of its words is asked for.
    """

    def __init__(self, words: Collection[str], shared: int) -> None:
        self._shared = shared
        self._cliques: defaultdict[str, list[Clique]] = defaultdict(list)
        self._unexplored = [
            (letters, _partition(words, letters), head, tail)
            for letters, head, tail in self._halves(0, 0)
        ]

    def cliques(self, word: str) -> list[Clique]:
        for letters, parts, head, tail in self._unexplored:
            for clique in self._split(parts.pop(word[letters], []), head, tail):
                for member in clique:
                    self._cliques[member].append(clique)
        return self._cliques[word]

    def _halves(self, head: int, tail: int) -> list[tuple[slice, int, int]]:
        """The letters to compare next, each with the head and tail that then agree."""
        left = self._shared - head - tail
        if not left:
            return [(slice(0), head, tail)]
        front = (left + 1) // 2
        back = left + 1 - front
        return [
            (slice(head, head + front), head + front, tail),
            (slice(-tail - back, -tail or None), head, tail + back),
        ]

    def _split(self, words: list[str], head: int, tail: int) -> Iterator[Clique]:
        """The cliques among words that agree on their first `head` and last `tail` letters."""
        if len(words) < 2:
            return
        if head + tail == self._shared:
            yield frozenset(words)
            return
        for letters, *agreed in self._halves(head, tail):
            for part in _partition(words, letters).values():
                if len(part) > 1:
                    yield from self._split(part, *agreed)


def _partition(words: Iterable[str], letters: slice) -> dict[str, list[str]]:
    parts = defaultdict(list)
    for word in words:
        parts[word[letters]].append(word)
    return parts


def anagram_cliques(words: Iterable[str]) -> dict[str, Clique]:
    """Each word that has an anagram, with all the words of the same letters."""
    parts = defaultdict(list)
    for word in words:
        parts["".join(sorted(word))].append(word)
    cliques = (frozenset(part) for part in parts.values() if len(part) > 1)
    return {word: clique for clique in cliques for word in clique}
