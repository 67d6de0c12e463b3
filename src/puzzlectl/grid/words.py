"""Reading a list of words."""

import re
from collections.abc import Sequence

from puzzlectl.errors import at, excerpt
from puzzlectl.files import read_text, source_name
from puzzlectl.grid.model import cells_of

ENTRY = r""" *(?:"((?:[^"]|"")*)" *(?=[,;\t]|$)|([^,;\t]+))"""
LEAD_IN = r"\s*(?:[^:,;\t\"]*:(?=\s|[,;\t]*$)|\d+[.)]\s|[-*•]\s)"
"""A heading such as "Words:", or a list's number or bullet."""


def read_words(path: str, encoding: str = "utf-8", longest: int | None = None) -> list[str]:
    """The words of a file as typed. A line with more letters than `longest` is not one phrase."""
    return parse_words(read_text(path, encoding).split("\n"), source_name(path), longest)


def parse_words(
    lines: Sequence[str], source: str, longest: int | None = None, length: int | None = None
) -> list[str]:
    """The words as typed. `longest` is the most that fits the grid; `length` binds every word."""
    if length is None and "".join(lines).isalpha():
        return list(filter(None, lines))
    entries = [_entries(line) for line in lines]
    if longest is not None and _spaces_separate(entries, longest):
        entries = [" ".join(line).split() for line in entries]
    if length is not None:
        entries = [_of_length(line, length, source, n) for n, line in enumerate(entries, 1)]
    return [word for line in entries for word in line]


def _entries(line: str) -> list[str]:
    if line.isalpha():
        return [line]
    if lead_in := re.match(LEAD_IN, line):
        line = line[lead_in.end() :]
    found = (quoted.replace('""', '"') or bare for quoted, bare in re.findall(ENTRY, line))
    return [entry.strip() for entry in found if entry.strip("-=_ \t\xa0")]


def _spaces_separate(entries: Sequence[Sequence[str]], longest: int) -> bool:
    lines = [line for line in entries if line]
    too_long = sum(sum(map(str.isalnum, line[0])) > longest and " " in line[0] for line in lines)
    return all(len(line) == 1 for line in lines) and 2 * too_long >= len(lines)


def _of_length(entries: Sequence[str], length: int, source: str, number: int) -> list[str]:
    words = []
    for entry in entries:
        parts = [entry] if len(cells_of(entry)) == length else entry.split()
        if any(len(cells_of(part)) != length for part in parts):
            cause = f"{excerpt(entry)} is not {length} letters long; leave out -l to mix lengths"
            raise at(source, number, cause)
        words += parts
    return words
