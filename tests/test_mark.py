"""Right programs pass, and each planted fault is caught under its own rule."""

import csv
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from puzzlectl_mark import wordladder, wordsearch
from puzzlectl_mark.marking import mark
from support import BIN, SAMPLES, error, lines, puzzlectl, write

SOURCES = {"wordSearch2D": "right_search.py", "wordLadder": "right_ladder.py"}
HASH = "return sum(ord(c) * 101**n for n, c in enumerate(text[::-1])) % 2**{}"
SEARCH_FAULTS = [
    ("direction down-right", "enumerate(WAYS, 1)", "enumerate(WAYS[:4], 1)"),
    ("direction up-right", "(-1, 1), (1, -1)", "(1, -1), (-1, 1)"),
    ("direction left", "({y},{x})", "({y},{x - (length - 1) * (number == 2)})"),
    ("direction right", "({y},{x})", "({x},{y})"),
    ("edges and corners", "for y in range(side)", "for y in range(side - 1)"),
    ("edges and corners", "0 <= x + right", "0 < x + right"),
    ("no wrapping", "0 <= x + right", "-side <= x + right"),
    ("word lengths", "0 < length < side", "1 < length < side"),
    ("tie-breaks", "for y in range(side)", "for y in range(side)[::-1]"),
    ("tie-breaks", "for x in range(side)", "for x in range(side)[::-1]"),
    ("tie-breaks", "enumerate(WAYS, 1)", "reversed(list(enumerate(WAYS, 1)))"),
    ("absent words", "'(0,0);0'", "'(-1,-1);0'"),
    ("repeated words", "for word in words:", "for word in dict.fromkeys(words):"),
    ("spaces", ".splitlines()", ".split()"),
    ("case", "return text", "return text.lower()"),
    ("hash collisions", "return text", HASH.format(32)),
    ("hash collisions", "return text", HASH.format(64)),
    ("flag order", "zip(arguments[::2],", "zip(['-p', '-l', '-w', '-o'][: len(arguments) // 2],"),
    ("default output file", '"output.txt"', '"out.txt"'),
    ("overwriting", '"w") as', '"a") as'),
    ("line ends", '.rstrip("\\n").splitlines()', '.split("\\n")[:-1]'),
    ("usage error", '>]", 6)', '>]", 1)'),
    ("no puzzle file", "Puzzle file", "puzzle file"),
    ("no word list", 'exist", 5)', 'exist", 4)'),
    ("bad input", ", file=sys.stderr", ""),
    ("100x100 in time", "found = {}", "found = {}; __import__('time').sleep(side // 100 * 9)"),
]
LADDER_FAULTS = [
    ("prompts", "Enter goal : ", "Enter goal: "),
    ("flushing", "in sys.stdin", "in sys.stdin.readlines()"),
    ("no dictionary", "sys.exit(2)", "sys.exit(0)"),
    ("legal ladders", "word in words and word not in seen", "word not in seen"),
    ("shortest ladders", "queue.pop(0)", "queue.pop()"),
    ("no solution", '"No solution"', '""'),
    ("unknown words", " or goal not in words", ""),
    ("letter case", ".lower()", ""),
    ("several pairs", "print(solve(start, goal))", "print(solve(start, goal)); words -= {start}"),
    ("end of file at the start prompt", 'start := next(typed, "")', "start := next(typed)"),
    ("end of file at the goal prompt", 'goal := next(typed, "")', "goal := next(typed)"),
]


def program(contract, old="", new="", name="program"):
    source = (SAMPLES / SOURCES[contract]).read_text()
    assert old in source
    os.chmod(write(name, f"#!{sys.executable} -S\n{source.replace(old, new)}"), 0o755)
    return name


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("contract", SOURCES)
def test_right_programs_pass(contract, seed):
    table = lines(f"mark {contract} '{BIN / contract}' {program(contract)} --seed {seed}")
    assert [len(set(row.split()[-1].split("/"))) for row in table[1:]] == [1, 1]


@pytest.mark.parametrize(
    ("contract", "rule", "old", "new"),
    [
        *(("wordSearch2D", *fault) for fault in SEARCH_FAULTS),
        *(("wordLadder", *fault) for fault in LADDER_FAULTS),
    ],
)
def test_a_fault_is_caught_under_its_rule(contract, rule, old, new):
    rules = (wordsearch if contract == "wordSearch2D" else wordladder).rules(Random(1))
    assert mark(program(contract, old, new), {rule: rules[rule]}, 5)[rule]


def test_a_failure_shows_its_case_and_is_kept():
    program("wordSearch2D", "'(0,0);0'", "'none'")
    shown = puzzlectl("mark wordSearch2D program --keep kept", status=1).stdout
    assert "pass  direction down-left" in shown
    for part in ("FAIL  absent words", "program -p puzzle.txt", "emu;(0,0);0", "emu;none"):
        assert part in shown
    command = Path("kept/absent-words/report.txt").read_text().splitlines()[0]
    subprocess.run(command, shell=True, cwd="kept/absent-words", check=True)
    assert "emu;none" in Path("kept/absent-words/solution.txt").read_text()
    assert "not an empty folder" in error("mark wordSearch2D program --keep kept")
    assert "no program" in error("mark wordSearch2D absent")


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("time.sleep(60)", "still running"),
        ("os.abort()", "crashed"),
        ("[print('x' * 9999) for _ in iter(int, 1)]", "more than 1 MiB"),
        ("os.fork() or (time.sleep(3), open({!r}, 'w'))", "child"),
        ("os.fork() or (os.setsid(), time.sleep(3), open({!r}, 'w'))", "child"),
    ],
)
def test_misconduct_fails_only_its_case(code, cause, tmp_path):
    planted = f"import os, time\nif 'emu' in words: {code.format(str(tmp_path / 'alive'))}\ntyped ="
    program("wordLadder", "typed =", planted)
    rules = wordladder.rules(Random(1))
    results = mark("program", {name: rules[name] for name in ("no solution", "prompts")}, 2)
    assert (cause in results["no solution"].came, results["prompts"]) == (True, None)
    time.sleep(3.2 * (cause == "child"))
    assert not Path("alive").exists()


def test_grade_books():
    names = program("wordLadder", name="=good"), write("text", "no program")
    puzzlectl(f"mark wordLadder {' '.join(names)} -o grades.csv", status=1)
    header, good, bad = csv.reader(Path("grades.csv").read_text().splitlines())
    assert (good[:3], bad[:2], header[3]) == (["'=good", "14", "14"], ["text", "0"], "prompts")
    record = json.loads(lines("mark wordLadder text --format json", status=1)[0])
    assert "could not be started" in record["rules"][0]["came"]
