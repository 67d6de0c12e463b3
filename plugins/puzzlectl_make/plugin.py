import os
import re
from collections.abc import Callable, Sequence
from random import Random, randrange

import click

from puzzlectl.api import (
    COMMON,
    Commonness,
    InputError,
    as_json,
    emit,
    emit_folder,
    forbidden_words,
    hookimpl,
    letters_of,
    normalise,
    note,
    options,
    read_words,
    solution_record,
)
from puzzlectl_make import grids, ladders

LARGEST_BOOK = 100_000
LONGEST_PHRASE = 20


@hookimpl
def puzzlectl_command() -> click.Command:
    return command


@click.group("make")
def command() -> None:
    """Make fair word searches and ladders.

    \b
    Example:
      puzzlectl make grid -w words.txt --format html -o puzzle.html
    """


def _book_options(function: Callable[..., None]) -> Callable[..., None]:
    seed = click.option(
        "--seed", type=click.IntRange(0), help="The same seed makes the same puzzles."
    )
    count = click.option(
        "--count", type=click.IntRange(1, LARGEST_BOOK), default=1, metavar="N", help="Make a book."
    )
    return seed(count(options.forbid(options.output_format("html")(options.output(function)))))


def _seeded(seed: int | None) -> tuple[int, Random]:
    if seed is None:
        seed = randrange(10**9)
        note(f"Seed: {seed}")
    return seed, Random(seed)


def _form(form: str, output: str | None) -> str:
    source = click.get_current_context().get_parameter_source("form")
    named_html = (output or "").lower().endswith((".html", ".htm"))
    return "html" if named_html and source is click.ParameterSource.DEFAULT else form


def _size(text: str) -> grids.Size:
    match = re.fullmatch(r"(\d+)(?:\s*[x×]\s*(\d+))?", text.strip().lower())
    if not match:
        raise ValueError(f"{text!r} is not a size such as 15 or 10x12.")
    size = int(match[1]), int(match[2] or match[1])
    if min(size) < 1 or max(size) > grids.LARGEST_SIDE:
        raise ValueError(f"each side must be from 1 to the limit of {grids.LARGEST_SIDE}.")
    return size


@command.command()
@click.option("-w", "--wordlist", type=options.FILE, required=True, help="The words to hide.")
@click.option("--size", type=_size, metavar="N|ROWSxCOLUMNS", help="[default: a snug square]")
@options.directions
@click.option("--message", default="", help="Make the leftover letters start with this.")
@options.encoding
@_book_options
def grid(
    wordlist: str,
    size: grids.Size | None,
    directions: Sequence[int],
    message: str,
    encoding: str,
    seed: int | None,
    count: int,
    forbid: str | None,
    form: str,
    output: str | None,
) -> None:
    """Make word searches in which each word appears once.

    As text, a book is a folder of one-file puzzles, named by -o.

    \b
    Examples:
      puzzlectl make grid -w words.txt --size 15 --message "well done"
      puzzlectl make grid -w words.txt --count 20 -o book
    """
    form = _form(form, output)
    folder = output and (os.path.isdir(output) or not os.path.basename(output))
    in_folder = form == "text" and (count > 1 or folder)
    if in_folder and output in (None, "-"):
        raise click.UsageError("A book of text puzzles is a folder; name it with -o.")
    words = _distinct(_unwrapped(read_words(wordlist, encoding), max(size or [LONGEST_PHRASE])))
    if not words:
        raise InputError(f"{wordlist} has no words")
    seed, rng = _seeded(seed)
    brief = grids.Brief(
        words, directions, message, forbidden_words(forbid, encoding), form == "text"
    )
    book = list(grids.book(brief, size, count, rng))
    if form == "html":
        from puzzlectl_make.pages import grid_book

        emit(grid_book(book), output)
    elif form == "json":
        emit((as_json(_grid_record(made, seed)) for made in book), output)
    elif in_folder and output:
        digits = max(3, len(str(count)))
        files = {f"puzzle-{n:0{digits}}.txt": made.lines() for n, made in enumerate(book, 1)}
        emit_folder(files, output)
    else:
        emit(book[0].lines(), output)


def _unwrapped(entries: list[str], longest: int) -> list[str]:
    """Lines of several words, all too long for the grid but perhaps the last, are a list."""
    full = entries[:-1] or entries
    if full and all(len(line.split()) > 2 and len(letters_of(line)) > longest for line in full):
        note("Note: the lines are too long for phrases, so spaces separate the words")
        return " ".join(entries).split()
    return entries


def _distinct(words: Sequence[str]) -> list[str]:
    firsts: dict[str, str] = {}
    for word in words:
        if normalise(word) in firsts:
            note(f"Note: {word!r} is listed twice, and is hidden once")
        firsts.setdefault(normalise(word), word)
    return list(firsts.values())


def _grid_record(made: grids.Made, seed: int) -> dict[str, object]:
    found = [(word, [placement]) for word, placement in made.placements.items()]
    rows = list(map("".join, made.grid))
    return {"seed": seed, "grid": rows} | solution_record(made.grid, found, made.leftover)


@command.command()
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
@options.dictionary
@options.encoding
@_book_options
def ladder(
    length: int,
    steps: int,
    unique: bool,
    commonness: int,
    dictionary: str | None,
    encoding: str,
    seed: int | None,
    count: int,
    forbid: str | None,
    form: str,
    output: str | None,
) -> None:
    """Make ladders that common words can solve.

    \b
    Example:
      puzzlectl make ladder --length 4 --steps 5 --unique --count 10
    """
    form = _form(form, output)
    graph, size = options.word_graph(dictionary, encoding), Commonness()
    everyday = {word for word in graph.words(length) if size[word] <= commonness}
    everyday.difference_update(map(normalise, forbidden_words(forbid, encoding)))
    seed, rng = _seeded(seed)
    book = ladders.book(graph, everyday, steps, unique, count, rng)
    if form == "html":
        from puzzlectl_make.pages import ladder_book

        emit(ladder_book(book), output)
    elif form == "json":
        ends = ({"start": ladder[0], "goal": ladder[-1], "ladder": ladder} for ladder in book)
        emit((as_json(record | {"steps": steps, "seed": seed}) for record in ends), output)
    else:
        emit((f"{ladder[0]} {ladder[-1]}" for ladder in book), output)
