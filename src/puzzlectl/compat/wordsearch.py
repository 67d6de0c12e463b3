"""The wordSearch2D command line. docs/contracts.md states it in full."""

import os
import sys
from collections.abc import Sequence

from puzzlectl.errors import InputError, SolverError
from puzzlectl.files import read_bytes
from puzzlectl.grid.formats import solution_line
from puzzlectl.grid.search import WordSearch
from puzzlectl.grid.solving import GridSolver
from puzzlectl.writing import write_files

WORD_SEARCH_USAGE = (
    "Usage: ./wordSearch2D -p <puzzle_file> -l <word_length> -w <wordlist_file>"
    " [-o <solution_file>]"
)
REQUIRED = frozenset({"-p", "-l", "-w"})
FLAGS = REQUIRED | {"-o"}


def main(arguments: Sequence[str], solver: GridSolver) -> int:
    """Run the wordSearch2D program, and return its exit status."""
    options = dict(zip(arguments[::2], arguments[1::2]))
    if not (
        2 * len(options) == len(arguments)
        and REQUIRED <= options.keys() <= FLAGS
        and FLAGS.isdisjoint(options.values())
        and _is_integer(options["-l"])
    ):
        return _fail(WORD_SEARCH_USAGE, 6)
    for flag, kind, status in (("-p", "Puzzle", 4), ("-w", "Wordlist", 5)):
        if _is_missing(options[flag]):
            return _fail(f"Error: {kind} file {options[flag]} does not exist", status)
    # Here "-" is a file name like any other, not standard input.
    inputs = [os.path.join(os.curdir, options[flag]) for flag in ("-p", "-w")]
    try:
        lines = _solve(_lines(inputs[0]), _lines(inputs[1]), int(options["-l"]), solver)
        write_files({options.get("-o", "output.txt"): lines}, inputs)
    except (ValueError, OSError, SolverError):
        return _fail("Encountered error", 7)
    return 0


def _solve(rows: list[str], words: list[str], length: int, solver: GridSolver) -> list[str]:
    side = len(rows)
    if length < 1 or 1 < side <= length:
        raise InputError("the length is out of range")
    if any(len(row) != side for row in rows) or any(len(word) != length for word in words):
        raise InputError("a line has the wrong length")
    return list(map(solution_line, words, WordSearch(rows, words, solver, exact=True).first()))


def _lines(path: str) -> list[str]:
    content = read_bytes(path).removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").rstrip(b"\n")
    if content.translate(None, delete=bytes(range(32, 127)) + b"\n"):
        raise InputError("a character is outside 32-126")
    return content.decode().splitlines()


def _is_integer(text: str) -> bool:
    digits = text[1:] if text.startswith(("+", "-")) else text
    return digits.isascii() and digits.isdigit()


def _is_missing(path: str) -> bool:
    """Unlike `os.path.exists`, this does not take a forbidden file for an absent one."""
    try:
        os.stat(path)
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def _fail(message: str, status: int) -> int:
    print(message, file=sys.stderr)
    return status
