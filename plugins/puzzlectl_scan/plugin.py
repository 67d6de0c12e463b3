"""The readers, the picture formats and `puzzlectl scan`. The libraries load only when used."""

from collections.abc import Iterator, Sequence

import click

from puzzlectl import api
from puzzlectl.api import Format, Puzzle, Reader, Report, Source, hookimpl, options, require_extra

LIBRARIES = ("cv2", "onnxruntime", "rapidocr", "PIL", "pillow_heif", "pypdfium2")


@hookimpl
def puzzlectl_reader() -> Reader[Puzzle]:
    require_extra("scan", *LIBRARIES)
    return _read


@hookimpl
def puzzlectl_format() -> Format:
    require_extra("scan", *LIBRARIES)
    from puzzlectl_scan.drawing import draw

    return draw


@hookimpl
def puzzlectl_command() -> click.Command:
    return scan


def _read(source: Source) -> list[Puzzle]:
    if source.path.lower().endswith(".pdf"):
        from puzzlectl_scan.pdf import read_pdf

        return read_pdf(source)
    from puzzlectl_scan.pictures import read_picture

    return read_picture(source)


@click.command()
@click.argument("file", type=options.FILE)
@click.option("-w", "--wordlist", type=options.FILE, help="The words, in place of the picture's.")
@click.option("--page", type=click.IntRange(1), metavar="N", help="Only this page of a book.")
@options.encoding
@options.report
def scan(file: str, wordlist: str | None, page: int | None, encoding: str) -> Report:
    """Print the word search in a picture or a PDF as text.

    \b
    Examples:
      puzzlectl scan photo.jpg -o puzzle.txt
      puzzlectl scan book.pdf --format json
    """
    puzzles = api.read_puzzles(Source(file, encoding, page), wordlist, need_words=False)
    notes = [f"Note: {note}" for one in puzzles for note in (*one.notes, *api.misprint_notes(one))]
    return Report(_lines(puzzles), map(_record, puzzles), notes=notes)


def _lines(puzzles: Sequence[Puzzle]) -> Iterator[str]:
    for puzzle in puzzles:
        lines = api.puzzle_lines(puzzle.grid, puzzle.words, strict=False)
        yield from [f"# {puzzle.place}", "", *lines, ""] if puzzles[1:] else lines


def _record(puzzle: Puzzle) -> dict[str, object]:
    rows = list(map("".join, puzzle.grid))
    record: dict[str, object] = {"puzzle": puzzle.place} if puzzle.place else {}
    return record | {"grid": rows, "words": puzzle.words, "doubtful": puzzle.doubtful or []}
