"""The options that the word search commands share."""

import re

import click

from puzzlectl.grid.model import EVERY_DIRECTION, parse_directions
from puzzlectl.host.output import FILE

puzzle = click.option("-p", "--puzzle", type=FILE, help="The grid; - is standard input.")
wordlist = click.option("-w", "--wordlist", type=FILE, help="The words, unless -p holds them.")
directions = click.option(
    "--directions",
    type=parse_directions,
    default=",".join(map(str, EVERY_DIRECTION)),
    metavar="LIST",
    help="Only these directions, as in 1,3,5 or right,down,down-right.",
)


def _line_numbers(text: str) -> range:
    match = re.fullmatch(r"(\d+)[-–](\d+)", text.strip())
    if not match or not 0 < int(match[1]) <= int(match[2]):
        raise ValueError(f"{text!r} is not a range of lines such as 3-12.")
    return range(int(match[1]), int(match[2]) + 1)


rows = click.option(
    "--rows", type=_line_numbers, metavar="FIRST-LAST", help="The lines that are the grid."
)
page = click.option("--page", type=click.IntRange(1), metavar="N", help="Only this one of a book.")
