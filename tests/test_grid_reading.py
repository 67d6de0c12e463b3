"""A puzzle as people really save it reads as the clean one, or is refused by line."""

import random
from string import ascii_uppercase, digits

import pytest

from puzzlectl.api import InputError, parse_puzzle, read_puzzle
from support import SAMPLES, write

ROWS = (SAMPLES / "animals/grid-plain.txt").read_text().split()
SPACED = [" ".join(row) for row in ROWS]
WORDS = ["otter", "sea lion", "T-Rex"]


def joined(separator, before="", after=""):
    return [before + separator.join(row) + after for row in ROWS]


def double_spaced(rows):
    return [line for row in rows for line in (row, "")]


def read(lines, with_words=False, **more):
    puzzle = parse_puzzle("\n".join(lines), "p.txt", with_words, **more)
    return list(map("".join, puzzle.grid)), puzzle.words


BOX = "+" + "---+" * 10
GRIDS = {
    "comma and space": joined(", "),
    "wide spaces": joined("   ", "\t"),
    "no-break spaces": joined("\xa0"),
    "empty first column": joined(",", ",", ",,"),
    "single quotes": joined("','", "'", "'"),
    "rows in one column": [f'"{row}",' for row in SPACED],
    "empty rows": ["", *ROWS[:3], "", " ", *ROWS[3:], ""],
    "empty spreadsheet rows": [",,,", *joined(",")[:4], '"",""', *joined(",")[4:]],
    "title": ["River life", *ROWS],
    "one-word title": ["Animals", *ROWS],
    "title in capitals": ["ANIMALS", *SPACED],
    "spreadsheet title": ["sep=;", "Animals;;;;", *joined(";")],
    "title shaped like a row": ["VEGETABLES", "", *ROWS],
    "underlined title": ["VEGETABLES", "==========", *ROWS],
    "spaced title": ["Z O O", "", *SPACED],
    "size": ["8 10", *SPACED],
    "size on two lines": ["8", "10", *ROWS],
    "size with a cross": ["8x10", *ROWS],
    "row numbers": [f"{n} {row}" for n, row in enumerate(SPACED, 1)],
    "row numbers from 0": [f"{n}: {row}" for n, row in enumerate(ROWS)],
    "row numbers on the right": [f"{row} {n}" for n, row in enumerate(SPACED, 1)],
    "column numbers": ["0123456789", *ROWS],
    "both numbers": [",1,2,3,4,5,6,7,8,9,10", *(f"{n},{r}" for n, r in enumerate(joined(","), 1))],
    "column letters": ["  A B C D E F G H I J", *(f"{n} {r}" for n, r in enumerate(SPACED, 1))],
    "box": [BOX, *(line for row in joined(" | ", "| ", " |") for line in (row, BOX))],
    "frame": ["┌──────────┐", *joined("", "│", "│"), "└──────────┘"],
    "rules": ["-" * 10, *ROWS, "-" * 10],
    "markdown": [joined("|", "|", "|")[0], "|-" * 10 + "|", *joined("|", "|", "|")[1:]],
    "numbered from 3": [f"{n},{row}" for n, row in enumerate(joined(","), 3)],
    "numbered downwards": [f"[{8 - n}]{row}" for n, row in enumerate(ROWS)],
    "numbers and dashes": [f"{n} - {row}" for n, row in enumerate(SPACED, 1)],
    "stars": ["*" * 12, *joined("", "*", "*"), "*" * 12],
    "quoted rows": joined("", "“", "”,"),
    "dashes between cells": joined("-"),
    "wide commas": joined("，"),
    "invisible marks": joined("\u200b", "\u202a"),
    "soft line breaks": ["\v".join(SPACED)],
    "title of two words": ["WORD SEARCH", *SPACED],
    "double-spaced": ["Animals", "", *double_spaced(ROWS)],
}


@pytest.mark.parametrize("lines", GRIDS.values(), ids=GRIDS.keys())
def test_grids(lines):
    assert read(lines) == (ROWS, [])
    square = {len(line) for line in lines} == {len(lines)}
    assert read(lines, exact=True) == (lines if square else ROWS, [])
    assert read([*lines, "", *WORDS], with_words=True) == (ROWS, WORDS)


@pytest.mark.parametrize("rows", [ROWS, SPACED, double_spaced(ROWS)])
@pytest.mark.parametrize("index", range(8))
@pytest.mark.parametrize("damage", [lambda row: row[:-2].strip() + row[-1], lambda row: row + "Q"])
def test_a_damaged_row_is_refused_wherever_it_is(rows, index, damage):
    index *= len(rows) // 8
    lines = [*rows[:index], damage(rows[index]), *rows[index + 1 :]]
    for words in ([], ["", *WORDS]):
        with pytest.raises(InputError, match=f"p.txt, line {index + 1}:"):
            read(lines + words, with_words=bool(words))


@pytest.mark.parametrize(
    ("lines", "number"),
    [
        (["A B C", "D E F", "and so on", "G H I"], 3),
        (["  1 2 3", "A X Y Z", "B X Y Z", "C X Y Z"], 2),
        (["X,A,B,C", *(f"{n},P,Q,R" for n in range(1, 5))], 1),
        ([f"{SPACED[0]}   Words", f"{SPACED[1]}   otter", *SPACED[2:]], 2),
        ([f"{ROWS[0]}   otter", *ROWS[1:]], 1),
        ([f"Grid: {SPACED[0]}", *SPACED[1:]], 1),
        ([f"l{SPACED[0][2:]}", *SPACED[1:]], 1),
        ([*ROWS[:4], "", *ROWS[4:7], ROWS[7][:-1]], 9),
    ],
)
def test_ambiguous_grids_are_refused(lines, number):
    with pytest.raises(InputError, match=f"line {number}:"):
        read(lines)


@pytest.mark.parametrize(
    "rows", [["123", "456", "789"], ["A1B", "2C3", "D4E"], ["---", "-A-", "BC-"], ["s", "u", "r"]]
)
def test_digits_and_dashes_can_be_cells(rows):
    assert read(rows)[0] == rows


def test_exact_matching_takes_only_a_square_literally():
    assert read(["a b", "c,d", "   "], exact=True)[0] == ["a b", "c,d", "   "]
    assert read(["abcd", "efgh", "", "p. 9"], exact=True)[0] == ["abcd", "efgh"]
    assert read(["a b", "c d"], exact=True)[0] == ["ab", "cd"]


def test_a_grid_is_not_mistaken_for_its_words():
    rows = ["otter", "xxxxe", "newts", "abcdt", "heron"]
    assert read([*rows, "", "OTTER", "HERON", "NEWTS"], with_words=True)[0] == rows
    tall, words = ["CAT", "OXO", "WIG", "SXS"], ["COWS", "TOGS", "BIRD"]
    assert read([*tall, "", *words], with_words=True) == (tall, words)
    assert read(["C A T D O G", "", "cat", "dog"], with_words=True) == (["CATDOG"], ["cat", "dog"])
    absent = ["WATERMELON", "STRAWBERRY"]
    assert read([*ROWS, "", *absent], with_words=True) == (ROWS, absent)


def test_doubtful_lines_get_a_note():
    for first in ("Puzzle1234", "ABCDEFGHIJ", "VEGETABLES\n"):
        [note] = parse_puzzle("\n".join([first, *ROWS]), "p.txt", with_words=False).notes
        assert note.startswith("p.txt, line 1:")


LONG = ["watermelon", "strawberry"]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ([*WORDS, "", *ROWS], WORDS),
        (["River life", "", *WORDS, "", *SPACED], WORDS),
        (["River life", "", *ROWS, "", "Words:", "1. otter", "2. sea lion", "3. T-Rex"], WORDS),
        ([*ROWS, "Words: otter, sea lion, T-Rex"], WORDS),
        ([*ROWS, *WORDS], WORDS),
        ([", ".join(WORDS), "", *SPACED, "", "Copyright 2024, Puzzles Inc."], WORDS),
        (["otter", "", "sea lion", "", "T-Rex", "", *SPACED], WORDS),
        (["otter, sea lion", "", *SPACED, "", "T-Rex"], WORDS),
        ([*ROWS, "", *double_spaced(["WATERMELON", "OTTER"])], ["WATERMELON", "OTTER"]),
        ([*ROWS, "Find them:", *WORDS], WORDS),
        ([*SPACED, "", "Word list", *WORDS], WORDS),
        ([*ROWS[:4], "", *ROWS[4:], "", *WORDS], WORDS),
        ([*ROWS, "", *LONG], LONG),
        ([*LONG, "", *ROWS], LONG),
        ([*ROWS, "", "WATERMELON", "FIG"], ["WATERMELON", "FIG"]),
        ([*ROWS, "", *["OTTER"] * 50], ["OTTER"] * 50),
    ],
)
def test_words_in_the_puzzle_file(lines, words):
    assert read(lines, with_words=True) == (ROWS, words)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('"otter";"sea lion";\n"T-Rex";;', WORDS),
        ("otter\tsea lion\tT-Rex", WORDS),
        ("1.otter\n2.sea lion\n3.T-Rex", WORDS),
        ("1,otter\n2,sea lion\n3,T-Rex", WORDS),
        ("1. otter  2. sea lion  3. T-Rex", WORDS),
        ("| ☐ otter | ☐ sea lion |\n|---|---|\n| ☐ T-Rex | |", WORDS),
        ("Alien: Romulus\nemu", ["Alien: Romulus", "emu"]),
        ("- otter\n- sea lion\n- T-Rex", WORDS),
        ("otter heron kayak\nnewt emu", ["otter", "heron", "kayak", "newt", "emu"]),
        ("great crested newt\nsea lion\nemu", ["great crested newt", "sea lion", "emu"]),
        ('"Paris, Texas"\nemu', ["Paris, Texas", "emu"]),
    ],
)
def test_word_lists(text, words):
    assert read_puzzle(write("p.txt", ROWS), write("w.txt", text)).words == words


@pytest.mark.parametrize("separator", ["", " ", ","])
def test_clean_grids_of_letters_and_digits(separator):
    rng = random.Random(1)
    for _ in range(500):
        rows = ["".join(rng.choices(ascii_uppercase + digits, k=6)) for _ in range(6)]
        assert read(map(separator.join, rows))[0] == rows
    assert read(map(separator.join, ["326", "BOT", "HYQ"]))[0] == ["326", "BOT", "HYQ"]
