"""The words that a shortest ladder can pass through."""

from collections.abc import Collection

from puzzlectl.ladder.graph import WordGraph

CROWD = 40
"""A larger clique is read as a whole, since a copy for each of its words would be too much."""


class Junctions:
    """A junction is a word in two cliques or more.

    Any other is a dead end: its neighbours are one step from each other, so a ladder can skip it.
    """

    def __init__(self, graph: WordGraph) -> None:
        self._graph = graph
        self._near: dict[str, tuple[str, ...]] = {}
        self._crowded: set[str] = set()
        self.expanded = 0
        """How many words `around` was given, repeats included."""

    def around(self, words: Collection[str]) -> list[str]:
        """The junctions beside these words, which may be among them. Some may come twice."""
        self.expanded += len(words)
        near = self._near
        junctions: list[str] = []
        for word in words:
            junctions += near.get(word) or self._new_near(word)
        if self._crowded:
            crowd = self._graph.around(self._crowded.intersection(words))
            junctions += [word for word in crowd if len(self._graph.cliques(word)) > 1]
        return junctions

    def _new_near(self, word: str) -> tuple[str, ...]:
        """The junctions in a word's small cliques, which are quicker to read than those."""
        cliques = self._graph.cliques
        junctions = []
        for clique in cliques(word):
            if len(clique) > CROWD:
                self._crowded.add(word)
                continue
            for other in clique:
                if other != word and len(cliques(other)) > 1:
                    junctions.append(other)
        return self._near.setdefault(word, tuple(junctions))
