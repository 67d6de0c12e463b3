"""Running the installed programs, and oracles that share no code with them."""

import json
import os
import pty
import shlex
import subprocess
import sys
from itertools import combinations, product
from pathlib import Path

import networkx

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "tests/samples"
BIN = Path(sys.executable).parent
STEPS = {
    1: (0, 1),
    2: (0, -1),
    3: (1, 0),
    4: (-1, 0),
    5: (1, 1),
    6: (-1, -1),
    7: (-1, 1),
    8: (1, -1),
}
HEADER = """
import click, sys
from puzzlectl.api import Family, ManyPairs, Puzzle, Report, Rungs
from puzzlectl.api import emit, hookimpl, ladder_command, options
"""
SOLVER = "@hookimpl\ndef puzzlectl_solver():\n    return {}\n"
COMMAND = "@hookimpl\ndef puzzlectl_command():\n    return {}\n"


def run(program, arguments="", stdin="", status=0, **variables):
    done = subprocess.run(
        [BIN / program, *shlex.split(arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | variables,
        timeout=120,
    )
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr or "--debug" in arguments
    return done


def puzzlectl(arguments, **more):
    return run("puzzlectl", arguments, **more)


def lines(arguments, **more):
    return puzzlectl(arguments, **more).stdout.splitlines()


def error(arguments, status=2, **more):
    done = puzzlectl(arguments, status=status, **more)
    assert done.stdout == ""
    return done.stderr


def on_terminal(arguments, term="xterm"):
    leader, follower = pty.openpty()
    command = [BIN / "puzzlectl", *shlex.split(arguments)]
    subprocess.run(command, stdout=follower, stderr=follower, env=os.environ | {"TERM": term})
    shown = os.read(leader, 4096).decode()
    os.close(leader)
    os.close(follower)
    return shown


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, list):
        content = "".join(f"{line}\n" for line in content)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def distribution(folder, name, entry_points, version="1.2"):
    """Writes a distribution's metadata, as pip would."""
    info = f"{folder}/{name.replace('-', '_')}-{version}.dist-info"
    write(f"{info}/METADATA", [f"Name: {name}", f"Version: {version}", f"Summary: By {name}."])
    points = [f"{point} = {module}" for point, module in entry_points.items()]
    return write(f"{info}/entry_points.txt", ["[puzzlectl]", *points])


def states(**variables):
    rows = json.loads(puzzlectl("plugins list --format json", **variables).stdout)
    return {(row["name"], row["distribution"]): row["state"] for row in rows}


def placements(grid, word, directions=STEPS):
    """Every (direction, row, column) of a word, lowest first, once per set of cells."""
    found = {}
    starts = [(y, x) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell == word[0]]
    for direction, (y, x) in product(sorted(directions), starts):
        last = y + STEPS[direction][0] * (len(word) - 1), x + STEPS[direction][1] * (len(word) - 1)
        if not (0 <= last[0] < len(grid) and 0 <= last[1] < len(grid[0])):
            continue
        cells = cells_of((direction, y, x), len(word))
        if all(grid[r][c] == letter for (r, c), letter in zip(cells, word)):
            found.setdefault(frozenset(cells), (direction, y, x))
    return list(found.values())


def cells_of(placement, length):
    direction, y, x = placement
    return [(y + n * STEPS[direction][0], x + n * STEPS[direction][1]) for n in range(length)]


def word_network(words, add_remove=False, anagrams=False):
    network = networkx.Graph()
    network.add_nodes_from(words)
    for a, b in combinations(sorted(words, key=len), 2):
        if len(a) == len(b):
            linked = sum(x != y for x, y in zip(a, b)) == 1 or (anagrams and sorted(a) == sorted(b))
        else:
            linked = add_remove and any(b[:n] + b[n + 1 :] == a for n in range(len(b)))
        if linked:
            network.add_edge(a, b)
    return network


def shortest_ladders(network, start, goal):
    if start in network and goal in network and networkx.has_path(network, start, goal):
        return sorted(networkx.all_shortest_paths(network, start, goal))
    return []
