"""Our own pages read back: exactly from a PDF, and from spoilt pictures of them."""

import json
import struct
import zlib
from pathlib import Path

import numpy as np
import pillow_heif
import pypdfium2
import pytest
import typst
from PIL import Image

from pictures import SANS, SPOILERS, drawn, rendered
from puzzlectl.api import Puzzle, make_grid, read_puzzle
from puzzlectl.grid.doubts import settled
from support import ROOT, error, lines, puzzlectl, write

WORDS = ["otter", "heron", "sea lion", "walrus", "kayak", "jaguar", "quail", "zebra"]
SERIF = Path("/usr/share/fonts/truetype/liberation/LiberationSerif-Regular.ttf")


def rows_of(puzzle):
    return list(map("".join, puzzle.grid))


def made(arguments):
    """The puzzles of a book, which is written to book.pdf."""
    puzzlectl(f"make grid {arguments} --seed 1 -o book.pdf")
    records = map(json.loads, lines(f"make grid {arguments} --seed 1 --format json"))
    return [(r["grid"], [entry["word"] for entry in r["words"]]) for r in records]


def scanned(arguments):
    return [
        (r["grid"], r["words"]) for r in map(json.loads, lines(f"scan {arguments} --format json"))
    ]


def saved(pixels, name="p.png"):
    Image.fromarray(pixels).save(name)
    return name


@pytest.mark.parametrize(
    "arguments",
    [
        f"-w '{ROOT}/examples/themes' --count 2 --title Garden --message 'well done' --secret owl",
        "-w w --shape star --lowercase --count 5 --paper a5",
        "-w w --shape ring --large-print --language de",
        "--pick 100 --paper letter",
        "-w hebrew --language he --count 2",
        "-w greek",
    ],
)
def test_our_books_read_back_exactly(arguments):
    write("w", WORDS)
    write("hebrew", ["כלב", "חתול", "אריה", "כריש לבן"])
    write("greek", ["θάλασσα", "ήλιος", "νερό", "καΐκι"])
    assert made(arguments) == scanned("book.pdf")
    assert {line.split(": ")[1] for line in lines("check grid book.pdf")} == {"ok"}


def test_pages():
    first, second = made(f"-w {write('w', WORDS)} --count 2")
    assert scanned("book.pdf --page 2") == [second]
    assert "no word search on page 3" in error("grid -p book.pdf --page 3")
    assert "only 3 pages" in error("grid -p book.pdf --page 4")
    puzzlectl("scan book.pdf --page 1 -o p.txt")
    assert scanned("p.txt") == [first]


@pytest.mark.parametrize("rotation", [90, 180])
def test_a_rotated_pdf(rotation):
    puzzles = made(f"-w {write('w', WORDS)} --no-answers")
    document = pypdfium2.PdfDocument("book.pdf")
    document[0].set_rotation(rotation)
    document.save("turned.pdf")
    document.close()
    assert scanned("turned.pdf") == puzzles


def test_rows_typed_in_a_proportional_font():
    rows = rows_of(make_grid(WORDS, seed=1))
    source = " \\\n".join(map(" ".join, rows)) + "\n#v(2em)\n" + ", ".join(WORDS)
    write("typed.pdf", typst.compile(source.encode()))
    assert scanned("typed.pdf") == [(rows, WORDS)]


def test_a_scanned_pdf_is_rendered():
    puzzles = made(f"-w {write('w', WORDS)}")
    pages = [Image.fromarray(rendered("book.pdf", page)) for page in (0, 1)]
    pages[0].save("scan.pdf", append_images=pages[1:], save_all=True)
    assert scanned("scan.pdf") == puzzles


@pytest.mark.parametrize("spoil", SPOILERS)
def test_spoilt_pictures(spoil):
    [(rows, words)] = made(f"-w {write('w', WORDS)} --size 12")
    read = read_puzzle(saved(spoil(rendered("book.pdf"), np.random.default_rng(1)), "p.jpg"))
    assert (rows_of(read), read.words) == (rows, words)


@pytest.mark.parametrize(
    ("words", "options", "style"),
    [
        (WORDS, {"size": (9, 14)}, {"ruled": True, "side": "left"}),
        (WORDS, {"lowercase": True}, {"side": "right"}),
        (WORDS, {"shape": "heart"}, {"side": "below"}),
        (WORDS, {}, {"font": SERIF if SERIF.exists() else SANS, "ruled": True}),
        (["camión", "niño", "árbol", "pingüino", "crème"], {}, {"side": "below"}),
    ],
)
def test_other_styles(words, options, style):
    rows = rows_of(make_grid(words, seed=1, **options))
    read = read_puzzle(saved(drawn(rows, words, **style)))
    assert (rows_of(read), sorted(read.words)) == (rows, sorted(words))


@pytest.mark.parametrize("name", ["p.webp", "p.HEIC", "p.jpeg"])
def test_phones_files_with_exif_rotation(name):
    pillow_heif.register_heif_opener()
    rows = rows_of(make_grid(WORDS, seed=1))
    exif = Image.Exif()
    exif[0x0112] = 6
    upright = Image.fromarray(drawn(rows, WORDS)).convert("RGB")
    upright.transpose(Image.Transpose.ROTATE_90).save(name, exif=exif.tobytes())
    assert scanned(name) == [(rows, WORDS)]
    puzzlectl(f"grid -p {name} -o solved.png")
    with Image.open("solved.png") as solved:
        assert solved.size == upright.size


def test_a_misprint_is_kept_and_drawn_answers_lie_on_their_words():
    puzzle = make_grid(WORDS, seed=1)
    grid = list(map(list, puzzle.grid))
    others = {c for word, p in puzzle.placements.items() if word != "walrus" for c in p.cells()}
    row, column = min(set(puzzle.placements["walrus"].cells()) - others)
    grid[row][column] = "X"
    done = puzzlectl(f"grid -p {saved(drawn(grid, WORDS))} -o solved.png")
    assert "'walrus' is one letter off" in done.stderr
    assert "missing: walrus (one letter off" in lines("check grid p.png", status=1)[0]
    with Image.open("solved.png") as solved:
        coloured = np.ptp(np.asarray(solved), axis=2) > 20
    assert all(coloured[150 + 44 * y + 22, 260 + 44 * x + 22] for y, x in others)
    assert not coloured[:140].any()


def test_a_smudged_cell_is_named_and_ringed():
    rows = rows_of(make_grid(WORDS, seed=1))
    pixels = drawn(rows, WORDS)
    pixels[150 + 88 + 10 : 150 + 88 + 34, 260 + 132 + 10 : 260 + 132 + 34] = 0
    done = puzzlectl(f"scan {saved(pixels)} --format json")
    doubtful = json.loads(done.stdout)["doubtful"]
    assert ([2, 3] in doubtful, len(doubtful) < 3, "cell (2,3)" in done.stderr) == (True,) * 3
    puzzlectl("grid -p p.png -o solved.png")
    with Image.open("solved.png") as solved:
        red = np.argwhere((np.asarray(solved) == (255, 0, 0)).all(2))
    assert (abs(np.hypot(*(red - (150 + 110, 260 + 154)).T) - 22) < 3).sum() > 200


def test_every_page_of_a_tiff():
    grids = [rows_of(make_grid(WORDS, seed=seed)) for seed in (1, 2)]
    first, second = (Image.fromarray(drawn(rows, WORDS)) for rows in grids)
    first.save("p.tiff", save_all=True, append_images=[second])
    assert [rows for rows, _ in scanned("p.tiff")] == grids
    assert [rows for rows, _ in scanned("p.tiff --page 2")] == grids[1:]
    assert "p.tiff has only 2 pages" in error("scan p.tiff --page 3")
    dot = Image.new("1", (1, 1))
    dot.save("many.tiff", save_all=True, append_images=[dot] * 2000)
    assert "past the limit of 2,000 pages" in error("scan many.tiff")


def test_a_spread_with_grids_of_two_sizes():
    grids = [rows_of(make_grid(WORDS, seed=1, size=size)) for size in (15, 9)]
    left, right = (drawn(rows, []) for rows in grids)
    right = np.pad(right, ((0, len(left) - len(right)), (0, 0)), constant_values=255)
    assert sorted(rows for rows, _ in scanned(saved(np.hstack([left, right])))) == sorted(grids)


def test_a_row_that_a_pen_has_joined_is_not_lost_in_silence():
    rows = rows_of(make_grid(WORDS, seed=1, size=11))
    pixels = drawn(rows, WORDS).copy()
    middle = 150 + 10 * 44 + 22
    pixels[middle - 1 : middle + 2, 260 : 260 + 11 * 44] = 0
    puzzle = read_puzzle(saved(pixels))
    assert rows_of(puzzle) == rows or puzzle.doubtful


def test_a_word_settles_only_a_doubtful_cell():
    puzzle = Puzzle(["HERQN", "OTTFR"], ["heron", "otter"], doubtful=[(0, 3)])
    assert rows_of(settled(puzzle, "p")) == ["HERON", "OTTFR"]


def huge_png():
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", 15_000, 15_000, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT")


def test_refusals():
    prose = "#set page(width: 12cm, height: 12cm)\n#lorem(150)"
    write("prose.pdf", typst.compile(prose.encode()))
    assert "holds no word search" in error("grid -p prose.pdf")
    assert "no grid" in error(f"grid -p {saved(rendered('prose.pdf'))}")
    assert "damaged" in error(f"grid -p {write('cut.png', Path('p.png').read_bytes()[:2000])}")
    assert "damaged" in error(f"grid -p {write('cut.pdf', b'%PDF-1.4')}")
    assert "no grid" in error(f"grid -p {saved(np.zeros((1, 1), np.uint8))}")
    assert "200 megapixels" in error(f"grid -p {write('huge.png', huge_png())}")
    document = pypdfium2.PdfDocument.new()
    for _ in range(2001):
        document.new_page(100, 100).close()
    document.save("long.pdf")
    document.close()
    assert "2,000 pages" in error("check grid long.pdf")
    assert "came from a picture" in error("grid -p - -o x.png", stdin="A B\nC D\n\nab")


def test_a_locked_pdf():
    lock = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(%s)/U(%s)>>/ID[(a)(a)]" % (
        b"o" * 32,
        b"u" * 32,
    )
    body = b"%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R" + lock + b">>\n%%EOF"
    assert "locked" in error(f"grid -p {write('locked.pdf', body)}")


def test_without_the_extra_the_error_gives_the_command():
    write("site/sitecustomize.py", "import sys\nsys.modules['cv2'] = None")
    message = error("grid -p photo.jpg", PYTHONPATH="site")
    assert ("a picture" in message, "pip install 'puzzlectl[scan]'" in message) == (True, True)
