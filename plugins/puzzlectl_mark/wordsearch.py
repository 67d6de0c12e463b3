"""The rules of wordSearch2D. Each case tests as little as it can besides its own rule."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations, product
from random import Random
from string import ascii_lowercase

from puzzlectl.api import DIRECTIONS, WORD_SEARCH_USAGE, Placement, solution_line, solve_grid
from puzzlectl_mark.cases import Case, Rules, Run

PUZZLE, WORDS, SOLUTION, DEFAULT = "puzzle.txt", "words.txt", "solution.txt", "output.txt"
FILLER = "."
SECONDS = 2
"""For 100×100 and 1,000 words. That leaves room to start Python or Java."""
PRIME = 101
Planted = Sequence[tuple[str, int, int, int]]
"""(word, direction, row, column)."""


def rules(rng: Random) -> Rules:
    """Every rule's cases, with letters drawn from `rng`."""

    def word(length: int = 3) -> str:
        return "".join(rng.sample(ascii_lowercase, length))

    found: dict[str, list[Case]] = {}
    for number, (name, down, right) in DIRECTIONS.items():
        # Off the middle and off the diagonal, and clear of the edges.
        found[f"direction {name}"] = [_planted(7, [(word(), number, 2 - down, 4 - right)])]
    plain = found["direction right"][0]
    return found | {
        "edges and corners": list(_edges(word())),
        "no wrapping": _wrapping(word()),
        "word lengths": [_planted(n + 2, [(word(n), 1, 1, 1)]) for n in (1, 2, 12, 25)]
        + [_planted(6, [(word(5), 3, 1, 2)])],
        "tie-breaks": list(_ties(word())),
        "absent words": [_solved(_grid(5, [("cat", 1, 1, 1)]), ["emu", "cat", "cab"])],
        "repeated words": [
            _solved(_grid(6, [("dog", 1, 1, 1), ("cat", 1, 3, 2)]), ["dog", "cat", "dog"])
        ],
        "spaces": [
            _planted(6, [("a b", 1, 1, 1), (" cd", 1, 3, 1), ("ef ", 1, 4, 2)]),
            _solved(["     ", " cat ", "     ", "     ", "     "], ["cat"]),
        ],
        "case": [_solved(_grid(6, [("Cat", 1, 1, 1), ("cat", 1, 3, 1)]), ["cat", "Cat", "CAT"])],
        "hash collisions": _collisions(),
        "flag order": [_reordered(plain, order) for order in list(permutations(range(4)))[9::7]],
        "default output file": [_case(plain.arguments[:6], plain.files, {DEFAULT: _answer(plain)})],
        "overwriting": _overwriting(plain),
        "line ends": _line_ends(plain),
        "empty word list": [_solved(_grid(5, []), [])],
        **_errors(plain),
        "random grids": [_random(rng, side, 3, 30, "abc") for side in (4, 7, 12)],
        "100x100 in time": [_random(rng, 100, 7, 1000, ascii_lowercase)._replace(seconds=SECONDS)],
    }


def _edges(word: str) -> Iterator[Case]:
    """In every direction, a word that starts in a corner, and one that ends there."""
    for top in (True, False):
        for left in (True, False):
            row, column = 0 if top else 5, 0 if left else 5
            inward = 1 if top else -1, 1 if left else -1
            ways = [
                n
                for n, (_, y, x) in DIRECTIONS.items()
                if y in (0, inward[0]) and x in (0, inward[1])
            ]
            tails = (word[1:], word[1:].upper(), "12")
            planted = [(word[0] + tail, way, row, column) for tail, way in zip(tails, ways)]
            words = [text[::step] for text, *_ in planted for step in (1, -1)]
            yield _solved(_grid(6, planted), words)


def _wrapping(word: str) -> list[Case]:
    a, b, c = list(word)
    across = ["....", f"..{a}{b}", f"{c}...", "...."]
    down = list(map("".join, zip(*across)))
    round_ = ["....", f"{c}.{a}{b}", "....", "...."]
    grids = (across, down, round_, list(map("".join, zip(*round_))))
    return [_solved(rows, [word, word[::-1]]) for rows in grids]


def _ties(word: str) -> Iterator[Case]:
    """The lowest direction wins, then the lowest row, then the lowest column."""
    yield _planted(7, [(word, 1, 4, 1), (word, 1, 2, 3)])
    yield _planted(7, [(word, 3, 3, 1), (word, 3, 1, 4)])
    yield _planted(9, [(word, 2, 1, 3), (word, 2, 1, 7)])
    yield _planted(9, [(word, 4, 3, 1), (word, 4, 7, 1)])
    yield _planted(5, [(word[0] + word[1] + word[0], 2, 2, 3)])
    for way in range(1, 8):
        middles = ((way, 7, 7), (way + 1, 2, 2))
        yield _planted(
            10, [(word, n, y - DIRECTIONS[n].down, x - DIRECTIONS[n].right) for n, y, x in middles]
        )


def _collisions() -> list[Case]:
    """Windows that share the contract's hash with a word, in any width of integer."""
    # A sum of codes confuses anagrams.
    pairs = [("abc", "bac")]
    pairs += [_colliding(length, bits) for length, bits in ((6, 32), (12, 64))]
    return [_solved(_grid(len(a) + 2, [(a, 1, 1, 1)]), [b, a]) for a, b in pairs]


def _colliding(length: int, bits: int) -> tuple[str, str]:
    """Two words whose hashes differ by a multiple of 2^bits, written in digits of base 101."""
    for multiple in range(1, 10_000):
        rest = multiple << bits
        digits: list[int] = []
        for _ in range(length):
            rest, digit = divmod(rest + PRIME // 2, PRIME)
            digits.insert(0, digit - PRIME // 2)
        if not rest and max(map(abs, digits)) < 26:
            low, high = (
                "".join(chr(ord("a") + max(0, sign * d)) for d in digits) for sign in (-1, 1)
            )
            return low, high
    raise AssertionError("no collision")


def _overwriting(plain: Case) -> list[Case]:
    old = "an old line that is longer than the new one\n" * 3
    named = plain._replace(files={**plain.files, SOLUTION: old})
    return [
        named,
        _case(plain.arguments[:6], {**plain.files, DEFAULT: old}, {DEFAULT: _answer(plain)}),
    ]


def _line_ends(plain: Case) -> list[Case]:
    forms = (
        {name: text.rstrip("\n") for name, text in plain.files.items()},
        {name: text.replace("\n", "\r\n") for name, text in plain.files.items()},
        {name: text + "\n" for name, text in plain.files.items()},
    )
    return [plain._replace(files=files) for files in forms]


def _errors(plain: Case) -> dict[str, list[Case]]:
    def failing(
        arguments: str, message: str, status: int, files: dict[str, str] | None = None
    ) -> Case:
        given = {**plain.files, DEFAULT: "kept\n", **(files or {})}
        return Case(arguments.split(), given, Run(status, "", f"{message}\n", {DEFAULT: "kept\n"}))

    good = f"-p {PUZZLE} -l 3 -w {WORDS}"
    misuses = ("", f"-p {PUZZLE} -w {WORDS}", f"{good} -x 1", f"{good} -o", f"{good} -l 3")
    rows = plain.files[PUZZLE].splitlines()
    faults = (
        (good.replace("3", "0"), {WORDS: ""}),
        (good.replace("3", "7"), {WORDS: "abcdefg\n"}),
        (good, {PUZZLE: "\n".join(rows[:-1]) + "\n"}),
        (good, {WORDS: "abc\nabcd\n"}),
        (good, {PUZZLE: plain.files[PUZZLE].replace(FILLER, "\t", 1)}),
    )
    no_puzzle = "Error: Puzzle file absent.txt does not exist"
    return {
        "usage error": [
            failing(a, WORD_SEARCH_USAGE, 6) for a in (*misuses, good.replace("3", "3x"))
        ],
        "no puzzle file": [
            failing(f"-p absent.txt -l 3 -w {words}", no_puzzle, 4) for words in (WORDS, "no.txt")
        ],
        "no word list": [
            failing(f"-p {PUZZLE} -l 3 -w no.txt", "Error: Wordlist file no.txt does not exist", 5)
        ],
        "bad input": [
            failing(arguments, "Encountered error", 7, files) for arguments, files in faults
        ],
    }


def _random(rng: Random, side: int, length: int, count: int, alphabet: str) -> Case:
    rows = ["".join(rng.choices(alphabet, k=side)) for _ in range(side)]
    words = ["".join(rng.choices(alphabet, k=length)) for _ in range(count // 2)]
    while len(words) < count:
        cells = Placement(
            rng.randint(1, 8), rng.randrange(side), rng.randrange(side), length
        ).cells()
        if all(0 <= n < side for n in cells[-1]):
            words.append("".join(rows[row][column] for row, column in cells))
    return _solved(rows, rng.sample(words, count))


def _grid(side: int, planted: Planted) -> list[str]:
    cells = dict.fromkeys(product(range(side), repeat=2), FILLER)
    for word, direction, row, column in planted:
        cells.update(zip(Placement(direction, row, column, len(word)).cells(), word))
    return ["".join(cells[row, column] for column in range(side)) for row in range(side)]


def _planted(side: int, planted: Planted) -> Case:
    return _solved(_grid(side, planted), list(dict.fromkeys(word for word, *_ in planted)))


def _solved(rows: Sequence[str], words: Sequence[str]) -> Case:
    placements = solve_grid(rows, words, exact=True)
    length = len(words[0]) if words else 3
    arguments = ["-p", PUZZLE, "-l", str(length), "-w", WORDS, "-o", SOLUTION]
    solution = _text([solution_line(word, placements[word]) for word in words])
    return _case(arguments, {PUZZLE: _text(rows), WORDS: _text(words)}, {SOLUTION: solution})


def _case(arguments: Sequence[str], files: Mapping[str, str], written: Mapping[str, str]) -> Case:
    return Case(arguments, files, Run(0, "", "", written))


def _reordered(plain: Case, order: Sequence[int]) -> Case:
    return plain._replace(arguments=[plain.arguments[2 * n + k] for n in order for k in (0, 1)])


def _answer(case: Case) -> str:
    return case.expected.files[SOLUTION]


def _text(lines: Sequence[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
