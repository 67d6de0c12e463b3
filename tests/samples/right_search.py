"""An independent wordSearch2D, for marking. The tests plant faults in its text."""

import os
import sys

USAGE = "Usage: ./wordSearch2D -p <puzzle_file> -l <word_length> -w <wordlist_file>"
WAYS = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1), (-1, 1), (1, -1)]


def fail(message, status):
    print(message, file=sys.stderr)
    sys.exit(status)


def read(path):
    with open(path) as file:
        return file.read().rstrip("\n").splitlines()


def key(text):
    return text


arguments = sys.argv[1:]
flags = dict(zip(arguments[::2], arguments[1::2]))
known = {"-p", "-l", "-w"} <= flags.keys() <= {"-p", "-l", "-w", "-o"}
if 2 * len(flags) != len(arguments) or not known or not flags["-l"].lstrip("-").isdigit():
    fail(USAGE + " [-o <solution_file>]", 6)
if not os.path.exists(flags["-p"]):
    fail(f"Error: Puzzle file {flags['-p']} does not exist", 4)
if not os.path.exists(flags["-w"]):
    fail(f"Error: Wordlist file {flags['-w']} does not exist", 5)
rows, words, length = read(flags["-p"]), read(flags["-w"]), int(flags["-l"])
side = len(rows)
uneven = any(len(row) != side for row in rows) or any(len(word) != length for word in words)
if uneven or not 0 < length < side or not "".join(rows).isprintable():
    fail("Encountered error", 7)
found = {}
for number, (down, right) in enumerate(WAYS, 1):
    for y in range(side):
        for x in range(side):
            if 0 <= y + down * (length - 1) < side and 0 <= x + right * (length - 1) < side:
                text = "".join([rows[y + down * n][x + right * n] for n in range(length)])
                found.setdefault(key(text), f"({y},{x});{number}")
with open(flags.get("-o", "output.txt"), "w") as file:
    for word in words:
        file.write(f"{word};{found.get(key(word), '(0,0);0')}\n")
