"""The word search library against brute force, on both sides of each size threshold."""

import random
from unittest.mock import patch

import pytest
from hypothesis import given, strategies as st

from puzzlectl.api import Candidates, InputError, solve_grid, word_search
from puzzlectl.grid import search as host
from puzzlectl.grid.misprints import near_misses
from puzzlectl.testing import check_grid_solver
from puzzlectl_search_rabinkarp import rolling, search, sieve
from support import cells_of, placements

PATHS = {
    "python": (10**9, sieve.BLOCK, host.LARGEST_AT_ONCE),
    "numpy": (0, sieve.BLOCK, host.LARGEST_AT_ONCE),
    "numpy in blocks, axis by axis": (0, 37, 0),
}


@pytest.fixture(scope="module", params=PATHS.values(), ids=PATHS.keys())
def path(request):
    work, block, cells = request.param
    with (
        patch.multiple(search, NUMPY_IMPORT=work, NUMPY_SET_UP=work),
        patch.multiple(sieve, BLOCK=block),
        patch.multiple(host, LARGEST_AT_ONCE=cells, SMALL=cells),
    ):
        yield


@st.composite
def puzzles(draw):
    alphabet, width = draw(st.sampled_from(["ab", "abc", "aB 字"])), draw(st.integers(1, 7))
    rows = draw(st.lists(st.text(alphabet, min_size=width, max_size=width), min_size=1, max_size=7))
    return rows, draw(st.lists(st.text(alphabet, min_size=1, max_size=5), max_size=8))


@given(puzzles(), st.sets(st.integers(1, 8), min_size=1) | st.just(set(range(1, 9))))
def test_placements_and_leftover(path, puzzle, directions):
    rows, words = puzzle
    found = word_search(rows, words, exact=True, directions=directions)
    expected = [placements(rows, word, directions) for word in words]
    assert [[p[:3] for p in each] for each in found.every()] == expected
    assert [p and p[:3] for p in found.first()] == [min(each, default=None) for each in expected]
    cells = {w: [set(cells_of(p, len(w))) for p in each] for w, each in zip(words, expected)}
    used = set().union(*(one for each in cells.values() for one in each))
    free = (c for y, row in enumerate(rows) for x, c in enumerate(row) if (y, x) not in used)
    assert found.leftover() == "".join(free)
    sure = set().union(*(each[0] for each in cells.values() if len(each) == 1))
    assert found.doubtful() == [any(one - sure for one in cells[word]) for word in words]


def test_long_words_are_found_when_the_text_is_sampled(path):
    rng = random.Random(1)
    for shortest in (3, 4, 6, 9, 15, 40):
        text = "".join(rng.choices("abcd", k=900))
        starts = [0, 1, 35, 36, 37, *rng.sample(range(800), 10)]
        patterns = {text[n : n + shortest + rng.choice((0, 0, 1, 7))] for n in starts}
        patterns |= {text[-shortest:], text[-shortest:] + "a"}
        expected = [(p, n) for p in patterns for n in range(len(text)) if text.startswith(p, n)]
        assert sorted(Candidates(search.candidates)(text, patterns)) == sorted(expected)


def test_rabin_karp_conforms(path):
    with patch("puzzlectl.grid.conformance.PATIENCE", 0.02):
        check_grid_solver(Candidates(search.candidates))


@given(st.text(min_size=1, max_size=30), st.integers(1, 30))
def test_both_filters_compute_the_stated_hash(text, length):
    windows = [text[n : n + length] for n in range(len(text) - length + 1)]
    expected = [sum(ord(c) * 101**place for place, c in enumerate(w[::-1])) for w in windows]
    assert rolling.window_hashes(text, length, mask=rolling.UNREDUCED) == expected
    if windows:
        hashes = sieve._every_hash(sieve._codes(text), length).tolist()
        assert hashes == [h % 2**32 for h in expected]
        assert rolling.window_hashes(text, length) == [h % 2**22 for h in expected]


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
        found = word_search(rows, words, directions=directions)
        expected = [placements(rows, word, directions) for word in words]
        with patch.multiple(host, FLOOD=rng.choice((1, 4)), HITS_AT_ONCE=5, SMALL=0):
            used = {c for w, e in zip(words, expected) for p in e for c in cells_of(p, len(w))}
            assert len(found.leftover()) == 17 * 23 - len(used)
            assert [p and p[:3] for p in found.first()] == [min(e, default=None) for e in expected]
            for some, every in zip(found.every(most=6), expected):
                assert len(some) == min(6, len(every))
                assert {p[:3] for p in some} <= set(every)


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
