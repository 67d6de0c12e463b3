"""Placing a book's puzzles and answers on its pages."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Literal

from puzzlectl.errors import InputError
from puzzlectl.host.formats import Report
from puzzlectl.pages.book import Book, Card, is_right_to_left, paper_size
from puzzlectl.pages.marks import (
    LEADING,
    LETTER,
    Area,
    Box,
    Letters,
    Page,
    Text,
    boxes,
    centred,
    ems,
    figure,
    wrapped,
)

Marks = list[Text | Letters | Box]

LARGE_PRINT = 16
SMALLEST_ANSWER = 4.5
"""With smaller letters than this, an answer gets a page to itself."""
LARGEST_CELL = 50
GAP = 18


class Layout:
    """A book, laid out. Raises `InputError` if a puzzle cannot fit its page."""

    def __init__(self, book: Book) -> None:
        self._look = look = book.look
        self.width, self.height = paper_size(look.paper)
        self.title = look.title or book.cards[0].title
        self.language = look.language
        self.pages: list[Page] = []
        self._answers = look.labels()["answers"]
        self.right_to_left = is_right_to_left(look._replace(own_labels=()).labels()["answers"])
        self._size = 18 if look.large_print else 14 if self.width > 500 else 11.5
        self._smallest = LARGE_PRINT if look.large_print else 3
        self._small = LARGE_PRINT if look.large_print else 10
        cards = book.cards
        if len(cards) > 1:
            cards = [card._replace(title=f"{n}. {card.title}") for n, card in enumerate(cards, 1)]
        if look.title:
            self._add_title_page()
        if cards[0].solution:
            self._add_boxed(cards, solved=False)
        for card in () if cards[0].solution else cards:
            self._add("puzzle", self._puzzle(card))
        if look.answers and cards[0].solution:
            self._add_boxed(cards, solved=True)
        elif look.answers:
            self._add_answers(cards)

    def _area(self) -> Area:
        """The room on the next page. The margin at the binding is the wider one."""
        outer, inner = (36, 54) if self.width < 500 else (45, 63)
        bound_at_left = len(self.pages) % 2 == self.right_to_left
        left = inner if bound_at_left else outer
        return Area(
            left, outer, self.width - inner - outer, self.height - 2 * outer - 2 * self._small
        )

    def _add(self, role: Literal["puzzle", "answers"], marks: Marks) -> None:
        area = self._area()
        number = centred(
            area.below(area.height + self._small / 2), str(len(self.pages) + 1), self._small
        )
        self.pages.append(Page(role, [*marks, number]))

    def _add_title_page(self) -> None:
        area = self._area()
        title = _heading(area.below(area.height * 0.3), self._look.title, self.width / 14, 4)
        top = title.y + title.height + GAP
        rule = Box(area.x + area.width / 3, top, area.width / 3, 1, thickness=1)
        self.pages.append(Page("title", [title, rule]))

    def _puzzle(self, card: Card) -> Marks:
        """The puzzle at the largest size of text that leaves its grid's letters as large."""
        height, width = len(card.cells), len(card.cells[0])
        for halves in range(int(2 * self._size), 2 * self._smallest - 1, -1):
            size, area = halves / 2, self._area()
            title = _heading(area, card.title, max(20, size * 1.6), 2)
            instruction = centred(
                area.below(title.height), card.instruction, max(size * 0.9, self._small)
            )
            area = area.below(title.height + instruction.height + GAP)
            bottom = _bottom(self._footing(card, area, size)) - area.y
            widest = min(LARGEST_CELL, area.width / (width + 0.4))
            cell = min(widest, (area.height - bottom - GAP) / (height + 0.2))
            roomy = cell == widest or cell * LETTER >= size
            if roomy and (cell * LETTER >= LARGE_PRINT or not self._look.large_print):
                footing = self._footing(card, area.below(cell * (height + 0.2) + GAP), size)
                return [title, instruction, *figure(area, card.cells, cell), *footing]
        paper = f"{self._look.paper}{' in large print' if self._look.large_print else ''}"
        puzzle = f"{card.title!r}, with {height}x{width} cells and {len(card.items)} words,"
        raise InputError(f"{puzzle} does not fit on {paper}; use larger --paper, or fewer words")

    def _footing(self, card: Card, area: Area, size: float) -> Marks:
        """The words or clues, and any blanks."""
        marks: Marks = [*_columns(area, card.items, size)]
        if card.blanks:
            caption, lengths = card.blanks
            text = centred(area.below(_bottom(marks) - area.y + size), caption, size)
            top = text.y + text.height + size / 2 - area.y
            marks += [text, *_blanks(area.below(top), lengths, size * 1.5, text.right_to_left)]
        return marks

    def _add_answers(self, cards: Sequence[Card]) -> None:
        """Four to a page, unless there is only one or they would be too small to read."""
        area = self._area()
        widest = max(len(card.cells[0]) for card in cards)
        legible = (area.width - GAP) / 2 / widest * (LETTER - 0.1) >= SMALLEST_ANSWER
        across = 2 if legible and len(cards) > 1 else 1
        for first in range(0, len(cards), across**2):
            heading = self._page_heading(self._answers)
            tiles = (
                self._area()
                .below(heading.height + GAP)
                .tiles(across, across, GAP, self.right_to_left)
            )
            answers = map(self._answer, cards[first : first + across**2], tiles)
            self._add("answers", [heading, *chain.from_iterable(answers)])

    def _answer(self, card: Card, area: Area) -> Marks:
        title = _heading(area, card.title, self._small + 1, 2)
        area = area.below(title.height + 8)
        remarks = "\n".join(card.remarks)
        size = min(self._small, (area.width * area.height / 6 / (1 + ems(remarks))) ** 0.5)
        room = area.height - centred(area, remarks, size).height - 8
        cell = min(
            LARGEST_CELL, area.width / (len(card.cells[0]) + 0.4), room / (len(card.cells) + 0.2)
        )
        below = centred(area.below(cell * (len(card.cells) + 0.2) + 6), remarks, size)
        return [title, *figure(area, card.cells, cell, card.rings), below]

    def _add_boxed(self, cards: Sequence[Card], solved: bool) -> None:
        """As many to a page as fit."""
        height = max(len(card.cells) for card in cards)
        width = max(len(card.cells[0]) for card in cards)
        name = self._answers if solved else cards[0].title.partition(". ")[2] or cards[0].title
        label = (self._small + 2) * LEADING + 4
        first = 0
        while first < len(cards):
            heading = self._page_heading(name)
            hint = "" if solved else cards[0].instruction
            instruction = centred(self._area().below(heading.height), hint, self._small + 2)
            area = self._area().below(heading.height + instruction.height + GAP)
            usual = 16.1 / LETTER if solved else self._size * 2.1
            cell = min(usual, area.width / width, (area.height - label) / height)
            if self._look.large_print and cell * LETTER < LARGE_PRINT:
                raise InputError(f"{height} rungs do not fit in large print on {self._look.paper}")
            across = int((area.width + GAP) // (width * cell + GAP + cell / 2)) or 1
            down = int((area.height + GAP) // (height * cell + label + GAP)) or 1
            tiles = area.tiles(min(across, len(cards)), down, GAP, self.right_to_left)
            marks: Marks = [heading, instruction]
            for card, tile in zip(cards[first:], tiles):
                first += 1
                marks.append(centred(tile, str(first), self._small + 2, is_heading=True))
                marks += boxes(tile.below(label), (solved and card.solution) or card.cells, cell)
            self._add("answers" if solved else "puzzle", marks)

    def _page_heading(self, text: str) -> Text:
        return _heading(self._area(), text, max(20, self._size * 1.6), 2)


def laid_out(report: Report) -> Layout:
    """The pages of a report whose subject is a `Book`. Raises `InputError` for any other."""
    if not isinstance(report.subject, Book):
        raise InputError("this command's result has no pages to print")
    return Layout(report.subject)


def _heading(area: Area, text: str, size: float, most_lines: int) -> Text:
    """A centred heading, made smaller if it would take too many lines."""
    while len((heading := centred(area, text, size, is_heading=True)).lines) > most_lines:
        size *= 0.9
    return heading


def _columns(area: Area, items: Sequence[str], size: float) -> Iterator[Text]:
    """A list in as many columns as its longest item allows, to be read down each in turn."""
    if not items:
        return
    room = area.width / size
    longest = max(map(ems, items))
    count = int((room + 1) // (longest + 1)) or 1
    if longest > 15:  # Clues may wrap.
        count = max(count, int(room // 17))
    count = min(count, max(3, len(items) // 4), len(items))
    length = -(-len(items) // count)
    count = -(-len(items) // length)
    width = min((room + 1) / count - 1, longest)
    pitch = min((room - width) / max(1, count - 1), width + 5)
    left = area.x + (room - width - pitch * (count - 1)) / 2 * size
    backwards = is_right_to_left("".join(items))
    for index in range(count):
        column = items[index * length : (index + 1) * length]
        x = left + (count - 1 - index if backwards else index) * pitch * size
        lines = [line for item in column for line in _hanging(item, width)]
        yield Text(
            x, area.y, width * size, lines, size, "right" if backwards else "left", backwards
        )


def _hanging(item: str, width: float) -> list[str]:
    """An item as lines, of which all but the first are indented."""
    first, *rest = wrapped(item, width + 0.001 if ems(item) <= width + 0.001 else width - 1)
    return [first, *(f"\u2003{line}" for line in rest)]


def _blanks(area: Area, lengths: Sequence[int], pitch: float, backwards: bool) -> Iterator[Box]:
    """A short rule to write each letter on, in centred lines that break between words."""
    words = " ".join("_" * length for length in lengths)
    for row, line in enumerate(textwrap.wrap(words, max(1, int(area.width // pitch)))):
        left = area.x + (area.width - len(line) * pitch) / 2
        for index, mark in enumerate(line[::-1] if backwards else line):
            if mark == "_":
                top = area.y + (row + 0.8) * pitch * 1.2
                yield Box(left + (index + 0.1) * pitch, top, pitch * 0.8, 0.1)


def _bottom(marks: Marks) -> float:
    return max((mark.y + mark.height for mark in marks if not isinstance(mark, Letters)), default=0)
