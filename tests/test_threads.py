"""A program may call the API from several threads, from its very first call."""

import subprocess

import pytest

from support import BIN

SCRIPT = """
import random, sys
from concurrent.futures import ThreadPoolExecutor
from puzzlectl.api import *

sys.setswitchinterval(1e-5)
words = sorted(Dictionary.load().of_length(4))

def job(seed):
    start, goal = random.Random(seed).sample(words, 2)
    return {call}

with ThreadPoolExecutor({threads}) as pool:
    print(*list(pool.map(job, range(48))))
"""


@pytest.mark.parametrize(
    "call",
    [
        "solve_ladder(start, goal)",
        "solve_ladder(start, goal, algo=('astar', 'bfs', 'bidir')[seed % 3])",
        "judge_ladder([start, goal])",
        "make_ladder(seed=seed, length=4 + seed % 2, steps=3)",
        "solve_grid([start, goal], [goal[::-1], start[1:]])",
        "make_grid(['otter', 'heron'], seed=seed).grid",
    ],
)
def test_threads_change_no_result(call):
    def printed(threads):
        script = SCRIPT.format(call=call, threads=threads)
        return subprocess.check_output([BIN / "python", "-c", script], text=True)

    assert printed(8) == printed(1) != ""
