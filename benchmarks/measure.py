"""Timing rivals in turn, and printing the result as a row of a Markdown table."""

import gc
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

BIN = Path(sys.executable).parent
# A child starts with its parent's peak memory, so a small parent starts and times each process.
LAUNCHER = """
import os, sys, time
began = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print("\\n", time.perf_counter() - began, usage.ru_maxrss, status, file=sys.stderr)
"""
MIB_PER_RSS = 2**-20 if sys.platform == "darwin" else 2**-10


class Run(NamedTuple):
    seconds: float
    mebibytes: float | None
    answer: object


def process(program, *arguments, answer=str, stdin=""):
    """A rival that is a whole process; `answer` turns its output into what gets compared."""

    def run():
        command = [sys.executable, "-Sc", LAUNCHER, BIN / program, *map(str, arguments)]
        done = subprocess.run(command, input=stdin, capture_output=True, text=True, check=True)
        seconds, peak, status = done.stderr.split()[-3:]
        if status != "0":
            sys.exit(f"{program} {arguments} failed: {done.stderr}")
        return Run(float(seconds), int(peak) * MIB_PER_RSS, answer(done.stdout))

    return run


def call(function, answer=lambda result: result):
    """A rival that runs in this process."""

    def run():
        gc.collect()
        gc.freeze()  # Or each rival would pay for collecting the benchmark's own inputs.
        began = time.perf_counter()
        result = function()
        return Run(time.perf_counter() - began, None, answer(result))

    return run


def in_sequence(rivals):
    def run():
        runs = [rival() for rival in rivals]
        seconds, peaks, answers = zip(*runs)
        return Run(sum(seconds), max(peaks), answers)

    return run


def race(rivals, rounds):
    """Each rival's median time. One far behind after the first round does not run again."""
    runs = {name: [rival()] for name, rival in rivals.items()}
    second = sorted(first.seconds for (first,) in runs.values())[:2][-1]
    for _ in range(rounds - 1):
        for name, rival in rivals.items():
            if runs[name][0].seconds < max(1, 2 * second):
                runs[name].append(rival())
    return {
        name: each[0]._replace(seconds=median(run.seconds for run in each))
        for name, each in runs.items()
    }


def versus(work, ours, peers, rounds, is_baseline=False):
    """Print a row. Rivals must agree; a baseline does no work."""
    results = race({"puzzlectl": ours, **peers}, rounds)
    mine = results.pop("puzzlectl")
    for name, result in results.items():
        if not is_baseline and result.answer != mine.answer:
            sys.exit(f"{work}: {name} disagrees")
    ratio = min(result.seconds for result in results.values()) / mine.seconds
    verdict = f"{ratio:.2f}× as fast" + ", a loss" * (ratio < 1)
    others = sorted(results.items(), key=lambda item: item[1].seconds)
    compared = "; ".join(f"{name} {shown(run)}" for name, run in others)
    row(work, shown(mine), compared, f"{1 / ratio:.2f}× its time" if is_baseline else verdict)


def shown(run):
    return f"{run.seconds * 1000:,.0f} ms" + (f", {run.mebibytes:.0f} MiB" if run.mebibytes else "")


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*cells):
    print()
    row(*cells)
    print("|" + "---|" * len(cells))
