"""The shape of each line of a puzzle file, once separators, borders and row numbers are gone."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from puzzlectl.grid.model import cells_of

SPACED, JOINED, PROSE = "spaced", "joined", "prose"
BARS = "|│║┃"
SEPARATORS = ",;" + BARS
FIELD = rf""""((?:[^"]|"")*)"|'(.)'|([^\s{SEPARATORS}]+)"""
BORDER = frozenset("-=_+:~—") | set(map(chr, range(0x2500, 0x2580)))
NUMBERED = rf'[\s{SEPARATORS}]*(?:"?(\d{{1,5}})[".:)]?)?(\D+)(\d{{1,5}})?[\s{SEPARATORS}]*'


class Line(NamedTuple):
    number: int
    paragraph: int
    text: str
    style: str
    cells: Sequence[str]

    @property
    def shape(self) -> tuple[str, int]:
        return self.style, len(self.cells)


def shaped_lines(text: str) -> list[Line]:
    """The lines that hold something. A blank line or a plain rule starts a new paragraph."""
    texts = text.split("\n")
    shapes = list(map(_shape, _without_row_numbers(texts)))
    drawn = [BORDER.issuperset(cells) for _, cells in shapes]
    # A grid may mark its blank cells with dashes; a whole row of them is then no border.
    dashed = [(s, len(c)) for (s, c), d in zip(shapes, drawn) if not d and ("-" in c or "_" in c)]
    dashed_rows = {shape for shape, same in pairwise(sorted(dashed)) if shape == same}
    lines, paragraph = [], 0
    for number, (line, (style, cells), border) in enumerate(zip(texts, shapes, drawn), 1):
        if not border or (style != PROSE and (style, len(cells)) in dashed_rows):
            lines.append(Line(number, paragraph, line, style, cells))
        elif not cells or (len(set(cells)) == 1 and set(line).isdisjoint(BARS)):
            paragraph += 1
    return lines


def is_alphabet(cells: Sequence[str]) -> bool:
    letters = "".join(cells).upper()
    return len(letters) > 2 and "ABCDEFGHIJKLMNOPQRSTUVWXYZ".startswith(letters)


def gaps(text: str) -> str:
    """Where a row has empty cells, as its separators around an x for each full one."""
    row = text.strip().rstrip(",;\t ").replace(" ", "")
    return re.sub(FIELD, "x", row) if re.search("^[,;]|[,;\t]{2}", row) else ""


def _shape(text: str) -> tuple[str, Sequence[str]]:
    fields = _fields(text)
    if len(fields) == 1:
        return JOINED, cells_of(fields[0])
    joined = "".join(fields)
    if len(joined) == len(fields):
        cells = cells_of(joined)
        return SPACED, cells if len(cells) == len(fields) else fields
    if not joined.isascii():
        split = [cells_of(field, conjuncts=True) for field in fields]
        if all(len(cells) == 1 for cells in split):
            return SPACED, [cells[0] for cells in split]
    return PROSE, cells_of(joined)


def _fields(text: str) -> list[str]:
    if '"' not in text and "'" not in text:
        for separator in SEPARATORS:
            text = text.replace(separator, " ")
        return text.split()
    found = re.findall(FIELD, text)
    fields = [quoted.replace('""', '"') + single + bare for quoted, single, bare in found]
    fields = [field.strip() or " " for field in fields if field]
    # A spreadsheet quotes a whole row that was pasted into one of its cells.
    return fields[0].replace(",", " ").split() if len(fields) == 1 else fields


def _without_row_numbers(texts: list[str]) -> list[str]:
    """Numbers at the ends of lines that have no other digits label them, if they count up."""
    bare, expected = texts.copy(), None
    for (index, label, rest), (later, next_label, next_rest) in pairwise(_labels(texts)):
        if next_label == label + 1 and label in (0, 1, expected):
            for above in range(max(0, index - 2), index) if label != expected else ():
                if is_alphabet(_fields(texts[above])):  # Column letters go with row numbers.
                    bare[above] = ""
            bare[index], bare[later], expected = rest, next_rest, next_label
    return bare


def _labels(texts: list[str]) -> Iterator[tuple[int, int, str]]:
    for index, text in enumerate(texts):
        ends = text.strip(f' \t"{SEPARATORS}')
        if (ends[:1].isdigit() or ends[-1:].isdigit()) and (match := re.fullmatch(NUMBERED, text)):
            left, rest, right = match.groups()
            if (left or right) and any(map(str.isalpha, rest)):
                yield index, int(left or right), rest
