"""The ladder prompt loop. docs/contracts.md states it in full."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence

from puzzlectl.errors import InputError
from puzzlectl.files import LIMIT, LIMIT_NAME, print_lines, print_text
from puzzlectl.ladder.answers import Answerer, Question
from puzzlectl.ladder.dictionary import LOCAL_DICTIONARY, Dictionary, normalise
from puzzlectl.ladder.graph import WordGraph
from puzzlectl.ladder.solving import LadderSolver
from puzzlectl.ladder.text import as_line


def prompt_loop(result: Callable[[str, str], Iterable[str]]) -> None:
    """Ask for pairs of words until end of file, and print the result of each."""
    words = _typed_words()

    def ask(prompt: str) -> str | None:
        print_text([prompt])
        return next(words, None)

    while (start := ask("Enter start : ")) and (goal := ask("Enter goal : ")):
        print_lines(result(start, goal))
    print_lines([""])


def _typed_words() -> Iterator[str]:
    while sys.stdin and (line := sys.stdin.readline(LIMIT + 1)):
        if len(line) > LIMIT:
            raise InputError(f"a line of standard input is longer than {LIMIT_NAME}")
        yield from normalise(line.replace("\ufeff", " ")).split()


def main(arguments: Sequence[str], solver: LadderSolver) -> int:
    """The wordLadder program."""
    try:
        if arguments:
            raise InputError("wordLadder takes no arguments; `puzzlectl ladder` does")
        if not os.path.exists(LOCAL_DICTIONARY):
            raise InputError(
                f"there is no {LOCAL_DICTIONARY} in this folder;"
                " `puzzlectl ladder` has a word list built in"
            )
        answerer = Answerer(WordGraph(Dictionary.load(LOCAL_DICTIONARY)), solver, Question())
        prompt_loop(lambda start, goal: map(as_line, answerer.answers(start, goal)))
    except InputError as error:
        print(f"Error: {error}", file=sys.stderr)
        return 2
    return 0
