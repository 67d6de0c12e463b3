"""The hooks that a plugin may implement. Its name says which of them the host calls."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click
import pluggy

from puzzlectl.host.manifest import PROJECT

if TYPE_CHECKING:
    from puzzlectl.host.family import Family
    from puzzlectl.host.formats import Format
    from puzzlectl.host.readers import Reader
    from puzzlectl.solvers import Ability

hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)
"""Marks a function of a plugin as one of the hooks."""


@hookspec(firstresult=True)
def puzzlectl_command() -> click.Command | None:
    """The command of a plugin named NAME or GROUP.NAME. A solver may leave it to its family."""


@hookspec(firstresult=True)
def puzzlectl_family() -> Family[Any, Any] | None:
    """The kind of puzzle of a plugin named family.NAME or family.NAME.PREFIX."""


@hookspec(firstresult=True)
def puzzlectl_solver() -> Callable[..., Any] | Ability | None:
    """The solver of a plugin named PREFIX-NAME."""


@hookspec(firstresult=True)
def puzzlectl_reader() -> Reader[Any] | None:
    """The reader of a plugin named reader.FAMILY.SUFFIX."""


@hookspec(firstresult=True)
def puzzlectl_format() -> Format | None:
    """The output format of a plugin named format.NAME or format.COMMAND.NAME."""
