"""The word search library against brute force, on both sides of each size threshold."""

import random
from unittest.mock import patch

import numpy
import pytest
from hypothesis import given, strategies as st

from puzzlectl.api import Candidates, InputError, audit, solve_grid, word_search
from puzzlectl.grid import fairness, scanner, search as family
from puzzlectl.grid.coverage import Coverage
from puzzlectl.grid.layout import Layout
from puzzlectl.grid.misprints import near_misses
from puzzlectl.grid.search import WordSearch
from puzzlectl.testing import check_grid_solver
from puzzlectl_search_rabinkarp import arrays, rolling, search, sieve
from support import cells_of, placements

PATHS = {
    "python": (10**9, sieve.BLOCK, family.LARGE),
    "numpy": (0, sieve.BLOCK, family.LARGE),
    "numpy in blocks, the first axis alone": (0, 5, 0),
}


@pytest.fixture(scope="module", params=PATHS.values(), ids=PATHS.keys())
def path(request):
    work, block, cells = request.param
    with (
        patch.multiple(search, NUMPY_IMPORT=work, NUMPY_SET_UP=work),
        patch.multiple(sieve, BLOCK=block, BLOCKS_AT_ONCE=3),
        patch.multiple(family, LARGE=cells),
    ):
        yield


def plain_solver(text, patterns):
    return [(p, n) for p in patterns for n in range(len(text)) if text.startswith(p, n)]


SOLVERS = [Candidates(search.candidates), plain_solver]


@st.composite
def puzzles(draw):
    alphabet, width = draw(st.sampled_from(["ab", "abc", "aB 字"])), draw(st.integers(1, 7))
    rows = draw(st.lists(st.text(alphabet, min_size=width, max_size=width), min_size=1, max_size=7))
    return rows, draw(st.lists(st.text(alphabet, min_size=1, max_size=5), max_size=8))


@given(
    puzzles(),
    st.sets(st.integers(1, 8), min_size=1) | st.just(set(range(1, 9))),
    st.sampled_from(SOLVERS),
)
def test_placements_and_leftover(path, puzzle, directions, solver):
    assert_as_brute_force(*puzzle, directions, solver)


def assert_as_brute_force(rows, words, directions, solver):
    found = WordSearch(rows, words, solver, exact=True, directions=directions)
    expected = [placements(rows, word, directions) for word in words]
    assert [[p[:3] for p in each] for each in found.every()] == expected
    assert [p and p[:3] for p in found.first()] == [min(each, default=None) for each in expected]
    cells = {w: [set(cells_of(p, len(w))) for p in each] for w, each in zip(words, expected)}
    used = set().union(*(one for each in cells.values() for one in each))
    free = (c for y, row in enumerate(rows) for x, c in enumerate(row) if (y, x) not in used)
    assert found.leftover() == "".join(free)
    sure = set().union(*(each[0] for each in cells.values() if len(each) == 1))
    assert found.doubtful() == [any(one - sure for one in cells[word]) for word in words]
    for some, every in zip(found.every(most=6), expected):
        assert len(some) == min(6, len(every))
        assert {p[:3] for p in some} <= set(every)


def test_long_words_are_found_when_the_text_is_sampled(path):
    rng = random.Random(1)
    for shortest in (3, 4, 6, 9, 15, 40):
        text = "".join(rng.choices("abcd", k=900))
        starts = [0, 1, 35, 36, 37, *rng.sample(range(800), 10)]
        patterns = {text[n : n + shortest + rng.choice((0, 0, 1, 7))] for n in starts}
        patterns |= {text[-shortest:], text[-shortest:] + "a"}
        expected = plain_solver(text, patterns)
        assert sorted(Candidates(search.candidates)(text, patterns)) == sorted(expected)


def test_long_words_are_found_in_every_direction(path):
    rng = random.Random(4)
    for shortest in (3, 4, 6, 9, 12, 20, 25):
        height, width = rng.randint(shortest, 40), rng.randint(shortest, 40)
        rows = ["".join(rng.choices("abcdefgh", k=width)) for _ in range(height)]
        words = []
        while len(words) < 12:
            place = rng.randint(1, 8), rng.randrange(height), rng.randrange(width)
            cells = cells_of(place, shortest + rng.choice((0, 0, 1, 11)))
            if all(0 <= y < height and 0 <= x < width for y, x in cells):
                words.append("".join(rows[y][x] for y, x in cells))
        assert_as_brute_force(rows, words, range(1, 9), SOLVERS[0])


def test_rabin_karp_conforms(path):
    with patch("puzzlectl.grid.conformance.PATIENCE", 0.02):
        check_grid_solver(Candidates(search.candidates))


@given(st.text(min_size=1, max_size=30), st.integers(1, 12), st.integers(1, 4))
def test_both_filters_compute_the_stated_hash(text, length, stride):
    windows = [text[n::stride][:length] for n in range(len(text) - (length - 1) * stride)]
    expected = [sum(ord(c) * 101**place for place, c in enumerate(w[::-1])) for w in windows]
    assert rolling.window_hashes(text, length, stride, mask=rolling.UNREDUCED) == expected
    if windows:
        hashes = arrays.every_hash(arrays.codes_of(text), length, stride).tolist()
        assert hashes == [h % 2**32 for h in expected]
        assert rolling.prefix_hashes(windows, length) == [h % 2**22 for h in expected]
        assert rolling.window_hashes(text, length, stride) == [h % 2**22 for h in expected]


@pytest.mark.parametrize(
    ("row", "word", "length"),
    [
        ("XSEALION", "Sea lion", 7),
        ("XSEA-LION", "sea-lion", 8),
        ("XSTRASSE", "Straße", 7),
        ("XSTRAẞE", "straße", 6),
        ("XCAMION", "camio\u0301n", 6),
        ("XPEN\u0303A", "peña", 4),
        ("XPEÑA", "pena", None),
        ("XPENAÑ", "peña", None),
        ("XΟΔΟΣ", "οδός", 4),
        ("XİZMİR", "izmir", 5),
        ("XLODZ", "Łódź", 4),
        ("Xשלומ", "שלום", 4),
        ("XCOEUR", "cœur", 5),
        ("XẸ\u0301KỌ", "ẹ\u0301kọ", 3),
        (["x", "कि", "ता", "ब"], "किताब", 3),
        (["x", "क", "त", "ब"], "किताब", None),
        (["x", "न", "म", "स्ते"], "नमस्ते", 3),
        (["x", "न", "म", "स्", "ते"], "नमस्ते", 4),
        ("XABC", "?!", None),
    ],
)
def test_forgiving_matching(row, word, length):
    assert solve_grid([row], [word]) == {word: length and (1, 0, 1, length)}


def test_limits():
    assert solve_grid(["ab"], iter(["ba"])) == {"ba": (2, 0, 1, 2)}
    with pytest.raises(InputError, match="from 1 to 8"):
        word_search(["ab"], ["a"], directions=[9])
    assert solve_grid(["ab"], ["a" * 20_000]) == {"a" * 20_000: None}
    with pytest.raises(InputError, match="limit of 10,000"):
        solve_grid(["a" * 20_000], ["a" * 20_000])
    with pytest.raises(InputError, match="differ in length"):
        solve_grid(["ab", "c"], ["a"])


def test_floods_of_hits_give_the_same_placements():
    rng = random.Random(2)
    for _ in range(20):
        rows = ["".join(rng.choices("ab", (rng.choice((1, 30)), 1), k=23)) for _ in range(17)]
        words = ["".join(rng.choices("abc", (9, 1, 0.2), k=rng.randint(1, 14))) for _ in range(12)]
        directions = rng.sample(range(1, 9), rng.randint(1, 8))
        with patch.multiple(scanner, FREQUENT=rng.choice((1, 4)), PER_LETTER=0, AT_ONCE=1):
            assert_as_brute_force(rows, words, directions, rng.choice(SOLVERS))


def test_masks_cover_the_cells_of_every_placement():
    rng = random.Random(4)
    for _ in range(100):
        width, directions = rng.randint(1, 7), rng.sample(range(1, 9), rng.randint(1, 8))
        rows = ["".join(rng.choices("a0中", (5, 2, 1), k=width)) for _ in range(rng.randint(1, 7))]
        words = ["".join(rng.choices("a0中", (5, 2, 1), k=rng.randint(1, 7))) for _ in range(12)]
        under = {
            word: {c for p in placements(rows, word, directions) for c in cells_of(p, len(word))}
            for word in words
        }
        used = under[words[0]] | under[words[1]]
        free = Coverage(Layout.of(rows, directions))
        free.use([], words[:2])
        cells = [(y, x) for y in range(len(rows)) for x in range(width)]
        assert {(y, x) for y, x in cells if not free.rows()[y][x]} == used
        assert free.touching([], words) == {word for word in words if under[word] - used}


def test_near_misses_against_brute_force():
    rng = random.Random(3)
    for _ in range(60):
        rows = ["".join(rng.choices("abcd", k=6)) for _ in range(5)]
        words = ["".join(rng.choices("abcde", k=rng.randint(2, 6))) for _ in range(8)]
        absent = {word for word in words if not placements(rows, word)}
        near = near_misses(word_search(rows, words), absent, Candidates(search.candidates))
        for word in absent:
            typos = {word[:n] + c + word[n + 1 :] for n in range(len(word)) for c in "abcd"}
            ranks = [(typo in words, p) for typo in typos for p in placements(rows, typo)]
            assert (near[word].placement[:3] if word in near else None) == min(
                ranks, default=(0, None)
            )[1]


def test_a_quick_look_changes_no_finding():
    rng = random.Random(5)
    kinds = set()
    for _ in range(300):
        rows = ["".join(rng.choices("abcdef", k=6)) for _ in range(5)]
        lines = [row[:: rng.choice((1, -1))] for row in (*rows, *map("".join, zip(*rows)))]
        pieces = [rng.choice(lines)[rng.randrange(3) :][: rng.randint(2, 5)] for _ in range(9)]
        words = [*pieces[:6], "Fa-ce"]
        forbidden = [piece for piece in pieces[6:] if len(piece) > 2]
        findings = audit(rows, words, forbidden)
        with patch.object(fairness, "SMALL", 0):
            assert findings == audit(rows, words, forbidden)
        kinds |= {finding.kind for finding in findings}
    assert kinds == {"missing", "repeated", "inside", "offensive"}


def test_candidates_may_be_unsigned_numpy_numbers():
    def every_window(text, patterns, strides):
        starts = numpy.arange(len(text), dtype=numpy.uint32)
        lengths = set(map(len, patterns))
        return ((way * s, n, starts) for s in strides for way in (1, -1) for n in lengths)

    check_grid_solver(Candidates(every_window))
