"""Telling a word list from the other text on its page, by what lies in the grid."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from statistics import median
from typing import NamedTuple

from puzzlectl.api import Finder, Grid, is_english, is_right_to_left, parse_words

FEWEST_ROWS = 5


class Phrase(NamedTuple):
    """A stretch of one line of text."""

    text: str
    left: float
    right: float
    y: float
    size: float
    middles: Sequence[complex]
    """Of each character."""
    confidences: Sequence[float]


def listed_words(phrases: Sequence[Phrase], grid: Grid) -> list[str]:
    """The entries of the blocks of text in which many lie in the grid, a column at a time."""
    holds = Finder(grid)
    entries = {id(phrase): _entries(phrase.text, holds) for phrase in phrases}
    phrases = [phrase for phrase in phrases if entries[id(phrase)]]
    found = {id(p): [w for w in entries[id(p)] if len(w) > 1 and holds(w)] for p in phrases}

    def score(block: Sequence[Phrase]) -> int:
        hits = list(chain.from_iterable(found[id(phrase)] for phrase in block))
        is_list = 3 * len(hits) >= sum(len(entries[id(phrase)]) for phrase in block)
        return is_list * sum(map(len, hits))

    blocks = [block for block in _blocks(phrases) if score(block) > 3]
    if not blocks:
        return []
    best = max(blocks, key=score)
    size = median(phrase.size for phrase in best)
    alike = [b for b in blocks if b[1:] and 0.7 < median(p.size for p in b) / size < 1.43]
    chosen = list(chain.from_iterable(alike if best in alike else [best, *alike]))
    # A centred line of several words lines up with nothing, but is known by them.
    whole = [p for p in phrases if p not in chosen and found[id(p)] == entries[id(p)]]
    chosen += [p for p in whole if any(_is_next_line(p, other) for other in chosen)]
    hits = "".join(word for phrase in chosen for word in found[id(phrase)])
    # A list is set in one way, so what is absent and set in another is no part of it.
    kept = [p for p in chosen if found[id(p)] or not hits.isupper() or _is_mostly_capitals(p.text)]
    words = (word for phrase in _in_order(kept, hits) for word in entries[id(phrase)])
    return list(dict.fromkeys(words))


def _entries(text: str, holds: Finder) -> list[str]:
    text = re.sub(r"^\W+\s|^[^\w(]+", "", " ".join(text.split()))
    words = parse_words({1: text}, "", 10**6, holds).words if text.isprintable() else []
    lettered = (word for word in words if re.search(r"[^\W\d]", word))
    parts = (part for word in lettered for part in _parts(word, holds))
    return [part for part in parts if part[1:] or not part.isascii()]


def _parts(entry: str, holds: Finder) -> list[str]:
    """An entry less any number or tick box before it, or its words if they are a list."""
    parts = entry.split()
    if holds(entry):
        return [entry]
    bare = re.sub(r"^(\d+[.)]? ?|\S |[OoD□○])", "", entry)
    if bare != entry and (holds(bare) or re.match(r"\d+[.)]", entry)):
        return [bare]
    present = sum(len(part) > 2 and holds(part) for part in parts)
    if parts[1:] and 3 * present > 2 * len(parts):
        return parts
    mended = entry.replace("0", "O").replace("1", "I").replace("l", "I")
    return [mended if mended.isupper() and holds(mended) else entry]


def _is_mostly_capitals(text: str) -> bool:
    return sum(map(str.isupper, text)) > sum(map(str.islower, text))


def _blocks(phrases: Sequence[Phrase]) -> Iterator[list[Phrase]]:
    """Groups of phrases of one size that stand in a column, or beside one another."""
    waiting = list(phrases)
    while waiting:
        block = [waiting.pop(0)]
        for phrase in block:
            joined = [_is_below(phrase, other) or _is_beside(phrase, other) for other in waiting]
            block += [other for other, joins in zip(waiting, joined) if joins]
            waiting = [other for other, joins in zip(waiting, joined) if not joins]
        yield block


def _is_below(one: Phrase, other: Phrase) -> bool:
    small, large = sorted((one.size, other.size))
    if abs(one.y - other.y) > 3.3 * large or large > 1.6 * small:
        return False
    left, right = one.left - other.left, one.right - other.right
    return min(abs(left), abs(right), abs(left + right) / 2) < 0.8 * large


def _is_next_line(one: Phrase, other: Phrase) -> bool:
    overlaps = one.left < other.right and other.left < one.right
    return overlaps and abs(one.y - other.y) < 2.5 * one.size and 0.9 < one.size / other.size < 1.1


def _is_beside(one: Phrase, other: Phrase) -> bool:
    gap = max(one.left - other.right, other.left - one.right)
    level = abs(one.y - other.y) < 0.4 * one.size
    return level and gap < 14 * one.size and 0.8 < one.size / other.size < 1.25


def _in_order(phrases: Sequence[Phrase], text: str) -> list[Phrase]:
    """Down each column in turn. Phrases that overlap sideways are in one column."""
    columns: list[list[Phrase]] = []
    for phrase in sorted(phrases, key=lambda phrase: phrase.left):
        if not columns or phrase.left > median(other.right for other in columns[-1]):
            columns.append([])
        columns[-1].append(phrase)
    ordered = columns[::-1] if is_right_to_left(text) else columns
    return [phrase for column in ordered for phrase in sorted(column, key=lambda p: p.y)]


def typed_rows(phrases: Sequence[Phrase]) -> list[Phrase]:
    """A grid that was typed as lines in a proportional font, so that its columns do not line up.

    Its rows, without their spaces, are lines of nearly one length that are no words.
    """
    best: list[Phrase] = []
    unspaced = (_unspaced(phrase) for phrase in phrases if not _has_words(phrase.text))
    for block in _blocks([phrase for phrase in unspaced if len(phrase.text) >= FEWEST_ROWS]):
        width = median(len(phrase.text) for phrase in block)
        rows = [phrase for phrase in block if abs(len(phrase.text) - width) <= 2]
        even = sum(len(row.text) == width for row in rows)
        if len(rows) > len(best) and even >= max(FEWEST_ROWS, 0.7 * len(block)):
            best = sorted(rows, key=lambda row: row.y)
    return best


def without_rows(phrases: Sequence[Phrase], rows: Sequence[Phrase]) -> list[Phrase]:
    """The phrases that `typed_rows` did not take. A row has lost its spaces, but kept its place."""
    places = {(row.left, row.right, row.y) for row in rows}
    return [phrase for phrase in phrases if (phrase.left, phrase.right, phrase.y) not in places]


def _has_words(text: str) -> bool:
    parts = text.split()
    english = sum(len(part) for part in parts if len(part) > 3 and is_english(part))
    return 4 * english > 3 * len("".join(parts)) or not "".join(parts).isalnum()


def _unspaced(phrase: Phrase) -> Phrase:
    kept = [index for index, character in enumerate(phrase.text) if not character.isspace()]
    return phrase._replace(
        text="".join(phrase.text[index] for index in kept),
        middles=[phrase.middles[index] for index in kept],
        confidences=[phrase.confidences[index] for index in kept],
    )
