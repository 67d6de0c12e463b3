import json
import re

import igraph
import networkx
import pytest

from puzzlectl.api import Commonness, Dictionary, InputError
from support import error, lines, on_terminal, puzzlectl, run, write

SOLVERS = [
    "ladder",
    "ladder --algo astar",
    "ladder-bfs",
    "ladder-astar",
    "ladder-bidir",
    "ladder-batch",
]
SMALL = ["cat", "cot", "cog", "dog", "dot", "coat", "act", "emu"]


@pytest.mark.parametrize("command", SOLVERS)
def test_hate_to_love(command):
    assert lines(f"{command} HATE love") == ["hate have hove love"]


@pytest.mark.parametrize(
    ("arguments", "status", "result", "explanation"),
    [
        ("cat cot --avoid a,b", 0, ["cat cot"], "changes nothing"),
        ("cat cat", 0, ["cat"], ""),
        ("cat dog --all", 0, ["cat cot cog dog", "cat cot dot dog"], ""),
        ("cat dog --all --limit 1", 0, ["cat cot cog dog"], ""),
        ("cat dog --count", 0, ["2"], ""),
        ("cat dog --avoid COG", 0, ["cat cot dot dog"], ""),
        ("cat cot --via dog", 0, ["cat cot cog dog cog cot"], ""),
        ("cat cot --via dog --count", 0, ["4"], ""),
        ("act coat --anagrams --add-remove", 0, ["act cat coat"], ""),
        ("cat coat", 1, ["No solution"], "differ in length"),
        ("cat emu", 1, ["No solution"], "'emu' has no neighbours"),
        ("cat emu --count", 1, ["0"], "'emu' has no neighbours"),
        ("cat cat --avoid cat", 1, ["No solution"], "'cat' is avoided"),
        ("cat dog --avoid cog --avoid dot --all", 1, ["No solution"], "'dog' has no neighbours"),
        ("cat dgo", 1, ["Not in dictionary"], "'dgo' is not in dict.txt. Near spellings: dog"),
        ("cat dog --via xyz --count", 1, ["Not in dictionary"], "'xyz'"),
    ],
)
def test_queries(arguments, status, result, explanation):
    write("dict.txt", SMALL)
    done = puzzlectl(f"ladder {arguments}", status=status)
    assert done.stdout.splitlines() == result
    assert explanation in done.stderr
    assert bool(done.stderr) == bool(explanation)


@pytest.mark.parametrize(
    "arguments",
    ["cat", "a b c", "a b --limit 2", "a b --all --count", "--compare", "a b --pairs p"],
)
def test_bad_usage(arguments):
    assert "Error:" in error(f"ladder {arguments}")


def test_common_prefers_listed_words():
    write("dict.txt", ["cat", "caq", "coq", "cot", "cog", "cag"])
    assert lines("ladder cat cog") == ["cat cag cog"]
    assert lines("ladder cat cog --common") == ["cat cot cog"]


def test_two_to_the_fifty_ladders():
    words = {
        "11" * done + middle + "00" * (49 - done)
        for done in range(50)
        for middle in ("00", "01", "10", "11")
    }
    write("dict.txt", [word.translate(str.maketrans("01", "ab")) for word in words])
    assert lines(f"ladder {'a' * 100} {'b' * 100} --count") == [str(2**50)]
    first = lines(f"ladder {'a' * 100} {'b' * 100} --all --limit 5")
    assert first == sorted(set(first))
    assert len(first) == 5


def test_pairs_as_json():
    write("dict.txt", SMALL)
    output = lines(
        "ladder --pairs - --format json", stdin='\ufeffStart,Goal\r\nCat,cot\r\n\ncat\temu\n"x" y\n'
    )
    assert [list(json.loads(line).items()) for line in output] == [
        list(zip(("start", "goal", "status", "steps", "ladder"), values))
        for values in (
            ("cat", "cot", "solved", 1, ["cat", "cot"]),
            ("cat", "emu", "no_solution", None, None),
            ("x", "y", "not_in_dictionary", None, None),
        )
    ]


def test_malformed_pair():
    write("pairs.txt", ["cat dog", "cat dog emu"])
    assert "pairs.txt, line 2" in error("ladder --pairs pairs.txt")


def test_compare():
    write("pairs.txt", ["hate love", "cold warm"])
    records = list(map(json.loads, lines("ladder --compare --pairs pairs.txt --format json")))
    assert [(r["solver"], r["steps"]) for r in records] == [
        (name, 7) for name in ("astar", "batch", "bfs", "bidir")
    ]
    assert 0 < records[0]["expanded"] < records[2]["expanded"] > records[3]["expanded"]
    assert lines("ladder hate love --compare")[0].split() == list(records[0])


def test_terminal_highlights_the_changed_letter():
    shown = on_terminal("ladder hate love")
    assert re.sub(r"\x1b\[[0-9;]*m", "*", shown).strip() == "hate ha**v*e h**o*ve **l*ove"
    assert on_terminal("ladder hate love", term="dumb").strip() == "hate have hove love"


def test_terminal_shows_progress_on_a_long_run():
    write("ladder_slow.py", SLOW_SOLVER)
    write("pairs.txt", ["cat cot"] * 3)
    assert "3/3" in on_terminal("--plugin ladder_slow.py ladder-slow --pairs pairs.txt")


SLOW_SOLVER = """
import time
from puzzlectl.api import hookimpl

@hookimpl
def puzzlectl_solver():
    return lambda graph, start, goal: time.sleep(0.3) or [start, goal]
"""


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("\ufeffcat\r\n\r\ncat\r\n  horse \r\n", {"cat", "horse"}),
        ("cat\ndog\nFred\ndog's\n1st\nice cream\n", {"cat", "dog"}),
        ("CAT\nDog\nemu\n", {"cat", "dog", "emu"}),
        ("an\u0303o\nकिताब\nпёс\n", {"año", "किताब", "пёс"}),
        ('"cat";\n"dog";\n;\n', {"cat", "dog"}),
    ],
)
def test_dictionary_files(text, words):
    assert set(Dictionary.load(write("words.txt", text))) == words


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "words.txt has no words"),
        ("cat\ndog/S\nemu/MS\nfox/M\n", "words.txt, line 2: 'dog/S'"),
        ("dog's\n", "line 1"),
        ("ab\ncat noun\ncot noun\nrun verb\n", "line 2"),
        ("cat\ncafé\n".encode("cp1252"), "line 2: not UTF-8.*--encoding"),
        ("cat\n".encode("utf-16-le"), "line 1: not UTF-8"),
    ],
)
def test_bad_dictionary_files(content, message):
    with pytest.raises(InputError, match=message):
        Dictionary.load(write("words.txt", content))


def test_encoding():
    write("words.txt", "café\ncafe\n".encode("cp1252"))
    assert lines("ladder cafe café -d words.txt --encoding cp1252") == ["cafe café"]
    assert "not a text encoding" in error("ladder a b --encoding hex")


def test_embedded_list():
    words, size = set(Dictionary.load()), Commonness()
    assert 76_000 < len(words) < 78_000
    assert {"a", "i", "as", "is", "us", "ass", "prick", "dickens"} <= words
    assert words.isdisjoint(
        {"b", "cs", "shit", "twat", "fred", "chink", "retard", "spastic", "gimp"}
    )
    assert (size["the"], size["bey"], size["qqq"]) == (10, 60, 100)


@pytest.mark.parametrize("program", [("wordLadder", ""), ("puzzlectl", "ladder")])
@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("", "S\n"),
        ("cat", "SG\n"),
        (
            "CAT\n\n\tdog cat\r\nemu\nzzz cat",
            "SGcat cot cog dog\nSGNo solution\nSGNot in dictionary\nS\n",
        ),
    ],
)
def test_prompt_loop(program, typed, printed):
    write("dict.txt", SMALL)
    expected = printed.replace("S", "Enter start : ").replace("G", "Enter goal : ")
    assert run(*program, stdin=typed).stdout == expected


def test_word_ladder_needs_its_dictionary():
    done = run("wordLadder", status=2)
    assert done.stdout == ""
    assert "dict.txt" in done.stderr
    assert "puzzlectl ladder" in done.stderr


def test_graph_commands():
    write("dict.txt", SMALL)
    assert json.loads(puzzlectl("graph stats --length 3 --format json").stdout) == {
        "words": 7,
        "links": 5,
        "components": 3,
        "isolated": 2,
        "largest": 5,
        "diameter": 3,
        "hardest": ["cat", "cot", "cog", "dog"],
    }
    assert "hardest     cat dog" in lines("graph stats")
    assert lines("graph stats --length 9")[0] == "words       0"
    assert lines("graph farthest cot --anagrams") == ["act", "dog"]
    assert lines("graph farthest zzz", status=1) == ["Not in dictionary"]
    puzzlectl("graph export --add-remove -o links.txt")
    assert igraph.Graph.Read_Ncol("links.txt", directed=False).diameter() == 3
    network = networkx.node_link_graph(
        json.loads(lines("graph export --add-remove --format json")[0])
    )
    assert networkx.utils.edges_equal(network.edges, networkx.read_edgelist("links.txt").edges)
    assert "one of the inputs" in error("graph export -o dict.txt")


def test_common_avoids_risky_words_if_that_costs_no_step():
    write("dict.txt", ["pat 1", "pit 900", "tit 900", "tat 1", "tip 5", "tap 1"])
    assert lines("ladder pit tat --common") == ["pit pat tat"]
    assert lines("ladder pit tip --common") == ["pit tit tip"]
