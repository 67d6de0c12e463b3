"""What a book holds, and how it should look."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from puzzlectl.errors import InputError, suggestion
from puzzlectl.wordlists import data_file

Cell = tuple[int, int]

POINTS = {"in": 72, "mm": 72 / 25.4, "cm": 72 / 2.54}
PAPERS = {
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "b5": "176x250mm",
    "letter": "8.5x11in",
    "legal": "8.5x14in",
}
SIDES = range(4 * 72, 50 * 72 + 1)
"""The sides that a sheet may have, in points."""


class Look(NamedTuple):
    """What the books of a series have in common."""

    title: str = ""
    paper: str = "a4"
    large_print: bool = False
    language: str = "en"
    own_labels: Sequence[tuple[str, str]] = ()
    """(key, text) for each label that is not the language's."""
    answers: bool = True

    def labels(self) -> Mapping[str, str]:
        """The words on a page, by key."""
        return language_labels()[self.language] | dict(self.own_labels)


class Card(NamedTuple):
    """One puzzle, with its answer."""

    title: str
    instruction: str
    cells: Sequence[Sequence[str]]
    """Rows of letters, in reading order. A space is a hole, and an empty string a blank box."""
    items: Sequence[str] = ()
    """Words or clues, to print below."""
    blanks: tuple[str, Sequence[int]] | None = None
    """A caption, and the lengths of some words to fill in."""
    solution: Sequence[Sequence[str]] | None = None
    """The cells with their boxes filled. Puzzles with boxes are small, and share a page."""
    rings: Sequence[tuple[Cell, Cell]] = ()
    """The first and last cell of each word, to ring in the answer."""
    remarks: Sequence[str] = ()
    """What to print below the answer."""


class Book(NamedTuple):
    """The subject of a report that can be printed."""

    cards: Sequence[Card]
    look: Look


def language_labels() -> dict[str, dict[str, str]]:
    """Every language's labels, by its code."""
    import tomli

    return tomli.loads(data_file("labels.toml").decode())


def paper_size(paper: str) -> tuple[float, float]:
    """The width and height, in points, of a name such as a4 or a size such as 6x9in.

    Raises `InputError` if it is neither.
    """
    text = PAPERS.get(paper.lower(), paper.lower().replace(" ", ""))
    match = re.fullmatch(r"(\d+(?:\.\d+)?)[x×](\d+(?:\.\d+)?)(in|mm|cm)", text)
    if not match:
        raise InputError(f"{paper!r} is not a size such as 6x9in. {suggestion(paper, PAPERS)}")
    width, height = (float(side) * POINTS[match[3]] for side in match.group(1, 2))
    if min(width, height) < SIDES.start or max(width, height) >= SIDES.stop:
        raise InputError("each side of the paper must be from 4 to 50 inches")
    return width, height


def is_right_to_left(text: str) -> bool:
    """Whether the first letter of the text belongs to a script such as Hebrew."""
    classes = map(unicodedata.bidirectional, text)
    return next((name for name in classes if name in ("L", "R", "AL")), "L") != "L"


def is_answers_heading(text: str) -> bool:
    """Whether this is how a page of answers starts, in any of the languages."""
    words = re.findall(r"\w+", text.lower())
    return len(words) < 6 and not _answer_words().isdisjoint(words)


@cache
def _answer_words() -> frozenset[str]:
    labels = (labels["answers"].lower() for labels in language_labels().values())
    return frozenset((*labels, "answer", "solution"))
