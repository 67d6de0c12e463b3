"""`puzzlectl make ladder`."""

from collections.abc import Sequence
from random import Random

import click

from puzzlectl.dictionary import normalise
from puzzlectl.grid.files import forbidden_words
from puzzlectl.grid.spelling import letters_of
from puzzlectl.host import options
from puzzlectl.host.formats import Report
from puzzlectl.host.hooks import hookimpl
from puzzlectl.ladder import making
from puzzlectl.ladder.commands.options import word_graph
from puzzlectl.pages.book import Book, Card, Look
from puzzlectl.pages.options import pages
from puzzlectl.word_options import dictionary, forbid, names
from puzzlectl.wordlists import COMMON


@hookimpl
def puzzlectl_command() -> click.Command:
    return command


@click.command("ladder")
@click.option("--length", type=click.IntRange(1), default=4, show_default=True, help="Letters.")
@click.option(
    "--steps", type=click.IntRange(1, 10_000), default=5, show_default=True, help="Fewest steps."
)
@click.option("--unique", is_flag=True, help="Demand a single shortest ladder.")
@click.option(
    "--commonness",
    type=click.IntRange(10, 100),
    default=COMMON,
    show_default=True,
    help="The rarest size of word to use; 100 allows those the embedded list lacks.",
)
@dictionary
@names
@options.encoding
@forbid
@pages
@options.book
def command(
    length: int,
    steps: int,
    unique: bool,
    commonness: int,
    dictionary: str | None,
    names: bool,
    encoding: str,
    look: Look,
    seed: int,
    count: int,
    forbid: str | None,
) -> Report:
    """Make ladders that common words can solve.

    \b
    Example:
      puzzlectl make ladder --length 4 --steps 5 --unique --count 10
    """
    graph = word_graph(dictionary, encoding, names=names)
    size = graph.dictionary.commonness
    everyday = {word for word in graph.words(length) if size[word] <= commonness}
    everyday.difference_update(map(normalise, forbidden_words(forbid, encoding, look.language)))
    book = making.book(graph, everyday, steps, unique, count, Random(seed))
    records = (
        {"start": ladder[0], "goal": ladder[-1], "ladder": ladder, "steps": steps, "seed": seed}
        for ladder in book
    )
    return Report(
        (f"{ladder[0]} {ladder[-1]}" for ladder in book), records, Book(_cards(book, look), look)
    )


def _cards(ladders: Sequence[Sequence[str]], look: Look) -> list[Card]:
    labels = look.labels()
    turkish = look.language == "tr" or any("ı" in word for ladder in ladders for word in ladder)
    cards = []
    for ladder in ladders:
        rungs = [letters_of(word, turkish) for word in ladder]
        width = max(map(len, rungs))
        solution = [rung + [" "] * (width - len(rung)) for rung in rungs]
        blanks = [["" if letter != " " else " " for letter in rung] for rung in solution[1:-1]]
        cells = [solution[0], *blanks, solution[-1]]
        cards.append(Card(labels["ladder"], labels["climb"], cells, solution=solution))
    return cards
