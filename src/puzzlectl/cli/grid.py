"""`puzzlectl grid`, and the same command for each grid solver."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import compress
from typing import Any

import click

from puzzlectl.cli import options
from puzzlectl.cli.output import as_json, emit, highlighter, note, solver_output_aside
from puzzlectl.cli.session import current_session
from puzzlectl.files import STDIN
from puzzlectl.grid.advice import advice, named
from puzzlectl.grid.formats import drawing, solution_line, solution_record
from puzzlectl.grid.model import Grid, Placement, cells_of
from puzzlectl.grid.puzzle import Puzzle, read_puzzle
from puzzlectl.grid.search import WordSearch
from puzzlectl.grid.solving import GridSolver
from puzzlectl.ladder.dictionary import Dictionary

Found = list[tuple[str, Sequence[Placement]]]

DEFAULT_ALGORITHM = "rabinkarp"
HELP = """{summary}

Prints word;(row,column);direction for each word, counted from 0, or word;(0,0);0 if it is
absent. Directions: 1 right, 2 left, 3 down, 4 up, 5 down-right, 6 up-left, 7 up-right,
8 down-left.

\b
Examples:
  puzzlectl {name} -p puzzle.txt -w words.txt --show
  puzzlectl {name} -p puzzle.txt --discover
"""


def grid_command(name: str, solver: GridSolver, summary: str) -> click.Command:
    """The `grid` command, with every option but --algo, for one solver."""
    return _command(name, summary, lambda **given: _run(solver, **given))


def _command(name: str, summary: str, run: Callable[..., None]) -> click.Command:
    count: dict[str, Any] = {"type": click.IntRange(1), "metavar": "N"}

    @click.command(name, help=HELP.format(name=name, summary=summary), short_help=summary)
    @click.option("-p", "--puzzle", type=options.FILE, help="The grid; - is standard input.")
    @click.option("-w", "--wordlist", type=options.FILE, help="The words, unless -p holds them.")
    @click.option("-l", "--length", **count, help="Every word has N letters; implies --exact.")
    @click.option("--exact/--no-exact", default=None, help="Mind case, accents and punctuation.")
    @options.directions
    @click.option("--all", "every", is_flag=True, help="Print every placement of each word.")
    @click.option("--show", is_flag=True, help="Draw the grid with the found words marked.")
    @click.option("--leftover", is_flag=True, help="End with the cells that no word uses.")
    @click.option("--discover", is_flag=True, help="Find every dictionary word in the grid.")
    @click.option("--min-length", **count, default=4, show_default=True, help="For --discover.")
    @options.dictionary
    @options.encoding
    @options.output_format()
    @options.output
    def command(**given: Any) -> None:
        run(**given)

    return command


def _by_algorithm(algo: str, **given: Any) -> None:
    plugin = current_session().registry[f"search-{algo}"]
    with plugin.blamed():
        _run(plugin.solver(), **given)


command = options.setting(
    "--algo", type=options.Algorithm("search-"), default=DEFAULT_ALGORITHM, help="The solver."
)(_command("grid", "Solve a word search.", _by_algorithm))


def _run(solver: GridSolver, /, exact: bool | None, **given: Any) -> None:
    _check_usage(**given)
    exact = given["length"] is not None if exact is None else exact
    puzzle = _read(exact, **given)
    with solver_output_aside():
        lines, notes = _solve(puzzle, solver, exact, **given)
    emit(lines, given["output"])
    for message in puzzle.notes + notes:
        note(f"Note: {message}")


def _solve(
    puzzle: Puzzle, solver: GridSolver, exact: bool, /, **given: Any
) -> tuple[Iterable[str], list[str]]:
    """The result lines, and the notes on them."""
    search = WordSearch(puzzle.grid, puzzle.words, solver, exact, given["directions"])
    placements = search.every() if given["every"] else [(p,) if p else () for p in search.first()]
    found: Found = list(zip(puzzle.words, placements))
    if given["discover"]:
        found = sorted(compress(found, placements), key=lambda pair: (-pair[1][0].length, pair[0]))
    absent = [word for word, placed in found if not placed]
    notes = list(advice(puzzle, absent, solver, exact, given["directions"]))
    if given["leftover"] and (doubtful := list(compress(puzzle.words, search.doubtful()))):
        notes.append(f"the leftover is in doubt: {named(doubtful)} can be placed more than once")
    if given["form"] == "json":
        return [as_json(solution_record(puzzle.grid, found, search.leftover()))], notes
    leftover = search.leftover() if given["leftover"] else None
    return _lines(puzzle.grid, found, given["show"], leftover, given["output"]), notes


def _check_usage(puzzle: str | None, discover: bool, **given: Any) -> None:
    for wrong, message in (
        (puzzle is None, "Missing option '-p' / '--puzzle'."),
        (discover and given["wordlist"], "--discover takes its words from -d, not from -w."),
        (given["show"] and given["form"] == "json", "--show goes with --format text."),
        (
            discover and puzzle == given["dictionary"] == STDIN,
            "Standard input cannot hold both the puzzle and the dictionary.",
        ),
    ):
        if wrong:
            raise click.UsageError(message)


def _read(exact: bool, /, puzzle: str, encoding: str, length: int | None, **given: Any) -> Puzzle:
    if not given["discover"]:
        return read_puzzle(puzzle, given["wordlist"], encoding, exact, length)
    grid_only = read_puzzle(puzzle, None, encoding, exact, with_words=False)
    dictionary = Dictionary.load(given["dictionary"], encoding)
    shortest = length if length and exact else given["min_length"]
    words = [w for n in dictionary.lengths if n >= shortest for w in dictionary.of_length(n)]
    if length and exact:
        words = [word for word in words if len(cells_of(word)) == length]
    elif not "".join(words).isalpha():
        words = [word for word in words if len(cells_of(word)) >= shortest]
    return grid_only._replace(words=words)


def _lines(
    grid: Grid, found: Found, show: bool, leftover: str | None, output: str | None
) -> Iterator[str]:
    for word, placements in found:
        if not placements:
            yield solution_line(word, None)
        for placement in placements:
            yield solution_line(word, placement)
    if show:
        used = {cell for _, placements in found for p in placements for cell in p.cells()}
        yield ""
        yield from drawing(grid, used, highlighter(output))
    if leftover is not None:
        yield leftover
