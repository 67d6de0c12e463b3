"""Files composed of the parts that people put around a grid are read rightly, or refused.

LAYOUTS=10000 in the environment runs the full number.
"""

import os
from random import Random
from string import ascii_uppercase

from puzzlectl.api import Dictionary, InputError, parse_puzzle, read_puzzle
from support import STEPS, cells_of, write

FILES = int(os.environ.get("LAYOUTS", 1000))
TITLES = ["River life", "ANIMALS", "WORD SEARCH", "Puzzle 12", "# Week 3", "Im Wald", "Farm, fun"]
HEADINGS = ["Words:", "Word list", "Find these words:", "Words can go N, S, E, and, W:"]
FOOTERS = ["Good luck", "Have fun!", "© 2026 Puzzle Press", "Find all the words in the grid."]


def word_of(rng, length, foreign):
    if foreign:
        return "".join(rng.choices(ascii_uppercase, k=length))
    return rng.choice(ENGLISH[length]).upper()


ENGLISH = {length: sorted(Dictionary.load().of_length(length)) for length in range(3, 13)}


def puzzle(rng):
    """Rows with spaces for holes, and words. In many, every word is as wide as a row."""
    height, width = rng.randint(5, 12), rng.randint(5, 12)
    height = rng.choice((height, width))
    cells = {(y, x): None for y in range(height) for x in range(width)}
    shape = rng.choice((None, None, None, "corners", "ring"))
    for y, x in list(cells):
        in_corner = min(y, height - 1 - y) + min(x, width - 1 - x) < 2
        in_middle = abs(y - height // 2) + abs(x - width // 2) < 1 + (width > 7)
        if (shape and in_corner) or (shape == "ring" and in_middle):
            del cells[y, x]
    wide, foreign, words = rng.random() < 0.6 and not shape, rng.random() < 0.25, []
    while len(words) < 2 or rng.random() < 0.995:
        word = word_of(rng, width if wide else rng.randint(3, width), foreign)
        spots = cells_of((rng.choice(list(STEPS)), *rng.choice(list(cells))), len(word))
        fits = all(cells.get(cell, "hole") in (None, c) for cell, c in zip(spots, word))
        if fits and word not in words and len(words) < 6:
            cells.update(zip(spots, word))
            words.append(word)
    if rng.random() < 0.2:
        words.insert(rng.randint(0, len(words)), word_of(rng, len(words[0]), foreign))
    letters = {cell: letter or rng.choice(ascii_uppercase) for cell, letter in cells.items()}
    rows = ["".join(letters.get((y, x), " ") for x in range(width)) for y in range(height)]
    return rows, words


def grid_lines(rng, rows):
    separator = rng.choice(("", "", " ", " ", "  ", ",", ";", "\t", ", ", " | "))
    hole = " " if not separator.strip(" ") else ""
    lines = [separator.join(cell.strip() or hole for cell in row) for row in rows]
    gap = separator or " "
    decoration = rng.choice(("none",) * 4 + ("columns", "both", "rules", "double", "indent"))
    ruler = separator.join(str(n % 10) for n in range(1, len(rows[0]) + 1))
    if decoration == "both":
        return [f"  {gap}{ruler}", *(f"{n:2}{gap}{line}" for n, line in enumerate(lines, 1))]
    if decoration == "double" and " " not in "".join(rows):
        return [text for line in lines for text in (line, "")][:-1]
    rule = "-" * len(lines[0])
    plain = {"columns": [ruler, *lines], "rules": [rule, *lines, rule]}.get(decoration, lines)
    return [" " * 3 * (decoration == "indent") + line.rstrip(" ") for line in plain]


def word_lines(rng, words):
    pairs = [words[n : n + 2] for n in range(0, len(words), 2)]
    lines = rng.choice(
        (
            *[words] * 4,
            [", ".join(words)],
            ["\t".join(pair) for pair in pairs],
            ["".join(f"{word:15}" for word in pair) for pair in pairs],
            [f"{n}. {word}" for n, word in enumerate(words, 1)],
            [f"- {word}" for word in words],
            [f"{word}: a thing to look for, maybe" for word in words],
            [f"{word} ({n},2,NE)" for n, word in enumerate(words)],
        )
    )
    return rng.choice(([], [], [], [rng.choice(HEADINGS)])) + lines


def compose(rng):
    rows, words = puzzle(rng)
    if rng.random() < 0.3:
        words = [word.lower() for word in words]
    size = rng.choice(("{} {}", "{}x{}", "{}\n{}")).format(len(rows), len(rows[0]))
    grid = [size] * (rng.random() < 0.25) + grid_lines(rng, rows)
    apart = rng.random() < 0.25
    parts = [grid] if apart else rng.sample([grid, word_lines(rng, words)], 2)
    if rng.random() < 0.4:
        parts.insert(0, [rng.choice([*TITLES, word_of(rng, len(rows[0]), False)])])
    if rng.random() < 0.2:
        key = [f"{word} SE @ ({n}, 3)" for n, word in enumerate(words)]
        parts.append(rng.choice(([f"Answer key: {', '.join(key)}"], ["Solutions:", *key])))
    if rng.random() < 0.3:
        parts.append([rng.choice(FOOTERS)])
    text = "\n\n".join(map("\n".join, parts))
    return text, "\n".join(word_lines(rng, words)) if apart else None, rows, words


def test_no_file_is_misread_and_few_are_refused():
    misread, refused = [], []
    for seed in range(FILES):
        text, wordlist, rows, words = compose(Random(seed))
        try:
            if wordlist:
                read = read_puzzle(write("p", text), write("w", wordlist))
            else:
                read = parse_puzzle(text, "p")
        except InputError as error:
            refused.append((seed, str(error)))
            continue
        if (list(map("".join, read.grid)), read.words) != (rows, words):
            misread.append(seed)
    print(f"{len(misread)} misread and {len(refused)} refused of {FILES}")
    assert misread == []
    assert len(refused) <= FILES / 50, refused[:10]
