"""Word searches that were saved as JSON."""

from collections.abc import Iterator

from puzzlectl.errors import at
from puzzlectl.grid.model import HOLE, cells_of
from puzzlectl.grid.puzzle import Puzzle

KIND = 'JSON, but no word search: expected a list of rows, or "grid" or "puzzle" with "words"'


def stored_puzzles(values: dict[int, object], source: str) -> Iterator[Puzzle]:
    """The puzzles in JSON values, given by line. Raises `InputError` for JSON of another kind."""
    for number, value in values.items():
        is_book = isinstance(value, list) and value and isinstance(value[0], dict)
        records = value if isinstance(value, list) and is_book else [value]
        for index, record in enumerate(records, 1):
            try:
                puzzle = _puzzle(record)
            except ValueError as error:
                raise at(source, number, str(error)) from error
            if len(records) > 1:
                yield puzzle._replace(place=f"puzzle {index}")
            else:
                yield puzzle._replace(place=f"line {number}" if len(values) > 1 else "")


def stored_words(value: object) -> list[str]:
    """The words of a JSON list, or of an object's "words". Raises `ValueError` for all else."""
    listed = value.get("words") if isinstance(value, dict) else value
    if not isinstance(listed, list):
        raise ValueError("JSON, but no list of words")
    words = [entry.get("word") if isinstance(entry, dict) else entry for entry in listed]
    if not all(isinstance(word, str) and word.strip() and _is_plain(word) for word in words):
        raise ValueError("a word in this JSON is not plain text")
    return list(map(str, words))


def _puzzle(record: object) -> Puzzle:
    fields = record if isinstance(record, dict) else {"grid": record}
    rows = fields.get("grid", fields.get("puzzle"))
    if not (isinstance(rows, list) and rows and all(isinstance(row, str | list) for row in rows)):
        raise ValueError(KIND)
    grid = [cells_of(row) if isinstance(row, str) else list(map(_cell, row)) for row in rows]
    if sum(HOLE in row for row in grid) > 1:  # A shape's rows need no spaces at their ends.
        width = max(map(len, grid))
        grid = [[*row, *HOLE * (width - len(row))] for row in grid]
    if len(set(map(len, grid))) > 1 or not grid[0] or not _is_plain("".join(map("".join, grid))):
        raise ValueError("the rows of this JSON grid are not plain text of one length")
    return Puzzle(grid, stored_words(fields) if "words" in fields else [])


def _cell(value: object) -> str:
    cells = cells_of(value or HOLE, conjuncts=True) if isinstance(value, str | None) else ()
    if len(cells) != 1:
        raise ValueError(f"{KIND}, with one character per cell")
    return cells[0]


def _is_plain(text: str) -> bool:
    return not any(c < " " or "\x7f" <= c <= "\x9f" or "\ud800" <= c <= "\udfff" for c in set(text))
