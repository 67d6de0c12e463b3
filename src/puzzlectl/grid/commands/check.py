"""`puzzlectl check grid`."""

from collections.abc import Sequence

import click

from puzzlectl.errors import InputError
from puzzlectl.files import read_text
from puzzlectl.grid.api import grid_solver
from puzzlectl.grid.commands import options
from puzzlectl.grid.fairness import findings, forbidden_words
from puzzlectl.grid.files import read_puzzle
from puzzlectl.grid.problems import describe, key_problems
from puzzlectl.host.formats import Report
from puzzlectl.host.hooks import hookimpl
from puzzlectl.host.options import encoding, report
from puzzlectl.host.output import FILE, note, printable, with_progress
from puzzlectl.host.readers import files_in, readable_suffixes
from puzzlectl.word_options import forbid

FINDING, BAD_INPUT = 1, 2


@hookimpl
def puzzlectl_command() -> click.Command:
    return command


@click.command("grid")
@click.argument("files", nargs=-1, type=click.Path(readable=False, allow_dash=True))
@options.puzzle
@options.wordlist
@click.option("--key", type=FILE, help="Also verify these word;(y,x);d lines.")
@click.option("--exact", is_flag=True, help="Mind case, accents and punctuation.")
@forbid
@encoding
@report
def command(
    files: Sequence[str],
    puzzle: str | None,
    wordlist: str | None,
    key: str | None,
    exact: bool,
    forbid: str | None,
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
    suffixes = {"txt", "csv"} | readable_suffixes("grid")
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
    forbidden = forbidden_words(forbid, encoding)
    solver = grid_solver()
    lines: list[str] = []
    records = []
    for path in with_progress(paths, len(paths), "files"):
        try:
            grid, words, notes, _ = read_puzzle(path, wordlist, encoding, exact)
            found = list(findings(grid, words, forbidden, solver, exact))
            problems = list(describe(found, grid, words, solver, exact))
            if key is not None:
                problems += key_problems(read_text(key, encoding), key, grid, words, solver, exact)
        except InputError as error:  # One bad file must not hide the findings in the rest.
            note(f"Error: {error}")
            status = BAD_INPUT
            continue
        for message in notes:
            note(f"Note: {message}")
        status = max(status, FINDING if problems else 0)
        sentences = [problem.sentence for problem in problems] or ["ok"]
        lines += (printable(f"{path}: {sentence}") for sentence in sentences)
        details = [problem.record for problem in problems]
        records.append({"puzzle": path, "ok": not problems, "findings": details})
    return Report(lines, records, status=status)
