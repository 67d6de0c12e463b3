"""Auditing a word search and its answer key."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from puzzlectl.errors import InputError
from puzzlectl.grid.fairness import Finding
from puzzlectl.grid.formats import placement_record, solution_line
from puzzlectl.grid.misprints import near_misses
from puzzlectl.grid.model import DIRECTIONS, Grid, Placement
from puzzlectl.grid.search import WordSearch
from puzzlectl.grid.solving import GridSolver

MOST_SHOWN = 20
KEY_LINE = (
    r"""("?)(.*)\1[;,\t]["\s]*\( *(\d{1,9}), *(\d{1,9}) *\)["\s]*[;,\t]["\s]*([0-8])[";,\s]*"""
)
"""word;(row,column);direction, also as a spreadsheet saves it."""


class Problem(NamedTuple):
    """A finding, told both ways."""

    sentence: str
    record: dict[str, object]


def describe(
    findings: Sequence[Finding], grid: Grid, words: Sequence[str], solver: GridSolver, exact: bool
) -> Iterator[Problem]:
    """The findings in words, with the nearest placement of each missing word."""
    missing = {finding.word for finding in findings if finding.kind == "missing"}
    near = near_misses(WordSearch(grid, words, solver, exact), missing, solver) if missing else {}
    for kind, word, placements, other in findings:
        record: dict[str, object] = {"kind": kind, "word": word}
        more = "; and more" if len(placements) > MOST_SHOWN else ""
        detail = "at " + "; ".join(map(_where, placements[:MOST_SHOWN])) + more
        if kind != "missing":
            record["placements"] = list(map(placement_record, placements))
        elif miss := near.get(word):
            nearest, reads = miss.placement, miss.reads(grid)
            record["nearest"] = placement_record(nearest) | {"reads": reads}
            detail = f"(one letter off: {reads} at {_where(nearest)})"
        else:
            record["nearest"], detail = None, "(nothing is one letter off)"
        if other:
            record["within"], detail = other, f"within {other} {detail}"
        yield Problem(f"{kind}: {word} {detail}", record)


def _where(placement: Placement) -> str:
    return f"({placement.row},{placement.column}) {DIRECTIONS[placement.direction].name}"


def key_problems(
    text: str, source: str, grid: Grid, words: Collection[str], solver: GridSolver, exact: bool
) -> Iterator[Problem]:
    """A key may give any true placement of each listed word."""
    entries = list(_key_entries(text, source))
    search = WordSearch(grid, [*(word for _, word, _ in entries), *words], solver, exact)
    firsts, listed = search.first(), search.spelled[len(entries) :]
    known, answered = set(listed), set(search.spelled[: len(entries)])
    for (number, word, claim), spelled, first in zip(entries, search.spelled, firsts):
        claimed = Placement(*claim, len(spelled))
        if spelled not in known:
            cause = "is not a listed word"
        elif (
            _holds(search.rows, spelled, claimed)
            if claimed.direction
            else not (any(claim) or first)
        ):
            continue
        else:
            right = solution_line(word, first)
            cause = f"is wrongly placed; {right} is right"
        record = {"kind": "key", "word": word, "line": number, "problem": cause}
        yield Problem(f"key: line {number}: {word} {cause}", record)
    for word, spelled in zip(words, listed):
        if spelled not in answered:
            record = {"kind": "key", "word": word, "line": None, "problem": "has no line"}
            yield Problem(f"key: {word} has no line", record)


def _key_entries(text: str, source: str) -> Iterator[tuple[int, str, tuple[int, int, int]]]:
    for number, line in enumerate(text.split("\n"), 1):
        if match := re.fullmatch(KEY_LINE, line):
            yield (
                number,
                match[2],
                (int(match[5]), int(match[3]), int(match[4])),
            )
        elif line.strip(" \t,;"):
            raise InputError(f"{source}, line {number}: expected word;(row,column);direction")


def _holds(rows: Sequence[str], spelled: str, placement: Placement) -> bool:
    return all(
        0 <= row < len(rows) and 0 <= column < len(rows[0]) and rows[row][column] == letter
        for letter, (row, column) in zip(spelled, placement.cells())
    )
