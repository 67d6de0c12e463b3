"""Writing the answers to a word search."""

from collections.abc import Callable, Container, Iterator, Sequence

from puzzlectl.grid.model import HOLE, Cell, Grid, Placement, display_width


def solution_line(word: str, placement: Placement | None) -> str:
    """The line word;(row,column);direction, with zeros for an absent word."""
    direction, row, column, _ = placement or (0, 0, 0, 0)
    return f"{word};({row},{column});{direction}"


def placement_record(placement: Placement) -> dict[str, int]:
    """A placement as JSON has it, with its last cell."""
    end_row, end_column = placement.cell(placement.length - 1)
    return {
        "row": placement.row,
        "column": placement.column,
        "direction": placement.direction,
        "end_row": end_row,
        "end_column": end_column,
    }


def word_records(found: Sequence[tuple[str, Sequence[Placement]]]) -> list[dict[str, object]]:
    """Each word with its placements, as JSON has them."""
    return [{"word": word, "placements": list(map(placement_record, each))} for word, each in found]


def solution_record(
    grid: Grid, found: Sequence[tuple[str, Sequence[Placement]]], leftover: str
) -> dict[str, object]:
    """A solved grid as JSON has it, given each word with its placements."""
    return {
        "rows": len(grid),
        "columns": len(grid[0]) if grid else 0,
        "words": word_records(found),
        "leftover": leftover,
    }


def drawing(grid: Grid, used: Container[Cell], mark: Callable[[str], str] | None) -> Iterator[str]:
    """The grid with used cells in brackets, which `mark` may colour too."""
    widest = max((display_width(cell) for row in grid for cell in set(row)), default=1)
    for y, row in enumerate(grid):
        yield "".join(
            ((mark or str)(f"[{cell}]") if (y, x) in used else f" {cell.strip() or HOLE} ")
            + " " * (widest - display_width(cell))
            for x, cell in enumerate(row)
        ).rstrip()
