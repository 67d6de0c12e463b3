"""`puzzlectl make ladder`."""

import re
from collections.abc import Sequence

import click

from puzzlectl.dictionary import normalise
from puzzlectl.grid.files import forbidden_words
from puzzlectl.grid.spelling import letters_of
from puzzlectl.host import options
from puzzlectl.host.formats import Report
from puzzlectl.host.hooks import hookimpl
from puzzlectl.host.output import with_progress
from puzzlectl.ladder import making
from puzzlectl.ladder.commands.options import word_graph
from puzzlectl.pages.book import Book, Card, Look
from puzzlectl.pages.options import pages
from puzzlectl.word_options import dictionary, forbid, names
from puzzlectl.wordlists import COMMON

LARGEST, WIDEST = 10_000, 100


@hookimpl
def puzzlectl_command() -> click.Command:
    return command


def _span(text: str) -> range:
    match = re.fullmatch(r"(\d{1,9})(?:\s*[-–]\s*(\d{1,9}))?", text.strip())
    span = range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)
    if not span or span[0] < 1 or span[-1] > LARGEST or len(span) > WIDEST:
        raise ValueError(f"{text!r} is not a number from 1 to {LARGEST:,}, or a range such as 4-5.")
    return span


@click.command("ladder")
@click.option("--length", type=_span, default="4", metavar="N[-M]", help="Letters.  [default: 4]")
@click.option(
    "--steps", type=_span, default="5", metavar="N[-M]", help="Fewest steps.  [default: 5]"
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
    length: range,
    steps: range,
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
    forbidden = set(map(normalise, forbidden_words(forbid, encoding, look.language)))
    ladders = making.make_ladders(graph, length, steps, count, seed, unique, commonness, forbidden)
    book = list(with_progress(ladders, count, "puzzles"))
    records = (
        {
            "start": ladder[0],
            "goal": ladder[-1],
            "ladder": ladder,
            "steps": len(ladder) - 1,
            "seed": seed,
        }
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
