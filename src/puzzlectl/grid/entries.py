"""Reading a list of words, with its title and clues."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import takewhile

from puzzlectl.errors import at, excerpt
from puzzlectl.grid.model import cells_of
from puzzlectl.grid.puzzle import WordList
from puzzlectl.grid.reading.lines import BORDER, SEPARATORS, fields

Holds = Callable[[str], bool]
Entry = tuple[str, str]
"""A word, and its clue or nothing."""

HEADING = r"(?i)\W*(?:word (?:list|bank)|words(?: to find)?|find the(?:se)? words)[\s,;:]*$"
LABEL = rf'(?i)[^:{SEPARATORS}"]*\b(?:words|word list|word bank|find):'
"""A heading with its words after it."""
REMARK = (
    r'(?i)sep=.\W*$|# |```|.*:[\s,;"]*$|\s*(?:word ?search|<all secret words>)\W*$'
    r"|.*(?:©|https?://|www\.|___)|\W*(?:copyright|page) \S*\d"
)
KEY_HEADING = r"(?i)\W*(?:(?:answer|solution) key|(?:answers?|solutions?|key):(?:\W*$|.*\d))"
WAY = r"(?:[NS][EW]?|[EW]|(?:up|down|left|right|across)(?:[- ](?:left|right))?)\b"
PLACE = r"\(\s*\d+\s*,\s*\d+[^()]*\)"
KEY = rf"(?:[ :;-]+{WAY})?[ :;-]*(?:@ |\bat )?{PLACE}(?:[ >-]*(?:to )?{PLACE})?(?:;\d| {WAY})?"
"""An answer beside its word, such as `E @ (1, 2)` or `(0,0)(3,0)`."""
BULLET = r"^(?:(?:\[ ?\]|[-*+>–—]|[a-z]\))\s+|[•·◦▪☐□○●✓]\s*)+"
NUMBER = r"(?<!\S)\d{1,6}[.)](?!\d)\s*|^\d{1,6}(?:[\s,;]+|:\s)(?=\D)"
CLUE = r"(.{1,40}?)(?::\s+|\s[-–—=]\s)(.+)|([a-z]+|[A-Z]{2,}) ([A-Z]\w*,? .*[a-z][.?!])"
"""A word with a mark before its clue, or with a sentence after it."""
GRAMMAR = frozenset({"a", "an", "the", "is", "are", "can", "may", "you", "all", "in", "and", "to"})
LONGEST_PROSE = 2000
"""A longer line is only split into words."""


def parse_words(
    texts: Mapping[int, str], source: str, longest: int, holds: Holds | None = None
) -> WordList:
    """The entries on numbered lines, where `longest` letters fit. What the grid `holds` is one."""
    lines = list(texts.values())
    if "".join(lines).isalpha() and max(texts) - min(texts) < len(lines):
        return WordList(lines)
    holds = holds or (lambda word: False)
    entries = dict(_entries(_without_numbers(texts), holds))
    for number in set(_headlines(entries, holds)):
        del entries[number]
    if _spaces_separate([[word for word, _ in line] for line in entries.values()], longest, holds):
        entries = {n: [(word, "") for word in line[0][0].split()] for n, line in entries.items()}
    titles = [n for n in takewhile(lambda n: n not in entries, texts) if texts[n].startswith("# ")]
    title = texts[titles[0]][2:].strip(" ,;\t") if titles else None
    skipped = [n for n in texts if n not in titles[:1] and n not in entries]
    notes = [f"{source}, line {n}: skipped {excerpt(texts[n])}" for n in skipped]
    listed = [entry for line in entries.values() for entry in line]
    return WordList([word for word, _ in listed], {w: c for w, c in listed if c}, title, notes)


def _without_numbers(texts: Mapping[int, str]) -> Mapping[int, str]:
    """Numbers are list markers only if they count from the start."""
    marks = (mark for text in texts.values() for mark in re.findall(NUMBER, text.strip()))
    numbers = {int(re.sub(r"\D", "", mark)) for mark in marks}
    if not (numbers >= {1, 2} or (numbers and len(texts) == 1)):
        return texts
    return {number: re.sub(NUMBER, "\t", text.strip()) for number, text in texts.items()}


def _entries(texts: Mapping[int, str], holds: Holds) -> Iterator[tuple[int, list[Entry]]]:
    """The entries of each line that has some."""
    rows = {number: _fields(text) for number, text in texts.items()}
    clued = 2 * sum(bool(re.match(CLUE, text[:LONGEST_PROSE])) for text in texts.values())
    defined = 2 * sum(len(r) == 2 and r[1].count(" ") > 1 + r[0].count(" ") for r in rows.values())
    columns = (0, 1) if defined > len(rows) >= clued else None
    seen: set[str] = set()
    last_listed = -1
    in_key = in_quotes = False
    for number, text in texts.items():
        row = rows[number]
        in_key = bool(re.match(KEY_HEADING, text)) or (in_key and _goes_on(texts, number))
        # A spreadsheet's clue may go on over several lines.
        continued, in_quotes = in_quotes, bool(columns) and in_quotes != text.count('"') % 2
        is_heading = last_listed != number - 1 and re.match(HEADING, text) and '"' not in text
        if header := _header(row):
            columns = header
        elif len(text) > LONGEST_PROSE:
            yield number, [(word, "") for word in row]
        elif row and not (in_key or continued or is_heading or re.match(REMARK, text)):
            line = (
                [_in_columns(row, *columns)]
                if columns
                else _line(text, row, clued > len(rows), holds)
            )
            if re.search(KEY, text) or any(clue for _, clue in line):
                line = [entry for entry in line if entry[0].casefold() not in seen]  # It is a key.
            if line:
                seen.update(word.casefold() for word, _ in line)
                last_listed = number
                yield number, line


def _header(row: Sequence[str]) -> tuple[int, int] | None:
    """The columns of the word and the clue, if this row names them."""
    names = [name.lower().removesuffix("s") for name in row[:5]]
    words = [index for index, name in enumerate(names) if name in ("word", "answer")]
    clues = [index for index, name in enumerate(names) if name in ("clue", "hint", "definition")]
    return (words[0], clues[0]) if words and clues else None


def _in_columns(row: Sequence[str], word: int, clue: int) -> Entry:
    if len(row) <= max(word, clue):
        return row[min(word, len(row) - 1)], ""
    return row[word], row[clue].lstrip('"')


def _goes_on(texts: Mapping[int, str], number: int) -> bool:
    """A key lasts to the end of its paragraph, and through any later lines with numbers."""
    return number - 1 in texts or any(map(str.isdigit, texts[number]))


def _fields(text: str) -> list[str]:
    if text.isalpha():
        return [text]
    if label := re.match(LABEL, text):
        text = text[label.end() :]
    if len(text) <= LONGEST_PROSE:
        text = re.sub(KEY, "\t", text)
    found = fields(text if '"' in text else re.sub(r"\s{2,}", "\t", text))
    found = [re.sub(BULLET, "", field) for field in found]
    return [field for field in found if not BORDER.issuperset(field)]


def _line(text: str, row: Sequence[str], clued: bool, holds: Holds) -> list[Entry]:
    whole = row[0] if len(row) == 1 else re.sub(BULLET, "", text.strip(SEPARATORS + " "))
    plain = " " not in whole or re.match(LABEL, text) or re.search(KEY, text)
    if not plain and (match := re.fullmatch(CLUE, whole)) and not holds(whole):
        word, clue = filter(None, match.groups())
        if not holds(word) and all(map(holds, listed := fields(clue))):
            return [(other, "") for other in listed]  # The first word names a group of them.
        if clued or not clue.istitle():
            return [(word.strip('" '), clue)]
    is_sentence = not plain and any(_is_sentence(field, whole) for field in row)
    return [] if is_sentence and not any(map(holds, row[:1])) else [(word, "") for word in row]


def _is_sentence(field: str, line: str) -> bool:
    words = field.split()
    if field.istitle() or len(words) < 2:
        return False
    ended = line[-1] in ".!?" and not line.isupper() and (field == line or len(words) > 2)
    grammar = [word for word in words[1:] if word.lower() in GRAMMAR]
    is_definition = len(words) > 3 and words[1] in ("a", "an")
    return ended or is_definition or (len(words) > 5 and len(grammar) > 1)


def _headlines(entries: dict[int, list[Entry]], holds: Holds) -> Iterator[int]:
    """Titles and footers: lone short lines, not in small letters, that the grid lacks."""

    def is_headline(number: int) -> bool:
        touched = any(0 < len(entries.get(n, ())) < 3 for n in (number - 1, number + 1))
        if touched or len(entries[number]) > 2:
            return False
        words, clues = zip(*entries[number])
        return not (any(clues) or "".join(words).islower() or all(map(holds, words)))

    titles = list(takewhile(is_headline, entries))
    last = takewhile(lambda n: n - 1 not in entries and " " in entries[n][0][0], reversed(entries))
    footers = takewhile(is_headline, last)
    # In a list with a blank line after every word, nothing stands out.
    if any(n + 1 in entries or len(entries[n]) > 1 for n in entries.keys() - titles):
        yield from (*titles, *footers)


def _spaces_separate(lines: Sequence[Sequence[str]], longest: int, holds: Holds) -> bool:
    """Whether the lines hold words side by side: most are too long to be phrases."""
    if any(len(line) > 1 for line in lines):
        return False
    long = [text.split() for [text] in lines if sum(map(str.isalnum, text)) > longest]
    lists = [words for words in long if len(words) > 2 or (words[1:] and all(map(holds, words)))]
    return 2 * len(lists) + any(len(words) > 2 for words in lists) > len(lines)


def of_length(
    texts: Mapping[int, str], words: Sequence[str], length: int, source: str
) -> list[str]:
    """The words, split at spaces if need be. Raises `InputError` unless all have that length."""
    parts = [p for w in words for p in ([w] if len(cells_of(w)) == length else w.split())]
    for part in (part for part in parts if len(cells_of(part)) != length):
        number = next((n for n, text in texts.items() if part in text), min(texts))
        cause = f"{excerpt(part)} is not {length} letters long; leave out -l to mix lengths"
        raise at(source, number, cause)
    return parts
