import json

import pytest

from puzzlectl.testing import run

FILES = {"board.txt": "Qu I T\nA E S\n", "dict.txt": "quit\nquits\nquite\ntie\nsat\nit\ntit\n"}
WORDS = ["quit", "quite", "quits", "tie"]


@pytest.mark.parametrize("command", ["boggle", "boggle --algo prefix", "boggle-trace"])
def test_finds_words_through_qu(command):
    assert run(f"{command} board.txt", files=FILES).stdout.split() == WORDS


@pytest.mark.parametrize(
    ("command", "settings"),
    [
        ("boggle-prefix --longest 3", ""),
        ("boggle --longest 3 --algo prefix", ""),
        ("boggle", "[boggle]\nalgo = 'prefix'\n[boggle-prefix]\nlongest = 3"),
    ],
)
def test_a_solver_s_own_option(command, settings):
    done = run(f"{command} board.txt", files=FILES, settings=settings)
    assert done.stdout.split() == ["quit", "tie"]


def test_json_and_compare():
    first = run("boggle board.txt --format json", files=FILES).stdout.splitlines()[0]
    assert json.loads(first) == {"word": "quit", "path": [[0, 0], [0, 1], [0, 2]]}
    table = run("boggle board.txt --compare --longest 3", files=FILES).stdout.splitlines()
    assert [line.split()[:2] for line in table[1:]] == [["prefix", "2"], ["trace", "4"]]


def test_conformance():
    assert run("plugins check boggle-trace").stdout == "boggle-trace: ok\n"
    assert run("plugins check boggle-prefix").stdout == "boggle-prefix: ok\n"
    assert "missed" in run("plugins check boggle-prefix --longest 3", status=1).stdout


def test_made_boards_are_seeded_and_solvable():
    board = run("make boggle --seed 1").stdout
    assert board == run("make boggle --seed 1").stdout != run("make boggle --seed 2").stdout
    assert run("boggle -", stdin=board).stdout == run("boggle-prefix -", stdin=board).stdout != ""
    assert len(run("make boggle --count 3 --format json").stdout.splitlines()) == 3
