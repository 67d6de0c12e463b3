"""`puzzlectl grid`: its arguments, and its answers as a report."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import chain, compress
from operator import not_
from typing import NamedTuple

import click

from puzzlectl.dictionary import Dictionary
from puzzlectl.files import STDIN
from puzzlectl.grid.advice import advice, named
from puzzlectl.grid.commands import options
from puzzlectl.grid.formats import drawing, solution_line, solution_record
from puzzlectl.grid.model import Placement, cells_of
from puzzlectl.grid.puzzle import Puzzle
from puzzlectl.grid.search import WordSearch
from puzzlectl.grid.solving import GridSolver
from puzzlectl.host.formats import Report, current_output
from puzzlectl.host.options import encoding
from puzzlectl.host.output import highlighter
from puzzlectl.host.readers import Source
from puzzlectl.word_options import dictionary, names

POSITIVE = click.IntRange(1)


class Query(NamedTuple):
    """What the command line asks."""

    puzzles: Sequence[Puzzle]
    exact: bool
    directions: Collection[int]
    every: bool
    discover: bool
    maximal: bool
    show: bool
    leftover: bool
    mark: Callable[[str], str] | None


class Solution(NamedTuple):
    """One puzzle, solved."""

    puzzle: Puzzle
    found: Sequence[tuple[str, Sequence[Placement]]]
    """Each word, with the placements to report."""
    leftover: str | None
    notes: Sequence[str]


@click.command("grid")
@options.puzzle
@options.wordlist
@options.rows
@options.page
@click.option(
    "-l", "--length", type=POSITIVE, metavar="N", help="Every word has N letters; implies --exact."
)
@click.option("--exact/--no-exact", default=None, help="Mind case, accents and punctuation.")
@options.directions
@click.option("--all", "every", is_flag=True, help="Print every placement of each word.")
@click.option("--show", is_flag=True, help="Draw the grid with the found words marked.")
@click.option("--leftover", is_flag=True, help="End with the cells that no word uses.")
@click.option("--discover", is_flag=True, help="Find every dictionary word in the grid.")
@click.option("--maximal", is_flag=True, help="Leave out finds that lie inside longer ones.")
@click.option(
    "--min-length", type=POSITIVE, metavar="N", default=4, show_default=True, help="For --discover."
)
@dictionary
@names
@encoding
def command(
    puzzle: str | None,
    wordlist: str | None,
    rows: range | None,
    page: int | None,
    length: int | None,
    exact: bool | None,
    directions: Collection[int],
    every: bool,
    show: bool,
    leftover: bool,
    discover: bool,
    maximal: bool,
    min_length: int,
    dictionary: str | None,
    names: bool,
    encoding: str,
) -> Query:
    """Solve a word search.

    Prints word;(row,column);direction for each word, counted from 0, or word;(0,0);0 if it is
    absent. Directions: 1 right, 2 left, 3 down, 4 up, 5 down-right, 6 up-left, 7 up-right,
    8 down-left.

    \b
    Examples:
      puzzlectl grid -p puzzle.txt -w words.txt --show
      puzzlectl grid -p puzzle.txt --discover
    """
    from puzzlectl.grid.files import read_puzzles  # Help needs none of the reader.

    output = current_output()
    if puzzle is None:
        raise click.UsageError("Missing option '-p' / '--puzzle'.")
    if discover and wordlist is not None:
        raise click.UsageError("--discover takes its words from -d, not from -w.")
    if discover and puzzle == dictionary == STDIN:
        raise click.UsageError("Standard input cannot hold both the puzzle and the dictionary.")
    if maximal and not discover:
        raise click.UsageError("--maximal goes with --discover.")
    if show and output.format != "text":
        raise click.UsageError("--show goes with --format text.")
    if exact is None:
        exact = length is not None
    length = length if exact else None
    puzzles = read_puzzles(
        Source(puzzle, encoding, page), wordlist, exact, length, not discover, rows
    )
    if discover:
        words = _candidates(Dictionary.load(dictionary, encoding, names), min_length, length)
        puzzles = [one._replace(words=words) for one in puzzles]
    mark = highlighter(output.path)
    return Query(puzzles, exact, directions, every, discover, maximal, show, leftover, mark)


def _candidates(dictionary: Dictionary, shortest: int, length: int | None) -> list[str]:
    """The words of exactly `length` cells, or else of at least `shortest`."""
    lengths = [n for n in dictionary.lengths if n >= (length or shortest)]
    words = [word for n in lengths for word in sorted(dictionary.of_length(n))]
    if length:
        return [word for word in words if len(cells_of(word)) == length]
    if "".join(words).isalpha():
        return words
    return [word for word in words if len(cells_of(word)) >= shortest]


def solve(query: Query, solver: GridSolver) -> Report:
    """The answers to a query. The report's subject is a list with a `Solution` per puzzle."""
    solutions = [_solution(puzzle, query, solver) for puzzle in query.puzzles]
    lines = chain.from_iterable(_lines(solution, query) for solution in solutions)
    records = (_record(solution, query, solver) for solution in solutions)
    notes = [f"Note: {note}" for solution in solutions for note in solution.notes]
    return Report(lines, records, solutions, notes)


def measure(query: Query, solver: GridSolver) -> Report:
    """How many words a solver finds, and in how many of the placements asked for."""
    solutions = [_solution(puzzle, query, solver) for puzzle in query.puzzles]
    counts = [len(placements) for solution in solutions for _, placements in solution.found]
    return Report((), [{"found": sum(map(bool, counts)), "placements": sum(counts)}])


def _solution(puzzle: Puzzle, query: Query, solver: GridSolver) -> Solution:
    search = WordSearch(puzzle.grid, puzzle.words, solver, query.exact, query.directions)
    placements = _placements(search, query)
    found: list[tuple[str, Sequence[Placement]]] = list(zip(puzzle.words, placements))
    absent = list(compress(puzzle.words, map(not_, placements)))
    if query.discover:
        absent = absent if query.exact else []
        found = sorted(compress(found, placements), key=lambda pair: (-pair[1][0].length, pair[0]))
    notes = [*puzzle.notes, *advice(puzzle, absent, solver, query.exact, query.directions)]
    if puzzle.place and not puzzle.words:
        notes.append(f"{puzzle.place} has a grid but no words")
    if absent and puzzle.doubtful is not None and not query.discover:
        from puzzlectl.grid.doubts import misprint_notes

        notes += misprint_notes(puzzle)
    if query.leftover and (doubtful := list(compress(puzzle.words, search.doubtful()))):
        notes.append(f"the leftover is in doubt: {named(doubtful)} can be placed more than once")
    return Solution(puzzle, found, search.leftover() if query.leftover else None, notes)


def _placements(search: WordSearch, query: Query) -> Sequence[Sequence[Placement]]:
    if query.maximal:
        from puzzlectl.grid.fairness import maximal

        return [each if query.every else each[:1] for each in maximal(search.every())]
    return search.every() if query.every else [(p,) if p else () for p in search.first()]


def _lines(solution: Solution, query: Query) -> Iterator[str]:
    if len(query.puzzles) > 1:
        yield f"# {solution.puzzle.place}"
    for word, placements in solution.found:
        if not placements:
            yield solution_line(word, None)
        for placement in placements:
            yield solution_line(word, placement)
    if query.show:
        used = {cell for _, each in solution.found for one in each for cell in one.cells()}
        yield ""
        yield from drawing(solution.puzzle.grid, used, query.mark)
    if solution.leftover is not None:
        yield solution.leftover


def _record(solution: Solution, query: Query, solver: GridSolver) -> dict[str, object]:
    puzzle, found, leftover, _ = solution
    if leftover is None:
        present = [word for word, placements in found if placements]
        leftover = WordSearch(
            puzzle.grid, present, solver, query.exact, query.directions
        ).leftover()
    record = solution_record(puzzle.grid, found, leftover)
    return {"puzzle": puzzle.place} | record if puzzle.place else record
