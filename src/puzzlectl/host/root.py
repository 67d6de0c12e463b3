"""The root command, and the exit status of each kind of failure."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain

import click

from puzzlectl.errors import InputError, PluginError
from puzzlectl.host.groups import PluginGroup
from puzzlectl.host.manifest import Entry
from puzzlectl.host.output import printable
from puzzlectl.host.session import RootContext, current_session
from puzzlectl.process import INTERRUPTED, PIPE_CLOSED

BAD_INPUT, PLUGIN_FAILED = 2, 3


class Root(PluginGroup):
    """The group that every command joins."""

    context_class = RootContext

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Parse the root's own options, which is when help gets printed."""
        with _ending(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        """Run the command. What it returns is no exit status."""
        with _ending(ctx):
            super().invoke(ctx)


@contextmanager
def _ending(ctx: click.Context) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        ctx.exit(PIPE_CLOSED)  # click would make it 1, which means "no solution".
    except (InputError, PluginError):
        if ctx.params.get("debug"):
            import traceback

            traceback.print_exc()
        raise


@click.group(cls=Root, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--config",
    type=click.Path(dir_okay=False),
    is_eager=True,
    help="Read settings from this file in place of ./puzzlectl.toml.",
)
@click.option(
    "--plugin",
    type=click.Path(exists=True, dir_okay=False),
    multiple=True,
    is_eager=True,
    help="Load a file as a plugin: my_tool.py becomes my-tool.",
)
@click.option("--debug", is_flag=True, help="Show the traceback of a failure.")
@click.version_option(package_name="puzzlectl", message="%(package)s %(version)s")
def root(config: str | None, plugin: tuple[str, ...], debug: bool) -> None:
    """Solve, check and set word puzzles.

    Each command has examples in its own --help.
    """
    registry = current_session().registry
    for claim in chain.from_iterable(registry.claims.values()):
        if claim.owner.name in plugin and (winner := registry.shadowed_by(claim)):
            cause = f"{winner.owner} owns the name {claim.name!r}; rename the file"
            raise InputError(f"{claim.owner}: {cause}")


def main(installed: list[Entry] | None = None) -> int:
    """Run the command line, and return its exit status. Unless given, plugins are looked for."""
    try:
        status = root.main(prog_name="puzzlectl", standalone_mode=False, installed=installed)
    except click.Abort as abort:
        if isinstance(abort.__context__, KeyboardInterrupt):
            return INTERRUPTED
        click.echo("Aborted!", err=True)
        return 1
    except click.ClickException as error:
        vars(error)["message"] = printable(error.message)
        error.show()
        return error.exit_code
    except BrokenPipeError:
        return PIPE_CLOSED
    except (InputError, PluginError, OSError) as error:
        click.echo(printable(f"Error: {error}"), err=True)
        return PLUGIN_FAILED if isinstance(error, PluginError) else BAD_INPUT
    return status or 0
