"""Reading pairs of words."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from puzzlectl.errors import at, excerpt
from puzzlectl.files import json_values
from puzzlectl.ladder.solving import Pair

SEPARATORS = "[,;\t]"
STARTS = frozenset({"start", "from", "source", "start word"})
GOALS = frozenset({"goal", "to", "end", "target", "goal word", "end word"})
LONGEST_LINE = 100_000
TOP = 10
"""Titles and a header are sought in so many lines."""


def parse_pairs(text: str, source: str) -> tuple[list[Pair], list[str]]:
    """The pairs in a file's text, as typed, and notes on the title lines that were skipped.

    Raises `InputError`, naming `source` and the line, for anything else that is no pair.
    """
    if values := json_values(text, source):
        return [pair for n, value in values.items() for pair in _stored(value, source, n)], []
    top = text.split("\n", TOP)[:TOP]
    body, columns = _body(top)
    if not body and re.fullmatch(r"(?:[a-z]++ [a-z]++\n)*+", text):  # As programs write them.
        ends = iter(text.split())
        return list(zip(ends, ends)), []
    pairs = []
    for number, line in enumerate(text.split("\n")[body:], body + 1):
        words = line.split()
        if columns or len(words) != 2 or not line.replace(" ", "").isalpha():
            words = _pair(line, columns)
        if len(words) == 2:
            pairs.append((words[0], words[1]))
        elif words:
            raise at(source, number, f"expected a start and a goal, not {excerpt(line.strip())}")
    titles = [(n, line) for n, line in enumerate(top[: body - bool(columns)], 1) if _cells(line)]
    return pairs, [f"{source}, line {n}: skipped {excerpt(line)}" for n, line in titles]


def _cells(line: str) -> list[str]:
    """A line's columns, if any is filled."""
    cells = line.replace('"', "").split()
    if separator := re.search(SEPARATORS, re.sub('".*?"', "", line)):
        [cells] = csv.reader([line[:LONGEST_LINE]], delimiter=separator[0], skipinitialspace=True)
    return [cell.strip() for cell in cells] if any(map(str.strip, cells)) else []


def _pair(line: str, columns: Sequence[int]) -> list[str]:
    cells = _cells(line)
    if columns and len(cells) > max(columns):
        return [word for column in columns for word in cells[column].split()]
    words = [cell for cell in cells if cell and not cell.rstrip(".)").isdecimal()]
    if len(words) == 1:
        return words[0].split()
    return words[:2] if re.search(SEPARATORS, line) and " " not in "".join(words[:2]) else words


def _body(top: Sequence[str]) -> tuple[int, list[int]]:
    """The index of the first line below any title and header, and the header's two columns."""
    filled = [index for index, line in enumerate(top) if _cells(line)]
    for index in filled:
        names = _cells(top[index].lower())
        is_header = names == ["start", "goal"] or re.search(SEPARATORS, top[index])
        if is_header and STARTS.intersection(names) and GOALS.intersection(names):
            return index + 1, [min(map(names.index, ends & set(names))) for ends in (STARTS, GOALS)]
    for index, following in pairwise(filled):
        if not _is_title(top[index].strip(' ,;\t"'), top[following], following > index + 1):
            return index, []
    return filled[-1] if filled else 0, []


def _is_title(line: str, following: str, is_apart: bool) -> bool:
    words = line.split()
    if line.startswith(("#", "sep=")):
        return True
    if (
        not line[0].isupper()
        or len(_cells(line)) == 2 != len(words)
        or re.search(r"\w[,;\t]\w", line)
    ):
        return False
    if len(words) != 2 or not "".join(words).isalpha():
        return True
    is_unlike = is_apart or following.islower() or bool(re.search(SEPARATORS, following))
    return is_unlike and len(words[0]) != len(words[1])


def _stored(value: object, source: str, number: int) -> Iterator[Pair]:
    ends = [value.get("start"), value.get("goal")] if isinstance(value, dict) else value
    match ends:
        case [str(start), str(goal)]:
            yield start, goal
        case [list() | dict(), *_] if isinstance(ends, list):
            for item in ends:
                yield from _stored(item, source, number)
        case _:
            raise at(source, number, 'JSON, but no pair: expected "start" and "goal"')
