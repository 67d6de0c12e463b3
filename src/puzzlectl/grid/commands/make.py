"""`puzzlectl make grid`."""

import os
import re
from collections.abc import Sequence
from random import Random

import click

from puzzlectl.dictionary import normalise
from puzzlectl.grid import making
from puzzlectl.grid.api import grid_solver
from puzzlectl.grid.commands.options import directions
from puzzlectl.grid.files import forbidden_words, read_word_list
from puzzlectl.grid.formats import solution_record
from puzzlectl.host import options
from puzzlectl.host.formats import Report, current_output
from puzzlectl.host.hooks import hookimpl
from puzzlectl.host.output import FILE, emit_folder, note
from puzzlectl.word_options import forbid

LONGEST_PHRASE = 20


@hookimpl
def puzzlectl_command() -> click.Command:
    return command


def _size(text: str) -> making.Size:
    match = re.fullmatch(r"(\d+)(?:\s*[x×]\s*(\d+))?", text.strip().lower())
    if not match:
        raise ValueError(f"{text!r} is not a size such as 15 or 10x12.")
    size = int(match[1]), int(match[2] or match[1])
    if min(size) < 1 or max(size) > making.LARGEST_SIDE:
        raise ValueError(f"each side must be from 1 to the limit of {making.LARGEST_SIDE}.")
    return size


@click.command("grid")
@click.option("-w", "--wordlist", type=FILE, required=True, help="The words to hide.")
@click.option("--size", type=_size, metavar="N|ROWSxCOLUMNS", help="[default: a snug square]")
@directions
@click.option("--message", default="", help="Make the leftover letters start with this.")
@options.encoding
@forbid
@options.book
def command(
    wordlist: str,
    size: making.Size | None,
    directions: Sequence[int],
    message: str,
    encoding: str,
    seed: int,
    count: int,
    forbid: str | None,
) -> Report | None:
    """Make word searches in which each word appears once.

    As text, a book is a folder of one-file puzzles, named by -o.

    \b
    Examples:
      puzzlectl make grid -w words.txt --size 15 --message "well done"
      puzzlectl make grid -w words.txt --count 20 -o book
    """
    form, output, _ = current_output()
    folder = output and (os.path.isdir(output) or not os.path.basename(output))
    in_folder = form == "text" and (count > 1 or folder)
    if in_folder and output in (None, "-"):
        raise click.UsageError("A book of text puzzles is a folder; name it with -o.")
    listed = read_word_list(wordlist, encoding, size and max(size))
    for message_ in listed.notes:
        note(f"Note: {message_}")
    words = _distinct(listed.words)
    forbidden = forbidden_words(forbid, encoding)
    recipe = making.Recipe(words, directions, message, forbidden, grid_solver(), form == "text")
    book = list(making.book(recipe, size, count, Random(seed)))
    if in_folder and output:
        digits = max(3, len(str(count)))
        files = {f"puzzle-{n:0{digits}}.txt": made.lines() for n, made in enumerate(book, 1)}
        emit_folder(files, output)
        return None
    return Report(book[0].lines(), (_grid_record(made, seed) for made in book), book)


def _distinct(words: Sequence[str]) -> list[str]:
    firsts: dict[str, str] = {}
    for word in words:
        if normalise(word) in firsts:
            note(f"Note: {word!r} is listed twice, and is hidden once")
        firsts.setdefault(normalise(word), word)
    return list(firsts.values())


def _grid_record(made: making.SetPuzzle, seed: int) -> dict[str, object]:
    found = [(word, [placement]) for word, placement in made.placements.items()]
    rows = list(map("".join, made.grid))
    return {"seed": seed, "grid": rows} | solution_record(made.grid, found, made.leftover)
