"""Reading a list of words, with its title and clues. docs/word-searches.md has the grammar."""

import csv
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, takewhile

from puzzlectl.errors import at, excerpt
from puzzlectl.grid.model import cells_of
from puzzlectl.grid.puzzle import WordList
from puzzlectl.grid.reading.lines import BORDER, KEY_HEADING, SEPARATORS, fields

Holds = Callable[[str], bool]
Entries = dict[int, list[tuple[str, str]]]
"""For each line that has some, its words, each with its clue or nothing."""

TITLE = r"#+ ?(\w.*?)[\s,;]*$"
HEADING = r"(?i)\W*(word (list|bank)|(hidden )?words( to find)?|find the(se)? words)[\W\d]*$"
LABEL = rf'(?i)[^:{SEPARATORS}"]*\b(words|word list|word bank|find):'
"""A heading with its words after it."""
REMARK = r'(?i)sep=.\W*$|# |```|.*:[\s,;"]*$|\s*(word ?search|<all secret words>)\W*$'
SMALL_PRINT = r"(?i).*(©|https?://|www\.|___)|\W*(copyright|page) \S*\d"
WAY = r"(?:[NS][EW]?|[EW]|(?:up|down|left|right|across)(?:[- ](?:left|right))?)\b"
PLACE = r"(?:\(\s*\d+\s*,\s*\d+[^()]*\)|(?<=\s)(?:row )?\d+,?\s+(?:col(?:umn)? )?\d+\b)"
KEY = rf"(?:[\s:;-]+{WAY})?[\s:;-]*(?:@ |\bat )?{PLACE}(?:[ >-]*(?:to )?{PLACE})?(?:;\d|,?\s{WAY})?"
"""An answer beside its word, such as `E @ (1, 2)`, `(0,0)(3,0)` or `row 1, col 2, down`."""
BULLET = r"^(?:(?:\[ ?\]|[-*+>–—]|[a-z]\))\s+|[•·◦▪☐□○●✓]\s*)+"
NUMBER = r"(?:^|(?<=\s))\(?\d{1,6}[.)](?!\d)\s*(?=\S)"
BARE_NUMBER = r"(\d{1,6})(?:[\s,;]+|:\s)(?=\D)"
CLUES = (
    r"(.{1,40}?)(?::\s+|:(?=\S+ \S)|\s[-–—=]\s)(.+)",
    r"([\w '-]{1,40}) \(([^\W\d]+ [^()]+)\)",
    r"([a-z]+|[A-Z]{2,}) ([A-Z]\w*,? .*[a-z][.?!])",
)
"""A word with its clue after a mark, in brackets, or as a sentence."""
WORD_COLUMN = frozenset({"word", "answer", "term", "vocabulary"})
CLUE_COLUMN = frozenset({"clue", "hint", "definition", "meaning", "description", "question"})
GRAMMAR = frozenset({"a", "an", "the", "is", "are", "can", "you", "all", "in", "and", "to", "with"})
ORDERS = frozenset({"find", "circle", "look", "search"})
LONGEST_PROSE = 2000
"""A longer line is only split into words."""


def parse_words(
    texts: Mapping[int, str],
    source: str,
    longest: int,
    holds: Holds = lambda word: False,
    is_top: bool = False,
) -> WordList:
    """The entries on numbered lines, where `longest` letters fit. What the grid `holds` is one.

    If the lines are the top of a puzzle's own file, a lone first one may well be its title.
    """
    lines = list(texts.values())
    if is_plain(lines) and max(texts) - min(texts) < len(lines):
        return WordList(lines)
    entries = _table(texts) or dict(_entries(_without_numbers(texts, holds), holds))
    for number in set(_headlines(entries, holds, is_top)):
        del entries[number]
    if _spaces_separate([[word for word, _ in line] for line in entries.values()], longest, holds):
        entries = {n: [(word, "") for word in line[0][0].split()] for n, line in entries.items()}
    above = takewhile(lambda number: number not in entries, texts)
    titles = {n: match[1] for n in above if (match := re.match(TITLE, texts[n]))}
    skipped = [n for n in texts if n not in entries and n != min(titles, default=0)]
    notes = [f"{source}, line {n}: skipped {excerpt(texts[n])}" for n in skipped]
    listed = [entry for line in entries.values() for entry in line]
    clues = {word: clue for word, clue in listed if clue}
    return WordList([word for word, _ in listed], clues, next(iter(titles.values()), None), notes)


def is_plain(lines: Sequence[str]) -> bool:
    """Whether each line is just a word, with no gap or heading to weigh up."""
    is_solid = all(lines) and "".join(lines).isalpha()
    return is_solid and lines[0].lower() not in ("word", "words", "wordsearch")


def _table(texts: Mapping[int, str]) -> Entries:
    """The rows under a header that names a column of words and one of clues."""
    for index, header in enumerate(islice(texts.values(), 10)):
        names = [name.lower().removesuffix("s") for name in fields(header)]
        if WORD_COLUMN.isdisjoint(names) or CLUE_COLUMN.isdisjoint(names):
            continue
        word, clue = (
            min(map(names.index, kind & set(names))) for kind in (WORD_COLUMN, CLUE_COLUMN)
        )
        numbers = list(texts)[index + 1 :]
        delimiter = next(mark for mark in header if mark in SEPARATORS)
        rows = csv.reader((texts[n] + " " for n in numbers), delimiter=delimiter)
        entries = {}
        start = 0
        for row in rows:  # A quoted clue may take several lines.
            cells = [cell.strip() for cell in row] + [""] * len(names)
            if not (BORDER.issuperset(cells[word]) or cells[word].startswith("```")):
                entries[numbers[start]] = [(cells[word], cells[clue])]
            start = rows.line_num
        return entries
    return {}


def _without_numbers(texts: Mapping[int, str], holds: Holds) -> dict[int, str]:
    """A number with a dot or a bracket is a marker; a bare one only where they count from 1."""
    bare = [match for text in texts.values() if (match := re.match(BARE_NUMBER, text.strip()))]
    counts = [int(match[1]) for match in bare] == list(range(1, len(bare) + 1))
    is_apart = all(match[0][-1] != " " for match in bare) or len(bare) > 2
    marker = NUMBER
    if bare and counts and is_apart and not holds(bare[0].string):
        marker += "|^" + BARE_NUMBER
    return {
        number: re.sub(marker, "\t", text.strip()) if re.match(marker, text.strip()) else text
        for number, text in texts.items()
    }


def _entries(texts: Mapping[int, str], holds: Holds) -> Iterator[tuple[int, list[tuple[str, str]]]]:
    clued = 2 * sum(bool(_clue(text.strip())) for text in texts.values()) > len(texts)
    rows = {number: _fields(text, clued) for number, text in texts.items()}
    has_clue_column = not clued and 2 * sum(map(_is_defined, rows.values())) > len(rows)
    seen: set[str] = set()
    last_listed = -1
    in_key = False
    for number, text in texts.items():
        row = rows[number]
        # A key lasts through its paragraph, and through later lines of places or of cells.
        goes_on = number - 1 in texts or re.search(r"\d|^\S \S ", text)
        # In the run of a list, "solution" is a word like any other, unless places follow it.
        in_list = not seen or (
            last_listed == number - 1 and not _has_key(texts.get(number + 1, ""))
        )
        starts_key = re.match(KEY_HEADING, text) and not (in_list and _is_entry(text, clued))
        in_key = bool(starts_key or (in_key and goes_on))
        is_heading = last_listed != number - 1 and re.match(HEADING, text) and '"' not in text
        is_header = not seen and (text == "Word" or re.match(TITLE, text)) and not holds(text)
        if len(text) > LONGEST_PROSE:
            line = [(word, "") for word in row]
        elif in_key or is_heading or is_header or not row or re.match(REMARK, text):
            continue
        elif has_clue_column:
            line = [(row[0], ", ".join(row[1:]))]
        else:
            line = _line(text, row, clued, holds)
        if any(clue for _, clue in line) or _has_key(text):
            line = [entry for entry in line if entry[0].casefold() not in seen]  # It is a key.
        if line:
            seen.update(word.casefold() for word, _ in line)
            last_listed = number
            yield number, line


def _is_entry(text: str, clued: bool) -> bool:
    return text.isalpha() or (clued and bool(_clue(text.strip())))


def _fields(text: str, clued: bool) -> list[str]:
    if text.isalpha():
        return [text]
    if label := _label(text, clued):
        text = text[len(label) :]
    if _has_key(text):
        text = re.sub(KEY, "\t", text)
    found = fields(text if '"' in text else re.sub(r"\s{2,}", "\t", text))
    found = [re.sub(BULLET, "", field) for field in found]
    return [field for field in found if not BORDER.issuperset(field)]


def _label(text: str, clued: bool) -> str:
    match = re.match(LABEL, text)
    return match[0] if match and not (clued and text[0].islower()) else ""


def _has_key(text: str) -> bool:
    return len(text) <= LONGEST_PROSE and bool(re.search(PLACE, text))


def _clue(text: str) -> tuple[str, str] | None:
    if " " in text and len(text) <= LONGEST_PROSE and not _has_key(text):
        for pattern in CLUES:
            if match := re.fullmatch(pattern, text):
                return match[1].strip('" '), match[2]
    return None


def _is_defined(row: Sequence[str]) -> bool:
    """Whether a row is a word and its clue, with no header to say so."""
    return len(row) == 2 and " " not in row[0] and not GRAMMAR.isdisjoint(row[1].split()[:-1])


def _line(text: str, row: Sequence[str], clued: bool, holds: Holds) -> list[tuple[str, str]]:
    whole = row[0] if len(row) == 1 else re.sub(BULLET, "", text.strip(SEPARATORS + " "))
    if text.isalpha() or _label(text, clued) or _has_key(text) or holds(whole):
        return [(word, "") for word in row]
    if pair := _clue(whole):
        word, clue = pair
        members = fields(clue)
        is_plain_list = len(members) > 2 and " " not in "".join(members) and word.istitle()
        if not holds(word) and (is_plain_list or all(map(holds, members))):
            return [(member, "") for member in members]  # The first word names their group.
        is_small_print = not (clued or word.islower()) and re.match(SMALL_PRINT, text)
        if (clued or word.islower() or not clue.istitle()) and not is_small_print:
            return [pair]
    is_prose = re.match(SMALL_PRINT, text) or (_is_sentence(whole, row) and not holds(row[0]))
    return [] if is_prose else [(word, "") for word in row]


def _is_sentence(line: str, row: Sequence[str]) -> bool:
    words = max(map(str.split, row), key=len)
    if len(words) < 2 or line.istitle():
        return False
    is_ended = line[-1] in ".!?" and (len(words) > 2 or (len(row) == 1 and not line.isupper()))
    is_order = len(words) > 2 and words[0].lower() in ORDERS and line[0].isupper()
    is_definition = len(words) > 3 and words[1] in ("a", "an")
    grammar = [word for word in words[1:] if word.lower() in GRAMMAR]
    is_long = len(line.split()) > 5 and len(grammar) + (line[0].isupper() and len(words) > 4) > 1
    return is_ended or is_order or is_definition or is_long


def _headlines(entries: Entries, holds: Holds, is_top: bool) -> Iterator[int]:
    """Titles and footers: lone short lines that the grid lacks, in a case that no word has."""

    def stands_apart(number: int) -> bool:
        touched = any(0 < len(entries.get(n, ())) < 3 for n in (number - 1, number + 1))
        if touched or len(entries[number]) > 2:
            return False
        words, clues = zip(*entries[number])
        return not (any(clues) or "".join(words).islower() or all(map(holds, words)))

    titles = list(takewhile(stands_apart, entries))
    last = takewhile(lambda n: n - 1 not in entries and " " in entries[n][0][0], reversed(entries))
    outer = {*titles, *takewhile(stands_apart, last)}
    body = [number for number in entries if number not in outer]
    # In a list with a blank line after every word, nothing stands out.
    if any(number + 1 in entries or len(entries[number]) > 1 for number in body):
        cases = {_case(word) for number in body[:100] for word, _ in entries[number]}
        for number in outer:
            is_title = is_top and number in titles and len(entries[number]) == 1
            if is_title or _case(" ".join(word for word, _ in entries[number])) not in cases:
                yield number


def _case(text: str) -> tuple[bool, bool, bool]:
    return text.isupper(), text.islower(), text.istitle()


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
