"""`puzzlectl make grid`."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import NamedTuple

import click

from puzzlectl.dictionary import Dictionary, normalise
from puzzlectl.errors import InputError
from puzzlectl.files import STDIN, read_text, source_name
from puzzlectl.grid.api import grid_solver
from puzzlectl.grid.files import forbidden_words, read_word_list
from puzzlectl.grid.making import results, shapes
from puzzlectl.grid.making.api import recipe_for
from puzzlectl.grid.making.recipe import LEVELS, Recipe, SetPuzzle
from puzzlectl.grid.making.series import LARGEST_SIDE, Series
from puzzlectl.grid.model import parse_directions
from puzzlectl.grid.puzzle import WordList
from puzzlectl.grid.writing import puzzle_lines
from puzzlectl.host import options
from puzzlectl.host.formats import PICTURES, Report, current_output, suffix_of
from puzzlectl.host.hooks import hookimpl
from puzzlectl.host.output import emit_folder, note, with_progress
from puzzlectl.host.plugin import require_extra
from puzzlectl.host.readers import files_in
from puzzlectl.pages.book import Book, Look
from puzzlectl.pages.options import pages
from puzzlectl.word_options import forbid
from puzzlectl.wordlists import offensive_words

RANDOM_LENGTHS, RANDOM_RARITY = range(4, 11), 20
"""Without a list, --pick draws on the embedded words of these lengths, up to this commonness."""


class Theme(NamedTuple):
    """One list of a book."""

    source: str
    listed: WordList
    recipe: Recipe


@hookimpl
def puzzlectl_command() -> click.Command:
    return command


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)(?:\s*[x×]\s*(\d+))?", text.strip().lower())
    if not match:
        raise ValueError(f"{text!r} is not a size such as 15 or 10x12.")
    size = int(match[1]), int(match[2] or match[1])
    if min(size) < 1 or max(size) > LARGEST_SIDE:
        raise ValueError(f"each side must be from 1 to the limit of {LARGEST_SIDE}.")
    return size


@click.command("grid")
@click.option(
    "-w",
    "--wordlist",
    type=click.Path(readable=False, allow_dash=True),
    multiple=True,
    help="The words to hide, or a folder of lists. May be repeated.",
)
@click.option("--pick", type=click.IntRange(1), metavar="N", help="Take N words for each puzzle.")
@click.option("--size", type=_size, metavar="N|ROWSxCOLUMNS", help="[default: as is snug]")
@options.setting(
    "--shape", type=click.Path(), metavar="NAME|FILE", help="heart, star…, a mask or a picture."
)
@options.setting("--level", type=click.Choice(list(LEVELS)), help="Sets directions and decoys.")
@click.option("--directions", type=parse_directions, metavar="LIST", help="As in right,down.")
@click.option("--message", default="", help="Make the leftover letters start with this.")
@click.option("--secret", multiple=True, metavar="WORD", help="Hide a word that is not listed.")
@options.setting("--lowercase/--no-lowercase", default=False, help="Use small letters.")
@options.setting("--sort/--no-sort", default=False, help="List the words alphabetically.")
@options.encoding
@forbid
@pages
@options.book
def command(
    wordlist: Sequence[str],
    pick: int | None,
    size: tuple[int, int] | None,
    shape: str | None,
    level: str | None,
    directions: Sequence[int] | None,
    message: str,
    secret: Sequence[str],
    lowercase: bool,
    sort: bool,
    encoding: str,
    forbid: str | None,
    look: Look,
    seed: int,
    count: int,
) -> Report | None:
    """Make word searches in which each word appears once.

    A book has --count puzzles for each list. As text, it is a folder, named by -o.

    \b
    Examples:
      puzzlectl make grid -w words.txt --size 15 --message "well done"
      puzzlectl make grid -w themes/ --title "Garden puzzles" --large-print -o book.pdf
    """
    if not (wordlist or pick):
        raise click.UsageError("Missing option '-w' / '--wordlist'.")
    paths = [path for given in wordlist for path in files_in(given, {"txt", "csv", "tsv", "json"})]
    total = count * (len(paths) or 1)
    if total > options.LARGEST_BOOK:
        raise InputError(f"{total:,} puzzles are past the limit of {options.LARGEST_BOOK:,}")
    folder = _folder(total)
    outline = None if shape is None else _shape(shape, encoding)
    forbidden = forbidden_words(forbid, encoding)
    themes = []
    for source, listed in _lists(paths, encoding, size):
        recipe = recipe_for(
            sorted(listed.words, key=normalise) if sort else listed.words,
            size=size,
            shape=outline,
            level=level,
            directions=directions,
            message=message,
            secret=secret,
            lowercase=lowercase,
            language=look.language,
            forbidden=forbidden,
        )
        themes.append(Theme(source, listed, recipe._replace(pick=pick)))
    made = list(with_progress(_puzzles(themes, count, seed), total, "puzzles"))
    if folder:
        digits = max(3, len(str(total)))
        texts = enumerate(_texts(made), 1)
        emit_folder({f"puzzle-{number:0{digits}}.txt": text for number, text in texts}, folder)
        return None
    labels = look.labels()
    cards = [results.as_card(one, theme.listed, theme.recipe, labels) for theme, one in made]
    records = (results.as_record(one, theme.listed, seed) for theme, one in made)
    lines = chain.from_iterable(_texts(made))
    table = (row for _, one in made for row in results.as_table(one))
    return Report(lines, records, Book(cards, look), table=table)


def _folder(total: int) -> str | None:
    """The folder to write into, if the puzzles are to be files of text."""
    form, path, _ = current_output()
    is_folder = path and (os.path.isdir(path) or not os.path.basename(path))
    if form != "text" or not (total > 1 or is_folder):
        return None
    if not path:
        raise click.UsageError("A book of text puzzles is a folder; name it with -o.")
    return path


def _shape(given: str, encoding: str) -> shapes.Shape:
    if not os.path.isfile(given):  # A setting's value has its file's folder before it.
        return shapes.shape_named(os.path.basename(given))
    if suffix_of(given) in PICTURES:
        require_extra("pdf", "PIL")
        return shapes.picture_shape(given)
    return shapes.text_shape(read_text(given, encoding), given)


def _lists(
    paths: Sequence[str], encoding: str, size: tuple[int, int] | None
) -> Iterator[tuple[str, WordList]]:
    """Each list, with its file's name for a title unless it has its own."""
    for path in paths:
        listed = read_word_list(path, encoding, size and max(size))
        for message in listed.notes:
            note(f"Note: {message}")
        stem = os.path.splitext(os.path.basename(path))[0].replace("_", " ")
        name = re.sub(r"^(?:0\d+|\d+[-.])[- ]*(?=\D)", "", "" if path == STDIN else stem)
        title = listed.title or name[:1].upper() + name[1:]
        yield source_name(path), listed._replace(words=_distinct(listed.words), title=title)
    if not paths:
        english, rude = Dictionary.load(), offensive_words()
        words = sorted(word for length in RANDOM_LENGTHS for word in english.of_length(length))
        plain = [w for w in words if english.commonness[w] <= RANDOM_RARITY and w not in rude]
        yield english.name, WordList(plain)


def _distinct(words: Sequence[str]) -> list[str]:
    firsts: dict[str, str] = {}
    capital = "ı" if any("İ" in word or "ı" in word for word in words) else "i"
    for word in words:
        key = normalise(word.replace("I", capital))
        if key in firsts:
            note(f"Note: {word!r} is listed twice, and is hidden once")
        firsts.setdefault(key, word)
    return list(firsts.values())


def _puzzles(themes: Sequence[Theme], count: int, seed: int) -> Iterator[tuple[Theme, SetPuzzle]]:
    """The book's puzzles. What is wrong with any of the lists is told before one is set."""
    solver = grid_solver()
    every_series = []
    faults = []
    for theme in themes:
        try:
            every_series.append(Series(theme.recipe, solver))
        except InputError as error:
            faults.append(f"{theme.source}: {error}")
    if faults:
        raise InputError("\nError: ".join(faults))
    for number, (theme, series) in enumerate(zip(themes, every_series)):
        with _naming(theme):
            yield from ((theme, one) for one in series.puzzles(count, f"{seed} {number}"))


def _texts(made: Sequence[tuple[Theme, SetPuzzle]]) -> Iterator[list[str]]:
    for theme, puzzle in made:
        with _naming(theme):
            yield puzzle_lines(puzzle.grid, list(puzzle.placements))


@contextmanager
def _naming(theme: Theme) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{theme.source}: {error}") from error
