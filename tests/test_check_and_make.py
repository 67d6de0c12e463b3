import json
from collections import Counter
from pathlib import Path

import networkx
import pytest

from puzzlectl.api import Commonness, Dictionary, forbidden_words, make_grid
from puzzlectl.wordlists import LANGUAGES
from support import (
    ROOT,
    cells_of,
    error,
    lines,
    placements,
    puzzlectl,
    shortest_ladders,
    word_network,
    write,
)

ANIMALS = ["otter", "Heron", "sea lion", "T-Rex", "kayak", "newt", "walrus", "bass", "peacock"]
RHYMES = [first + "at" for first in "bcefghlmoprsvwy"]
LISTS = {
    "animals": (ANIMALS, None, "well done", 250),
    "rhymes": (RHYMES, (8, 8), "", 250),
    "spanish": (["camión", "niño", "árbol", "pena", "peña", "año"], (7, 9), "", 150),
    "russian": (["кошка", "собака", "ёжик", "медведь", "лиса"], None, "ура", 150),
    "greek": (["θάλασσα", "ήλιος", "νερό", "σπίτι"], None, "", 100),
    "japanese": (["さくら", "すし", "でんしゃ", "やま", "東京"], (5, 5), "", 100),
}


@pytest.mark.parametrize(("words", "size", "message", "count"), LISTS.values(), ids=LISTS.keys())
def test_a_thousand_grids_pass_a_brute_force_check(words, size, message, count):
    forbidden = set().union(*(forbidden_words(language=code) for code in LANGUAGES))
    book = [make_grid(words, seed=seed, size=size, message=message) for seed in range(count)]
    hidden = ["".join(filter(str.isalpha, word)).upper() for word in words]
    possible = [
        word.upper()
        for word in forbidden
        if set(word.upper()) <= set("".join(hidden) + message.upper())
    ]
    directions, crossings = Counter(), 0
    for made in book:
        found = [placements(made.grid, word) for word in hidden]
        assert list(map(len, found)) == [1] * len(words)
        owned = [set(cells_of(only, len(word))) for word, [only] in zip(hidden, found)]
        for word in possible:
            for placement in placements(made.grid, word):
                assert any(set(cells_of(placement, len(word))) <= cells for cells in owned)
        used = set().union(*owned)
        free = "".join(
            c for y, row in enumerate(made.grid) for x, c in enumerate(row) if (y, x) not in used
        )
        secret = message.upper().replace(" ", "")
        assert free.startswith(secret)
        assert set(free[len(secret) :]) <= set("".join(hidden))
        directions.update(only[0] for [only] in found)
        crossings += sum(map(len, owned)) - len(used)
    assert len({str(made.grid) for made in book}) == count
    assert min(directions[n] for n in range(1, 9)) > directions.total() / 24
    assert crossings >= count or words[0] == "さくら"


def test_a_book_is_a_folder_that_reads_back():
    write("w", [*ANIMALS, '"St. Louis, MO"'])
    chosen = puzzlectl(
        "make grid -w w --count 3 -o one --directions right,down", PYTHONHASHSEED="1"
    )
    seed = chosen.stderr.split()[-1]
    puzzlectl(f"make grid -w w --count 3 -o two --directions 1,3 --seed {seed}", PYTHONHASHSEED="2")
    one, two = (
        [path.read_text() for path in sorted(Path(name).iterdir())] for name in ("one", "two")
    )
    assert one == two
    assert lines("check grid one") == [f"one/puzzle-00{n}.txt: ok" for n in (1, 2, 3)]
    solution = lines("grid -p one/puzzle-001.txt")
    assert [line.split(";")[0] for line in solution] == [*ANIMALS, "St. Louis, MO"]
    assert {line[-1] for line in solution} == {"1", "3"}
    assert "puzzle-003.txt" in error("make grid -w w --count 2 -o one --seed 1")


@pytest.mark.parametrize(
    ("words", "arguments", "message"),
    [
        (["cat", "emu"], "--secret catalog", "'cat' can be read in the secret word"),
        (["cat", "emu"], "--pick 3", "only 2 different words"),
        (["cat"], "--shape blob", "'blob' is no shape"),
        (
            ["New York", "Texas", "North Dakota", "South Carolina"],
            "--size 10",
            "'North Dakota' has",
        ),
        (["stop", "pots"], "", "backwards"),
        (["elephant", "emu"], "--size 5", "'elephant' has 8 letters"),
        (["abc", "def", "ghi", "jkl"], "--size 3", "no room for"),
        (["abc", "def"], "--size 3 --message toolong", "the message needs"),
        (["aa"], "--size 4", "'aa' keeps turning up"),
        (["ab"], "--size 1x2 --count 3 --format json", "only 2 different"),
        (["ab"], "--size 999", "limit of 300"),
        ([], "", "has no words"),
    ],
)
def test_impossible_grids(words, arguments, message):
    write("out", "kept")
    assert message in error(f"make grid -w {write('w', words)} --seed 1 -o out {arguments}")
    assert Path("out").read_text() == "kept"


@pytest.mark.parametrize("unique", ["", "--unique"])
def test_make_ladder_finds_every_puzzle_there_is(unique):
    words = sorted(word for word in Dictionary.load().of_length(3) if word[0] in "abt")
    network, size, banned = word_network(words), Commonness(), forbidden_words()
    expected = set()
    for start, row in networkx.all_pairs_shortest_path_length(network, cutoff=5):
        for goal in (goal for goal in row if row[goal] == 5 and start < goal):
            every = shortest_ladders(network, start, goal)
            plain = any(all(size[w] <= 35 and w not in banned for w in one) for one in every)
            if plain and not (unique and every[1:]):
                expected.add((start, goal))
    command = f"make ladder -d {write('d', words)} --length 3 --steps 5 --seed 1 {unique} --count"
    made = lines(f"{command} {len(expected)}")
    assert {tuple(sorted(line.split())) for line in made} == expected
    assert f"only {len(expected)}" in error(f"{command} {len(expected) + 1}")


def test_make_ladder_formats():
    record = json.loads(lines("make ladder --seed 3 --steps 4 --format json")[0])
    assert lines("make ladder --seed 3 --steps 4") == [f"{record['start']} {record['goal']}"]


UNFAIR = ["C L A S S X", "D O G Q Q D", "Q Q Q Q Q O", "H O R Z E G", "S H I T Q Q"]


def test_check_grid_findings():
    write("p", [*UNFAIR, "", "class, lass, dog, horse, zebra"])
    assert lines(f"check grid -p p --forbid {write('f', 'zroh')}", status=1) == [
        "p: inside: lass within class at (0,1) right",
        "p: repeated: dog at (1,0) right; (1,5) down",
        "p: missing: horse (one letter off: HORZE at (3,0) right)",
        "p: missing: zebra (nothing is one letter off)",
        "p: offensive: shit at (4,0) right",
        "p: offensive: zroh at (3,3) left",
    ]
    record = json.loads(lines("check grid p --format json", status=1)[0])
    assert (record["ok"], record["findings"][2]["nearest"]["row"]) == (False, 3)


def test_check_grid_goes_on_after_a_bad_file():
    done = puzzlectl(f"check grid absent {write('p', 'a b' + chr(10) * 2 + 'ab')}", status=2)
    assert (done.stdout, "absent" in done.stderr) == ("p: ok\n", True)


def test_check_key():
    write("w", ["wok", "dog", "elk", "hello"])
    command = f"check grid -p '{ROOT}/examples/puzzle.txt' -w w --key key"
    write("key", ["WOK;(0,4);3", '"dog";"(4,4)";"2";', "elk\t(0,2)\t5", "hello;(1,0);1"])
    assert lines(command)[0].endswith(": ok")
    write("key", ["wok;(0,4);1", "dog;(0,0);0", "emu;(0,0);0", "hello;(1,0);1"])
    assert [line.split(": key: ")[1] for line in lines(command, status=1)] == [
        "line 1: wok is wrongly placed; wok;(0,4);3 is right",
        "line 2: dog is wrongly placed; dog;(4,4);2 is right",
        "line 3: emu is not a listed word",
        "elk has no line",
    ]
    write("key", ["wok;(0,4);3", "dog 4 4"])
    assert "key, line 2" in error(command)


@pytest.mark.parametrize(
    ("arguments", "status", "verdict"),
    [
        ("hate have hove LOVE", 0, "Legal and shortest: 3 steps."),
        ("cat bat bot cot", 1, "Illegal step 2: 'bot' is not in"),
        ("cat cut cot", 0, "Legal: 2 steps. The shortest takes 1: cat cot"),
        ("cat cot dog", 1, "Illegal step 2: cot to dog is not one move."),
        ("cat coat --add-remove", 0, "Legal and shortest"),
        ("cat cot --goal dog", 0, "Legal so far. Next: cog"),
        ("cat --goal emu", 1, "Legal so far, but it cannot be finished"),
    ],
)
def test_check_ladder(arguments, status, verdict):
    write(
        "dict.txt",
        "hate have hove love cat bat cut cot cog dog coat emu".replace(" ", "\n"),
    )
    assert lines(f"check ladder {arguments}", status=status)[0].startswith(verdict)


@pytest.mark.parametrize(
    ("text", "words", "arguments"),
    [
        ("Mission: Impossible\nAlien", ["Mission: Impossible", "Alien"], ""),
        ("otter heron kayak newt", ["otter", "heron", "kayak", "newt"], "--size 8"),
        ("kır\nkir", ["kır", "kir"], ""),
        ("KIR\nKİR", ["KIR", "KİR"], "--language tr --lowercase"),
        ('Word list:\n"word list"\nemu', ["word list", "emu"], ""),
        ("山\n川\n日本\n東京\n大阪", ["山", "川", "日本", "東京", "大阪"], ""),
        ("\n".join(RHYMES), RHYMES, "--size 8 --directions right"),
        ("山\n川\n日本\n東京\n大阪", ["山", "川", "日本", "東京", "大阪"], "--shape heart"),
    ],
)
def test_awkward_lists(text, words, arguments):
    puzzlectl(f"make grid -w - --seed 1 --count 5 -o book/ {arguments}", stdin=text)
    assert len(lines("check grid book")) == 5
    assert [line.split(";")[0] for line in lines("grid -p book/puzzle-005.txt")] == words


def test_accents_and_one_line_lists_hide_no_offence():
    write("p", ["M É R D E", "S H Í T X", "", "rde"])
    found = lines(f"check grid p --forbid {write('f', 'zut merde putain')}", status=1)
    assert [line.split()[2] for line in found] == ["merde", "shit"]


def test_the_nearest_placement_is_not_another_listed_word():
    write("p", ["C O T", "X X X", "C A Z", "", "cot, cat"])
    assert "CAZ" in lines("check grid p", status=1)[0]
