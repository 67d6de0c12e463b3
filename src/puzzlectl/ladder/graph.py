"""The graph that a dictionary makes under a set of move rules."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, compress, count
from operator import ne
from typing import TYPE_CHECKING, NamedTuple

from puzzlectl.dictionary import Dictionary
from puzzlectl.ladder.cliques import Clique, CliqueIndex, anagram_cliques, letters_only

if TYPE_CHECKING:
    from puzzlectl.ladder.links import Links


def first_difference(word: str, other: str) -> int:
    """The first index at which two words differ, or else the length of the shorter."""
    return next(compress(count(), map(ne, word, other)), min(len(word), len(other)))


class Moves(NamedTuple):
    """What a step may do besides changing one letter."""

    add_remove: bool = False
    anagrams: bool = False

    def allow(self, word: str, other: str) -> bool:
        """Whether one step leads from one word to the other."""
        word, other = letters_only(word), letters_only(other)
        if len(word) == len(other):
            changed = sum(map(ne, word, other))
            return changed == 1 or (self.anagrams and changed > 1 and sorted(word) == sorted(other))
        shorter, longer = sorted((word, other), key=len)
        gap = first_difference(shorter, longer)
        return self.add_remove and shorter[gap:] == longer[gap + 1 :]

    def bound(self, word: str, goal: str) -> int:
        """At most the steps from word to goal; one step changes it by at most one."""
        if not (self.add_remove or self.anagrams):
            return sum(map(ne, word, goal))
        # Letters can now shift, so only how many are missing or spare still counts.
        shared = (Counter(letters_only(word)) & Counter(letters_only(goal))).total()
        return max(len(word) - shared, len(goal) - shared, int(word != goal))


class WordGraph:
    """Words joined by moves. Only the parts that are asked about get built.

    Without `moves`, a step changes one letter. No ladder uses a word of `avoid`.
    """

    def __init__(
        self, dictionary: Dictionary, moves: Moves | None = None, avoid: Iterable[str] = ()
    ) -> None:
        self.dictionary = dictionary
        self.moves = moves or Moves()
        self.avoid = frozenset(map(dictionary.spell, avoid))
        self.cliques = cache(self._cliques)
        """A word's cliques: the sets that hold it and whose words are all one step apart."""
        self.words = cache(lambda length: dictionary.of_length(length) - self.avoid)
        """The words of one length that are not avoided."""
        self.is_move = cache(self.moves.allow)
        """`Moves.allow`, remembered."""
        self._links = cache(self._new_links)
        self._components: dict[str, frozenset[str]] = {}
        self._index = cache(self._new_index)
        self._anagrams = cache(lambda length: anagram_cliques(self.words(length)))

    def __contains__(self, word: str) -> bool:
        return word in self.words(len(word))

    def may_join(self, start: str, goal: str) -> bool:
        """False if a ladder is ruled out without a search."""
        if len(start) == len(goal):
            words = self.words(len(start))
            return start in words and goal in words
        return self.moves.add_remove and start in self and goal in self

    def neighbours(self, word: str) -> list[str]:
        """The words one step away, in alphabetical order."""
        found: set[str] = set().union(*self.cliques(word))
        found.discard(word)
        return sorted(found)

    def around(self, words: Iterable[str]) -> set[str]:
        """The neighbours of any of the words, reading each clique once. Words may be among them."""
        return set().union(*set(chain.from_iterable(map(self.cliques, words))))

    def rings(self, word: str) -> Iterator[set[str]]:
        """The words 0, 1, 2… steps from a word."""
        inner, ring = set[str](), {word}
        while ring:
            yield ring
            inner, ring = ring, self.around(ring) - ring - inner

    def component(self, word: str) -> frozenset[str]:
        """Every word that a word can reach, itself included."""
        if word not in self._components:
            component = frozenset[str]().union(*self.rings(word))
            self._components.update(dict.fromkeys(component, component))
        return self._components[word]

    def links(self, word: str) -> "Links | None":
        """The word's component as numpy arrays, or None if it has no neighbours."""
        return self._links(self.component(word))

    def _new_links(self, component: frozenset[str]) -> "Links | None":
        from puzzlectl.ladder.links import Links

        return Links(component, self.cliques) if len(component) > 1 else None

    def _new_index(self, shared: int) -> CliqueIndex:
        shorter = self.words(shared) if self.moves.add_remove else ()
        return CliqueIndex([*self.words(shared + 1), *shorter], shared)

    def _cliques(self, word: str) -> list[Clique]:
        cliques = self._index(len(word) - 1).cliques(word)
        if self.moves.add_remove:
            cliques = cliques + self._index(len(word)).cliques(word)
        if self.moves.anagrams and (anagrams := self._anagrams(len(word)).get(word)):
            cliques = [*cliques, anagrams]
        return cliques
