"""Why there is no ladder."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from puzzlectl.dictionary import Dictionary
from puzzlectl.errors import excerpt
from puzzlectl.ladder.graph import Moves, WordGraph

LONGEST_MISSPELLING = 50


def reasons(graph: WordGraph, stops: Sequence[str], spellings: bool = True) -> Iterator[str]:
    """Sentences on why no ladder passes through the stops."""
    words = list(dict.fromkeys(stops))
    if unknown := [word for word in words if word not in graph.dictionary]:
        for word in unknown:
            near = near_spellings(word, graph.dictionary) if spellings else []
            hint = f" Near spellings: {', '.join(near)}." if near else ""
            if word in graph.dictionary.skipped_names:
                hint = " It is capitalised there, so it was skipped as a name; --names keeps those."
            yield f"{excerpt(word)} is not in {graph.dictionary.name}.{hint}"
    elif avoided := [word for word in words if word in graph.avoid]:
        yield from (f"{excerpt(word)} is avoided." for word in avoided)
    elif uneven := [leg for leg in pairwise(stops) if not graph.may_join(*leg)]:
        yield f"{' and '.join(map(excerpt, uneven[0]))} differ in length; try --add-remove."
    elif isolated := [word for word in words if not graph.cliques(word)]:
        for word in isolated:
            yield f"{excerpt(word)} has no neighbours in {graph.dictionary.name}."
    else:
        route = " to ".join(map(excerpt, stops))
        yield f"No chain of words in {graph.dictionary.name} joins {route}."


def near_spellings(word: str, dictionary: Dictionary) -> list[str]:
    """A few similar words: those one slip of the hand away first, and common ones before rare."""
    from difflib import get_close_matches

    if len(word) > LONGEST_MISSPELLING:
        return []
    candidates = [other for gap in (-1, 0, 1) for other in dictionary.of_length(len(word) + gap)]
    close = get_close_matches(word, candidates, n=100, cutoff=0.65)
    slip, commonness = Moves(add_remove=True, anagrams=True), dictionary.commonness
    slips = [other for other in close if slip.allow(word, other)]
    return sorted(slips, key=lambda other: (commonness[other], other))[:6] or close[:3]
