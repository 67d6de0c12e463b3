"""Books: their puzzles against brute force, and their pages as a PDF reader sees them."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageDraw

from puzzlectl.api import make_grid
from puzzlectl.grid.making.shapes import named_shapes
from support import BIN, ROOT, cells_of, error, lines, placements, puzzlectl, write

THEMES = f"'{ROOT}/examples/themes'"
PETS = ["cat", "hamster", "sea lion", "gecko", "parrot"]


def records(arguments):
    return list(map(json.loads, lines(f"{arguments} --format json")))


def glyphs(page):
    """(character, x, y, size) for each character, with y at its baseline and growing down."""
    text, found = page.get_textpage(), []
    for index in range(text.count_chars()):
        if (character := text.get_text_range(index, 1)).strip():
            left, bottom, right, _ = text.get_charbox(index, loose=True)
            size = pypdfium2.raw.FPDFText_GetFontSize(text, index)
            found.append((character, (left + right) / 2, page.get_height() - bottom, size))
    return found


def pages_of(path):
    document = pypdfium2.PdfDocument(path)
    pages = [
        (page.get_size(), page.get_textpage().get_text_range(), glyphs(page)) for page in document
    ]
    document.close()
    return pages


def assert_letters_in_their_cells(found, rows):
    """Some glyph is the first cell, and from it the others lie at one pitch across and down."""
    cells = [(y, x, c) for y, row in enumerate(rows) for x, c in enumerate(row) if c != " "]
    (y0, x0, first), (y1, _, last) = cells[0], cells[-1]
    for _, left, top, _ in (glyph for glyph in found if glyph[0] == first):
        for _, _, bottom, _ in (
            glyph for glyph in found if glyph[0] == last and glyph[2] > top + 5
        ):
            pitch = (bottom - top) / (y1 - y0)
            spots = {(round((y - top) / pitch, 1), (x - left) / pitch, c) for c, x, y, _ in found}
            snapped = {(y + y0, round(x) + x0, c) for y, x, c in spots if abs(x - round(x)) < 0.15}
            if snapped.issuperset(cells):
                return
    raise AssertionError("the grid is not on the page")


def test_a_themed_book():
    command = f"make grid -w {THEMES} --count 2 --seed 1 --title 'Garden puzzles'"
    puzzlectl(f"{command} --paper letter --large-print -o book.pdf")
    made, pages = records(command), pages_of("book.pdf")
    assert [size for size, _, _ in pages] == [(612, 792)] * (1 + 8 + 2)
    assert "Garden puzzles" in pages[0][1]
    for number, (record, (_, text, found)) in enumerate(zip(made, pages[1:]), 1):
        assert f"{number}. {record['title']}" in text
        assert text.split()[-1] == str(number + 1)
        assert min(size for *_, size in found) >= 16
        assert_letters_in_their_cells(found, record["grid"])
        assert_letters_in_their_cells(pages[9 + (number - 1) // 4][2], record["grid"])
    assert "sweet pea" in pages[1][1]
    assert ("1. it rolls into a prickly ball (8)" in pages[5][1], "hedgehog" in pages[5][1]) == (
        True,
        False,
    )
    assert "hedgehog" in pages[10][1]
    assert pages[2][2][-1][1] > 306 > pages[1][2][-1][1]  # The margins mirror each other.
    assert b"FontFile" in Path("book.pdf").read_bytes()


def chromium(source, target):
    program = shutil.which("chromium") or shutil.which("google-chrome")
    if not program and not os.environ.get("CI"):
        pytest.skip("needs Chromium")
    quiet = ["gpu", "quic", "background-networking", "component-update", "sync"]
    flags = ["--headless", "--no-first-run", *(f"--disable-{name}" for name in quiet)]
    flags += ["--no-sandbox"] * (os.geteuid() == 0)
    flags += [f"--user-data-dir={Path('profile').resolve()}", "--no-pdf-header-footer"]
    command = [program, *flags, f"--print-to-pdf={target}", source]
    subprocess.run(command, check=True, capture_output=True, timeout=120)


def weasyprint(source, target):
    done = subprocess.run([BIN / "weasyprint", source, target], capture_output=True, text=True)
    if "cannot load library" in done.stderr and not os.environ.get("CI"):
        pytest.skip("needs Pango")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("printer", [None, chromium, weasyprint])
def test_a_hundred_words_fit_one_page_in_every_format(printer):
    command = "make grid --pick 100 --seed 1 --paper letter"
    puzzlectl(f"{command} -o book.{'html' if printer else 'pdf'}")
    if printer:
        printer("book.html", "book.pdf")
    [record], [(size, text, found), _] = records(command), pages_of("book.pdf")
    assert size == pytest.approx((612, 792), abs=1)
    assert {entry["word"] for entry in record["words"]} <= set(text.split())
    assert all(30 < x < 582 and 30 < y < 762 for _, x, y, _ in found)
    assert_letters_in_their_cells(found, record["grid"])
    document = pypdfium2.PdfDocument("book.pdf")
    assert min(page.render(0.5).to_numpy().mean() for page in document) > 200  # No black square.
    document.close()


def test_a_heart_with_a_message_and_a_secret():
    command = f"make grid -w {write('pets.txt', PETS)} --seed 1 --shape heart --level easy"
    command += " --lowercase --message 'be mine' --secret rose --paper 6x9in"
    puzzlectl(f"{command} -o book.pdf")
    [record], [(size, text, found), (_, answers, _)] = records(command), pages_of("book.pdf")
    assert (size, "Pets" in text, "spell a message" in text) == ((432, 648), True, True)
    assert ("rose" in text, "Bonus word: rose" in answers) == (False, True)
    assert_letters_in_their_cells(found, record["grid"])
    assert {entry["placements"][0]["direction"] for entry in record["words"]} == {1, 3}
    assert len(placements(record["grid"], "rose")) == 1
    puzzlectl(f"{command} -o p.txt")
    assert lines("grid -p p.txt --leftover")[-1].startswith("bemine")


def test_hebrew_runs_from_the_right():
    command = f"make grid -w {write('w', ['כלב', 'חתול', 'אריה'])} --seed 1 --language he"
    puzzlectl(f"{command} -o book.pdf")
    [record] = records(command)
    assert_letters_in_their_cells(pages_of("book.pdf")[0][2], [row[::-1] for row in record["grid"]])
    write("d", ["כלב", "חלב", "חלק"])
    puzzlectl("make ladder -d d --length 3 --steps 2 --commonness 100 --seed 1 -o book.pdf")
    rungs = records("make ladder -d d --length 3 --steps 2 --commonness 100 --seed 1")[0]["ladder"]
    assert_letters_in_their_cells(pages_of("book.pdf")[1][2], [rung[::-1] for rung in rungs])


def test_ladders_share_a_page():
    puzzlectl("make ladder --count 9 --seed 1 -o book.pdf")
    _, (_, _, found) = pages_of("book.pdf")
    for record in records("make ladder --count 9 --seed 1"):
        assert_letters_in_their_cells(found, [rung.upper() for rung in record["ladder"]])


def test_a_series_keeps_its_look_in_settings():
    write("set/mask.txt", ["########"] * 6 + ["..####.."] * 2)
    settings = ["[make]", "language = 'de'", "paper = 'a5'", "label = ['answers=Ende']"]
    write("set/c.toml", [*settings, "[make.grid]", "shape = 'mask.txt'"])
    puzzlectl("--config set/c.toml make grid -w - -o book.pdf", stdin="Hund\nKatze")
    (size, text, _), (_, answers, _) = pages_of("book.pdf")
    assert (round(size[0]), "Wortsuchrätsel" in text, "Ende" in answers) == (420, True, True)
    puzzlectl("--config set/c.toml make grid -w - -o book.pdf --no-answers", stdin="Hund\nKatze")
    assert len(pages_of("book.pdf")) == 1
    [record] = records(f"--config set/c.toml make grid -w {write('w', ['Hund'])}")
    assert [re.sub(r"\w", "#", row) for row in record["grid"]][-2:] == ["  ####  "] * 2


def test_users_text_stays_text():
    title = '#read("secret") *x* <b> $y$'
    write("w", ["=SUM(A1)", "<b>x&y: #panic() <i>"])
    for name in ("b.pdf", "b.html", "b.csv"):
        puzzlectl(f"make grid -w w --title '{title}' --seed 1 -o {name}")
    assert title.split() == pages_of("b.pdf")[0][1].split()
    assert not re.search("<[bi]>", Path("b.html").read_text())
    assert "'=SUM(A1)" in Path("b.csv").read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--title '\U0010fffd'", "no installed font has"),
        ("--large-print --paper a5 --size 30", "does not fit on a5 in large print"),
        ("--paper a44", "Did you mean 'a4'"),
        ("--label answer=x", "Did you mean 'answers'"),
        ("--language xx", "not one of"),
        ("-w bad1 -w bad2", "bad1: 'stop' and 'pots' .*; 'dog' and 'god' .*\nError: bad2: 'ab'"),
    ],
)
def test_a_failure_leaves_no_partial_file(arguments, cause):
    write("bad1", ["stop", "dog", "pots", "god"])
    write("bad2", ["ab", "ba"])
    assert re.search(cause, error(f"make grid -w {write('w', PETS)} {arguments} -o book.pdf"))
    assert not Path("book.pdf").exists()


def test_without_the_extra_the_error_gives_the_command():
    write("site/sitecustomize.py", "import sys\nsys.modules['typst'] = None")
    assert "pip install 'puzzlectl[pdf]'" in error("make ladder -o b.pdf", PYTHONPATH="site")


@pytest.mark.parametrize("shape", [*named_shapes(), "mask.txt", "steps.txt", "blot.png"])
def test_shapes_read_back_and_are_fair(shape):
    write("mask.txt", ["###..###", "########", "########", "..####.."])
    write("steps.txt", ["#" * n for n in range(3, 12)])
    picture = Image.new("RGB", (300, 200), "navy")
    ImageDraw.Draw(picture).ellipse((40, 30, 260, 170), "yellow")
    picture.save("blot.png")
    command = f"make grid -w {write('w', PETS)} --shape {shape} --seed 1"
    puzzlectl(f"{command} -o p.txt")
    puzzlectl(f"{command} -o p.json")
    assert lines("check grid p.txt p.json") == ["p.txt: ok", "p.json: ok"]
    record = json.loads(Path("p.json").read_text())
    assert " " in "".join(record["grid"])
    assert records("grid -p p.txt")[0]["words"] == record["words"]


def test_nested_words_stand_once_outside_the_longer():
    words = ["sun", "sunflower", "flower", "low", "Mali", "Somalia", "rat", "star"]
    for seed in range(100):
        made = make_grid(words, seed=seed)
        spans = {
            word: [set(cells_of(p, len(word))) for p in placements(made.grid, word.upper())]
            for word in words
        }
        for word, own in made.placements.items():
            longer = [cells for other in words if other != word for cells in spans[other]]
            outside = [cells for cells in spans[word] if not any(cells <= big for big in longer)]
            assert outside == [set(own.cells())]
    puzzlectl(f"make grid -w {write('w', words)} -o p.txt")
    assert lines("check grid p.txt") == ["p.txt: ok"]


def test_levels():
    def near_misses(level):
        count = 0
        for seed in range(10):
            made = make_grid(["walrus", "gecko", "parrot"], seed=seed, level=level, size=10)
            typos = {
                w[:n] + c + w[n + 1 :]
                for w in made.placements
                for n in range(len(w))
                for c in "".join(made.placements)
            }
            count += sum(
                bool(placements(made.grid, t.upper())) for t in typos - set(made.placements)
            )
        return count

    medium = {
        p.direction
        for n in range(20)
        for p in make_grid(PETS, seed=n, level="medium").placements.values()
    }
    assert medium == {1, 3, 5, 7}
    assert near_misses("hard") >= 20 > 5 > near_misses("medium")


def test_pick_draws_from_a_pool_and_avoids_its_clashes():
    pool = [*PETS, "stop", "pots"]
    picks = [
        {w["word"] for w in r["words"]}
        for r in records(f"make grid -w {write('w', pool)} --pick 5 --count 30 --seed 1")
    ]
    assert set().union(*picks) == set(pool)
    assert all(len(words) == 5 and not {"stop", "pots"} <= words for words in picks)


def test_lists_are_titled_by_file_name_and_protected():
    write("lists/10_big_cats.txt", ["lion", "tiger"])
    write("lists/2-birds.csv", ["wren,robin"])
    assert [r["title"] for r in records("make grid -w lists")] == ["Birds", "10 big cats"]
    assert "one of the inputs" in error("make grid -w lists --format json -o lists/2-birds.csv")


def test_no_language_s_vulgar_words_are_in_the_filler():
    animals = ["pato", "tortuga", "caballo", "culebra", "pulpo", "conejo"]
    for seed in range(50):
        grid = make_grid(animals, seed=seed, size=15).grid
        assert not any(placements(grid, word) for word in ("PUTA", "PUTO", "CULO", "CACA", "TETA"))
    assert make_grid(animals, seed=1, message="congratulations").leftover.startswith("CONGRAT")
    write("p", ["C U L O", "X X A B", "", "ab"])
    assert lines("check grid p") == ["p: ok"]
    assert lines("check grid p --language es", status=1) == ["p: offensive: culo at (0,0) right"]


def test_turkish_capitals():
    assert set(
        "".join(map("".join, make_grid(["iki"], seed=1, size=(1, 4), language="tr").grid))
    ) == set("İK")
