import os
import sys
from collections.abc import Collection, Iterator, Sequence
from typing import Any

import click

from puzzlectl.api import (
    InputError,
    as_json,
    audit,
    emit,
    forbidden_words,
    hookimpl,
    normalise,
    note,
    options,
    read_puzzle,
    read_text,
)
from puzzlectl_check.grids import Problem, describe, key_problems
from puzzlectl_check.ladders import judge

FINDING, BAD_INPUT = 1, 2


@hookimpl
def puzzlectl_command() -> click.Command:
    return command


@click.group("check")
def command() -> None:
    """Check that a word search is fair or a ladder legal.

    Exits 0 when all is well, and 1 on a finding.

    \b
    Example:
      puzzlectl check ladder cold cord card ward warm
    """


@command.command()
@click.argument("files", nargs=-1, type=click.Path(readable=False, allow_dash=True))
@click.option("-p", "--puzzle", type=options.FILE, help="The grid; - is standard input.")
@click.option("-w", "--wordlist", type=options.FILE, help="The words, unless -p holds them.")
@click.option("--key", type=options.FILE, help="Also verify these word;(y,x);d lines.")
@click.option("--exact", is_flag=True, help="Mind case, accents and punctuation.")
@options.forbid
@options.encoding
@options.output_format()
def grid(
    files: Sequence[str], puzzle: str | None, forbid: str | None, form: str, **given: Any
) -> None:
    """Find missing, repeated, nested and offensive words.

    FILES are one-file puzzles, or folders of them.

    \b
    Examples:
      puzzlectl check grid -p puzzle.txt -w words.txt --key solution.txt
      puzzlectl check grid book/*.txt
    """
    paths = [*([puzzle] if puzzle else []), *_puzzle_files(files)]
    if not paths:
        raise click.UsageError("Give a puzzle: -p PUZZLE, or FILES.")
    if len(paths) > 1 and (given["wordlist"] or given["key"]):
        raise click.UsageError("-w and --key go with a single puzzle.")
    forbidden, status = forbidden_words(forbid, given["encoding"]), 0
    for path in paths:
        try:
            problems = _problems(path, forbidden, **given)
        except InputError as error:  # One bad file must not hide the findings in the rest.
            note(f"Error: {error}")
            status = BAD_INPUT
            continue
        status = max(status, FINDING if problems else 0)
        if form == "json":
            findings = [problem.record for problem in problems]
            emit([as_json({"puzzle": path, "ok": not problems, "findings": findings})])
        else:
            emit(f"{path}: {line}" for line in [p.sentence for p in problems] or ["ok"])
    sys.exit(status)


def _puzzle_files(paths: Sequence[str]) -> Iterator[str]:
    """A folder stands for its puzzles. One with none is kept, to be reported as unreadable."""
    for path in paths:
        names = sorted(os.listdir(path)) if os.path.isdir(path) else []
        puzzles = [name for name in names if name.lower().endswith((".txt", ".csv"))]
        yield from [os.path.join(path, name) for name in puzzles] or [path]


def _problems(
    path: str,
    forbidden: Collection[str],
    wordlist: str | None,
    key: str | None,
    exact: bool,
    encoding: str,
) -> list[Problem]:
    grid, words, notes, _ = read_puzzle(path, wordlist, encoding, exact)
    for message in notes:
        note(f"Note: {message}")
    problems = list(describe(audit(grid, words, forbidden, exact=exact), grid, words, exact))
    if key:
        problems += key_problems(read_text(key, encoding), key, grid, words, exact)
    return problems


@command.command()
@click.argument("words", nargs=-1, required=True, type=normalise)
@click.option("--goal", type=normalise, metavar="WORD", help="Hint the next word toward this one.")
@options.ladder_rules
@options.output_format()
def ladder(words: Sequence[str], goal: str | None, form: str, **rules: Any) -> None:
    """Judge a ladder, or hint how to go on.

    \b
    Examples:
      puzzlectl check ladder cold cord card ward warm
      puzzlectl check ladder cold cord --goal warm
    """
    steps = " ".join(words).replace(",", " ").split()
    if not steps:
        raise click.UsageError("Give the ladder's words.")
    verdict = judge(options.word_graph(**rules), steps, goal)
    emit([as_json(verdict._asdict()) if form == "json" else verdict.message])
    sys.exit(0 if verdict.ok else FINDING)
