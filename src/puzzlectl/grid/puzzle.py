"""Reading a whole puzzle: a grid and its words, from one file or two."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlectl.errors import InputError, excerpt
from puzzlectl.files import STDIN, read_text, source_name
from puzzlectl.grid.lines import PROSE, SPACED, Line, shaped_lines
from puzzlectl.grid.model import Grid, cells_of
from puzzlectl.grid.rows import Parts, split_grid
from puzzlectl.grid.words import parse_words


class Puzzle(NamedTuple):
    grid: Grid
    words: list[str]
    notes: list[str]
    """Doubtful choices made in reading, for standard error."""
    text: str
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
    lines = _without_empty_end(read_text(wordlist, encoding))
    if length and all(len(cells_of(line)) == length for line in lines):
        return puzzle._replace(words=lines)
    words = parse_words(lines, source_name(wordlist), _longest(puzzle.grid), length)
    if not words and not length:
        raise InputError(f"{source_name(wordlist)} has no words")
    notes = puzzle.notes + _title_notes(lines, source_name(wordlist))
    return Puzzle(puzzle.grid, words, notes, text)


def parse_puzzle(
    text: str, source: str, with_words: bool = True, exact: bool = False, length: int | None = None
) -> Puzzle:
    """The puzzle in a file's text; without `with_words`, only its grid."""
    if exact and not with_words and (literal := _literal_grid(text)) is not None:
        return Puzzle(literal, [], [], text)
    if not (lines := shaped_lines(text)):
        raise InputError(f"{source} holds no grid")
    parts = split_grid(lines, source, with_words)
    grid = [row.cells for row in parts.rows]
    listing = _word_lines(parts) if with_words else []
    # Lines keep their places in the file, so that an error can name one.
    texts = {line.number: line.text for line in listing}
    numbered = [texts.get(number + 1, "") for number in range(max(texts, default=0))]
    words = parse_words(numbered, source, _longest(grid), length)
    if with_words and not words:
        raise InputError(f"{source} has no words above or below its grid; pass a list with -w")
    notes = [
        f"{source}, line {line.number}: skipped {excerpt(line.text)} as a title, not a row"
        for line in parts.above[-1:]
        if line.shape == parts.rows[0].shape and line.number not in texts
    ]
    skipped = [line for line in parts.above + parts.below if line.number not in texts]
    if with_words and len(skipped) > 2:
        notes.append(f"{source}, line {skipped[0].number}: skipped {len(skipped)} lines of text")
    return Puzzle(grid, words, notes, text)


def _longest(grid: Grid) -> int:
    return max(len(grid), len(grid[0])) if grid else 0


def _without_empty_end(text: str) -> list[str]:
    return text.rstrip("\n").split("\n") if text.strip("\n") else []


def _literal_grid(text: str) -> Grid | None:
    """The characters as they stand: if they are a square, or a block with spaces for cells."""
    rows = [cells_of(line) for line in _without_empty_end(text)]
    if all(len(row) == len(rows) for row in rows):
        return rows
    if all(len(row) == len(rows[0]) for row in rows):
        styles = [line.style for line in shaped_lines(text)]
        if PROSE in styles[1:] and 2 * styles.count(SPACED) < len(styles):
            return rows
    return None


def _word_lines(parts: Parts) -> list[Line]:
    """The side of the grid that lists the words; the other holds a title or a footer."""
    above, _, below = parts
    if len(above) > 1 and [line.paragraph for line in above].count(above[0].paragraph) == 1:
        above = above[1:]

    def entries(side: Sequence[Line]) -> int:
        return len(parse_words([line.text for line in side], ""))

    footer = entries(below) == 0 or (entries(below) == 1 and entries(above) > 2)
    return above if footer else below


def _title_notes(lines: Sequence[str], source: str) -> list[str]:
    """A title cannot be told from a phrase, so it is kept, but not silently."""
    filled = [bool(line.strip(" \t,;")) for line in lines[:4]]
    if filled == [True, False, True, True] and len(parse_words(lines[:1], source)) > 0:
        return [f"{source}, line 1: read {excerpt(lines[0])} as words; remove it if it is a title"]
    return []
