"""`puzzlectl check grid`."""

from collections.abc import Iterator, Sequence

import click

from puzzlectl.errors import InputError
from puzzlectl.files import read_text
from puzzlectl.grid.api import grid_solver
from puzzlectl.grid.commands import options
from puzzlectl.grid.fairness import Auditor
from puzzlectl.grid.files import forbidden_words, no_words, read_puzzles
from puzzlectl.grid.problems import Problem, describe, key_problems
from puzzlectl.grid.puzzle import Puzzle
from puzzlectl.host.formats import Report
from puzzlectl.host.hooks import hookimpl
from puzzlectl.host.options import encoding, report
from puzzlectl.host.output import FILE, note, printable, with_progress
from puzzlectl.host.readers import Source, files_in, readable_suffixes
from puzzlectl.word_options import forbid, language

Results = Sequence[tuple[str, Sequence[Problem]]]
"""Each puzzle's name, with its problems."""

FINDING, BAD_INPUT = 1, 2


@hookimpl
def puzzlectl_command() -> click.Command:
    return command


@click.command("grid")
@click.argument("files", nargs=-1, type=click.Path(readable=False, allow_dash=True))
@options.puzzle
@options.wordlist
@options.rows
@options.page
@click.option("--key", type=FILE, help="Also verify these word;(y,x);d lines.")
@click.option("--exact", is_flag=True, help="Mind case, accents and punctuation.")
@forbid
@language
@encoding
@report
def command(
    files: Sequence[str],
    puzzle: str | None,
    wordlist: str | None,
    rows: range | None,
    page: int | None,
    key: str | None,
    exact: bool,
    forbid: str | None,
    language: str,
    encoding: str,
) -> Report:
    """Find missing, repeated, nested and offensive words.

    FILES are one-file puzzles, or folders of them.

    \b
    Examples:
      puzzlectl check grid -p puzzle.txt -w words.txt --key solution.txt
      puzzlectl check grid book/*.txt
    """
    paths = [] if puzzle is None else [puzzle]
    suffixes = {"txt", "csv", "json"} | readable_suffixes("grid")
    status = 0
    for path in files:
        try:
            paths += files_in(path, suffixes)
        except InputError as error:
            note(f"Error: {error}")
            status = BAD_INPUT
    if puzzle is None and not files:
        raise click.UsageError("Give a puzzle: -p PUZZLE, or FILES.")
    if len(paths) > 1 and (wordlist, key) != (None, None):
        raise click.UsageError("-w and --key go with a single puzzle.")
    forbidden = forbidden_words(forbid, encoding, language)
    solver = grid_solver()

    def problems_of(one: Puzzle) -> list[Problem]:
        grid, words = one.grid, one.words
        found = Auditor(words, forbidden, solver, exact).findings(grid)
        problems = list(describe(found, grid, words, solver, exact))
        if key is not None:
            problems += key_problems(read_text(key, encoding), key, grid, words, solver, exact)
        for message in one.notes:
            note(f"Note: {message}")
        return problems

    results = []
    for path in with_progress(paths, len(paths), "files"):
        try:
            for one in read_puzzles(Source(path, encoding, page), wordlist, exact, rows=rows):
                if one.words:
                    results.append((one.name(path), problems_of(one)))
                else:
                    note(f"Error: {no_words(one.name(path))}")
                    status = BAD_INPUT
        except InputError as error:  # One bad file must not hide the findings in the rest.
            note(f"Error: {error}")
            status = BAD_INPUT
    if any(problems for _, problems in results):
        status = max(status, FINDING)
    return Report(_lines(results), _records(results), status=status)


def _lines(results: Results) -> Iterator[str]:
    for name, problems in results:
        for sentence in [problem.sentence for problem in problems] or ["ok"]:
            yield printable(f"{name}: {sentence}")


def _records(results: Results) -> Iterator[dict[str, object]]:
    for name, problems in results:
        details = [problem.record for problem in problems]
        yield {"puzzle": name, "ok": not problems, "findings": details}
