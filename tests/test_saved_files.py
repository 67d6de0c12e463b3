"""Files as people and other programs save them."""

import json
import os
import re
import subprocess
import tomllib

import pytest

from puzzlectl.api import (
    Dictionary,
    InputError,
    Moves,
    WordGraph,
    read_words,
    solve_grid,
    solve_ladder,
)
from puzzlectl.grid.files import read_word_list
from support import BIN, SAMPLES, error, lines, puzzlectl, write

CASES = tomllib.loads((SAMPLES / "cases.toml").read_text("utf-8"))
REFUSED = {"utf-16-grid-and-ascii-words"}
GRID = ["P L U M X", "F Q Z W K", "I V B Y I", "G J D H W", "L I M E I"]
FRUIT = ["plum", "fig", "kiwi"]
SOLVED = ["plum;(0,0);1", "fig;(1,0);3", "kiwi;(1,4);3"]


@pytest.mark.parametrize("name", CASES)
def test_cases(name):
    case = CASES[name]
    for path, text in case.get("files", {}).items():
        write(path, text)
    variables = os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    command = ["bash", "-o", "pipefail", "-c", case["run"]]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=variables, input="")
    if "out" in case and name not in REFUSED:
        assert (done.returncode, done.stdout) == (0, case["out"]), done.stderr
    else:
        assert (done.returncode, bool(re.search(case["refusal"], done.stderr))) == (2, True)


LISTS = {
    "colons": "# Fruit\nplum: purple\nfig: sweet, with seeds\nkiwi - A bird, too.",
    "numbered clues": "1. plum = purple\n2. fig = sweet\n3. kiwi = green",
    "header": 'sep=;\nWord;Hint\nplum;purple\nfig;"sweet; seedy"\nkiwi;green',
    "clues first": "Clue,Answer\npurple,plum\nsweet,fig\ngreen,kiwi",
    "clue of two lines": 'word,clue\nplum,"purple\nand round"\nfig,sweet\nkiwi,green',
    "title on a row": "Fruit bowl;;\nplum;fig;kiwi",
    "numbered table": 'No,Level,Term,Meaning\n1,,plum,6" long\n2,easy,fig,red\n3,,kiwi,\n4,,,no',
    "tight colons": "plum:a purple fruit\nfig: see www.example.org\nkiwi: a ___ bird",
    "brackets": "## Fruit\nplum (a purple fruit)\nfig (very sweet)\nkiwi",
    "numbered from 3": "Word\n3. plum\n(4) fig\n5) kiwi",
    "orders": "Find these fruits\nplum\nfig\nkiwi\n\nThe words are hidden down, and up",
    "key in columns": "plum\tE\t1\t1\nfig  row 2, col 1, up\nkiwi 2 5 S\n\nAnswers\nFIG 1 1",
    "solved grid": "plum\nfig\nkiwi\n\nSolution\n\nP L U M .\nF . . . K\nI . . . I\nG . . . W",
    "tabs": "plum\ta purple fruit\nfig\tit is sweet\nkiwi\tgreen with fur",
    "no header": "plum,a purple fruit\nfig,it is sweet\nkiwi,green with fur",
    "sentences": "plum A purple fruit.\nfig It is sweet.\nkiwi Green, with fur.",
    "columns": "plum    fig\nkiwi",
    "numbered columns": "1. plum   2. fig\n3) kiwi",
    "bullets": "•plum\n* fig\n[ ] kiwi",
    "title and footer": "Fruit bowl\n\nplum\nfig\nkiwi\n\nGood luck",
    "instructions": "Circle all the words in the grid.\nplum\nfig\nkiwi\nHave fun!",
    "name line": "Name: ________\n\nplum, fig, kiwi\n© Puzzle Press",
    "key beside": "plum (1,1) E\nfig S @ (1, 2)\nkiwi;(1,4);3",
    "key below": "plum\nfig\nkiwi\n\nAnswers:\nplum - row 1, across\n\nfig - row 2, down",
    "bare key below": "plum\nfig\nkiwi\n\nPLUM (0,0)-(0,3)\nFIG (1,0)-(3,0)",
    "json": '["plum", "fig", "kiwi"]',
}


@pytest.mark.parametrize("text", LISTS.values(), ids=LISTS.keys())
def test_one_reader_for_word_lists(text):
    assert read_word_list(write("w", text)).words == FRUIT
    assert lines(f"grid -p {write('p', GRID)} -w w") == SOLVED
    if text[0] != "[":
        assert lines("grid -p -", stdin="\n".join([*GRID, "", text])) == SOLVED


def test_titles_and_clues_are_kept():
    listed = read_word_list(write("w", LISTS["colons"]))
    assert listed.title == "Fruit"
    assert listed.clues == {"plum": "purple", "fig": "sweet, with seeds", "kiwi": "A bird, too."}


@pytest.mark.parametrize(
    "words",
    [
        ["1 Kings", "2 Kings", "1 Peter"],
        ["7 up"],
        ["1st", "2nd"],
        ["7 dwarfs", "8 legs"],
        ["3.14", "2.72"],
        ["E. coli", "C++", "Mamma Mia!"],
    ],
)
def test_only_real_markers_are_dropped(words):
    assert read_word_list(write("w", words)).words == words


@pytest.mark.parametrize("word", ["solution", "ANSWERS", "Key"])
@pytest.mark.parametrize("after", [[], ["dog"]])
def test_a_listed_word_may_be_a_keys_heading(word, after):
    words = ["cat", word, *after]
    assert read_words(write("w", ["Find these:", *words, "", "Answers", "cat (0,0)"])) == words


def test_every_skipped_line_is_in_a_note():
    text = ["Fruit bowl", "", "5x5", *GRID, "-----", "Words:", *FRUIT, "", "Have fun!"]
    notes = puzzlectl(f"grid -p {write('p', text)}").stderr
    assert re.findall(r"line (\d+): skipped", notes) == ["1", "10", "15"]


def test_two_readings_are_named_and_rows_settles_them():
    write("p", ["QKZV", "XJWB", "HFYD", "", "XJWB", "QKZV", "HFYD"])
    assert re.search("lines 1-3 or lines 5-7.*--rows", error("grid -p p"))
    assert lines("grid -p p --rows 5-7") == ["QKZV;(1,0);1", "XJWB;(0,0);1", "HFYD;(2,0);1"]
    assert lines("check grid p --rows 1-3") == ["p: ok"]
    assert "size above it does not fit" in error(f"grid -p {write('p', ['6 5', *GRID, 'fig'])}")


@pytest.mark.parametrize(
    "text", ["only some words", "cat\ndog\nemu\nhorse\nzebra", "import os\nx=1\ny=2\n\nprint(x)"]
)
def test_no_word_search(text):
    assert "p" in error(f"grid -p {write('p', text)}")


def test_a_note_when_nothing_is_found():
    assert (
        "no word of the list" in puzzlectl(f"grid -p {write('p', GRID)} -w -", stdin="emu").stderr
    )
    assert "--no-exact" in puzzlectl("grid -p p --discover --exact").stderr


def test_holes():
    write("p", ["  A B", "S E   A", "L I O N", "  X Y"])
    write("w", ["sea", "se a", "lion", "Li on"])
    assert lines("grid -p p -w w --leftover") == [
        *("sea;(0,0);0", "se a;(0,0);0", "lion;(2,0);1", "Li on;(2,0);1", "ABSEAXY")
    ]
    assert lines("grid -p p -w - --exact --leftover", stdin="SE A, LION")[::2] == [
        *("SE A;(0,0);0", "ABSEAXY")
    ]
    assert solve_grid(["a b", "cde"], ["a b", "c d"]) == {"a b": None, "c d": (1, 1, 0, 2)}


EXPORTS = {
    "text": [
        *("  WORD SEARCH  ", " ───────── ", "     F     ", "   Q Z I   ", " P L U M G "),
        *("   J D H   ", " ───────── ", "Find words going W, NE, and, E:", "FIG, PLUM", ""),
        *("Answer Key (*Secret Words): FIG SE @ (3, 1), *JD E @ (2, ", "4), PLUM E @ (1, 3)"),
    ],
    "csv": [
        *("WORD SEARCH", ",,F,,", ",Q,Z,I,", "P,L,U,M,G", ",J,D,H,", '""', "Word List:"),
        *("FIG,PLUM", '"* Words can go SE, NW, and, S."', '""', "Answer Key (*Secret Words): "),
        '"FIG SE @ (3, 1)","*JD E @ (2, 4)","PLUM E @ (1, 3)"',
    ],
    "json": [
        json.dumps(
            {
                "puzzle": [["", "", "F", "", ""], ["", *"QZI", ""], [*"PLUMG"], ["", *"JDH", ""]],
                "words": ["FIG", "PLUM"],
                "key": {},
            }
        )
    ],
}


@pytest.mark.parametrize("text", EXPORTS.values(), ids=EXPORTS.keys())
def test_the_layouts_of_word_search_generator(text):
    assert lines(f"grid -p {write('p', text)}") == ["FIG;(0,2);5", "PLUM;(2,0);1"]


def test_a_book_as_json_lines():
    puzzlectl(f"make grid -w {write('w', FRUIT)} --count 2 --seed 1 -o b.jsonl")
    both = lines("grid -p b.jsonl")
    assert (both[0], both[4:]) == ("# line 1", ["# line 2", *lines("grid -p b.jsonl --page 2")])


@pytest.mark.parametrize("name", ["book.jsonl", "puzzle.txt", "turkish.txt"])
def test_the_first_release_s_puzzles_open_whole(name):
    assert {line[-4:] for line in lines(f"check grid '{SAMPLES}/format-1/{name}'")} == {": ok"}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("p.json", '{"grid": ["AB", "C"], "words": ["a"]}', "one length"),
        ("p.json", '{"grid": ["AB"],\n "words": ["a"', "line 2: not valid JSON"),
        ("p.json", '{"grid": ["AB"], "words": ["\\u001b"]}', "not plain text"),
        ("p.json", "[" * 100_000, "nested too deeply"),
        ("p.json", "[1, 2]", "JSON, but no word search"),
        ("p.svg", "<svg/>", "a picture"),
        ("p.docx", b"PK\x03\x04", "an office file"),
        ("p.txt", b"PK\x03\x04\x00\xff", "an office file"),
        ("p", b"\x89PNG\r\n\x1a\n", "a picture"),
        ("p", b"%PDF-1.3\n", "a PDF"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_other_files_are_refused_by_kind(name, content, cause):
    message = error(f"grid -p {write(name, content)}")
    assert (cause in message, "--encoding" in message) == (True, False)


@pytest.mark.parametrize(
    "text",
    [
        "# Week 3\ncat cot\nhot dot",
        "My ladders\n\ncat cot\nhot dot",
        "My ladders\ncat,cot,easy\nhot,dot,a hard one",
        "No,Level,Goal,Start\n1,easy,cot,cat\n2,hard,dot,hot",
        "1. cat cot\n2. hot dot",
        "Cat Cot\nHot Dot",
        "Cat Cot\n\nhot dot",
        "Week three\ncat cot\nhot dot",
        "start goal\ncat cot\nhot dot",
        'Note,From,To\n"easy, short",cat,cot\n,hot,dot',
        '[["cat", "cot"], {"start": "hot", "goal": "dot"}]',
    ],
)
def test_pairs_files(text):
    assert lines("ladder --pairs -", stdin=text) == ["cat cot", "hot dot"]


def test_names_and_counts():
    write("d", ["word,count", 'Haus,"1,900"', "Maus,1", "gehen,4", "sehen,3", "stehen,0"])
    assert "skipped as a name" in puzzlectl("ladder Haus Maus -d d", status=1).stderr
    size = Dictionary.load("d", names=True).commonness
    assert size["haus"] == 10 < size["gehen"] < size["sehen"] < size["stehen"] == 100


@pytest.mark.parametrize("words", [["ayı", "ayi", "anı", "iki"], ["AYI", "AYİ", "ANI", "İKİ"]])
def test_turkish_ladders(words):
    assert solve_ladder("AYI", "ANI", words) == ["ayı", "anı"]
    assert solve_ladder("AYİ", "anı", words) == ["ayi", "ayı", "anı"]
    assert solve_ladder("IKI", "İKİ", words) == ["iki"]


def test_final_sigma_is_the_same_letter():
    graph = WordGraph(Dictionary.of(["ΟΣ", "οσο", "σο", "ως"]), Moves(True, True))
    assert graph.neighbours("ος") == ["οσο", "σο", "ως"]
    assert solve_ladder("ΩΣ", "οσο", graph) == ["ως", "ος", "οσο"]
    with pytest.raises(InputError):
        solve_ladder("ως", "ωσο", graph)


@pytest.mark.parametrize(
    ("row", "word", "found"),
    [
        ("İKIR", "kır", True),
        ("İKIR", "kir", False),
        ("ikır", "KIR", True),
        ("ЕЖИК", "ёжик", True),
        ("КИІВ", "Київ", False),
        ("ハン", "パン", False),
        ("ΚΑΙΚΙ", "καΐκι", True),
    ],
)
def test_which_marks_fold(row, word, found):
    assert bool(solve_grid([row], [word])[word]) == found


@pytest.mark.parametrize("flag", ["--forbid", "--key", "-w"])
def test_an_empty_path_is_no_file(flag):
    assert "cannot read" in error(f"check grid {write('p', [*GRID, '', 'fig'])} {flag} ''")


@pytest.mark.parametrize("words", ["PLUM, PEACH\n\nFIG, LIME", "PLUM\nFIG\n\nSTAR FRUIT"])
def test_an_absent_word_that_stands_apart_is_still_missed(words):
    assert "missing" in lines("check grid -", stdin="\n".join([*GRID, "", words]), status=1)[0]


@pytest.mark.parametrize(
    "rows",
    [
        ["CATS", "XQZWK", "DOGYI", "GJDHW", "VBMEI"],
        ["FRUITY", "  F", " QZI", "PLUMG", " JDH", "  W"],
        ["PLUMX     PLUM", "FQZWK     FIG", "IVBYI     KIWI", "GJDHW     LIME", "LIMEI"],
        ["P,L,U,M,X", "F,Q,Z,W,K", "I,V,Y,I", "G,D,H,W", "L,I,M,E,I"],
    ],
)
def test_what_may_be_damaged_is_refused(rows):
    assert "p" in error(f"grid -p {write('p', rows)} -w {write('w', ['plum', 'dog'])}")


@pytest.mark.parametrize("rows", ["C,A,,T\nX,Q,,Z\nV,W,,K", "CA T\nXQ Z\nVW K", '["CA T", "XQ Z"]'])
def test_no_word_crosses_a_column_of_holes(rows):
    assert lines(f"grid -p {write('p', rows)} -w -", stdin="cat\nca") == [
        "cat;(0,0);0",
        "ca;(0,0);1",
    ]


def test_slips_and_titles_that_the_first_release_forgave():
    tabbed = [row.replace(" ", "\t") for row in GRID]
    joined = [row.replace(" ", "") for row in GRID]
    for rows in ([*tabbed[:2], "\t" + tabbed[2], *tabbed[3:]], ["FRUTA", "", *joined]):
        assert lines(f"grid -p {write('p', rows)} -w {write('w', FRUIT)}") == SOLVED
    write("p", ["F", "Q I", "K V G", "P L U M"])
    assert lines("grid -p p -w w --rows 1-4")[:2] == ["plum;(3,0);1", "fig;(0,0);5"]
