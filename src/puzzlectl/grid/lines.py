"""The shape of each line of a puzzle file, once separators, borders and row numbers are gone."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from puzzlectl.grid.model import cells_of

SPACED, JOINED, PROSE = "spaced", "joined", "prose"
BARS = "|│║┃"
SEPARATORS = ",;，；、،" + BARS
INVISIBLE = "\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"
FIELD = rf""""((?:[^"]|"")*)"|'(.)'|([^\s{SEPARATORS}]+)"""
BORDER = frozenset("-=_+:~*#`—") | set(map(chr, range(0x2500, 0x2580)))
LABEL = rf'[\s{SEPARATORS}"(\[]*(\d{{1,5}})(?!\d)[".:)\]]?'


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
    for character in INVISIBLE:
        text = text.replace(character, "")
    texts = {number: line for number, line in enumerate(text.splitlines(), 1) if line.strip()}
    bare = _unlabelled(without_numbers(texts), -1)
    shapes = {number: _shape(line) for number, line in bare.items()}
    # A grid may mark its blank cells with dashes or stars; a whole row of them is then no border.
    marked = Counter((s, len(c)) for s, c in shapes.values() if s != PROSE and _has_blanks(c))
    lines: list[Line] = []
    paragraph = 0
    for number, (style, cells) in shapes.items():
        paragraph += number - 1 not in texts
        if not BORDER.issuperset(cells) or marked[style, len(cells)] > 1:
            lines.append(Line(number, paragraph, texts[number], style, cells))
        elif not cells or (len(set(cells)) == 1 and set(texts[number]).isdisjoint(BARS)):
            paragraph += 1
    return lines


def _has_blanks(cells: Sequence[str]) -> bool:
    """Whether a row has such marks, other than as the two sides of a frame."""
    inside = cells[1:-1] if len(cells) > 3 and cells[0] == cells[-1] else cells
    return any(mark in inside for mark in "-_*#") and not BORDER.issuperset(cells)


def gaps(text: str) -> str:
    """Where a row has empty cells, as its separators around an x for each full one."""
    row = text.strip().rstrip(",;\t ").replace(" ", "")
    return re.sub(FIELD, "x", row) if re.search("^[,;]|[,;\t]{2}", row) else ""


def _shape(text: str) -> tuple[str, Sequence[str]]:
    found = fields(text)
    if len(found) == 1:
        heading = found[0].endswith(":") and found[0][:-1].isalpha()
        return PROSE if heading else JOINED, cells_of(found[0])
    joined = "".join(found)
    if len(joined) == len(found):
        cells = cells_of(joined)
        return SPACED, cells if len(cells) == len(found) else found
    if not joined.isascii():
        split = [cells_of(field, conjuncts=True) for field in found]
        if all(len(cells) == 1 for cells in split):
            return SPACED, [cells[0] for cells in split]
    return PROSE, cells_of(joined)


def fields(text: str) -> list[str]:
    """What stands between the separators of a line, unquoted."""
    if '"' not in text and "'" not in text:
        for separator in SEPARATORS:
            text = text.replace(separator, " ")
        return text.split()
    quotings = re.findall(FIELD, text)
    found = [quoted.replace('""', '"') + single + bare for quoted, single, bare in quotings]
    found = [field.strip() or " " for field in found if field]
    # A spreadsheet quotes a whole row that was pasted into one of its cells.
    return found[0].replace(",", " ").split() if len(found) == 1 else found


def without_numbers(texts: Mapping[int, str]) -> dict[int, str]:
    """The lines less their leading numbers, where those count up or down beside letters."""
    return _unlabelled(texts, 1)


def _unlabelled(texts: Mapping[int, str], way: int) -> dict[int, str]:
    """`way` is 1 for the start of each line, and -1 for its end."""
    chains: list[dict[int, str]] = []
    previous = None
    for number, text in texts.items():
        if not any(map(str.isalpha, text)):
            continue
        if not (match := re.match(LABEL, text[::way])):
            previous = None
            continue
        label = int(match[1][::way])
        if previous is None or label - previous not in (1, 2, -1):
            chains.append({})
        chains[-1][number], previous = text[::way][match.end() :][::way], label
    labelled = {number for chain in chains if len(chain) > 1 for number in chain}
    # A line that has the shape of unlabelled lines beside it, as it stands, is likely a plain row.
    beside = {number + step for number in labelled for step in (-1, 1)} - labelled
    plain = {_size(texts[n]) for n in beside if any(map(str.isalpha, texts.get(n, "")))}
    bare = dict(texts)
    for chain in chains:
        rest = "".join(chain.values())
        # The ends of a grid with digits for cells may count by chance, but not for long.
        likely = 8 * len(re.findall(r"\d", rest)) <= len(rest)
        if len(chain) > 3 or (len(chain) > 1 and likely and _size(texts[min(chain)]) not in plain):
            bare |= chain
    return bare


def _size(text: str) -> tuple[str, int]:
    style, cells = _shape(text)
    return style, len(cells)
