"""The three steps together: from a file's text to a puzzle."""

from collections.abc import Callable, Iterator
from functools import partial

from puzzlectl.dictionary import is_english
from puzzlectl.errors import InputError, excerpt
from puzzlectl.grid.entries import Holds, parse_words
from puzzlectl.grid.puzzle import Puzzle, WordList
from puzzlectl.grid.reading import grids
from puzzlectl.grid.reading.evidence import Reading, choose, readings, readings_of
from puzzlectl.grid.reading.lines import numbered_texts, parse_lines

Listing = Callable[[int, Holds], WordList]
"""Words from another file, given the longest that fits and what the grid holds."""


def parse_text(text: str, source: str, listing: Listing | None, rows: range | None) -> Puzzle:
    """The grid, on the lines `rows` if given, with the words of `listing` or else its own."""
    lines = parse_lines(numbered_texts(text, source))
    if rows is None:
        choices = list(readings(lines))
    else:
        choices = list(readings_of(lines, [line for line in lines if line.number in rows]))
    for choice in choices:
        longest = max(len(choice.grid), len(choice.grid[0]))
        parse = partial(listing, longest) if listing else partial(_own, choice, source, longest)
        choice.listing = choice.holds.consulted_by(parse)
    choices = [choice for choice in choices if rows or _is_word_search(choice)]
    if not choices:
        raise InputError(f"{source} holds no word search: no lines of it make a grid of letters")
    reading = choose(choices, source, settled=rows is not None)
    if not listing and not reading.listing.words:
        raise InputError(f"{source} has no words above or below its grid; pass a list with -w")
    notes = [f"{source}, line {n}: {remark}" for n, remark in _remarks(reading, bool(listing))]
    return Puzzle(reading.grid, reading.listing.words, [*notes, *reading.listing.notes])


def _own(reading: Reading, source: str, longest: int, holds: Holds) -> WordList:
    """The words around a grid. Text on one side is none if only the other side's are found."""
    sides = [
        {x.number: x.text for x in side if not grids.is_ruler(x) or holds(x.text)}
        for side in (reading.below, reading.above)
    ]
    lists = [parse_words(s, source, longest, holds, s is sides[1]) for s in sides]
    if not (lists[0].words and lists[1].words):
        return WordList(lists[1].words + lists[0].words, notes=[*lists[1].notes, *lists[0].notes])
    samples = [each.words[:20] for each in lists]
    found = [sum(map(holds, sample)) for sample in samples]
    kept = [2 * count > len(sample) for count, sample in zip(found, samples)]
    kept[max((0, 1), key=lambda side: (found[side], len(samples[side])))] = True
    words: list[str] = []
    notes: list[str] = []
    for side, each, keep in reversed(list(zip(sides, lists, kept))):
        skipped = [f"{source}, line {n}: skipped {excerpt(text)}" for n, text in side.items()]
        words += each.words if keep else ()
        notes += each.notes if keep else skipped
    return WordList(words, notes=notes)


def _is_word_search(reading: Reading) -> bool:
    """Whether this is more than a stray line, symbols, or a few words of a longer list."""
    rows = reading.rows
    alone = all(x.paragraph != rows[0].paragraph for x in reading.above[-1:] + reading.below[:1])
    texts = ["".join(row.cells[:50]) for row in rows[:20]]
    lettered = 2 * sum(map(str.isalnum, "".join(texts))) > len("".join(texts))
    separated = grids.is_separated(rows[0])
    if len(rows) > 1 and lettered and (separated or not all(map(is_english, texts))):
        return True
    return (alone or separated) and (reading.found > 0 or not (reading.above or reading.below))


def _remarks(reading: Reading, only_grid: bool) -> Iterator[tuple[int, str]]:
    others = reading.above + reading.below if only_grid else []
    yield from reading.holds.consulted_by(
        lambda holds: [
            (line.number, f"skipped {excerpt(line.text)}")
            for line in others
            if not (grids.is_ruler(line) or holds(line.text))
        ]
    )
    first = reading.rows[0]
    if len(reading.rows) > 3 and grids.is_alphabet(first.cells):
        yield first.number, "read as a row; if it labels the columns, remove it"
    if grids.is_alphabet([row[0] for row in reading.grid[:26]]):
        yield first.number, "read the first column as cells; if it labels the rows, remove it"
