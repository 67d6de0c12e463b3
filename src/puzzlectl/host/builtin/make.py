"""`puzzlectl make`, which plugins named make.NAME join."""

import click

from puzzlectl.host.groups import PluginGroup
from puzzlectl.host.hooks import hookimpl


@hookimpl
def puzzlectl_command() -> click.Command:
    return PluginGroup("make", help="Make puzzles, and books of them.")
