"""Step 1: what each line of a puzzle file could be."""

import csv
import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from puzzlectl.errors import at, excerpt
from puzzlectl.grid.model import cells_of

DELIMITED, SPACED, JOINED, GAPPED = "delimited", "spaced", "joined", "gapped"
SEPARATORS = ",;，；、،|│║┃\t"
INVISIBLE = "\x1a\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"
BORDER = frozenset("-=_+:~*#`—") | set(map(chr, range(0x2500, 0x2580)))
LABELS = (
    rf'^[\s{SEPARATORS}]*(["(\[]?(\d{{1,5}})(?!\d)[".:)\]]?)',
    r'(["(\[]?(\d{1,5})["\])]?)\W*$',
)
"""A row's number, at its start or its end."""
KEY_HEADING = r"(?i)\W*((answer|solution) key|(answers?|solutions?)(\W*$|:.*\d)|key:(\W*$|.*\())"


class Line(NamedTuple):
    """A line that holds something, and how it reads as a row."""

    number: int
    paragraph: int
    text: str
    style: str
    cells: Sequence[str]
    slots: Sequence[str]
    """The cells and the blanks between them: fields if delimited, or else characters."""
    labelled: bool = False


def numbered_texts(text: str, source: str) -> dict[int, str]:
    """The lines that are not blank, by number. Raises `InputError` for a control character."""
    for character in INVISIBLE:
        text = text.replace(character, "")
    lines = text.splitlines()
    if not "".join(lines).isprintable():
        for number, line in enumerate(lines, 1):
            if re.search("[\0-\x08\x0e-\x1f\x7f-\x9f]", line):
                raise at(source, number, f"{excerpt(line)} has a control character")
    blank = SEPARATORS + ' \xa0\u3000"'
    return {number: line for number, line in enumerate(lines, 1) if line.strip(blank)}


def parse_lines(texts: Mapping[int, str]) -> list[Line]:
    """The lines that are no borders. A blank line or a border starts a new paragraph."""
    bare = _without_labels(_without_labels(texts, LABELS[0]), LABELS[1])
    rows = {number: _as_row(text) for number, text in bare.items()}
    # A grid may mark its blank cells with dashes or stars; a whole row of them is then no border.
    marked = [(style, len(cells)) for style, cells, _ in rows.values() if _has_marks(cells)]
    widths = {shape for shape, following in pairwise(marked) if shape == following}
    lines: list[Line] = []
    for number, (style, cells, slots) in rows.items():
        if not BORDER.issuperset(cells) or (style, len(cells)) in widths:
            paragraph = lines[-1].paragraph + (lines[-1].number < number - 1) if lines else 0
            text = texts[number]
            lines.append(Line(number, paragraph, text, style, cells, slots, bare[number] != text))
    return lines


def fields(text: str) -> list[str]:
    """What stands between the separators of a line, unquoted."""
    tabbed = re.sub(rf'("(?:[^"]|"")*")|[{SEPARATORS}]', lambda m: m[1] or "\t", text)
    try:
        [found] = csv.reader([tabbed], delimiter="\t", skipinitialspace=True, strict=True)
    except csv.Error:  # The quotes are then part of the text.
        found = tabbed.split("\t")
    return [field.strip() for field in found]


def _as_row(text: str) -> tuple[str, Sequence[str], Sequence[str]]:
    if text.isalpha():
        return JOINED if text[1:] else SPACED, cells_of(text), text
    plain = text.expandtabs().translate(dict.fromkeys(map(ord, SEPARATORS + '"\xa0'), " "))
    if any(separator in text for separator in SEPARATORS):
        slots = fields(re.sub("'([^\"])'", r'"\1"', text)) if re.search("['\"]", text) else None
        slots = slots or list(map(str.strip, re.split(f"[{SEPARATORS}]", text)))
        if (cells := _single_cells([slot for slot in slots if slot])) is not None:
            return DELIMITED, cells, slots
    pieces = plain.split()
    if (cells := _single_cells(pieces)) is not None:
        return SPACED, cells, plain
    return GAPPED if pieces[1:] else JOINED, cells_of("".join(pieces)), plain


def _single_cells(pieces: Sequence[str]) -> Sequence[str] | None:
    """The pieces as a row, if each is one cell."""
    joined = "".join(pieces)
    if len(joined) == len(pieces) and len(cells := cells_of(joined)) == len(pieces):
        return cells
    split = [] if joined.isascii() else [cells_of(piece, conjuncts=True) for piece in pieces]
    return [cell for [cell] in split] if split and set(map(len, split)) == {1} else None


def _has_marks(cells: Sequence[str]) -> bool:
    """Whether a row has marks for blank cells, other than as the two sides of a frame."""
    inside = cells[1:-1] if len(cells) > 3 and cells[0] == cells[-1] else cells
    return any(mark in inside for mark in "-_*#") and not BORDER.issuperset(cells)


def _without_labels(texts: Mapping[int, str], label: str) -> dict[int, str]:
    """The lines with their numbers blanked out, where those count up or down beside letters."""
    lettered = [n for n, text in texts.items() if re.search(r"[^\W\d_]", text)]
    chains: list[dict[int, re.Match[str]]] = [{}]
    for index, number in enumerate(lettered):
        text = texts[number]
        if match := re.compile(label).search(text, 0 if label[0] == "^" else len(text) - 30):
            before = chains[-1].get(index - 1)
            if not before or abs(int(match[2]) - int(before[2])) != 1:
                chains.append({})
            chains[-1][index] = match
    bare = dict(texts)
    for chain in (chain for chain in chains if len(chain) > 1):
        # The ends of a grid with digits for cells may count by chance, but not for long.
        ends = (min(chain), max(chain))
        beside = [lettered[i] for i in (ends[0] - 1, ends[1] + 1) if 0 <= i < len(lettered)]
        widths = [len(_as_row(texts[n])[1]) for n in (lettered[ends[0]], *beside)]
        if len(chain) > 3 or widths[0] not in widths[1:]:
            for index, match in chain.items():
                start, end = match.span(1)
                bare[lettered[index]] = f"{match.string[:start]:{end}}{match.string[end:]}"
    return bare
