"""The options that the word search commands share."""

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
