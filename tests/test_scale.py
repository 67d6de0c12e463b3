"""A second core changes no result, and jobs that once blew up fit in little memory."""

import os
import random
import resource
import signal
import subprocess
from itertools import product

import pytest

from puzzlectl.api import Dictionary, read_puzzle
from puzzlectl.grid import finder
from support import BIN, HEADER, ROOT, SOLVER, error, write


def output(arguments, one_core=False, mebibytes=1024, program="puzzlectl"):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (mebibytes * 2**20,) * 2)
        if one_core and hasattr(os, "sched_setaffinity"):
            os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])

    command = [BIN / program, *arguments.split()]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=limit, timeout=100)
    assert done.returncode in (0, 1), done.stderr
    return done.stdout


def letters(rng, length, alphabet="abcdefghijklmnopqrstuvwxyz"):
    return "".join(rng.choices(alphabet, k=length))


def pairs():
    rng, english = random.Random(1), Dictionary.load()
    pools = [sorted(english.of_length(length)) for length in (3, 4)]
    return write("pairs", [" ".join(rng.sample(rng.choice(pools), 2)) for _ in range(4000)])


def test_one_core_and_two_agree():
    book = f"make grid -w {ROOT}/examples/themes --count 12 --seed 1 --format json"
    assert output(book) == output(book, one_core=True) != ""
    ladders = output(f"ladder --pairs {pairs()}", one_core=True)
    assert output("ladder --pairs pairs") == output("ladder-astar --pairs pairs") == ladders


@pytest.mark.parametrize("ending", ["pass", "os._exit(1)"], ids=["whole", "child dies"])
def test_shared_work_comes_back_in_order(ending):
    script = f"""
import os, time
from puzzlectl.parallel import second_core, shared
parent = os.getpid()
def work(numbers):
    for number in numbers:
        time.sleep(0.002)
        if number == 45 and os.getpid() != parent:
            {ending}
        yield number * 2
with second_core():
    print(*shared(work, range(50)))
"""
    printed = subprocess.check_output([BIN / "python", "-c", script], text=True)
    assert printed.split() == [str(number * 2) for number in range(50)]


def test_a_caller_may_ignore_its_children():
    def ignore():
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)

    command = [BIN / "puzzlectl", "ladder", "cat", "cot"]
    assert subprocess.check_output(command, preexec_fn=ignore) == b"cat cot\n"


def test_a_fault_on_the_second_core_is_reported():
    write("ladder_bad.py", HEADER + SOLVER.format("lambda graph, a, b: 1 / (len(a) - 3) and None"))
    assert "ZeroDivision" in error(f"--plugin ladder_bad.py ladder-bad --pairs {pairs()}", status=3)


def test_pairs_need_no_standard_error():
    script = f"{BIN}/puzzlectl ladder --pairs {write('pairs', ['cat cot', 'cat zzz'])} 2>&-"
    assert subprocess.check_output(script, shell=True) == b"cat cot\nNot in dictionary\n"


def test_words_in_several_large_cliques():
    alphabets = [[chr(first + n) for n in range(240)] for first in (0x4E00, 0x5E00)]
    words = ["".join(word) for signs in alphabets for word in product(signs, repeat=2)]
    arguments = f"ladder -d {write('d', words)} {words[0]} {words[-1]}"
    assert output(arguments, mebibytes=250) == "No solution\n"


def test_near_misses_in_a_large_alphabet():
    rng, chinese = random.Random(1), [chr(0x4E00 + n) for n in range(3000)]
    write("p", [letters(rng, 100, chinese) for _ in range(100)])
    write("w", [letters(rng, 6, chinese) for _ in range(1000)])
    assert output("check grid -p p -w w").count("missing") == 1000


def test_a_grid_of_one_letter():
    write("p", ["xyz" * 100, *["a" * 300] * 299])
    write("w", ["a" * length for length in range(2, 60)])
    assert output("grid -p p -w w").count(";(1,0);1") == 58
    assert output("check grid -p p -w w").count("and more") == 58


def test_word_search_2d_needs_no_threads():
    rng = random.Random(1)
    write("p", [letters(rng, 500) for _ in range(500)])
    output(f"-p p -l 3 -w {write('w', ['abc'])}", mebibytes=200, program="wordSearch2D")
    assert os.path.getsize("output.txt")


@pytest.mark.parametrize(
    ("length", "arguments", "cause"),
    [
        (5, "graph stats", "past the limit"),
        (3, "make ladder --unique --length 3 --steps 3 --commonness 100", "not 1\n"),
    ],
)
def test_every_string_over_ten_letters(length, arguments, cause):
    write("dict.txt", list(map("".join, product("abcdefghij", repeat=length))))
    assert cause in error(arguments)


def test_too_many_lines():
    assert "200,000 lines" in error(f"grid -p {write('p', ['a'] * 300_000)} --discover")


@pytest.mark.parametrize("last", ["sea lion", "answer: it may be 42"])
def test_a_long_list_reads_the_same_with_its_look_ups_put_off(last, monkeypatch):
    rng = random.Random(1)
    rows = [letters(rng, 40) for _ in range(40)]
    words = [row[3:9] for row in rows]
    entries = [f"{word}: a thing to find" if ":" in last else word for word in words]
    write("p", rows)
    write("w", [*entries[:20], last, *entries[20:], f"{rows[0][:3]}: {rows[0][3:8]} {rows[0][8]}"])
    listed = read_puzzle("p", "w").words
    assert listed[:-1] == [*words[:20], last.partition(":")[0], *words[20:]]
    assert ":" in listed[-1]  # The grid holds that whole line, so it is no word with a clue.
    monkeypatch.setattr(finder, "CELLS_SCANNED", 0)
    assert read_puzzle("p", "w").words == listed
