"""`make boggle`."""

from random import Random

import click

from puzzlectl.api import Dictionary, Report, hookimpl, options


@click.command("boggle")
@options.setting("--side", type=click.IntRange(2, 10), default=4, help="Cells on each side.")
@options.book
def make(side: int, seed: int, count: int) -> Report:
    """Make Boggle boards, with letters as frequent as in English words."""
    rng = Random(seed)
    letters = "".join(sorted(Dictionary.load().of_length(6))).upper()
    faces = ["Qu" if letter == "Q" else letter for letter in letters]
    boards = [[rng.choices(faces, k=side) for _ in range(side)] for _ in range(count)]
    texts = ["\n".join(map(" ".join, board)) for board in boards]
    return Report("\n\n".join(texts).splitlines(), [{"board": board} for board in boards])


@hookimpl
def puzzlectl_command() -> click.Command:
    return make
