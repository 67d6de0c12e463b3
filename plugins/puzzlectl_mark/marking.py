"""Marking a program rule by rule, and telling why it failed one."""

import os
import shlex
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from puzzlectl_mark.cases import Case, Rules, Run
from puzzlectl_mark.running import Misconduct, run_case

MOST_LINES, LONGEST_LINE = 14, 110


class Failure(NamedTuple):
    """The first case of a rule that a program got wrong."""

    case: Case
    came: Run | str
    """What it did, or how it misbehaved."""

    def command(self, program: str) -> str:
        """The case as a shell command, to run in a folder that has its files."""
        typed = f"printf %b {shlex.quote(self.case.stdin.encode('unicode_escape').decode())} | "
        return typed * (not self.case.arguments) + shlex.join([program, *self.case.arguments])

    def results(self) -> tuple[list[str], list[str]]:
        """What was expected and what came, in the parts where they differ."""
        expected = _parts(self.case.expected)
        if isinstance(self.came, str):
            return [line for lines in expected.values() for line in lines], [self.came]
        came = _parts(self.came)
        names = [name for name in expected | came if expected.get(name) != came.get(name)]
        pairs = [
            _from_the_difference(*(side.get(n, [f"no {n}"]) for side in (expected, came)))
            for n in names
        ]
        return [x for lines, _ in pairs for x in lines], [x for _, lines in pairs for x in lines]

    def lines(self, program: str) -> Iterator[str]:
        """The case, the command, what was expected and what came."""
        expected, came = self.results()
        shown = {name: text.split("\n")[:-1] or [text] for name, text in self.case.files.items()}
        for label, lines in {
            **shown,
            "command": [self.command(program)],
            "expected": expected,
            "came": came,
        }.items():
            more = [f"… and {len(lines) - MOST_LINES} more lines"] * (len(lines) > MOST_LINES)
            for heading, line in zip_longest(
                [f"{label}:"], lines[:MOST_LINES] + more, fillvalue=""
            ):
                cut = (
                    line
                    if len(line) <= LONGEST_LINE or label == "command"
                    else line[:LONGEST_LINE] + "…"
                )
                yield f"    {heading:<14}{cut if cut.isprintable() else ascii(cut)[1:-1]}"


def mark(program: str, rules: Rules, timeout: float) -> dict[str, Failure | None]:
    """Each rule's first failure, or None if the program keeps it."""
    first_failure = partial(_first_failure, os.path.abspath(program), timeout)
    untimed = {name: cases for name, cases in rules.items() if not cases[0].seconds}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = dict(zip(untimed, pool.map(first_failure, untimed.values())))
    # A timed rule runs alone.
    return {
        name: results[name] if name in untimed else first_failure(rules[name]) for name in rules
    }


def _first_failure(program: str, timeout: float, cases: Sequence[Case]) -> Failure | None:
    for case in cases:
        try:
            run = run_case(program, case, timeout)
        except Misconduct as misconduct:
            return Failure(case, str(misconduct))
        if not case.is_met_by(run):
            return Failure(case, run)
    return None


def _parts(run: Run) -> dict[str, list[str]]:
    texts = {"standard output": run.stdout, "standard error": run.stderr, **run.files}
    parts = {"exit": [f"exit {run.status}"]}
    for name, text in texts.items():
        lines = [repr(line) for line in text.splitlines(keepends=True)]
        if lines or name in run.files:
            parts[name] = [f"{name}:", *lines] if lines else [f"{name}: empty"]
    return parts


def _from_the_difference(one: list[str], other: list[str]) -> tuple[list[str], list[str]]:
    """Two long listings, from just before their first difference."""
    same = next(
        (n for n, (a, b) in enumerate(zip(one, other)) if a != b), min(len(one), len(other))
    )
    if same < MOST_LINES // 2:
        return one, other
    heading = f"{one[0]} from line {same - 1}"
    return [heading, *one[same - 1 :]], [heading, *other[same - 1 :]]
