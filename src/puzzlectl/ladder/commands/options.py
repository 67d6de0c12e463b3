"""The options that say what a ladder may do."""

from collections.abc import Iterable

import click

from puzzlectl.dictionary import Dictionary
from puzzlectl.host.options import Decorated, encoding
from puzzlectl.ladder.graph import Moves, WordGraph
from puzzlectl.word_options import dictionary

add_remove = click.option("--add-remove", is_flag=True, help="A step may add or remove a letter.")
anagrams = click.option("--anagrams", is_flag=True, help="A step may rearrange the letters.")


def ladder_rules(command: Decorated) -> Decorated:
    """--dictionary, --encoding, --add-remove and --anagrams."""
    return dictionary(encoding(add_remove(anagrams(command))))


def word_graph(
    dictionary: str | None,
    encoding: str,
    add_remove: bool = False,
    anagrams: bool = False,
    avoid: Iterable[str] = (),
    names: bool = False,
) -> WordGraph:
    """The graph that the options of `ladder_rules` describe. Raises `InputError` for a bad file."""
    return WordGraph(
        Dictionary.load(dictionary, encoding, names), Moves(add_remove, anagrams), avoid
    )
