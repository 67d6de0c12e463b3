"""The ladder prompt loop. docs/contracts.md states it in full."""

import os
import sys
from collections.abc import Iterator, Sequence

from puzzlectl.dictionary import LOCAL_DICTIONARY, Dictionary
from puzzlectl.errors import InputError
from puzzlectl.files import LIMIT, LIMIT_NAME
from puzzlectl.ladder.answers import Answerer, Question
from puzzlectl.ladder.graph import WordGraph
from puzzlectl.ladder.solving import LadderSolver
from puzzlectl.ladder.text import as_line
from puzzlectl.writing import print_content, print_prompt


def prompted_pairs(dictionary: Dictionary) -> Iterator[tuple[str, str]]:
    """Ask for a pair of words each time that one is needed, until end of file."""
    words = map(dictionary.spell, _typed_words())

    def ask(prompt: str) -> str | None:
        print_prompt(prompt)
        return next(words, None)

    while (start := ask("Enter start : ")) and (goal := ask("Enter goal : ")):
        yield start, goal
    print_prompt("\n")


def _typed_words() -> Iterator[str]:
    while sys.stdin and (line := sys.stdin.readline(LIMIT + 1)):
        if len(line) > LIMIT:
            raise InputError(f"a line of standard input is longer than {LIMIT_NAME}")
        yield from line.replace("\ufeff", " ").split()


def main(arguments: Sequence[str], solver: LadderSolver) -> int:
    """Run the wordLadder program, and return its exit status."""
    try:
        if arguments:
            raise InputError("wordLadder takes no arguments; `puzzlectl ladder` does")
        if not os.path.exists(LOCAL_DICTIONARY):
            raise InputError(
                f"there is no {LOCAL_DICTIONARY} in this folder;"
                " `puzzlectl ladder` has a word list built in"
            )
        dictionary = Dictionary.load(LOCAL_DICTIONARY)
        answerer = Answerer(WordGraph(dictionary), solver, Question())
        for pair in prompted_pairs(dictionary):
            print_content(map(as_line, answerer.answers(*pair)))
    except InputError as error:
        print(f"Error: {error}", file=sys.stderr)
        return 2
    return 0
