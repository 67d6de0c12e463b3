"""Reading a whole puzzle: a grid and its words, from one file or two."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from puzzlectl.errors import InputError, excerpt
from puzzlectl.files import STDIN, read_text, source_name
from puzzlectl.grid.layout import Layout
from puzzlectl.grid.lines import JOINED, PROSE, Line, shaped_lines
from puzzlectl.grid.model import EVERY_DIRECTION, Grid, cells_of
from puzzlectl.grid.rows import Parts, doubts, split_grid
from puzzlectl.grid.spelling import Spelling
from puzzlectl.grid.words import parse_words

SAMPLE = 20
"""How many entries are looked up to tell words from a title."""


class Puzzle(NamedTuple):
    grid: Grid
    words: list[str]
    notes: Sequence[str] = ()
    """Doubtful choices made in reading, for standard error."""
    text: str = ""
    """What the grid was read from."""


def read_puzzle(
    path: str,
    wordlist: str | None = None,
    encoding: str = "utf-8",
    exact: bool = False,
    length: int | None = None,
    with_words: bool = True,
) -> Puzzle:
    """Read a grid, and its words from `wordlist` or else from the same file."""
    if path == wordlist == STDIN:
        raise InputError("standard input cannot be both files; leave out -w to read one")
    text, length = read_text(path, encoding), length if exact else None
    puzzle = parse_puzzle(text, source_name(path), with_words and wordlist is None, exact, length)
    if wordlist is None:
        return puzzle
    lines, source = _without_empty_end(read_text(wordlist, encoding)), source_name(wordlist)
    if length and all(len(cells_of(line)) == length for line in lines):
        return puzzle._replace(words=lines)
    words = parse_words(dict(enumerate(lines, 1)), source, _longest(puzzle.grid), length)
    if not words:
        raise InputError(f"{source} has no words")
    # A title cannot be told from an absent word, so it is kept, but not silently.
    if [bool(line.strip(" \t,;")) for line in lines[:4]] == [True, False, True, True]:
        first = parse_words({1: lines[0]}, source)
        if first and not any(map(_finder(puzzle.grid), first)):
            doubt = f"{source}, line 1: read as a word; if it is a title, remove it"
            puzzle = puzzle._replace(notes=[*puzzle.notes, doubt])
    return puzzle._replace(words=words)


def parse_puzzle(
    text: str, source: str, with_words: bool = True, exact: bool = False, length: int | None = None
) -> Puzzle:
    """The puzzle in a file's text; without `with_words`, only its grid."""
    if exact and not with_words:
        literal = list(map(cells_of, _without_empty_end(text)))
        if all(len(row) == len(literal) for row in literal):
            return Puzzle(literal, [], [], text)
    if not (lines := shaped_lines(text)):
        raise InputError(f"{source} holds no grid")
    parts = split_grid(lines, source, with_words)
    grid = [row.cells for row in parts.rows]
    listing = _word_lines(parts, grid, source) if with_words else []
    if _mistaken(parts.rows, listing):
        parts, listing = Parts([], listing, parts.rows), parts.rows
        grid = [row.cells for row in parts.rows]
    texts = {line.number: line.text for line in listing}
    words = parse_words(texts, source, _longest(grid), length)
    if with_words and not words:
        raise InputError(f"{source} has no words above or below its grid; pass a list with -w")
    skipped = [line for line in parts.above + parts.below if line.number not in texts]
    if not with_words:  # Only what might have been a row is then worth a note.
        skipped = [line for line in parts.above[-1:] if len(line.cells) == len(grid[0])]
    remarks = [(line.number, f"skipped {excerpt(line.text)}") for line in skipped]
    notes = [f"{source}, line {n}: {remark}" for n, remark in (*remarks, *doubts(parts.rows))]
    return Puzzle(grid, words, notes, text)


def _longest(grid: Grid) -> int:
    return max(len(grid), len(grid[0])) if grid else 0


def _without_empty_end(text: str) -> list[str]:
    return text.rstrip("\n").split("\n") if text.strip("\n") else []


def _finder(grid: Grid) -> Callable[[str], bool]:
    spelling = Spelling(grid, exact=False)
    text = Layout(spelling.rows, EVERY_DIRECTION).text
    return lambda word: any(w and (w in text or w[::-1] in text) for w in spelling.spell([word]))


def _word_lines(parts: Parts, grid: Grid, source: str) -> list[Line]:
    """The lines that list words. A title or a footer shows itself by not being in the grid."""
    above, _, below = parts
    finder = cache(lambda: _finder(grid))

    def entries(lines: Sequence[Line]) -> list[str]:
        return parse_words({line.number: line.text for line in lines}, source, _longest(grid))

    def found(lines: Sequence[Line]) -> int:
        words = entries(lines[:SAMPLE])[:SAMPLE]
        count = sum(map(finder(), words))
        return count if 3 * count >= len(words) else 0

    if above and below and not (found(above) and found(below)):
        scores = [
            (found(side), len(entries(side)) > 2, bool(entries(side))) for side in (above, below)
        ]
        above, below = (above, []) if scores[0] > scores[1] else ([], below)
    paragraphs = [list(lines) for _, lines in groupby(above, lambda line: line.paragraph)]
    if paragraphs[1:] and len(entries(paragraphs[1])) > 1 and not found(paragraphs[0]):
        above = above[len(paragraphs[0]) :] if len(paragraphs[0]) < 3 else above
    return above + below


def _mistaken(rows: list[Line], listing: list[Line]) -> bool:
    """Whether the words are really the grid: equally long words can look the likelier block."""
    if rows[0].style != JOINED or len({line.shape for line in listing}) != 1:
        return False

    def share(words: list[Line], grid: list[Line]) -> float:
        finder = _finder([line.cells for line in grid])
        return sum(finder("".join(line.cells)) for line in words[:SAMPLE]) / len(words[:SAMPLE])

    return listing[0].style != PROSE and not share(listing, rows) and share(rows, listing) >= 0.5
