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
from measure import call, header, in_sequence, process, race, row, shown, versus
from puzzlectl.api import Dictionary, solve_grid

PEERS = Path(peers.__file__).resolve()
HOST_IMPORTS = (
    "import click, pluggy, tomli, importlib.metadata as m; m.entry_points(group='puzzlectl')"
)
COLUMNS = ("Work", "puzzlectl", "Compared with", "Result", "Target")
puzzlectl = partial(process, "puzzlectl")


def start_up(seed, dictionary):
    header(*COLUMNS)
    grid, words = inputs.puzzle_files(seed, 100, 1000, [7])
    ours = process("wordSearch2D", "-p", grid, "-l", 7, "-w", words)
    bare = {"`python -c pass`": process("python", "-c", "pass")}
    versus("`wordSearch2D`, 100×100, 1,000 words", ours, bare, 31, within=4)
    grid, words = inputs.puzzle_files(seed, 15, 20)
    imports = {"imports": process("python", "-c", HOST_IMPORTS)}
    for work, arguments in (
        ("`ladder hate love`", ["ladder", "hate", "love"]),
        ("`grid`, 15×15", ["grid", "-p", grid, "-w", words]),
        ("`--help`", ["--help"]),
    ):
        versus(work, puzzlectl(*arguments), imports, 31, within=1.3)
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
        versus(work, with_fifty, {"no plugins": none}, 31, within=1.3)


def grids(seed, dictionary):
    header(*COLUMNS)

    def found(placements):
        return {word: placement[:3] for word, placement in placements.items() if placement}

    rows, many = inputs.puzzle(seed, 1000, 10_000)
    embedded = [word for word in Dictionary.load() if len(word) >= 4]
    for work, (grid, words), target in (
        ("10,000 words of 4 to 12 letters", (rows, many), 4),
        ("10,000 words of 8 letters", inputs.puzzle(seed, 1000, 10_000, [8]), 4),
        ("20 words", inputs.puzzle(seed, 1000, 20), 1),
        ("the embedded list, as `--discover`", (rows, embedded), 2),
    ):
        rivals = {n: call(partial(peers.solve_grid, n, grid, words)) for n in peers.MATCHERS}
        ours = call(partial(solve_grid, grid, words), found)
        versus(f"1000×1000, {work}, in process", ours, rivals, 11, faster=target)
    grid, words = inputs.puzzle_files(seed, 3000, 100_000)
    rivals = {name: process("python", PEERS, "grid", name, grid, words) for name in peers.MATCHERS}
    ours = puzzlectl("grid", "-p", grid, "-w", words)
    versus("3000×3000, 100,000 words", ours, rivals, 5, faster=3)


def ladders(seed, dictionary):
    header(*COLUMNS)
    words = Dictionary.load(dictionary)
    listed = inputs.write("dictionary.txt", sorted(words))
    chosen = ["-d", listed] if dictionary else []

    def ends_and_steps(text):
        return [(line[0], line[-1], len(line)) for line in map(str.split, text.splitlines())]

    pairs = inputs.write("pairs.txt", inputs.connected_pairs(seed, words, 20_000))
    ours = puzzlectl("ladder", "--pairs", pairs, *chosen, answer=ends_and_steps)
    rivals = {
        name: process("python", PEERS, "pairs", name, listed, pairs, answer=ends_and_steps)
        for name in peers.PATHS
    }
    versus("`--pairs`, 20,000 pairs", ours, rivals, 5, faster=3)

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
    versus("`graph stats`, a run for each length", ours, rivals, 5, faster=2)

    for count in (1000, 10_000):
        solvers(
            inputs.write("pairs.txt", inputs.connected_pairs(seed, words, count)), count, chosen
        )


def solvers(pairs, count, chosen):
    header(f"Solver, {count:,} pairs", "Steps", "Expanded", "Time", "Against BFS", "Target")
    compare = puzzlectl("ladder", "--compare", "--format", "json", "--pairs", pairs, *chosen)
    runs = [json.loads(line) for _ in range(3) for line in compare().answer.splitlines()]
    runs.sort(key=lambda run: run["seconds"])
    medians = {n: [r for r in runs if r["solver"] == n][1] for n in ("bfs", "astar", "bidir")}
    if len({run["steps"] for run in medians.values()}) > 1:
        sys.exit("the solvers disagree")
    for (name, run), target in zip(medians.items(), ("", "3× faster, 20× fewer", "3× faster")):
        faster, fewer = (medians["bfs"][key] / run[key] for key in ("seconds", "expanded"))
        against = f"{faster:.1f}× faster, {fewer:.0f}× fewer" if target else ""
        time = f"{run['seconds'] * 1000:,.0f} ms"
        row(name, f"{run['steps']:,}", f"{run['expanded']:,}", time, against, target)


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

    def loop(scale):
        return puzzlectl("ladder", *chosen, stdin="\n".join(pairs[: 100 * scale]))

    def make_grids(scale, *flags):
        wordlist = inputs.write("hide.txt", inputs.words_to_hide(seed, 20))
        book = ["--count", 100 * scale, "--seed", seed, *(flags or ["-o", f"book-{scale}"])]
        return puzzlectl("make", "grid", "-w", wordlist, "--size", 15, *book)

    def make_ladders(scale):
        return puzzlectl("make", "ladder", "--unique", "--count", 100 * scale, "--seed", seed)

    def python_api(scale):
        code = "import sys, puzzlectl.api as p; [p.solve_ladder(*x.split()) for x in sys.stdin]"
        some = inputs.connected_pairs(seed, Dictionary.load(), 100 * scale)
        return process("python", "-c", code, stdin="\n".join(some))

    for work, rival in (
        *map(ladder, ("--all", "--count", "--common", "--add-remove", "--anagrams")),
        ladder("--format", "json"),
        ("The prompt loop, 100 pairs", loop),
        ("`solve_ladder`, 100 calls", python_api),
        *map(grid, ("--all", "--leftover", "--show", "--discover")),
        grid("--format", "json"),
        ("`grid`, 300×300 of one letter", one_letter),
        ("`make grid`, 100 of 15×15, 20 words (target: 2 s)", make_grids),
        ("The same as HTML", lambda scale: make_grids(scale, "--format", "html")),
        ("`check grid`, that book", lambda scale: puzzlectl("check", "grid", f"book-{scale}")),
        ("`make ladder --unique`, 100", make_ladders),
    ):
        usual, large = (race({work: rival(scale)}, 3)[work] for scale in (1, 10))
        row(work, shown(usual), shown(large), f"{large.seconds / usual.seconds:.1f}×")


PARTS = {"start-up": start_up, "grids": grids, "ladders": ladders, "features": features}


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
