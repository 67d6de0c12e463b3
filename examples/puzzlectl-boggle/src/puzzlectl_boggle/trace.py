"""`boggle-trace`: follow each word in turn across the board."""

from collections.abc import Iterable, Iterator, Set

from puzzlectl.api import hookimpl
from puzzlectl_boggle.board import Board, Cell, Path, Solver


def search(board: Board, words: Set[str]) -> Iterator[tuple[str, Path]]:
    """Each word that is on the board, with its first path."""

    def paths(rest: str, path: Path, choices: Iterable[Cell]) -> Iterator[Path]:
        if not rest:
            yield path
        for cell in choices:
            if cell not in path and rest.startswith(letters := board.letters[cell]):
                yield from paths(rest[len(letters) :], [*path, cell], board.touching(cell))

    alphabet = set("".join(board.letters.values()))
    for word in filter(alphabet.issuperset, words):
        if path := next(paths(word, [], board.letters), None):
            yield word, path


@hookimpl
def puzzlectl_solver() -> Solver:
    return search
