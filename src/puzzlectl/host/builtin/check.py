"""`puzzlectl check`, which plugins named check.NAME join."""

import click

from puzzlectl.host.groups import PluginGroup
from puzzlectl.host.hooks import hookimpl

HELP = "Check puzzles and answers.\n\nExits 0 when all is well, and 1 on a finding."


@hookimpl
def puzzlectl_command() -> click.Command:
    return PluginGroup("check", help=HELP)
