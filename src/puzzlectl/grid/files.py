"""Word search files: by the reader plugin for their suffix, or else as text."""

from puzzlectl.errors import InputError
from puzzlectl.grid import puzzle as text
from puzzlectl.grid.puzzle import Puzzle
from puzzlectl.grid.words import read_words as read_words
from puzzlectl.host.readers import Source, read_source


def read_puzzle(
    path: str,
    wordlist: str | None = None,
    encoding: str = "utf-8",
    exact: bool = False,
    length: int | None = None,
    with_words: bool = True,
) -> Puzzle:
    """Read a grid, and its words from `wordlist` or else from the same file."""

    def as_text(source: Source) -> list[Puzzle]:
        return [text.read_puzzle(path, wordlist, encoding, exact, length, with_words)]

    puzzles = list(read_source("grid", Source(path, encoding), Puzzle, as_text))
    if len(puzzles) != 1:
        raise InputError(f"{path} holds {len(puzzles)} puzzles, not one")
    if wordlist and not puzzles[0].text:
        return puzzles[0]._replace(words=read_words(wordlist, encoding))
    return puzzles[0]
