"""Reading a list of words."""

import re
from collections.abc import Mapping, Sequence

from puzzlectl.errors import at, excerpt
from puzzlectl.files import read_text, source_name
from puzzlectl.grid.lines import BORDER, SEPARATORS, without_numbers
from puzzlectl.grid.model import cells_of

ENTRY = rf'"((?:[^"]|"")*)"(?= *(?:[{SEPARATORS}\t]|$))|([^{SEPARATORS}\t ][^{SEPARATORS}\t]*)'
NUMBERING = r"(?<!\S)\d+[.)]\s"
BULLET = r"\A(?:\[ \]|[^\w\s])\s"
HEADING = (
    r"(?i)\s*(?:word (?:list|bank)|words to find|find the(?:se)? words)[\s,;]*$"
    rf"|[^:{SEPARATORS}\t\"]*(?:(?:words?|list|bank|find):|:[\s{SEPARATORS}]*$)"
)


def read_words(path: str, encoding: str = "utf-8") -> list[str]:
    """The words and phrases of a file, as typed."""
    lines = read_text(path, encoding).splitlines()
    return parse_words(dict(enumerate(lines, 1)), source_name(path))


def parse_words(
    lines: Mapping[int, str], source: str, longest: int | None = None, length: int | None = None
) -> list[str]:
    """The words on numbered lines. `longest` is the most that fits; `length` binds every word."""
    if length is None and "".join(lines.values()).isalpha():
        return list(filter(None, lines.values()))
    entries = {number: _entries(line) for number, line in without_numbers(lines).items()}
    if longest is not None and _spaces_separate(list(filter(None, entries.values())), longest):
        entries = {number: " ".join(line).split() for number, line in entries.items()}
    if length is not None:
        entries = {n: _of_length(line, length, source, n) for n, line in entries.items()}
    return [word for line in entries.values() for word in line]


def _entries(line: str) -> list[str]:
    if line.isalpha():
        return [line]
    if heading := re.match(HEADING, line):
        line = line[heading.end() :]
    if '"' not in line:
        line = re.sub(NUMBERING, "\t", line)
    found = re.findall(ENTRY, line)
    entries = (quoted.replace('""', '"') or re.sub(BULLET, "", bare) for quoted, bare in found)
    return [entry.strip() for entry in entries if not BORDER.issuperset(entry.strip())]


def _spaces_separate(lines: Sequence[Sequence[str]], longest: int) -> bool:
    """Whether the lines hold words side by side: most are too long to be phrases."""
    if any(len(line) > 1 for line in lines):
        return False
    too_long = [line for [line] in lines if " " in line and sum(map(str.isalnum, line)) > longest]
    tie_breaker = any(len(line.split()) > 2 for line in too_long)
    return 2 * len(too_long) + tie_breaker > len(lines)


def _of_length(entries: Sequence[str], length: int, source: str, number: int) -> list[str]:
    words = []
    for entry in entries:
        parts = [entry] if len(cells_of(entry)) == length else entry.split()
        if any(len(cells_of(part)) != length for part in parts):
            cause = f"{excerpt(entry)} is not {length} letters long; leave out -l to mix lengths"
            raise at(source, number, cause)
        words += parts
    return words
