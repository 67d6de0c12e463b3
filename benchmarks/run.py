"""puzzlectl against its peers, on the same seeded inputs. docs/performance.md explains the rows."""

import contextlib
import json
import os
import platform
import sys
import tempfile
from functools import partial
from pathlib import Path

import click

import inputs
import peers
from measure import BIN, call, header, in_sequence, process, race, row, shown, versus
from puzzlectl.api import Dictionary, solve_grid

PEERS = Path(peers.__file__).resolve()
HOST_IMPORTS = "import click, pluggy, importlib.metadata as m; m.entry_points(group='puzzlectl')"
COLUMNS = ("Work", "puzzlectl", "Compared with", "Result")
ROUNDS = 31  # For short jobs, whose times vary most.
puzzlectl = partial(process, "puzzlectl")


def start_up(seed, dictionary):
    header(*COLUMNS)
    grid, words = inputs.puzzle_files(seed, 100, 1000, [7])
    ours = process("wordSearch2D", "-p", grid, "-l", 7, "-w", words)
    bare = {"`python -c pass`": process("python", "-c", "pass")}
    versus("`wordSearch2D`, 100×100, 1,000 words", ours, bare, ROUNDS, is_baseline=True)
    grid, words = inputs.puzzle_files(seed, 15, 20)
    imports = {"imports": process("python", "-c", HOST_IMPORTS)}
    for work, arguments in (
        ("`ladder hate love`", ["ladder", "hate", "love"]),
        ("`grid`, 15×15", ["grid", "-p", grid, "-w", words]),
        ("`--help`", ["--help"]),
    ):
        versus(work, puzzlectl(*arguments), imports, ROUNDS, is_baseline=True)
    for number in range(50):
        folder = Path(f"slow/slow{number}-1.dist-info")
        folder.mkdir(parents=True)
        inputs.write(folder / "METADATA", [f"Name: slow{number}", "Version: 1", "Summary: Slow."])
        inputs.write(folder / "entry_points.txt", ["[puzzlectl]", f"ladder-slow{number} = slow"])
    inputs.write("slow/slow.py", ["import time", "time.sleep(1)"])
    for arguments in (["ladder", "hate", "love"], ["--help"]):
        none = process("python", "-m", "puzzlectl", *arguments)
        fifty = contextlib.chdir("slow")  # `python -m` finds distributions in its own folder.

        def with_fifty(none=none, fifty=fifty):
            with fifty:
                return none()

        work = f"`{' '.join(arguments)}`, 50 slow plugins"
        versus(work, with_fifty, {"no plugins": none}, ROUNDS, is_baseline=True)


def grids(seed, dictionary):
    header(*COLUMNS)

    def found(placements):
        return {word: placement[:3] for word, placement in placements.items() if placement}

    rows, many = inputs.puzzle(seed, 1000, 10_000)
    embedded = [word for word in Dictionary.load() if len(word) >= 4]
    for work, (grid, words) in (
        ("10,000 words of 4 to 12 letters", (rows, many)),
        ("10,000 words of 8 letters", inputs.puzzle(seed, 1000, 10_000, [8])),
        ("20 words", inputs.puzzle(seed, 1000, 20)),
        ("the embedded list", (rows, embedded)),
    ):
        rivals = {n: call(partial(peers.solve_grid, n, grid, words)) for n in peers.MATCHERS}
        ours = call(partial(solve_grid, grid, words), found)
        versus(f"1000×1000, {work}, in process", ours, rivals, ROUNDS)
    for side, count, rounds in ((1000, 10_000, ROUNDS), (3000, 100_000, 7)):
        grid, words = inputs.puzzle_files(seed, side, count)
        rivals = {n: process("python", PEERS, "grid", n, grid, words) for n in peers.MATCHERS}
        ours = puzzlectl("grid", "-p", grid, "-w", words)
        versus(f"`grid`, {side}×{side}, {count:,} words", ours, rivals, rounds)


def ladders(seed, dictionary):
    header(*COLUMNS)
    words = Dictionary.load(dictionary)
    listed = inputs.write("dictionary.txt", sorted(words))
    chosen = ["-d", listed] if dictionary else []

    def ends_and_steps(text):
        return [(line[0], line[-1], len(line)) for line in map(str.split, text.splitlines())]

    pairs = inputs.write("pairs.txt", inputs.connected_pairs(seed, words, 20_000))
    for algo in ("batch", "astar", "bidir"):
        flags = [] if algo == "batch" else ["--algo", algo]
        ours = puzzlectl("ladder", "--pairs", pairs, *chosen, *flags, answer=ends_and_steps)
        rivals = {
            name: process("python", PEERS, "pairs", name, listed, pairs, answer=ends_and_steps)
            for name in (["igraph"] if flags else peers.PATHS)
        }
        solver = f"`--algo {algo}`" if flags else f"`auto`, which runs `{algo}`"
        versus(f"20,000 pairs, {solver}", ours, rivals, 21)

    def figures(text):
        stats = json.loads(text)
        return "{words} {links} {components} {diameter}\n".format(**stats)

    stats = ["graph", "stats", "--format", "json", *chosen, "--length"]
    ours = in_sequence([puzzlectl(*stats, n, answer=figures) for n in inputs.LADDER_LENGTHS])
    rivals = {
        name: in_sequence(
            [process("python", PEERS, "stats", name, listed, n) for n in inputs.LADDER_LENGTHS]
        )
        for name in ("igraph", "networkx")
    }
    versus("`graph stats`, a run for each length", ours, rivals, 5)

    solvers(inputs.write("pairs.txt", inputs.connected_pairs(seed, words, 1000)), chosen)


def solvers(pairs, chosen):
    header("Solver, 1,000 pairs", "Steps", "Expanded", "Time", "Against BFS")
    compare = puzzlectl("ladder", "--compare", "--format", "json", "--pairs", pairs, *chosen)
    runs = [json.loads(line) for _ in range(ROUNDS) for line in compare().answer.splitlines()]
    runs.sort(key=lambda run: run["seconds"])
    names = ("bfs", "astar", "bidir", "batch")
    medians = {name: [run for run in runs if run["solver"] == name][ROUNDS // 2] for name in names}
    if len({run["steps"] for run in medians.values()}) > 1:
        sys.exit("the solvers disagree")
    for name, run in medians.items():
        against = f"{medians['bfs']['seconds'] / run['seconds']:.1f}× as fast" * (name != "bfs")
        time = f"{run['seconds'] * 1000:,.0f} ms"
        row(name, f"{run['steps']:,}", f"{run['expanded']:,}", time, against)


def books(seed, dictionary):
    header(*COLUMNS)
    lists = {f"English {n}": inputs.words_to_hide(seed + n, 20) for n in (1, 2)}
    lists["Spanish"] = inputs.SPANISH.split()
    for name, words in lists.items():
        wordlist = inputs.write("hide.txt", words)
        for form in ("json", "pdf"):
            book = ["-w", wordlist, "--size", 15, "--count", 100, "--seed", seed]
            ours = puzzlectl("make", "grid", *book, "-o", f"book.{form}", answer=bool)
            peer = process("python", PEERS, "book", form, wordlist, answer=bool)
            work = f"100 grids of 15×15, 20 words, {name}, {form.upper()}"
            versus(work, ours, {"word-search-generator": peer}, 5)


def features(seed, dictionary):
    header("Work", "Usual", "Ten times that", "Growth")
    words = Dictionary.load(dictionary)
    chosen = ["-d", dictionary] if dictionary else []
    pairs = inputs.connected_pairs(seed, words, 1000)

    def ladder(*flags):
        def rival(scale):
            path = inputs.write(f"pairs-{scale}.txt", pairs[: 100 * scale])
            return puzzlectl("ladder", "--pairs", path, *chosen, *flags)

        return f"`ladder {' '.join(flags)}`, 100 pairs", rival

    def grid(*flags):
        def rival(scale):
            puzzle, wordlist = inputs.puzzle_files(seed, round(300 * scale**0.5), 1000 * scale)
            wordlist = [] if "--discover" in flags else ["-w", wordlist]
            return puzzlectl("grid", "-p", puzzle, *wordlist, *flags)

        return f"`grid {' '.join(flags)}`, 300×300, 1,000 words", rival

    def one_letter(scale):
        side = round(300 * scale**0.5)
        puzzle = inputs.write(f"same-{scale}.txt", ["a" * side] * side)
        wordlist = inputs.write("same.txt", ["aaaa", "a" * 50, "a" * 200, "aaab"])
        return puzzlectl("grid", "-p", puzzle, "-w", wordlist)

    def four_letters(scale):
        puzzle, wordlist = inputs.dna_files(seed, round(300 * scale**0.5), 100 * scale)
        return puzzlectl("grid", "-p", puzzle, "-w", wordlist, "--format", "json")

    def loop(scale):
        return puzzlectl("ladder", *chosen, stdin="\n".join(pairs[: 100 * scale]))

    def make_grids(scale, *flags):
        wordlist = inputs.write("hide.txt", inputs.words_to_hide(seed, 20))
        book = ["--count", int(100 * scale), "--seed", seed, *(flags or ["-o", f"book-{scale}"])]
        return puzzlectl("make", "grid", "-w", wordlist, "--size", 15, *book)

    def make_ladders(scale):
        return puzzlectl("make", "ladder", "--unique", "--count", 100 * scale, "--seed", seed)

    def python_api(code):
        def rival(scale):
            some = inputs.connected_pairs(seed, Dictionary.load(), 100 * scale)
            script = f"import sys, puzzlectl.api as p\nfor n, x in enumerate(sys.stdin): p.{code}"
            return process("python", "-c", script, stdin="\n".join(some))

        return f"`{code.partition('(')[0]}`, 100 calls", rival

    def answers(scale):
        made = [
            json.loads(line) for line in ladder("--format", "json")[1](10)().answer.splitlines()
        ]
        records = (one | {"answer": " -> ".join(one["ladder"]).upper()} for one in made)
        path = inputs.write(f"answers-{scale}.jsonl", list(map(json.dumps, records)) * 10 * scale)
        return puzzlectl("check", "ladder", "--answers", path, *chosen, "--format", "json")

    def pdf_book(scale):
        return make_grids(scale / 10, "-o", f"book-{scale}.pdf")

    for work, rival in (
        *map(ladder, ("--all", "--common", "--natural", "--add-remove")),
        ("The prompt loop, 100 pairs", loop),
        ("`check ladder --answers`, 10,000", answers),
        ("`make ladder --unique`, 100", make_ladders),
        *map(grid, ("--all", "--leftover", "--discover")),
        grid("--discover", "--maximal"),
        grid("--format", "json"),
        ("`grid`, 300×300 of one letter", one_letter),
        ("`grid --format json`, 300×300 of four letters, 100 words", four_letters),
        ("`make grid`, 100 as text", make_grids),
        ("`check grid`, that book", lambda scale: puzzlectl("check", "grid", f"book-{scale}")),
        ("`make grid`, 10 as PDF", pdf_book),
        ("`check grid`, that PDF", lambda scale: puzzlectl("check", "grid", f"book-{scale}.pdf")),
        (
            "`mark wordSearch2D`, 1 program",
            lambda n: puzzlectl("mark", "wordSearch2D", *inputs.copies(BIN / "wordSearch2D", n)),
        ),
        python_api("solve_ladder(*x.split())"),
        python_api("judge_ladder(x.split()[:1], goal=x.split()[1])"),
        python_api("make_ladder(seed=n)"),
        python_api("make_grid(x.split(), seed=n, size=10)"),
    ):
        usual, large = (race({work: rival(scale)}, 1)[work] for scale in (1, 10))
        row(work, shown(usual), shown(large), f"{large.seconds / usual.seconds:.1f}×")


PARTS = {
    "start-up": start_up,
    "grids": grids,
    "ladders": ladders,
    "books": books,
    "features": features,
}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("-d", "--dictionary", type=click.Path(exists=True, resolve_path=True))
@click.option("--seed", default=1)
def main(parts, dictionary, seed):
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for part in parts or PARTS:
            PARTS[part](seed, dictionary)


if __name__ == "__main__":
    main()
