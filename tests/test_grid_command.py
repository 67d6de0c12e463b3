import json
import os
import random
import signal
import subprocess
from pathlib import Path

import pytest

from support import BIN, ROOT, SAMPLES, error, lines, placements, puzzlectl, run, write

ANIMALS = SAMPLES / "animals"
USAGE = (
    "Usage: ./wordSearch2D -p <puzzle_file> -l <word_length> -w <wordlist_file>"
    " [-o <solution_file>]"
)


@pytest.fixture(autouse=True)
def example(isolated):
    write("p", ["ahelw", "hello", "gblfk", "cikml", "jdgod"])
    write("w", ["wok", "dog", "bat", "elk"])


@pytest.mark.parametrize(
    ("folder", "arguments"),
    [
        *(("animals", f"-p {g.name} -w words-lines.txt") for g in sorted(ANIMALS.glob("grid-*"))),
        *(("animals", f"-p grid-plain.txt -w {w.name}") for w in sorted(ANIMALS.glob("words-*"))),
        *(("animals", f"-p {both.name}") for both in sorted(ANIMALS.glob("both-*"))),
        ("spanish", "-p grid.txt -w words.txt"),
        ("exact", "-p puzzle.txt -w wordlist.txt -l 10"),
    ],
)
def test_samples(folder, arguments, monkeypatch):
    monkeypatch.chdir(SAMPLES / folder)
    assert puzzlectl(f"grid {arguments}").stdout == Path("expected.txt").read_text("utf-8")


def test_short_row():
    assert "bad-short-row.txt, line 5" in error(f"grid -p '{ANIMALS}/bad-short-row.txt' -w w")


def test_sample_script():
    script = [ROOT / "examples/sample_test.sh", BIN / "wordSearch2D"]
    assert subprocess.check_output(script, text=True) == "Test passed\n"


@pytest.mark.parametrize(("side", "length"), [(0, 3), (1, 1), (1, 5), (2, 1), (7, 3), (100, 99)])
def test_word_search_2d_and_grid_print_the_same(side, length):
    rng = random.Random(side)
    rows = ["".join(rng.choices('aA ,"', k=side)) for _ in range(side)]
    words = ["".join(rng.choices('aA ,"', k=length)) for _ in range(20)]
    words += [row[:length][::-1] for row in rows[:3] if length <= side]
    firsts = [min(placements(rows, word), default=(0, 0, 0)) for word in words]
    expected = "".join(f"{word};({y},{x});{d}\n" for word, (d, y, x) in zip(words, firsts))
    write("p", "\ufeff" + "\r\n".join(rows) + "\r\n\r\n")
    write("w", "\n".join(words))
    done = run("wordSearch2D", f"-w w -l {length} -p p")
    assert (done.stdout, done.stderr, Path("output.txt").read_text()) == ("", "", expected)
    assert puzzlectl(f"grid -p p -w w -l {length}").stdout == expected


@pytest.mark.parametrize(
    ("arguments", "message", "status"),
    [
        *((bad, USAGE, 6) for bad in ("", "-h", "-p p -l3 -w w", "-p no -l 3x -w w", "-p p -w w")),
        *((f"-p p -l 3 -w w {more}", USAGE, 6) for more in ("x", "-o", "-l 3", "-x 1", "-o -p")),
        ("-p ./no -l 0 -w no", "Error: Puzzle file ./no does not exist", 4),
        ("-p p -l 0 -w -", "Error: Wordlist file - does not exist", 5),
        *((f"-p p -l {n} -w empty", "Encountered error", 7) for n in (0, -3, 5)),
        *((f"-p {bad} -l 3 -w w", "Encountered error", 7) for bad in ("w", ".", "tab")),
        *((f"-p p -l 3 -w {bad}", "Encountered error", 7) for bad in ("p", "gap", "accent")),
        *((f"-p p -l 3 -w w -o {bad}", "Encountered error", 7) for bad in ("./w", "no/x", ".")),
    ],
)
def test_word_search_2d_errors(arguments, message, status):
    files = {"empty": "", "tab": "abc\t\n" * 4, "gap": "abc\n\nabc", "accent": "abé"}
    for name, content in (files | {"output.txt": "kept"}).items():
        write(name, content)
    done = run("wordSearch2D", arguments, status=status)
    assert (done.stdout, done.stderr) == ("", message + "\n")
    assert Path("output.txt").read_text() == "kept"


def test_an_empty_list_writes_an_empty_file():
    run("wordSearch2D", f"-p p -l 2 -w {write('empty', '')}")
    assert Path("output.txt").read_text() == puzzlectl("grid -p p -l 2 -w empty").stdout == ""
    assert "empty has no words" in error("grid -p p -w empty")


def test_hashes():
    [line] = lines("search-rabinkarp --hashes helloworld -l 5 --prime 5")
    assert line == "80976 79999 84481 85019 87703 91740 0 0 0 0"


def test_all_and_directions():
    write("p", ["abba", "bxyz"])
    write("w", ["abba", "ab", "z", "q"])
    assert lines("grid -p p -w w --all") == [
        *("abba;(0,0);1", "ab;(0,0);1", "ab;(0,3);2", "ab;(0,0);3", "z;(1,3);1", "q;(0,0);0")
    ]
    assert lines("grid -p p -w w --directions down,2")[:3] == [
        "abba;(0,3);2",
        "ab;(0,3);2",
        "z;(1,3);2",
    ]
    assert "Did you mean 'down'" in error("grid -p p -w w --directions dwon")


def test_show_leftover_and_json():
    text = "C A T H\nI D O G\nC A T S\n\ncat, dog, emu\n"
    done = puzzlectl("grid -p - --show --leftover", stdin=text)
    assert done.stdout.splitlines()[-4:] == ["[C][A][T] H", " I [D][O][G]", " C  A  T  S", "HIS"]
    assert "in doubt: 'cat'" in done.stderr
    record = json.loads(puzzlectl("grid -p - --format json", stdin=text).stdout)
    dog = {"row": 1, "column": 1, "direction": 1, "end_row": 1, "end_column": 3}
    assert (record["rows"], record["columns"], record["leftover"]) == (3, 4, "HIS")
    assert record["words"][1:] == [
        {"word": "dog", "placements": [dog]},
        {"word": "emu", "placements": []},
    ]


def test_discover():
    assert lines("grid -p p --discover") == ["hello;(1,0);1", "hell;(1,0);1"]
    write("d", ["wok", "dog", "hello", "he", "bat"])
    assert lines("grid -p p --discover -d d --min-length 3") == [
        *("hello;(1,0);1", "dog;(4,4);2", "wok;(0,4);3")
    ]


def test_discover_names_its_doubts_in_order():
    write("d", ["act", "cat", "tact", "cata", "tac", "ata", "aca"])
    write("q", ["c a t a c t", "a c t a c a", "t a c a t a", "c a t a c t"])
    arguments = "grid -p q --discover -d d --min-length 3 --leftover"
    notes = {puzzlectl(arguments, PYTHONHASHSEED=seed).stderr for seed in "123"}
    assert len(notes) == 1
    assert "'aca', 'act', 'ata', 'cat', 'tac'" in notes.pop()


def test_notes():
    write("upper", ["WOK"])
    exact = puzzlectl("grid -p p -w upper -l 3")
    assert exact.stdout == "WOK;(0,0);0\n"
    assert "--no-exact" in exact.stderr
    assert lines("grid -p p -w upper -l 3 --no-exact") == ["WOK;(0,4);3"]
    assert "each of its parts" in puzzlectl("grid -p p -w -", stdin="wok dog, elk").stderr
    assert "w, line 1: 'wok' is not 4 letters" in error("grid -p p -w w -l 4")


def test_endless_input_is_refused():
    assert "64 MiB" in error("grid -p /dev/zero")


@pytest.mark.parametrize("command", [["wordLadder"], ["puzzlectl", "ladder"]])
@pytest.mark.parametrize(("ending", "status"), [("interrupt", 130), ("close", 141)])
def test_prompts_are_flushed_and_endings_are_quiet(command, ending, status):
    write("dict.txt", ["cat", "cot"])
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([BIN / command[0], *command[1:]], **pipes) as child:
        assert child.stdout.read(14) == b"Enter start : "
        if ending == "interrupt":
            child.send_signal(signal.SIGINT)
        else:
            child.stdout.close()
            child.stdin.close()
        assert (child.stderr.read().strip(), child.wait()) == (b"", status)


@pytest.mark.parametrize("path", ["typo/../p", "p/.", "loop", "''"])
def test_odd_paths_overwrite_nothing(path):
    os.symlink("loop", "loop")
    before = Path("p").read_text()
    assert "cannot write" in error(f"grid -p p -w w -o {path}")
    assert (Path("p").read_text(), os.path.islink("loop")) == (before, True)


def test_redirected_and_closed_streams():
    solve = f"'{BIN}/wordSearch2D' -p p -w w -l 3"
    script = f"{{ echo head; {solve} -o /dev/stdout; echo tail; }} > log; {solve} >&-"
    subprocess.run(script, shell=True, check=True)
    assert Path("log").read_text() == f"head\n{Path('output.txt').read_text()}tail\n"
