from typing import Any

import click

from puzzlectl.api import Candidates, GridSolver, emit, grid_command, hookimpl
from puzzlectl_search_rabinkarp.rolling import PRIME, UNREDUCED, window_hashes
from puzzlectl_search_rabinkarp.search import candidates


@hookimpl
def puzzlectl_solver() -> GridSolver:
    return Candidates(candidates)


@hookimpl
def puzzlectl_command() -> click.Command:
    summary = "Solve a word search with Rabin-Karp."
    command = grid_command("search-rabinkarp", puzzlectl_solver(), summary)
    solve = command.callback
    assert solve

    def solve_or_hash(hashes: str | None = None, prime: int | None = None, **values: Any) -> None:
        if hashes is None and prime is None:
            solve(**values)
        else:
            _print_hashes(hashes, values["length"], prime or PRIME, values["output"])

    command.callback = solve_or_hash
    command.params += [
        click.Option(["--hashes"], help="Print the hash of each -l long window of TEXT instead."),
        click.Option(
            ["--prime"], type=click.IntRange(2), help=f"The base for --hashes.  [default: {PRIME}]"
        ),
    ]
    return command


def _print_hashes(text: str | None, length: int | None, prime: int, output: str | None) -> None:
    if text is None or length is None:
        raise click.UsageError("To print hashes, give both --hashes TEXT and -l LENGTH.")
    hashes = window_hashes(text, length, prime=prime, mask=UNREDUCED)
    emit([" ".join(map(str, hashes + [0] * (len(text) - len(hashes))))], output)
