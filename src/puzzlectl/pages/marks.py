"""The things that are drawn on a page. Lengths are points, from its top left corner."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from math import atan2, degrees, hypot
from typing import Literal, NamedTuple

from puzzlectl.pages.book import Cell, is_right_to_left

LEADING = 1.35
"""The height of a line, in ems."""
LETTER = 0.7
"""The size of a grid's letters, in cells."""
RING = 0.8
"""The thickness of the ring round a word, in cells."""


class Text(NamedTuple):
    """Lines of text in a column, which are known to fit its width."""

    x: float
    y: float
    width: float
    lines: Sequence[str]
    size: float
    align: Literal["left", "center", "right"]
    right_to_left: bool
    is_heading: bool = False

    @property
    def height(self) -> float:
        """From the top of the first line to the bottom of the last."""
        return len(self.lines) * self.size * LEADING


class Letters(NamedTuple):
    """A grid of square cells, from left to right, each letter in the middle of its own."""

    x: float
    y: float
    cell: float
    size: float
    rows: list[list[str]]


class Box(NamedTuple):
    """An outline, which is turned clockwise about its middle by `angle` degrees."""

    x: float
    y: float
    width: float
    height: float
    radius: float = 0
    thickness: float = 0.8
    angle: float = 0
    shade: float = 0
    """How much it darkens what it covers, from 0 to 1."""


class Page(NamedTuple):
    """One side of a sheet."""

    role: Literal["title", "puzzle", "answers"]
    marks: Sequence[Text | Letters | Box]


class Area(NamedTuple):
    """A part of a page."""

    x: float
    y: float
    width: float
    height: float

    def below(self, height: float) -> "Area":
        """What is left once this much is taken from the top."""
        return Area(self.x, self.y + height, self.width, self.height - height)

    def tiles(self, columns: int, rows: int, gap: float, right_to_left: bool) -> list["Area"]:
        """Equal parts, in reading order."""
        width = (self.width + gap) / columns
        height = (self.height + gap) / rows
        return [
            Area(self.x + column * width, self.y + row * height, width - gap, height - gap)
            for row in range(rows)
            for column in range(columns)[:: -1 if right_to_left else 1]
        ]


def ems(text: str) -> float:
    """A little more than the text's width in a sans-serif, since HTML's font is not known."""
    return sum(map(_ems, text))


@cache
def _ems(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(character) in "WF" or character in "mwMW@%жмшщыюфÆŒæœЖМШЩЮ":
        return 1
    if character in " iljI.,:;'’!()|":
        return 0.35
    return 0.45 if character in "frt-" else 0.77 if character.isupper() else 0.63


def wrapped(text: str, width: float) -> list[str]:
    """The text as lines of at most `width` ems, broken at spaces where it can be."""
    text = re.sub(r"[^\S\xa0]+", " ", text).strip()
    if ems(text) <= width:
        return [text]
    lines: list[str] = []
    for word in text.split(" "):
        if lines and ems(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for character in word:
            if lines[-1] and ems(lines[-1] + character) > width:
                lines.append("")
            lines[-1] += character
    return lines


def centred(area: Area, text: str, size: float, is_heading: bool = False) -> Text:
    """Paragraphs at the top of an area."""
    room = area.width / size / (1.08 if is_heading else 1)
    lines = [line for paragraph in text.splitlines() for line in wrapped(paragraph, room)]
    backwards = is_right_to_left(text)
    return Text(area.x, area.y, area.width, lines, size, "center", backwards, is_heading)


def figure(
    area: Area, rows: Sequence[Sequence[str]], cell: float, rings: Sequence[tuple[Cell, Cell]] = ()
) -> Iterator[Letters | Box]:
    """A grid at the top of an area, with rings round some words, and a frame if it is no shape."""
    width, height = len(rows[0]) * cell, len(rows) * cell
    x = area.x + (area.width - width) / 2
    if not any(" " in row for row in rows):
        pad = cell / 6
        yield Box(x - pad, area.y - pad, width + 2 * pad, height + 2 * pad, cell / 3, 1.2)
    mirrored = is_right_to_left("".join(map("".join, rows)))
    for ends in rings:
        (y1, x1), (y2, x2) = ((y, len(rows[0]) - 1 - x if mirrored else x) for y, x in ends)
        length = (hypot(x2 - x1, y2 - y1) + 0.9) * cell
        left = x + (x1 + x2 + 1) / 2 * cell - length / 2
        top = area.y + (y1 + y2 + 1 - RING) / 2 * cell
        angle = degrees(atan2(y2 - y1, x2 - x1))
        yield Box(left, top, length, RING * cell, RING * cell / 2, max(0.3, cell / 40), angle, 0.13)
    size = cell * (LETTER - 0.1 if rings else LETTER)
    cells = [list(row[::-1] if mirrored else row) for row in rows]
    yield Letters(x, area.y, cell, size, cells)


def boxes(area: Area, rows: Sequence[Sequence[str]], cell: float) -> Iterator[Letters | Box]:
    """A grid at the top of an area, with a box round each cell."""
    *_, letters = figure(area, rows, cell)
    assert isinstance(letters, Letters)
    for y, row in enumerate(letters.rows):
        for x in (x for x, letter in enumerate(row) if letter != " "):
            yield Box(letters.x + x * cell, area.y + y * cell, cell, cell)
    yield letters
