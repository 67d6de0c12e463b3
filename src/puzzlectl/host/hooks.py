"""The two hooks that a plugin may implement."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click
import pluggy

if TYPE_CHECKING:
    from puzzlectl.grid.solving import GridSolver
    from puzzlectl.ladder.solving import LadderSolver

PROJECT = "puzzlectl"
hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)
"""Marks a function of a plugin as one of the hooks."""


@hookspec(firstresult=True)
def puzzlectl_solver() -> LadderSolver | GridSolver | None:
    """The solver of a plugin named `ladder-*` or `search-*`, which must implement this."""


@hookspec(firstresult=True)
def puzzlectl_command() -> click.Command | None:
    """The plugin's subcommand. A solver plugin that leaves it out gets its family's options."""
