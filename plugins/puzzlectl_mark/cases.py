"""A case to run a program on, and what came of it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple


class Run(NamedTuple):
    """What a program did."""

    status: int
    stdout: str
    stderr: str
    files: Mapping[str, str]
    """The text of each file that the case watches, if it exists."""


class Case(NamedTuple):
    """One run of a program, in a folder of its own."""

    arguments: Sequence[str]
    files: Mapping[str, str]
    expected: Run
    stdin: str = ""
    accepts: Callable[[Run], bool] | None = None
    """For a case with several right results, of which `expected` is one."""
    seconds: float | None = None
    """The most that it may take, if the rule is about speed."""
    waits_for_output: bool = False
    """Whether the input is held back, as a person's is, until the program has written."""

    def is_met_by(self, run: Run) -> bool:
        """Whether this is a right result."""
        return self.accepts(run) if self.accepts else run == self.expected


Rules = Mapping[str, Sequence[Case]]
"""The cases of each rule, the smallest first."""
